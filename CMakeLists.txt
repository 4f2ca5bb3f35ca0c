cmake_minimum_required(VERSION 3.25)
project(Elbowroom VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Flowchart editor whose connectors find their own way")

# A project that takes this one in with FetchContent wants the libraries, not the editor.
string(COMPARE NOTEQUAL ${CMAKE_SOURCE_DIR} ${PROJECT_SOURCE_DIR} only_libraries)
option(ELBOWROOM_ROUTING_ONLY "Build only the routing and layout libraries, which need no Qt" ${only_libraries})
option(ELBOWROOM_TESTS "Build the tests and benchmarks" OFF)
option(ELBOWROOM_FUZZ "Build the libFuzzer programs, which needs Clang" OFF)
option(ELBOWROOM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(ELBOWROOM_PRECOMPILE "Precompile Qt's headers, which pays only outside a unity build" OFF)
set(ELBOWROOM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Compiling files in batches halves a full build. The debug preset turns that off, for quicker rebuilds.
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile source files in batches")
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 24 CACHE STRING "The files in a batch, or 0 for a whole target")
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# An installed program finds a Qt that is not the system's own.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
# moc reads no generated file, so it need not wait for the libraries that a target uses.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Nor need a static library, which keeps every core busy.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# GNU ld takes most of a debug build's time after an edit.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL Debug)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=lld ELBOWROOM_HAS_LLD)
  add_link_options($<$<BOOL:${ELBOWROOM_HAS_LLD}>:-fuse-ld=lld>)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

if(ELBOWROOM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
add_subdirectory(src/routing)
add_subdirectory(src/layout)

if(NOT ELBOWROOM_ROUTING_ONLY)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(Gumbo REQUIRED IMPORTED_TARGET gumbo)
  pkg_check_modules(Zip REQUIRED libzip)
  pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)
  pkg_check_modules(Cmark REQUIRED IMPORTED_TARGET libcmark)
  pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet)
  pkg_check_modules(Cgraph REQUIRED IMPORTED_TARGET libcgraph)
  pkg_check_modules(Qpdf REQUIRED libqpdf)
  pkg_check_modules(Rsvg REQUIRED librsvg-2.0)
  find_library(CSV_LIBRARY csv REQUIRED)
  elbowroom_add_folders(src base model scene arrange render io/formats io/recovery io review editor ui cli)
endif()

include(cmake/Install.cmake)

if(ELBOWROOM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ELBOWROOM_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
