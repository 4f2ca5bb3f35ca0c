# One program for each NAME_bench.cpp. They measure; they are not tests. Build them as Release.
file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endforeach()

target_link_libraries(file_bench PRIVATE elbowroom_exchange)
target_link_libraries(canvas_bench PRIVATE elbowroom_ui)
