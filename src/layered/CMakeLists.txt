elbowroom_library(layered LINKS elbowroom_task)
# A search through many orders, which is too slow to use or test unoptimised.
target_compile_options(elbowroom_layered PRIVATE -O2)
