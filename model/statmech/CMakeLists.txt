add_library(termfield_statmech STATIC
    analysis.cpp
    correlation.cpp
    count_likelihood.cpp
    count_tails.cpp
    findings.cpp
    fit.cpp
    gas/excerpt.cpp
    gas/experiment.cpp
    gas/gas_settings.cpp
    gas/lattice_gas.cpp
    gas/simulation_lattice.cpp
    likelihood_table.cpp
    mask.cpp
    numerics.cpp
    power_law.cpp
    power_law_bootstrap.cpp
    prior.cpp
    regular_tree.cpp
    rival_distributions.cpp
    size/assessment.cpp
    size/euler_maclaurin.cpp
    size/layer_sums.cpp
    size/size_study.cpp
    size/staircase.cpp
    statistic_bounds.cpp
    study.cpp
    subtree_tester.cpp
    term_age.cpp
    term_groups.cpp
    term_results.cpp
    thermodynamics.cpp
)
target_link_libraries(termfield_statmech
    PUBLIC termfield_ontology
    PRIVATE Boost::headers Eigen3::Eigen
)
