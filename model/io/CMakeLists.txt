add_library(termfield_io STATIC
    byte_source.cpp
    delimited_text.cpp
    file_format.cpp
    gaf_reader.cpp
    input_error.cpp
    inputs.cpp
    line_reader.cpp
    obo_reader.cpp
    obo_syntax.cpp
    obo_writer.cpp
    ontology_file.cpp
    output_file.cpp
    term_table_reader.cpp
    text_source.cpp
    wordnet_database.cpp
)
target_link_libraries(termfield_io
    PUBLIC termfield_ontology Qt6::Core
    PRIVATE LibArchive::LibArchive ZLIB::ZLIB
)
target_precompile_headers(termfield_io PRIVATE <QCoreApplication> <QFile>)

add_library(termfield_lexical_io STATIC
    corpora/corpus_files.cpp
    corpora/corpus_format.cpp
    corpora/json_corpus_reader.cpp
    corpora/pubmed_reader.cpp
    corpora/stand_in_readers.cpp
    corpora/text_readers.cpp
    head_lines.cpp
    lexical_kind.cpp
    thesauri/aiksaurus_reader.cpp
    thesauri/pair_table_reader.cpp
    thesauri/tags.cpp
    thesauri/thesaurus_file.cpp
    thesauri/thesaurus_format.cpp
    thesauri/thesaurus_writer.cpp
    thesauri/word_list_readers.cpp
    thesauri/wordnet_readers.cpp
)
target_link_libraries(termfield_lexical_io
    PUBLIC termfield_io termfield_thesaurus
    PRIVATE nlohmann_json::nlohmann_json
)
target_precompile_headers(termfield_lexical_io PRIVATE
    <QCoreApplication> <QDir> <QRegularExpression> <memory_resource> <stop_token>)
