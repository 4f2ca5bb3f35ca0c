elbowroom_test(app LINKS elbowroom_formats Qt6::Gui GTest::gtest_main)
add_dependencies(app_tests elbowroom)
