# Linked whole, because no code refers to the object that registers the files.
qt_add_big_resources(example_objects example/example.qrc)
add_library(termfield_resources INTERFACE)
add_library(termfield_example STATIC ${example_objects})
set_target_properties(termfield_example PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(termfield_resources
    INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,termfield_example>" Qt6::Core)
