# Runs the installed program on the installed samples, and checks what a desktop needs beside it.

file(REMOVE_RECURSE ${SCRATCH})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH} --component program
                COMMAND_ERROR_IS_FATAL ANY)

foreach(path IN ITEMS applications/elbowroom.desktop mime/packages/elbowroom.xml
                      icons/hicolor/scalable/apps/elbowroom.svg doc/elbowroom/file-format.md
                      metainfo/org.elbowroom.Elbowroom.metainfo.xml)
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

# What the first release saved, or embedded in a picture, opens without a warning and is saved unchanged,
# except that its lanes gain their role.
set(released ${CMAKE_CURRENT_LIST_DIR}/release-0.1/files)
foreach(name IN ITEMS swimlanes.elbow imported.elbow grid-search.elbow grid-search.svg grid-search.png)
  execute_process(COMMAND ${SCRATCH}/bin/elbowroom convert ${released}/${name} - --to elbow --strict
                  OUTPUT_VARIABLE saved COMMAND_ERROR_IS_FATAL ANY)
  cmake_path(REPLACE_EXTENSION name elbow OUTPUT_VARIABLE original)
  file(READ ${released}/${original} expected)
  string(REPLACE "\"role\": \"lane\", " "" saved "${saved}")
  if(NOT saved STREQUAL expected)
    message(FATAL_ERROR "The first release's ${name} is now saved as:\n${saved}")
  endif()
endforeach()

# Every command and option of the help is in the manual page, the completions and the manual.
execute_process(COMMAND ${SCRATCH}/bin/elbowroom --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z][a-z-]+" commands "${overview}")
list(TRANSFORM commands STRIP)
set(words ${commands})
foreach(command IN LISTS commands)
  execute_process(COMMAND ${SCRATCH}/bin/elbowroom ${command} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "--[a-z][a-z-]+" options "${help}")
  list(APPEND words ${options})
endforeach()
foreach(path IN ITEMS man/man1/elbowroom.1 bash-completion/completions/elbowroom zsh/vendor-completions/_elbowroom
                      fish/vendor_completions.d/elbowroom.fish doc/elbowroom/command-line.md)
  file(READ ${SCRATCH}/share/${path} text)
  string(REPLACE "\\-" "-" text "${text}")
  string(REPLACE " -l " " --" text "${text}")
  foreach(word IN LISTS words ITEMS convert --page)
    if(NOT text MATCHES "${word}")
      message(FATAL_ERROR "share/${path} lacks ${word}")
    endif()
  endforeach()
endforeach()
