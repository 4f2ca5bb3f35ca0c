elbowroom_test(arrange LINKS elbowroom_arrange elbowroom_gui_test_main PRECOMPILE <QHash> <gtest/gtest.h>)
