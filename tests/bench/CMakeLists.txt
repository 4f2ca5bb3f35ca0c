# Benchmarks measure; they are not tests. `./run bench` builds them optimised and runs them.
function(elbowroom_benchmark name library)
  add_executable(${name}_bench EXCLUDE_FROM_ALL ${name}_bench.cpp)
  target_include_directories(${name}_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_bench PRIVATE ${library})
endfunction()

elbowroom_benchmark(route Elbowroom::routing)

# Where libavoid is installed (CMAKE_PREFIX_PATH can say where), it is measured beside our router.
find_path(LIBAVOID_INCLUDE_DIR libavoid/libavoid.h)
find_library(LIBAVOID_LIBRARY avoid)
if(LIBAVOID_INCLUDE_DIR AND LIBAVOID_LIBRARY)
  target_sources(route_bench PRIVATE route_libavoid.cpp)
  target_include_directories(route_bench SYSTEM PRIVATE ${LIBAVOID_INCLUDE_DIR})
  target_link_libraries(route_bench PRIVATE ${LIBAVOID_LIBRARY})
  target_compile_definitions(route_bench PRIVATE ELBOWROOM_HAS_LIBAVOID)
endif()

if(NOT ELBOWROOM_ROUTING_ONLY)
  elbowroom_benchmark(file elbowroom_io)
  elbowroom_benchmark(layout elbowroom_io)
  elbowroom_benchmark(canvas elbowroom_ui)
  elbowroom_benchmark(mermaid elbowroom_ui)
endif()
