// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dataset.h"

#include <set>

namespace termfield {

/// An exclusion is one constraint with the terms that it makes inapplicable: the term that carries
/// it, and those that inherit it.
struct Exclusion {
    TaxonConstraint constraint;
    std::string taxonName; ///< The taxon's id if no file names it.
    std::vector<TermIndex> terms;
};

/// TaxonRules holds the constraints on a dataset's terms, and the taxonomy that decides them. It
/// must not outlive the dataset.
class TaxonRules
{
public:
    explicit TaxonRules(const Dataset& dataset);

    bool isEmpty() const { return m_constraints.empty(); }
    /// The number of constraints on ids that are no live terms of the ontology.
    std::size_t strayConstraints() const { return m_strayConstraints; }
    /// Whether the taxonomy has the species, without which no constraint can be decided.
    bool knowsLineage(const std::string& species) const;
    /// The taxa of constraints that the taxonomy lacks. They decide nothing.
    std::vector<std::string> unknownTaxa() const;
    std::string nameOf(const std::string& taxon) const;

    /// The terms that are inapplicable to every one of the dataset's sets, each under the most
    /// general constraint that rules it out for the first.
    std::vector<Exclusion> exclusions() const;

private:
    std::vector<std::string> widerTaxa(const std::string& taxon) const;
    std::set<std::string> lineageOf(const std::string& species) const;
    std::vector<Exclusion> exclusionsFor(const std::string& species, const Adjacency& heirs) const;

    const Dataset& m_dataset;
    std::vector<const Ontology*> m_sources;
    std::vector<TaxonConstraint> m_constraints;
    std::multimap<std::string, std::string> m_unions; ///< By member.
    std::size_t m_strayConstraints = 0;
};

} // namespace termfield
