// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/profile.h"

#include <cstddef>
#include <vector>

namespace termfield {

enum class Metric { Manhattan, Euclidean, WeightedManhattan, WeightedEuclidean };

inline constexpr std::array allMetrics{Metric::Manhattan, Metric::Euclidean,
                                       Metric::WeightedManhattan, Metric::WeightedEuclidean};

/// The Minkowski distances between the p_ij (eq. 20), and weighted, between the f_i p_ij (eq. 21).
class Distance
{
public:
    Distance() = default;
    /// The distance between one headword's pairs in two corpora. A pair that does not occur has 0.
    Distance(std::span<const Profile::Pair> a, std::span<const Profile::Pair> b);

    double operator[](Metric metric) const { return m_values[static_cast<std::size_t>(metric)]; }
    Distance& operator+=(const Distance& other);

private:
    std::array<double, allMetrics.size()> m_values{};
};

struct CorpusDistances {
    /// The totals over all headwords (eq. 23), as a symmetric matrix.
    std::vector<std::vector<Distance>> between;
    /// Each Entry's distances, summed over every two corpora, which for three is eq. 22.
    std::vector<Distance> ofHeadword;
};

CorpusDistances measureDistances(const MergedThesaurus& merged,
                                 std::span<const Profile* const> profiles,
                                 const Progress& progress = {});

/// A TreeNode is a node of the corpora's dendrogram. The first nodes are the corpora, and each
/// later one joins two earlier ones. The last is the root, in the middle of the last branch joined.
struct TreeNode {
    std::vector<std::size_t> children;
    double branchLength = 0; ///< To its parent.
};

/// Saitou and Nei's neighbour joining. A branch that would be negative gets length 0.
std::vector<TreeNode> joinNeighbours(std::vector<std::vector<double>> distances);

} // namespace termfield
