elbowroom_library(safety LINKS elbowroom_formats Qt6::Gui Threads::Threads)
set_target_properties(elbowroom_safety PROPERTIES AUTOMOC ON)
