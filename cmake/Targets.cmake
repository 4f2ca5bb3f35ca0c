# Helpers that give every folder under src and tests the same kind of target.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${ELBOWROOM_WARNINGS_AS_ERRORS}>:-Werror>)
if(ELBOWROOM_SANITIZE)
  add_compile_options(-fsanitize=${ELBOWROOM_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${ELBOWROOM_SANITIZE})
endif()

function(elbowroom_add_folders parent)
  foreach(folder IN LISTS ARGN)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/${folder}/CMakeLists.txt)
      add_subdirectory(${parent}/${folder})
    endif()
  endforeach()
endfunction()

# Fills `target` with the current folder's files. Includes are written from src: "model/diagram.h".
function(elbowroom_use_folder target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
  # A subfolder with a CMakeLists.txt is a target of its own.
  file(GLOB subprojects RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
  foreach(subproject IN LISTS subprojects)
    cmake_path(GET subproject PARENT_PATH folder)
    file(GLOB_RECURSE theirs ${folder}/*)
    list(REMOVE_ITEM files ${theirs})
  endforeach()
  target_sources(${target} PRIVATE ${files})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_link_libraries(${target} PUBLIC ${arg_LINKS})
  if(ELBOWROOM_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <cmath> <functional> <map> <optional> <vector>
      "$<$<IN_LIST:QT_GUI_LIB,$<TARGET_PROPERTY:COMPILE_DEFINITIONS>>:<QtGui$<ANGLE-R>>"
      "$<$<IN_LIST:QT_WIDGETS_LIB,$<TARGET_PROPERTY:COMPILE_DEFINITIONS>>:<QtWidgets$<ANGLE-R>>")
  endif()
endfunction()

# elbowroom_library(NAME LINKS targets...) makes elbowroom_NAME.
function(elbowroom_library name)
  add_library(elbowroom_${name} STATIC)
  elbowroom_use_folder(elbowroom_${name} ${ARGN})
endfunction()

# Lets the target call a library that pkg-config has found as `package`, in the way of src/base/delay_load.h.
# Sets <package>_SOVERSION.
function(elbowroom_delay_load target package)
  list(GET ${package}_LINK_LIBRARIES 0 library)
  cmake_path(GET library PARENT_PATH folder)
  file(REAL_PATH ${library} library)
  cmake_path(GET library FILENAME name)
  if(NOT name MATCHES "\\${CMAKE_SHARED_LIBRARY_SUFFIX}")
    message(FATAL_ERROR "Elbowroom loads ${package} while it runs, so it needs a shared library, not ${library}.")
  endif()
  # The name with only the major version outlasts an update of the library.
  if(name MATCHES "^(.*\\.so\\.([0-9]+))")
    set(name ${CMAKE_MATCH_1})
    set(${package}_SOVERSION ${CMAKE_MATCH_2} CACHE INTERNAL "")
  endif()
  # The loader searches the system's folders by itself.
  if(NOT folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
    set(name ${folder}/${name})
  endif()
  string(TOUPPER ${package} key)
  target_compile_definitions(${target} PRIVATE ELBOWROOM_${key}_LIBRARY="${name}")
  target_include_directories(${target} SYSTEM PRIVATE ${${package}_INCLUDE_DIRS})
endfunction()

# elbowroom_test(NAME LINKS targets...) makes NAME_tests and registers it with CTest.
function(elbowroom_test name)
  add_executable(${name}_tests)
  elbowroom_use_folder(${name}_tests ${ARGN})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  if(TARGET elbowroom_test_places)
    target_link_libraries(${name}_tests PRIVATE elbowroom_test_places)
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 1800)
endfunction()
