add_library(termfield_classroom STATIC
    classroom_workspace.cpp
    formula_view.cpp
    gas_controls.cpp
    lesson_panel.cpp
)
target_link_libraries(termfield_classroom PUBLIC termfield_plot)
target_precompile_headers(termfield_classroom REUSE_FROM termfield_common)
