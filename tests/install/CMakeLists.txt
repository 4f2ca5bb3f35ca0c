# Each test installs the build into a folder of its own, and uses only what arrives there.
foreach(component IN ITEMS library program)
  add_test(NAME installed_${component} COMMAND ${CMAKE_COMMAND}
           -D BUILD=${PROJECT_BINARY_DIR} -D SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${component}
           -D COMPILER=${CMAKE_CXX_COMPILER} -D SANITIZE=${ELBOWROOM_SANITIZE}
           -P ${CMAKE_CURRENT_SOURCE_DIR}/${component}_test.cmake)
endforeach()
