elbowroom_test(model LINKS elbowroom_model GTest::gtest_main)
