elbowroom_library(base LINKS Qt6::Gui Elbowroom::routing)
elbowroom_delay_load(elbowroom_base Rsvg)
