elbowroom_test(ui LINKS elbowroom_ui Qt6::Test)
set_target_properties(ui_tests PROPERTIES AUTOMOC ON)
set_source_files_properties(catalogue_test.cpp PROPERTIES COMPILE_DEFINITIONS ELBOWROOM_LUPDATE="${ELBOWROOM_LUPDATE}")
