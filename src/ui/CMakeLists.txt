elbowroom_library(ui LINKS elbowroom_editor elbowroom_io elbowroom_render elbowroom_review elbowroom_recovery Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
set_target_properties(elbowroom_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(elbowroom_ui PRIVATE ELBOWROOM_VERSION="${PROJECT_VERSION}")

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/samples/*.elbow)
qt_add_resources(elbowroom_ui ui_resources PREFIX / BASE ${resources} FILES ${embedded} ${resources}/packaging/elbowroom.svg)

include(${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)
elbowroom_embed_translations(elbowroom_ui)
