elbowroom_test(app LINKS elbowroom_formats Qt6::Gui GTest::gtest_main)
add_dependencies(app_tests elbowroom)
target_compile_definitions(app_tests PRIVATE ELBOWROOM_PROGRAM="$<TARGET_FILE:elbowroom>")
