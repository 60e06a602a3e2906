// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstddef>
#include <vector>

namespace termfield {

/// The first nodes are the corpora. Each later one joins two earlier ones, and the last is the
/// root, which is put in the middle of the last branch that was joined.
struct TreeNode {
    std::vector<std::size_t> children;
    double branchLength = 0; ///< To its parent.
};

/// Saitou and Nei's neighbour joining. A branch that would be negative gets length 0.
std::vector<TreeNode> joinNeighbours(std::vector<std::vector<double>> distances);

} // namespace termfield
