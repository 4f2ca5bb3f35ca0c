elbowroom_test(layout LINKS elbowroom_layout GTest::gtest_main)
