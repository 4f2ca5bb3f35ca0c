elbowroom_test(ui_files LINKS elbowroom_ui Qt6::Test)
set_target_properties(ui_files_tests PROPERTIES AUTOMOC ON)
