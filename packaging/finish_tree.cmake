# CPack runs this between installing the tree and packing it.
set(tree ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
if(CPACK_GENERATOR STREQUAL DEB)
    set(step debian/add-policy-files ${tree} ${CPACK_PACKAGE_VERSION} ${CPACK_PACKAGE_CONTACT})
else()
    set(step archive/add-libraries ${tree})
endif()
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/${step} COMMAND_ERROR_IS_FATAL ANY)
