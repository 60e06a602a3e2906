set(CMAKE_UNITY_BUILD OFF)

# The English catalogue holds only plural forms. translations/update keeps them all in step.
qt_add_translation(catalogues termfield_de.ts termfield_en.ts termfield_es.ts OPTIONS -silent)
add_library(termfield_translations STATIC ${catalogues})
set_target_properties(termfield_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(termfield_translations PRIVATE Qt6::Core)
qt_add_resources(termfield_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
