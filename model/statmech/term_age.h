// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"
#include "model/statmech/term_groups.h"

namespace termfield {

/// The adjustment says whether the random field allows for the age of terms.
enum class Adjustment {
    Automatic, ///< It does where a tenth of the terms are dated, in two or more years.
    Age,
    None,
};

/// The year of the ontology's newest term, from which ages are counted; 0 if no term is dated.
int newestYear(const Ontology& ontology);

/// NamedCovariates holds the columns that are added to the fit, with their keys.
struct NamedCovariates {
    std::vector<std::string> keys;
    std::vector<Covariate> values;
};

/// The covariates "age", which is log(1 + years) or 0 without a date, and "undated". One that says
/// nothing about the terms in the fit is left out. Those terms are the ones with a share above 0.
NamedCovariates ageCovariates(const Ontology& ontology, const Dag& dag,
                              std::span<const double> shares, Adjustment adjustment);

} // namespace termfield
