elbowroom_library(model LINKS Qt6::Core Elbowroom::routing)
