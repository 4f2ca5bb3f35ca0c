elbowroom_library(routing)
add_library(Elbowroom::routing ALIAS elbowroom_routing)
set_target_properties(elbowroom_routing PROPERTIES EXPORT_NAME routing)
target_compile_features(elbowroom_routing PUBLIC cxx_std_20)
target_link_libraries(elbowroom_routing PRIVATE Threads::Threads)
target_include_directories(elbowroom_routing PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# In one file, and with GCC's limit on inlining raised, the router is about a tenth faster.
set_target_properties(elbowroom_routing PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(elbowroom_routing PRIVATE
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-fno-semantic-interposition --param=inline-unit-growth=400>)
if(ELBOWROOM_SANITIZE)
  # Unoptimised and instrumented, the router would take minutes over its property tests.
  target_compile_options(elbowroom_routing PRIVATE -O1)
endif()
