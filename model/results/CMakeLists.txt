# Apart, so that the readers' tests can check messages without building all of the rest.
add_library(termfield_wording STATIC data_words.cpp sentences.cpp study_warnings.cpp)
target_link_libraries(termfield_wording PUBLIC termfield_settings)

add_library(termfield_results STATIC
    analysis_tables.cpp
    commands/command_text.cpp
    commands/command_writer.cpp
    commands/shell_command.cpp
    curation/accepted_edits.cpp
    curation/candidate_lists.cpp
    curation/curation_json.cpp
    curation/diff_tables.cpp
    curation/export_record.cpp
    curation/finding_checks.cpp
    curation/finding_tables.cpp
    curation/html_page.cpp
    curation/notes.cpp
    curation/origin_tables.cpp
    curation/overview.cpp
    curation/preview_report.cpp
    curation/rejected_rows.cpp
    curation/report_data.cpp
    curation/report_page.cpp
    curation/set_tables.cpp
    curation/worklist.cpp
    import_report.cpp
    report.cpp
    size_report.cpp
    study_json.cpp
    study_report.cpp
    table.cpp
    table_export.cpp
    term_html.cpp
    thesauri/comparison_tables.cpp
    thesauri/lexical_json.cpp
    thesauri/lexical_report.cpp
    thesauri/lexical_study.cpp
    thesauri/pruning.cpp
    thesauri/score_table.cpp
    thesauri/suggestion_tables.cpp
    thesauri/thesaurus_diff.cpp
    thesauri/thesaurus_labels.cpp
    thesauri/thesaurus_review.cpp
    thesauri/word_tables.cpp
    web_links.cpp
    workbook.cpp
)
# Neither ships a CMake package.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_path(XLSXWRITER_INCLUDE_DIR xlsxwriter.h REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(termfield_results SYSTEM PRIVATE ${XLSXWRITER_INCLUDE_DIR} ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(termfield_results PUBLIC termfield_wording PRIVATE ${XLSXWRITER_LIBRARY})
target_precompile_headers(termfield_results PRIVATE
    <QCoreApplication> <QLocale> <memory_resource> <stop_token>)
