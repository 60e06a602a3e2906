# Apart, so that the readers' tests can check messages without building all of the rest.
add_library(termfield_wording STATIC
    number_text.cpp
    sentences.cpp
    study_warnings.cpp
    workbench/restrictions.cpp
)
target_link_libraries(termfield_wording PUBLIC termfield_io termfield_statmech Qt6::Core)

add_library(termfield_model STATIC
    analysis_tables.cpp
    classroom_controls.cpp
    classroom_document.cpp
    example.cpp
    explore_document.cpp
    formula.cpp
    import_report.cpp
    job_runner.cpp
    keywords.cpp
    language.cpp
    lesson.cpp
    lesson_escapes.cpp
    project/project_fields.cpp
    project/project.cpp
    project/project_document.cpp
    project/project_format.cpp
    project/project_merge.cpp
    project/recovery.cpp
    report.cpp
    selection.cpp
    size_document.cpp
    size_report.cpp
    study_json.cpp
    study_report.cpp
    table.cpp
    table_export.cpp
    table_model.cpp
    term_search.cpp
    term_tree_model.cpp
    thesauri/comparison_tables.cpp
    thesauri/lexical_json.cpp
    thesauri/lexical_report.cpp
    thesauri/lexical_study.cpp
    thesauri/lexical_words.cpp
    thesauri/pruning.cpp
    thesauri/score_table.cpp
    thesauri/thesauri_document.cpp
    thesauri/word_tables.cpp
    workbench/change_tables.cpp
    workbench/command_text.cpp
    workbench/compare_document.cpp
    workbench/dossier.cpp
    workbench/export_record.cpp
    workbench/finding_tables.cpp
    workbench/note_merge.cpp
    workbench/notes.cpp
    workbench/origin_tables.cpp
    workbench/preview_report.cpp
    workbench/shared_reading.cpp
    workbench/shell_command.cpp
    workbench/workbench_json.cpp
)
set_target_properties(termfield_model PROPERTIES AUTOMOC ON)
target_link_libraries(termfield_model
    PUBLIC termfield_wording termfield_lexical_io termfield_statmech Qt6::Core
    PRIVATE termfield_resources termfield_translations Qt6::Concurrent
)
target_precompile_headers(termfield_model PRIVATE
    <QAbstractItemModel> <QCoreApplication> <QLocale> <QTimer> <memory_resource> <stop_token>)
