# Otherwise position-independent code may not inline one function of a library into another.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_subdirectory(support)
add_subdirectory(ontology)
add_subdirectory(statmech)
add_subdirectory(thesaurus)
add_subdirectory(curation)
add_subdirectory(core)
add_subdirectory(io)
add_subdirectory(settings)
add_subdirectory(results)
add_subdirectory(figures)
add_subdirectory(session)
