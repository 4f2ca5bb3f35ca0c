elbowroom_test(layered LINKS elbowroom_layered GTest::gtest_main PRECOMPILE <gtest/gtest.h>)
