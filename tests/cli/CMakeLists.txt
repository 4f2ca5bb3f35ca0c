elbowroom_test(cli LINKS elbowroom_formats Qt6::Gui GTest::gtest_main)
add_dependencies(cli_tests elbowroom)
