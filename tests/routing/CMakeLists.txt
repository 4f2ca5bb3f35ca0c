elbowroom_test(routing LINKS Elbowroom::routing GTest::gtest_main)
