add_library(termfield_settings STATIC
    classroom_controls.cpp
    example.cpp
    keywords.cpp
    project_fields.cpp
    restriction_fields.cpp
    restrictions.cpp
)
target_link_libraries(termfield_settings PUBLIC termfield_lexical_io termfield_curation)
