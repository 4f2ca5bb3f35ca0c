elbowroom_library(render LINKS elbowroom_scene Qt6::Svg)
elbowroom_delay_load(elbowroom_render Qpdf)
