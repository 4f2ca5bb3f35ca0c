elbowroom_library(recovery LINKS elbowroom_formats Qt6::Gui Threads::Threads)
set_target_properties(elbowroom_recovery PROPERTIES AUTOMOC ON)
