// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/regular_tree.h"

#include <cmath>

namespace termfield {

double RegularTree::leafDescendants(int layer) const
{
    return std::pow(branching, depth - layer);
}

double RegularTree::shareOfBranchesDownTo(int layer) const
{
    return (std::pow(branching, layer + 1) - 1) / (std::pow(branching, depth) - 1);
}

std::optional<RegularTree> equivalentTree(const Dag& dag)
{
    const double leaves = dag.shape().leaves;
    double depthSum = 0;
    for (Node node = 0; node < dag.size(); ++node) {
        depthSum += dag.isLeaf(node) ? dag.depth(node) : 0;
    }
    const double depth = leaves < 2 ? 0 : std::round(depthSum / leaves);
    if (depth == 0) {
        return std::nullopt;
    }
    return RegularTree{std::pow(leaves, 1 / depth), static_cast<int>(depth)};
}

} // namespace termfield
