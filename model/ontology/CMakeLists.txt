add_library(termfield_ontology STATIC
    annotation_set.cpp
    cycles.cpp
    dag.cpp
    graph_order.cpp
    hierarchy.cpp
    icicle_layout.cpp
    named_sets.cpp
    neighbourhood.cpp
    object_aliases.cpp
    ontology.cpp
    ontology_builder.cpp
    propagation.cpp
    redundancy.cpp
    referrers.cpp
    row_filter.cpp
    streaming_row_filter.cpp
    tally.cpp
    taxon_id.cpp
    taxon_rules.cpp
    usage.cpp
)
target_link_libraries(termfield_ontology PUBLIC termfield_support PRIVATE Boost::headers)
