set(CMAKE_UNITY_BUILD OFF)
set(app_id org.termfield.Termfield)

include(GNUInstallDirs)
# Its default is spelt as the project is, with a capital.
if("$CACHE{CMAKE_INSTALL_DOCDIR}" STREQUAL "")
    set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/termfield)
endif()

if(APPLE)
    set_target_properties(termfield PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_BUNDLE_NAME Termfield
        MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
elseif(MSVC)
    # It stays a console program: a shell would not wait for the commands of any other kind.
    target_sources(termfield PRIVATE desktop/windows.manifest)
endif()
# So that the installed program still finds a Qt that is not the system's.
set_target_properties(termfield PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS termfield BUNDLE DESTINATION .)
if((APPLE OR WIN32) AND Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # Commands draw their figures with the offscreen plugin, which Qt's tools leave out.
    if(APPLE)
        set(platforms termfield.app/Contents/PlugIns/platforms)
    else()
        set(platforms plugins/platforms)
    endif()
    find_package(Qt6QOffscreenIntegrationPlugin REQUIRED HINTS ${Qt6Gui_DIR})
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${platforms})
    qt_generate_deploy_app_script(TARGET termfield OUTPUT_SCRIPT deploy_qt)
    install(SCRIPT ${deploy_qt})
endif()

# Each keeps its place in the source, so that the links between them work.
foreach(file README.md LICENSE CITATION.cff
             resources/example/README.md resources/example/thesauri/wordnet/LICENSE)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES ${PROJECT_SOURCE_DIR}/${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_executable(write_reference reference/write_reference.cpp)
    target_link_libraries(write_reference PRIVATE termfield_cli CLI11::CLI11)
    foreach(name termfield.1 termfield.bash)
        set(template ${CMAKE_CURRENT_SOURCE_DIR}/reference/${name}.in)
        add_custom_command(OUTPUT ${name} COMMAND write_reference ${template} ${name}
            DEPENDS write_reference ${template} VERBATIM)
    endforeach()
    add_custom_target(termfield_reference ALL DEPENDS termfield.1 termfield.bash)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/termfield.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/termfield.bash RENAME termfield
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

if(UNIX AND NOT APPLE)
    install(FILES desktop/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES desktop/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES desktop/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/termfield.svg RENAME ${app_id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

if(on_linux)
    include(packages.cmake)
endif()
