add_library(termfield_explore STATIC
    column_dialog.cpp
    curation/compare_page.cpp
    curation/findings_page.cpp
    curation/note_editor.cpp
    curation/origin_page.cpp
    curation/review_page.cpp
    curation/runs_page.cpp
    curation/term_actions.cpp
    curation/worklist_page.cpp
    data_panel.cpp
    explore_tool_bar.cpp
    explore_workspace.cpp
    filter_dialog.cpp
    input_page.cpp
    inspector.cpp
    kept_rows_dialog.cpp
    mask_menu.cpp
    model_panel.cpp
    option_form.cpp
    overview_page.cpp
    plot_tabs.cpp
    restriction_bar.cpp
    result_pages.cpp
    review_area.cpp
    search_box.cpp
    sheet_dialog.cpp
    taxon_dialog.cpp
    term_tree.cpp
)
target_link_libraries(termfield_explore PUBLIC termfield_plot)
target_precompile_headers(termfield_explore REUSE_FROM termfield_common)
