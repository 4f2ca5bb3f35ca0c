add_executable(elbowroom)
elbowroom_use_folder(elbowroom LINKS elbowroom_io elbowroom_review elbowroom_ui)
target_compile_definitions(elbowroom PRIVATE ELBOWROOM_VERSION="${PROJECT_VERSION}")
set_target_properties(elbowroom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
