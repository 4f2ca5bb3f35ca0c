elbowroom_library(formats LINKS elbowroom_model)
target_link_libraries(elbowroom_formats PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB
                      PkgConfig::Cmark PkgConfig::Gumbo PkgConfig::Yaml
                      PkgConfig::Uchardet PkgConfig::Cgraph ${CSV_LIBRARY})
elbowroom_delay_load(elbowroom_formats Zip)
