elbowroom_test(layout LINKS elbowroom_layout elbowroom_gui_test_main PRECOMPILE <QHash> <QFont> <gtest/gtest.h>)
