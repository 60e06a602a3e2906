add_library(termfield_figures_workspace STATIC
    figures_workspace.cpp
    label_form.cpp
    layer_form.cpp
    page_form.cpp
    panel_form.cpp
    sheet_canvas.cpp
    sheet_form.cpp
)
target_link_libraries(termfield_figures_workspace PUBLIC termfield_plot)
target_precompile_headers(termfield_figures_workspace REUSE_FROM termfield_common)
