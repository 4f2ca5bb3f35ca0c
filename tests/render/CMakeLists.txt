elbowroom_test(render LINKS elbowroom_render elbowroom_gui_test_main PRECOMPILE <QHash> <QPainter> <gtest/gtest.h>)
