add_library(termfield_settings STATIC
    classroom_controls.cpp
    example.cpp
    filter_options.cpp
    input_options.cpp
    keywords.cpp
    lexical_options.cpp
    model_options.cpp
    option.cpp
    option_types.cpp
    project_fields.cpp
    restrictions.cpp
    set_options.cpp
)
target_link_libraries(termfield_settings PUBLIC termfield_lexical_io termfield_curation)
