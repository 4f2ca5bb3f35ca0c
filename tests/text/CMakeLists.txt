elbowroom_test(text LINKS elbowroom_text elbowroom_gui_test_main PRECOMPILE <QHash> <QFont> <gtest/gtest.h>)
