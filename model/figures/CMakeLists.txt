add_library(termfield_figures STATIC
    axis_ticks.cpp
    classroom/average_figures.cpp
    classroom/lattice_figures.cpp
    classroom/response_figures.cpp
    classroom/scatter_figures.cpp
    classroom/staging.cpp
    explore/curation_figures.cpp
    explore/distribution_figures.cpp
    explore/explore_figures.cpp
    explore/field_figures.cpp
    explore/icicle_figures.cpp
    explore/set_figures.cpp
    field_scale.cpp
    figure.cpp
    figure_table.cpp
    sheet/axis_scales.cpp
    sheet/greyscale.cpp
    sheet/layers.cpp
    sheet/paper_figures.cpp
    size/comparison_figures.cpp
    size/optimum_figures.cpp
    size/size_figures.cpp
    thesauri/dot_figures.cpp
    thesauri/overlap_figures.cpp
    thesauri/score_figures.cpp
)
target_link_libraries(termfield_figures PUBLIC termfield_results Qt6::Gui)
target_precompile_headers(termfield_figures PRIVATE
    <QColor> <QCoreApplication> <QLocale> <memory_resource> <stop_token>)
