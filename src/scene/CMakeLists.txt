elbowroom_library(scene LINKS elbowroom_model Threads::Threads)
set_target_properties(elbowroom_scene PROPERTIES AUTOMOC ON)
