elbowroom_test(formats LINKS elbowroom_formats GTest::gtest_main
               PRECOMPILE <QCoreApplication> <QHash> <QRectF> <QTemporaryDir> <gtest/gtest.h>)
