// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"

namespace termfield {

/// A tree with layers 0 ... depth, in which every inner node has the same number of children.
struct RegularTree {
    double branching = 2; ///< Need not be whole.
    int depth = 0;

    double leaves() const { return leafDescendants(0); }
    double leafDescendants(int layer) const;
    /// Eq. 12 over the nodes with children: the share of them that lie in this layer or above.
    double shareOfBranchesDownTo(int layer) const;
};

/// The regular tree with as many leaves as the graph, at the mean depth of the graph's leaves
/// (by longest path, rounded). Nothing if that has no branching.
std::optional<RegularTree> equivalentTree(const Dag& dag);

} // namespace termfield
