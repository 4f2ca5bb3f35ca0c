elbowroom_library(base LINKS Qt6::Gui Elbowroom::routing)
target_include_directories(elbowroom_base SYSTEM PRIVATE ${Rsvg_INCLUDE_DIRS})
