elbowroom_test(ui_files LINKS elbowroom_ui Qt6::Test PRECOMPILE <QtWidgets> <QTest>)
set_target_properties(ui_files_tests PROPERTIES AUTOMOC ON)
