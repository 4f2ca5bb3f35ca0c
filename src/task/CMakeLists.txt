elbowroom_library(task LINKS Elbowroom::routing)
