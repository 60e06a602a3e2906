// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/corpus_tree.h"

#include <algorithm>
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
