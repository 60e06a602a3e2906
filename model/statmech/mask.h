// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"
#include "model/ontology/row_filter.h"
#include "model/support/progress.h"

namespace termfield {

struct AnalysisOptions;

/// MaskOptions names terms that are unused on purpose. They stay in the graph but leave the fit and
/// the tests. Ids and subsets that the ontology lacks mask nothing, so that masks outlive a
/// release.
struct MaskOptions {
    /// GO's own subsets of terms that must not be used, and HPO's branches that exist to qualify.
    bool standardSubsets = true;
    std::vector<std::string> termIds;
    std::vector<std::string> branchIds; ///< With all their descendants.
    std::vector<std::string> subsets;
    ListFromFile list;

    bool operator==(const MaskOptions&) const = default;
};

/// The terms that the ids resolve to, without the unknown and obsolete ones.
std::vector<TermIndex> liveTerms(const Ontology& ontology, std::span<const std::string> ids);

/// Whether the ontology has one of the subsets that MaskOptions::standardSubsets masks.
bool hasBarredSubset(const Ontology& ontology);

/// The ids of the branches that MaskOptions::standardSubsets masks. One that holds the chosen root
/// is what the user wants to see, and is left out.
std::vector<std::string> qualifyingBranches(const Ontology& ontology,
                                            const std::optional<std::string>& root);

/// A Mask is a set of masked terms, with the option that masks them.
struct Mask {
    enum class Kind { Subset, QualifyingBranch, Branch, Term, List, ExcludedRows };

    Kind kind = Kind::Term;
    std::string name; ///< Of the subset or the list; or the term's id.
    std::vector<TermIndex> terms;
};

/// The masks that the options and the filter ask for, the standard ones first. One that the
/// ontology lacks has no terms. Branches follow the relations.
std::vector<Mask> masksOf(const Ontology& ontology, const AnalysisOptions& analysed,
                          const Progress& progress = {});

} // namespace termfield
