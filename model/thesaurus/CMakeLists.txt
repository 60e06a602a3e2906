# Neither library ships a CMake package in Debian 12.
find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)

# The stop words of other languages than English are compiled in from Lingua::StopWords.
find_path(STOP_WORDS_DIR Lingua/StopWords/DE.pm PATHS /usr/share/perl5 /usr/share/perl5/vendor_perl
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(codes DA NL FI FR DE HU ID IT NO PT RO RU ES SV)
set(languages danish dutch finnish french german hungarian indonesian italian norwegian portuguese
    romanian russian spanish swedish)
foreach(code language IN ZIP_LISTS codes languages)
    file(READ ${STOP_WORDS_DIR}/Lingua/StopWords/${code}.pm module)
    if(NOT module MATCHES "return qw\\([ \t\n]*([^)]*)\\)")
        message(FATAL_ERROR "Lingua/StopWords/${code}.pm has no list of words")
    endif()
    string(REGEX REPLACE "[ \t\n]+" " " words "${CMAKE_MATCH_1}")
    string(APPEND stop_words "{\"${language}\", \"${words}\"},\n")
endforeach()
file(CONFIGURE OUTPUT packaged_stop_words.inc CONTENT "${stop_words}" @ONLY)

add_library(termfield_thesaurus STATIC
    comparison.cpp
    concordance.cpp
    contexts.cpp
    corpus.cpp
    corpus_counts.cpp
    corpus_distances.cpp
    cut_pairs.cpp
    entry_words.cpp
    fittest.cpp
    fittest_corpus.cpp
    matcher.cpp
    merged_concepts.cpp
    merged_thesaurus.cpp
    overlaps.cpp
    part_of_speech.cpp
    profile.cpp
    pruning_suggestions.cpp
    ranked_scores.cpp
    scores.cpp
    signed_words.cpp
    stop_words.cpp
    synonym_suggestions.cpp
    thesaurus.cpp
    token_stream.cpp
    venn_layout.cpp
    vocabulary.cpp
    word_forms.cpp
    word_shapes.cpp
    words.cpp
)
target_include_directories(termfield_thesaurus SYSTEM PRIVATE
    ${STEMMER_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(termfield_thesaurus
    PUBLIC termfield_ontology
    PRIVATE Boost::headers tsl::robin_map ${STEMMER_LIBRARY} ${UTF8PROC_LIBRARY}
)
target_precompile_headers(termfield_thesaurus PRIVATE
    <algorithm> <functional> <map> <memory_resource> <numeric> <span> <stop_token>)
