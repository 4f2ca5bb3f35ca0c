elbowroom_library(scene LINKS elbowroom_model elbowroom_layout Threads::Threads)
set_target_properties(elbowroom_scene PROPERTIES AUTOMOC ON)
