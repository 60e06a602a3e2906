// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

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
};

/// Masked terms are never among them, and there are none without annotations.
std::vector<UnusedBranch> unusedBranches(const Analysis& analysis);
/// Leaves in the fit with at least ten objects, and three times the expected number.
std::vector<Node> heavyLeaves(const Analysis& analysis);
/// Three or more terms from the top down, each the only child of the one before.
std::vector<std::vector<Node>> chainsOfOnlyChildren(const Dag& dag);

} // namespace termfield
