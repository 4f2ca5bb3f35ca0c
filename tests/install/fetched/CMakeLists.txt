# Takes the libraries in as source, as a project does that has not installed them.
cmake_minimum_required(VERSION 3.25)
project(Fetched LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(Elbowroom SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
FetchContent_MakeAvailable(Elbowroom)

add_executable(draw_a_chart ../example/draw_a_chart.cpp)
target_link_libraries(draw_a_chart PRIVATE Elbowroom::layout)
