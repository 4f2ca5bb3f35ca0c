# Builds and runs the installed example, and a program written for the first release, against the
# installed libraries, with Qt out of reach.

file(REMOVE_RECURSE ${SCRATCH})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/prefix --component library
                COMMAND_ERROR_IS_FATAL ANY)
if(SANITIZE)
  set(flags -fsanitize=${SANITIZE})
endif()
function(build_program source name)
  execute_process(COMMAND ${CMAKE_COMMAND} -S ${source} -B ${SCRATCH}/${name}
                          -D CMAKE_PREFIX_PATH=${SCRATCH}/prefix -D CMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
                          -D CMAKE_CXX_COMPILER=${COMPILER} -D CMAKE_CXX_FLAGS=${flags} --no-warn-unused-cli
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${CMAKE_COMMAND} --build ${SCRATCH}/${name} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

build_program(${CMAKE_CURRENT_LIST_DIR}/release-0.1 released)
execute_process(COMMAND ${SCRATCH}/released/client COMMAND_ERROR_IS_FATAL ANY)

build_program(${SCRATCH}/prefix/share/doc/elbowroom/example example)
execute_process(COMMAND ${SCRATCH}/example/route_around_a_box OUTPUT_VARIABLE routes COMMAND_ERROR_IS_FATAL ANY)

# Over the wall along the edge of its keep-out zone, then straight across.
if(NOT routes MATCHES "^[^\n]*, -30\\) [^\n]*\n\\(100, 30\\) \\(400, 30\\) \n$")
  message(FATAL_ERROR "Unexpected routes:\n${routes}")
endif()

execute_process(COMMAND ${SCRATCH}/example/draw_a_chart OUTPUT_VARIABLE drawing COMMAND_ERROR_IS_FATAL ANY)
if(NOT drawing MATCHES "^(node at [^\n]*\n)+link of 2 points[^\n]*\nlink of 3 points[^\n]*\n$")
  message(FATAL_ERROR "One answer should run straight on, and the other turn once:\n${drawing}")
endif()
