add_library(termfield_explore STATIC
    column_dialog.cpp
    curation/set_bar.cpp
    curation/sets_dialog.cpp
    curation/sets_page.cpp
    curation/worklist_page.cpp
    explore_workspace.cpp
    fit_bar.cpp
    input_page.cpp
    option_form.cpp
    options_bar.cpp
    plot_tabs.cpp
    result_tabs.cpp
    search_box.cpp
    taxon_dialog.cpp
    term_panel.cpp
    term_tree.cpp
    curation/compare_page.cpp
    curation/filter_dialog.cpp
    curation/note_editor.cpp
    curation/origin_page.cpp
    curation/restriction_bar.cpp
    curation/term_actions.cpp
)
target_link_libraries(termfield_explore PUBLIC termfield_plot)
target_precompile_headers(termfield_explore REUSE_FROM termfield_common)
