cmake_minimum_required(VERSION 3.16)
project(RouteAroundABox LANGUAGES CXX)

find_package(Elbowroom 0.1 REQUIRED)
add_executable(route_around_a_box route_around_a_box.cpp)
target_link_libraries(route_around_a_box PRIVATE Elbowroom::routing)

add_executable(draw_a_chart draw_a_chart.cpp)
target_link_libraries(draw_a_chart PRIVATE Elbowroom::layout)
