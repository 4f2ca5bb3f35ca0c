elbowroom_library(render LINKS elbowroom_scene Qt6::Svg)
target_link_libraries(elbowroom_render PRIVATE PkgConfig::Qpdf)
