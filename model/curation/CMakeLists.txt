add_library(termfield_curation STATIC
    analysis_diff.cpp
    branch_map.cpp
    candidates.cpp
    dominant_term.cpp
    edit_preview.cpp
    finding_context.cpp
    origin.cpp
    robustness.cpp
    set_analyses.cpp
    smoothed_field.cpp
    term_changes.cpp
)
target_link_libraries(termfield_curation PUBLIC termfield_statmech PRIVATE Eigen3::Eigen)
