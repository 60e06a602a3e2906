// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/branch_map.h"

#include <cmath>
#include <map>
#include <numbers>

namespace termfield {
namespace {

std::optional<BranchUse> useOfBranch(const SetAnalyses& analyses, Node node)
{
    BranchUse use{node, BranchUse::Pattern::Nobody, {}};
    std::size_t lacking = 0;
    bool isPlain = false;
    for (const SetAnalyses::Member& member : analyses.sets) {
        const Analysis& analysis = *member.analysis;
        const SubtreeTest* test = analysis.subtreeTest(node);
        const bool lacks = test && test->shift > std::numbers::ln10 &&
                           (!test->isUnused() || !analysis.isSubtreeUsed[node]);
        use.isUsedBy.push_back(!lacks && analysis.applies(node) && analysis.isSubtreeUsed[node]);
        lacking += lacks ? 1 : 0;
        isPlain |= lacks && test->log10P() < -3;
    }
    if (const auto users = std::ranges::count(use.isUsedBy, true); users > 0) {
        const bool isGap = lacking == 1 && users >= 2 && 2 * users > std::ssize(use.isUsedBy);
        use.pattern = isGap ? BranchUse::Pattern::Gap : BranchUse::Pattern::Specific;
    }
    return isPlain ? std::optional(use) : std::nullopt;
}

/// How plainly a branch shows its pattern: the terms that few sets use, or else all its terms,
/// against those that the lacking sets use after all.
double contrastOf(const SetAnalyses& analyses, const BranchUse& use)
{
    const SubtreeTotals& pool = analyses.pool.analysis->totals[use.node];
    double stray = 0;
    for (std::size_t set = 0; set < analyses.sets.size(); ++set) {
        stray += use.isUsedBy[set] ? 0 : analyses.sets[set].analysis->totals[use.node].usedTerms;
    }
    const double users = std::ranges::count(use.isUsedBy, true);
    return (users == 0 ? pool.terms : pool.usedTerms / users) / (1 + stray);
}

} // namespace

std::vector<BranchUse> branchMap(const SetAnalyses& analyses)
{
    const Analysis& pool = *analyses.pool.analysis;
    std::vector<BranchUse> found;
    for (Node node = 0; node < pool.dag.size(); ++node) {
        if (pool.totals[node].terms >= 5 && pool.totals[node].terms <= 300) {
            if (auto use = useOfBranch(analyses, node)) {
                found.push_back(std::move(*use));
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [&](const BranchUse& use) { return contrastOf(analyses, use); });

    struct Combination {
        std::size_t rows = 0;
        std::vector<bool> isShown; ///< By Node.
    };
    std::map<std::vector<bool>, Combination> combinations;
    std::multimap<std::pair<BranchUse::Pattern, std::size_t>, BranchUse> ordered;
    for (const BranchUse& use : found) {
        auto& [rows, isShown] = combinations[use.isUsedBy];
        isShown.resize(pool.dag.size());
        const auto terms = pool.dag.subtree(use.node);
        if (2 * std::ranges::count_if(
                    terms, [&shown = isShown](Node node) -> bool { return shown[node]; }) <
            std::ssize(terms)) {
            ordered.emplace(std::pair(use.pattern, rows++), use);
            for (const Node node : terms) {
                isShown[node] = true;
            }
        }
    }
    std::vector<BranchUse> map;
    std::ranges::copy(ordered | std::views::values, std::back_inserter(map));
    return map;
}

} // namespace termfield
