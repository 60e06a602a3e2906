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
