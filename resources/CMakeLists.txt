set(CMAKE_UNITY_BUILD OFF)

qt_add_big_resources(example_objects example/example.qrc)
# rcc writes the data into a compiled object. Link-time optimisation, which some distributions
# turn on, would leave it no place there, or would ignore what it wrote (QTBUG-73834).
set_target_properties(rcc_object_example PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_options(rcc_object_example PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-lto>)
add_library(termfield_data STATIC ${example_objects})
set_target_properties(termfield_data PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(termfield_data PRIVATE Qt6::Core)

file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/*.json)
qt_add_resources(termfield_data lessons PREFIX / FILES ${lessons})
qt_add_resources(termfield_data report PREFIX / FILES report/linked.mustache report/page.mustache)
qt_add_resources(termfield_data icons PREFIX / FILES icons/symbols.svg icons/termfield.svg)
file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} pictures/*.png)
qt_add_resources(termfield_data pictures PREFIX / FILES ${pictures})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(termfield_data manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
          ${CMAKE_CURRENT_SOURCE_DIR}/example/README.md)

# Linked whole, because no code refers to the object that registers the example's files.
add_library(termfield_resources INTERFACE)
target_link_libraries(termfield_resources INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,termfield_data>")
