elbowroom_library(base LINKS Qt6::Gui Elbowroom::routing)
