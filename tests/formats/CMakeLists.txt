elbowroom_test(formats LINKS elbowroom_formats Qt6::Gui GTest::gtest_main)
