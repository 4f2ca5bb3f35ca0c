# Runs the installed program on the installed samples, and checks what a desktop needs beside it.

file(REMOVE_RECURSE ${SCRATCH})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH} --component program
                COMMAND_ERROR_IS_FATAL ANY)

foreach(path IN ITEMS applications/elbowroom.desktop mime/packages/elbowroom.xml
                      icons/hicolor/scalable/apps/elbowroom.svg doc/elbowroom/file-format.md)
  if(NOT EXISTS ${SCRATCH}/share/${path})
    message(FATAL_ERROR "share/${path} was not installed")
  endif()
endforeach()

file(GLOB samples ${SCRATCH}/share/elbowroom/samples/*.elbow)
if(NOT samples)
  message(FATAL_ERROR "No sample was installed")
endif()
foreach(sample IN LISTS samples)
  execute_process(COMMAND bin/elbowroom convert ${sample} sample.svg WORKING_DIRECTORY ${SCRATCH}
                  ERROR_VARIABLE complaints COMMAND_ERROR_IS_FATAL ANY)
  if(complaints MATCHES "warning")
    message(FATAL_ERROR "${complaints}")
  endif()
endforeach()

file(READ ${SCRATCH}/share/man/man1/elbowroom.1 manual)
string(REPLACE "\\-" "-" manual "${manual}")
foreach(command IN ITEMS route replay convert)
  execute_process(COMMAND ${SCRATCH}/bin/elbowroom ${command} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "--[a-z-]+" options "${help}")
  foreach(option IN LISTS options)
    if(NOT manual MATCHES "${option}")
      message(FATAL_ERROR "The man page lacks ${option}")
    endif()
  endforeach()
endforeach()
