cmake_minimum_required(VERSION 3.16)
project(RouteAroundABox LANGUAGES CXX)

find_package(Elbowroom 0.1 REQUIRED)
add_executable(route_around_a_box main.cpp)
target_link_libraries(route_around_a_box PRIVATE Elbowroom::routing)
