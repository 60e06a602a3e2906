# CPack's settings for the .deb and the archive, which packaging/make-packages builds.
set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PACKAGE_NAME termfield)
set(CPACK_PACKAGE_FILE_NAME termfield-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR "The Termfield authors")
# Debian insists on an address. The project has none, so this one is in a reserved domain.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <maintainers@termfield.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows whether an ontology fits the way it is used")
set(CPACK_PACKAGE_DESCRIPTION "\
Termfield reads an ontology and its annotations, and lists the subtrees that
are used far more, or far less, than their place in the ontology leads one to
expect. It also finds the depth that suits a number of objects, teaches its
model with a running simulation, and scores thesauri against text.

It is a desktop application with a command line, and comes with the Gene
Ontology and its human annotations as an example.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish_tree.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. The xcb and offscreen plugins are in
# libqt6gui6, and those for SVG in libqt6svg6, both of which it does see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, fonts-liberation2, hicolor-icon-theme, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
