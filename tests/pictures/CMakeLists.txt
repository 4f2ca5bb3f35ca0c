# Takes the pictures of the window that the docs show. docs/images/remake builds and runs it.
add_executable(window_pictures EXCLUDE_FROM_ALL window_pictures.cpp ../ui/user.cpp)
target_include_directories(window_pictures PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(window_pictures PRIVATE elbowroom_ui Qt6::Test)
