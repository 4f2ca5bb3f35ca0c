elbowroom_test(editor LINKS elbowroom_editor elbowroom_gui_test_main PRECOMPILE <QHash> <QSet> <QUndoStack> <gtest/gtest.h>)
