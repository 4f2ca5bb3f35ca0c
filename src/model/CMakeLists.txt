elbowroom_library(model LINKS elbowroom_base)
