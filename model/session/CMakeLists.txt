add_library(termfield_session STATIC
    classroom/classroom_document.cpp
    classroom/formula.cpp
    classroom/lesson.cpp
    classroom/lesson_escapes.cpp
    classroom/lesson_player.cpp
    classroom/lesson_record.cpp
    classroom/lesson_writer.cpp
    classroom/prose.cpp
    figures/composed_sheet.cpp
    figures/explore_plots.cpp
    figures/figures_document.cpp
    figures/model_plots.cpp
    figures/plot_data.cpp
    figures/presets.cpp
    figures/sheet_format.cpp
    figures/thesauri_plots.cpp
    item_models/filter_choices.cpp
    item_models/table_model.cpp
    item_models/term_search.cpp
    item_models/term_tree_model.cpp
    job_runner.cpp
    note_merge.cpp
    project/project.cpp
    project/project_document.cpp
    project/saved_runs.cpp
    project/project_format.cpp
    project/project_merge.cpp
    project/recovery.cpp
    run.cpp
    run_comparison.cpp
    run_list.cpp
    selection.cpp
    session.cpp
    session_opening.cpp
    set_editor.cpp
    size_document.cpp
    thesauri_document.cpp
)
set_target_properties(termfield_session PROPERTIES AUTOMOC ON)
target_link_libraries(termfield_session
    PUBLIC termfield_figures
    PRIVATE termfield_resources termfield_translations Qt6::Concurrent
)
target_precompile_headers(termfield_session PRIVATE
    <QAbstractItemModel> <QTimer> <QCoreApplication> <QLocale> <memory_resource> <stop_token>)
