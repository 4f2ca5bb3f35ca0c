# Compiles the catalogues in resources/translations, and embeds them in `target` under :/translations.
# Qt's own folder alone is searched, as the lrelease on the path may be Qt 5's or an empty wrapper.
foreach(tool lrelease lupdate)
  string(TOUPPER ${tool} name)
  find_program(ELBOWROOM_${name} ${tool} PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH)
endforeach()

function(elbowroom_embed_translations target)
  if(NOT ELBOWROOM_LRELEASE)
    message(NOTICE "Qt Linguist's lrelease was not found (on Debian: qt6-l10n-tools), "
                   "so the editor will be in English only.")
    return()
  endif()
  file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
  foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM stem)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${stem}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
                       COMMAND ${ELBOWROOM_LRELEASE} -silent -nounfinished ${catalogue} -qm ${compiled})
    list(APPEND all_compiled ${compiled})
  endforeach()
  qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${all_compiled})
endfunction()
