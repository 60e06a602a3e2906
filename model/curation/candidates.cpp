// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/candidates.h"

#include <chrono>

namespace termfield {
namespace {

double yearsBetween(std::uint32_t from, std::uint32_t to)
{
    using namespace std::chrono;
    const auto dayOf = [](std::uint32_t date) {
        return sys_days(year(static_cast<int>(date / 10'000)) / month(date / 100 % 100) /
                        day(date % 100));
    };
    return (dayOf(to) - dayOf(from)).count() / 365.25;
}

} // namespace

std::vector<UnusedBranch> unusedBranches(const Analysis& analysis)
{
    if (analysis.usage.annotations() == 0) {
        return {};
    }
    const Dag& dag = analysis.dag;
    std::uint32_t newest = 0;
    for (TermIndex term = 0; term < analysis.ontology->size(); ++term) {
        newest = std::max(newest, (*analysis.ontology)[term].created);
    }
    const auto isCandidate = [&](Node node) {
        return !analysis.isSubtreeUsed[node] && analysis.states[node] != TermState::Masked;
    };
    std::vector<UnusedBranch> branches;
    for (Node top = 0; top < dag.size(); ++top) {
        if (!isCandidate(top) || std::ranges::count_if(dag.lineage(top), isCandidate) > 1) {
            continue;
        }
        UnusedBranch& branch = branches.emplace_back();
        branch.node = top;
        for (const Node node : dag.subtree(top)) {
            branch.expected += analysis.result(node) ? analysis.result(node)->expected : 0;
            branch.created = std::max(branch.created, analysis.term(node).created);
        }
        branch.years = branch.created == 0 ? std::nullopt
                                           : std::optional(yearsBetween(branch.created, newest));
    }
    std::ranges::stable_sort(branches, std::greater(), [&](const auto& branch) {
        return analysis.totals[branch.node].terms;
    });
    return branches;
}

std::vector<Node> heavyLeaves(const Analysis& analysis)
{
    constexpr std::uint32_t heavyCount = 10;
    constexpr double heavyFactor = 3;
    std::vector<Node> leaves;
    for (Node node = 0; node < analysis.dag.size(); ++node) {
        const std::uint32_t count = analysis.usage.direct[node];
        const TermResult* result = analysis.result(node);
        if (analysis.dag.isLeaf(node) && result && count >= heavyCount &&
            count >= heavyFactor * result->expected) {
            leaves.push_back(node);
        }
    }
    std::ranges::stable_sort(leaves, std::greater(),
                             [&](Node node) { return analysis.usage.direct[node]; });
    return leaves;
}

std::vector<std::vector<Node>> chainsOfOnlyChildren(const Dag& dag)
{
    const auto hasOneChild = [&](Node node) { return dag.children(node).size() == 1; };
    std::vector<std::vector<Node>> chains;
    for (Node top = 0; top < dag.size(); ++top) {
        if (!hasOneChild(top) || std::ranges::any_of(dag.parents(top), hasOneChild)) {
            continue;
        }
        std::vector<Node> chain{top};
        while (hasOneChild(chain.back())) {
            chain.push_back(dag.children(chain.back()).front());
        }
        if (chain.size() >= 3) {
            chains.push_back(std::move(chain));
        }
    }
    std::ranges::stable_sort(chains, std::greater(),
                             [](const auto& chain) { return chain.size(); });
    return chains;
}

} // namespace termfield
