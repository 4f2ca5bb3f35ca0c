elbowroom_library(layout LINKS Elbowroom::routing)
# A search through many orders, which is too slow to use or test unoptimised.
target_compile_options(elbowroom_layout PRIVATE -O2)
