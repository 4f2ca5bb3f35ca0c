# What `cmake --install` and `cpack -G DEB` deliver, in the components `library` and `program`.

include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Elbowroom)
install(TARGETS elbowroom_routing elbowroom_layout EXPORT ElbowroomTargets)
install(DIRECTORY src/routing/include/ src/layout/include/ TYPE INCLUDE)
install(EXPORT ElbowroomTargets NAMESPACE Elbowroom:: DESTINATION ${package_folder})
write_basic_package_version_file(ElbowroomConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${packaging}/ElbowroomConfig.cmake ${PROJECT_BINARY_DIR}/ElbowroomConfigVersion.cmake
        DESTINATION ${package_folder})

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/elbowroom)
install(DIRECTORY tests/install/example DESTINATION ${doc_folder})

if(ELBOWROOM_ROUTING_ONLY)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(application_id org.elbowroom.Elbowroom)
set(icon_folder ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable)
install(TARGETS elbowroom)
install(FILES ${packaging}/elbowroom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/elbowroom.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${packaging}/elbowroom.svg DESTINATION ${icon_folder}/apps)
install(FILES ${packaging}/elbowroom.svg DESTINATION ${icon_folder}/mimetypes RENAME application-x-elbowroom.svg)
install(FILES ${packaging}/${application_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(DIRECTORY resources/samples DESTINATION ${CMAKE_INSTALL_DATADIR}/elbowroom FILES_MATCHING PATTERN *.elbow)
install(DIRECTORY docs/ DESTINATION ${doc_folder})

# Installs what the program prints for these arguments, so that it follows from the table of commands.
function(elbowroom_install_printed name folder)
  set(file ${PROJECT_BINARY_DIR}/printed/${name})
  list(JOIN ARGN " " arguments)
  install(CODE "file(MAKE_DIRECTORY \"${PROJECT_BINARY_DIR}/printed\")
                execute_process(COMMAND \"$<TARGET_FILE:elbowroom>\" ${arguments} OUTPUT_FILE \"${file}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${folder})
endfunction()
elbowroom_install_printed(elbowroom.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
elbowroom_install_printed(elbowroom ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion bash)
elbowroom_install_printed(_elbowroom ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions completion zsh)
elbowroom_install_printed(elbowroom.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completion fish)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME elbowroom)
set(CPACK_PACKAGE_CONTACT "The Elbowroom project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Connectors are routed round shapes while you drag. Opens and writes draw.io,
Visio and Mermaid diagrams, and exports SVG, PNG and PDF, from the window or the
command line. Compares and merges diagrams for git. Includes the router and the
layout as static libraries with a CMake package.")
# dpkg-shlibdeps finds the linked libraries, but not what is loaded or started while the program runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, librsvg2-${Rsvg_SOVERSION}, libqpdf${Qpdf_SOVERSION}, \
libzip${Zip_SOVERSION}, fonts-liberation, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk, bootstrap-icons")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, git")
include(CPack)
