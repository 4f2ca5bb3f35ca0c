# A GoogleTest main() for tests that measure or paint text.
add_library(elbowroom_gui_test_main STATIC gui_test_main.cpp)
target_link_libraries(elbowroom_gui_test_main PUBLIC GTest::gtest Qt6::Gui)
