# Raptor ships no CMake package, and pkg-config is rare on Windows.
find_library(RAPTOR_LIBRARY raptor2 REQUIRED)
find_path(RAPTOR_INCLUDE_DIR raptor2.h PATH_SUFFIXES raptor2 REQUIRED)
# RapidJSON's package has no target, and names its variable differently in each release.
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)

add_library(termfield_io STATIC
    annotation_files.cpp
    annotations/column_profile.cpp
    annotations/column_rows.cpp
    annotations/gaf_reader.cpp
    annotations/gene2go_reader.cpp
    annotations/gff3_reader.cpp
    annotations/gmt_reader.cpp
    annotations/gpad_reader.cpp
    annotations/hpo_reader.cpp
    annotations/row_sink.cpp
    annotations/term_table_frame.cpp
    annotations/term_table_layout.cpp
    annotations/term_table_reader.cpp
    byte_source.cpp
    checksums.cpp
    constraint_file.cpp
    delimited_text.cpp
    duplicate_inputs.cpp
    file_format.cpp
    file_identity.cpp
    input_error.cpp
    input_file.cpp
    input_recipe.cpp
    inputs.cpp
    json_events.cpp
    line_reader.cpp
    list_files.cpp
    obo_writer.cpp
    ontologies/hypernym_reader.cpp
    ontologies/iris.cpp
    ontologies/json_tree_reader.cpp
    ontologies/level_table_reader.cpp
    ontologies/mesh_reader.cpp
    ontologies/obo_json_reader.cpp
    ontologies/obo_reader.cpp
    ontologies/obo_syntax.cpp
    ontologies/ontology_draft.cpp
    ontologies/owl_axioms.cpp
    ontologies/owl_functional_reader.cpp
    ontologies/owl_statements.cpp
    ontologies/owl_xml_reader.cpp
    ontologies/parent_table_layout.cpp
    ontologies/parent_table_reader.cpp
    ontologies/path_list_reader.cpp
    ontologies/path_tree.cpp
    ontologies/rdf_parser.cpp
    ontologies/rdf_reader.cpp
    ontologies/skos_groups.cpp
    ontologies/taxonomy_reader.cpp
    ontologies/xml_text.cpp
    ontology_file.cpp
    output_file.cpp
    output_folder.cpp
    output_manifest.cpp
    reading_choices.cpp
    set_files.cpp
    tables/cell_values.cpp
    tables/headings.cpp
    tables/table_rows.cpp
    tables/term_finder.cpp
    text_encoding.cpp
    text_source.cpp
    unlisted_outputs.cpp
    wordnet_database.cpp
    workbook_sheet.cpp
    xml_events.cpp
)
target_include_directories(termfield_io SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR} ${RAPTOR_INCLUDE_DIR})
target_link_libraries(termfield_io
    PUBLIC termfield_core termfield_ontology
    PRIVATE ICU::i18n ICU::uc LibArchive::LibArchive LibXml2::LibXml2 ${RAPTOR_LIBRARY} ZLIB::ZLIB
)
# These bring ColumnRole::Term into scope, which would hide the type Term from the files after them.
set_source_files_properties(
    annotations/term_table_layout.cpp
    annotations/term_table_reader.cpp
    ontologies/parent_table_reader.cpp
    tables/headings.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(termfield_io PRIVATE
    <QCoreApplication> <QFile> <QRegularExpression> <memory_resource> <set> <stop_token>)

add_library(termfield_lexical_io STATIC
    corpora/corpus_files.cpp
    corpora/corpus_format.cpp
    corpora/json_corpus_reader.cpp
    corpora/pubmed_reader.cpp
    corpora/stand_in_readers.cpp
    corpora/text_readers.cpp
    corpora/text_table_layout.cpp
    corpora/text_table_reader.cpp
    head_lines.cpp
    lexical_kind.cpp
    thesauri/aiksaurus_reader.cpp
    thesauri/mythes_reader.cpp
    thesauri/pair_table.cpp
    thesauri/solr_pruning.cpp
    thesauri/solr_rule.cpp
    thesauri/thesaurus_edit.cpp
    thesauri/thesaurus_file.cpp
    thesauri/thesaurus_format.cpp
    thesauri/thesaurus_writer.cpp
    thesauri/wn_lmf_reader.cpp
    thesauri/word_list_readers.cpp
)
target_link_libraries(termfield_lexical_io PUBLIC termfield_io termfield_thesaurus)
target_precompile_headers(termfield_lexical_io PRIVATE
    <QCoreApplication> <QDir> <QRegularExpression> <memory_resource> <stop_token>)
