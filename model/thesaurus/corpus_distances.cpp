// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/corpus_distances.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace termfield {
namespace {

std::pair<std::size_t, std::size_t> nearestPair(const std::vector<std::vector<double>>& distances,
                                                const std::vector<double>& remoteness)
{
    const std::size_t rows = distances.size();
    // Among three, every choice is equally good, so the nearest two are joined.
    std::size_t a = 0;
    std::size_t b = 1;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t j = 1; j < rows; ++j) {
        for (std::size_t i = 0; i < j; ++i) {
            const double cost = distances[i][j] - (rows > 3 ? remoteness[i] + remoteness[j] : 0);
            if (cost < least) {
                least = cost;
                a = i;
                b = j;
            }
        }
    }
    return {a, b};
}

} // namespace

Distance::Distance(std::span<const Profile::Pair> a, std::span<const Profile::Pair> b)
{
    auto& [manhattan, euclidean, weightedManhattan, weightedEuclidean] = m_values;
    while (!a.empty() || !b.empty()) {
        const bool inA = !a.empty() && (b.empty() || a.front().pair <= b.front().pair);
        const bool inB = !b.empty() && (a.empty() || b.front().pair <= a.front().pair);
        const Profile::Pair first = inA ? a.front() : Profile::Pair();
        const Profile::Pair second = inB ? b.front() : Profile::Pair();
        manhattan += std::abs(first.p - second.p);
        euclidean += std::pow(first.p - second.p, 2);
        weightedManhattan += std::abs(first.weight - second.weight);
        weightedEuclidean += std::pow(first.weight - second.weight, 2);
        a = a.subspan(inA ? 1 : 0);
        b = b.subspan(inB ? 1 : 0);
    }
    euclidean = std::sqrt(euclidean);
    weightedEuclidean = std::sqrt(weightedEuclidean);
}

Distance& Distance::operator+=(const Distance& other)
{
    std::ranges::transform(m_values, other.m_values, m_values.begin(), std::plus());
    return *this;
}

CorpusDistances measureDistances(const MergedThesaurus& merged,
                                 std::span<const Profile* const> profiles, const Progress& progress)
{
    CorpusDistances distances{{profiles.size(), std::vector<Distance>(profiles.size())},
                              std::vector<Distance>(merged.entryCount())};
    std::vector<std::span<const Profile::Pair>> pairs(profiles.size());
    for (Entry headword = 0; headword < merged.entryCount(); ++headword) {
        progress.throwIfCancelled();
        for (std::size_t b = 0; b < profiles.size(); ++b) {
            pairs[b] = profiles[b]->pairsOf(headword);
            for (std::size_t a = 0; a < b; ++a) {
                const Distance distance(pairs[a], pairs[b]);
                distances.between[a][b] += distance;
                distances.between[b][a] += distance;
                distances.ofHeadword[headword] += distance;
            }
        }
    }
    return distances;
}

std::vector<TreeNode> joinNeighbours(std::vector<std::vector<double>> distances)
{
    std::vector<TreeNode> tree(distances.size());
    std::vector<std::size_t> nodeOfRow(distances.size());
    std::iota(nodeOfRow.begin(), nodeOfRow.end(), 0);
    for (std::size_t rows = distances.size(); rows > 1; --rows) {
        std::vector<double> remoteness;
        remoteness.reserve(rows);
        for (const auto& row : distances) {
            remoteness.push_back(rows > 2 ? std::reduce(row.begin(), row.end()) / (rows - 2) : 0);
        }
        const auto [a, b] = nearestPair(distances, remoteness);
        const double apart = distances[a][b];
        const double toA = std::clamp((apart + remoteness[a] - remoteness[b]) / 2, 0.0, apart);
        tree[nodeOfRow[a]].branchLength = toA;
        tree[nodeOfRow[b]].branchLength = apart - toA;
        tree.push_back({{nodeOfRow[a], nodeOfRow[b]}});

        nodeOfRow[a] = tree.size() - 1;
        for (std::size_t k = 0; k < rows; ++k) {
            const double joined = (distances[a][k] + distances[b][k] - apart) / 2;
            distances[a][k] = distances[k][a] = k == a ? 0 : std::max(joined, 0.0);
        }
        nodeOfRow.erase(nodeOfRow.begin() + b);
        distances.erase(distances.begin() + b);
        for (auto& row : distances) {
            row.erase(row.begin() + b);
        }
    }
    return tree;
}

} // namespace termfield
