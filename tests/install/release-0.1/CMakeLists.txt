# A program as it was written for the first release. Nothing in this folder is ever brought up to date.
cmake_minimum_required(VERSION 3.16)
project(WrittenForTheFirstRelease LANGUAGES CXX)

find_package(Elbowroom 0.1 REQUIRED)
add_executable(client client.cpp)
target_link_libraries(client PRIVATE Elbowroom::routing)

# Compiling it against that release's header proves that it uses nothing newer.
add_library(client_as_released OBJECT client.cpp)
target_include_directories(client_as_released PRIVATE include)
target_compile_features(client_as_released PRIVATE cxx_std_20)
