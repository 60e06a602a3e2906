add_library(termfield_thesauri STATIC
    concordance_panel.cpp
    diff_dialog.cpp
    headword_page.cpp
    improve_page.cpp
    inputs_panel.cpp
    plot_pages.cpp
    rule_review_page.cpp
    score_delegate.cpp
    scores_page.cpp
    source_dialogs.cpp
    thesauri_page.cpp
    thesauri_workspace.cpp
)
target_link_libraries(termfield_thesauri PUBLIC termfield_plot)
target_precompile_headers(termfield_thesauri REUSE_FROM termfield_common)
