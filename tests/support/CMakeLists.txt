# A GoogleTest main() for tests that measure or paint text.
add_library(elbowroom_gui_test_main STATIC gui_test_main.cpp)
target_link_libraries(elbowroom_gui_test_main PUBLIC GTest::gtest Qt6::Gui)

add_library(elbowroom_test_places STATIC places.cpp)
target_include_directories(elbowroom_test_places PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(elbowroom_test_places PRIVATE Qt6::Core)
target_compile_definitions(elbowroom_test_places PRIVATE ELBOWROOM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           ELBOWROOM_BINARY_DIR="${PROJECT_BINARY_DIR}")
