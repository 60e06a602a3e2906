find_package(GIF 5.1 REQUIRED)

add_library(termfield_classroom STATIC
    animation.cpp
    classroom_workspace.cpp
    formula_view.cpp
    gas_controls.cpp
    gas_sliders.cpp
    gas_view.cpp
    handout_menu.cpp
    lesson_editor.cpp
    lesson_panel.cpp
    worksheet.cpp
)
target_link_libraries(termfield_classroom PUBLIC termfield_plot PRIVATE GIF::GIF)
target_precompile_headers(termfield_classroom REUSE_FROM termfield_common)
