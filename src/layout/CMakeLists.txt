elbowroom_library(layout LINKS Elbowroom::routing)
add_library(Elbowroom::layout ALIAS elbowroom_layout)
set_target_properties(elbowroom_layout PROPERTIES EXPORT_NAME layout)
target_include_directories(elbowroom_layout PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# A search through many orders, which is too slow to use or test unoptimised.
target_compile_options(elbowroom_layout PRIVATE -O2)
