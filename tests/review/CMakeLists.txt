elbowroom_test(review LINKS elbowroom_review elbowroom_gui_test_main PRECOMPILE <QHash> <QSet> <gtest/gtest.h>)
