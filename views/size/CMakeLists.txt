add_library(termfield_size STATIC
    size_controls.cpp
    size_workspace.cpp
)
target_link_libraries(termfield_size PUBLIC termfield_plot)
target_precompile_headers(termfield_size REUSE_FROM termfield_common)
