# libFuzzer programs, built only with -DELBOWROOM_FUZZ=ON and Clang. `run` builds and starts one.

function(elbowroom_fuzzer name source library)
  add_executable(${name}_fuzzer ${source})
  target_link_libraries(${name}_fuzzer PRIVATE ${library})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endfunction()

elbowroom_fuzzer(router router_fuzzer.cpp Elbowroom::routing)

if(NOT ELBOWROOM_ROUTING_ONLY)
  elbowroom_fuzzer(reader reader_fuzzer.cpp elbowroom_formats)
  target_include_directories(reader_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endif()
