// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/set_analyses.h"

namespace termfield {

// Candidates are places where an editor might change the ontology. They are offered, not decreed.
// Each search returns the best first.

/// An unused branch is the top of a branch, or a single term, that no counted annotation uses and
/// no row uses as a qualifier.
struct UnusedBranch {
    Node node = noNode;
    double expected = 0; ///< Annotations, over the branch.
    /// YYYYMMDD of its newest dated term, or 0. A branch is no older than that.
    std::uint32_t created = 0;
    std::optional<double> years; ///< From then to the newest term of the whole ontology.
    double field = 0;            ///< The mean of its terms' smoothed fields.
};

/// They are ranked by their field, since editors retire whole neighbourhoods that nobody uses.
/// Masked terms are never among them, nor is a branch that holds an inapplicable term. There are
/// none without annotations.
std::vector<UnusedBranch> unusedBranches(const Analysis& analysis);
/// A suspect term is one that a set uses against a taxon constraint, or in a branch that it
/// otherwise hardly uses.
struct SuspectTerm {
    Node node = noNode;
    std::size_t set = 0;
    Node branch = noNode; ///< The least used branch that holds it; noNode for a violation.
    std::uint32_t usedElsewhere = 0; ///< The terms of that branch that other sets use.
    double score = 0;
};

/// Violations come first. The rest are ranked by how many terms the branch has and other sets use,
/// against how many this set uses. That is divided by the logarithm of the number of objects, since
/// a mistake is seldom made many times. Sets of counts have no rows to correct, and are left out.
std::vector<SuspectTerm> suspectTerms(const SetAnalyses& analyses);

/// A specific branch is one that a set does not use, that others do, and that no constraint rules
/// out.
struct SpecificBranch {
    Node node = noNode;
    std::size_t set = 0;
    std::uint32_t usedElsewhere = 0; ///< Its terms that other sets use.
    std::vector<std::string> usedBy;
};

/// They are ranked by those terms, divided by the number of sets that use the branch: what few
/// species use in depth is likelier to be theirs alone.
std::vector<SpecificBranch> specificBranches(const SetAnalyses& analyses);

/// Leaves in the fit with at least ten objects, and three times the expected number.
std::vector<Node> heavyLeaves(const Analysis& analysis);
/// Three or more terms from the top down, each the only child of the one before.
std::vector<std::vector<Node>> chainsOfOnlyChildren(const Dag& dag);

} // namespace termfield
