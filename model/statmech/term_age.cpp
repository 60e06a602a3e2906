// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/term_age.h"

#include <cmath>
#include <set>

namespace termfield {

int newestYear(const Ontology& ontology)
{
    int newest = 0;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        newest = std::max(newest, ontology[term].year());
    }
    return newest;
}

NamedCovariates ageCovariates(const Ontology& ontology, const Dag& dag,
                              std::span<const double> shares, Adjustment adjustment)
{
    const int newest = newestYear(ontology);
    if (adjustment == Adjustment::None || newest == 0) {
        return {};
    }
    Covariate age;
    Covariate undated;
    std::set<int> years;
    std::size_t fitted = 0;
    std::size_t dated = 0;
    for (Node node = 0; node < dag.size(); ++node) {
        const int year = ontology[dag.term(node)].year();
        age.push_back(year == 0 ? 0 : std::log1p(newest - year));
        undated.push_back(year == 0 ? 1 : 0);
        fitted += shares[node] > 0 ? 1 : 0;
        if (shares[node] > 0 && year != 0) {
            ++dated;
            years.insert(year);
        }
    }
    NamedCovariates covariates;
    if (adjustment == Adjustment::Automatic && (years.size() < 2 || 10 * dated < fitted)) {
        return covariates;
    }
    if (years.size() >= 2) {
        covariates = {{"age"}, {age}};
    }
    if (dated > 0 && dated < fitted) {
        covariates.keys.emplace_back("undated");
        covariates.values.push_back(undated);
    }
    return covariates;
}

} // namespace termfield
