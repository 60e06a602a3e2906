# Neither library ships a CMake package in Debian 12.
find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)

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
    thesaurus.cpp
    token_stream.cpp
    venn_layout.cpp
    word_forms.cpp
    words.cpp
)
target_include_directories(termfield_thesaurus SYSTEM PRIVATE
    ${STEMMER_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(termfield_thesaurus
    PUBLIC termfield_ontology
    PRIVATE Boost::headers tsl::robin_map ${STEMMER_LIBRARY} ${UTF8PROC_LIBRARY}
)
target_precompile_headers(termfield_thesaurus PRIVATE
    <algorithm> <functional> <map> <memory_resource> <numeric> <span> <stop_token>)
