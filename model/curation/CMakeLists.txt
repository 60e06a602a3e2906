add_library(termfield_curation STATIC
    analysis_diff.cpp
    candidates.cpp
    dominant_term.cpp
    edit_preview.cpp
    origin.cpp
    robustness.cpp
)
target_link_libraries(termfield_curation PUBLIC termfield_statmech)
