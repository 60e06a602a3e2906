// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/candidates.h"

#include "model/curation/smoothed_field.h"

#include <chrono>
#include <cmath>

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

/// The nodes that pass the test, and have no ancestor that does.
template <typename Test>
std::vector<Node> topsOf(const Dag& dag, const Test& passes)
{
    std::vector<Node> tops;
    for (Node node = 0; node < dag.size(); ++node) {
        if (passes(node) && std::ranges::count_if(dag.lineage(node), passes) == 1) {
            tops.push_back(node);
        }
    }
    return tops;
}

/// By Node: the terms of its subtree that are in the set's fit, and that another set uses.
std::vector<std::uint32_t> termsUsedElsewhere(const Analysis& own, const Analysis& pool)
{
    std::vector<std::uint32_t> terms(own.dag.size());
    for (Node node = 0; node < own.dag.size(); ++node) {
        if (own.states[node] != TermState::Masked &&
            pool.usage.direct[node] > own.usage.direct[node]) {
            for (const Node ancestor : own.dag.lineage(node)) {
                ++terms[ancestor];
            }
        }
    }
    return terms;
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
    std::vector<bool> holdsInapplicable(dag.size());
    for (const Node node : dag.parentsFirst() | std::views::reverse) {
        holdsInapplicable[node] = !analysis.applies(node) ||
                                  std::ranges::any_of(dag.children(node), [&](Node child) -> bool {
                                      return holdsInapplicable[child];
                                  });
    }
    const auto isCandidate = [&](Node node) {
        return !analysis.isSubtreeUsed[node] && analysis.states[node] != TermState::Masked &&
               !holdsInapplicable[node];
    };
    const std::vector<double> fields = smoothedFields(analysis);
    std::vector<UnusedBranch> branches;
    for (const Node top : topsOf(dag, isCandidate)) {
        UnusedBranch& branch = branches.emplace_back();
        branch.node = top;
        for (const Node node : dag.subtree(top)) {
            branch.expected += analysis.result(node) ? analysis.result(node)->expected : 0;
            branch.field += fields[node] / dag.subtree(top).size();
            branch.created = std::max(branch.created, analysis.term(node).created);
        }
        branch.years = branch.created == 0 ? std::nullopt
                                           : std::optional(yearsBetween(branch.created, newest));
    }
    std::ranges::stable_sort(branches, std::greater(), [&](const auto& branch) {
        // Rounded, so that the solver's last digits decide nothing.
        return std::pair(std::round(1e6 * branch.field), analysis.totals[branch.node].terms);
    });
    return branches;
}

std::vector<SuspectTerm> suspectTerms(const SetAnalyses& analyses)
{
    constexpr double leastRarity = 5;
    std::vector<SuspectTerm> suspects;
    for (std::size_t set = 0; set < analyses.sets.size(); ++set) {
        const Analysis& own = *analyses.sets[set].analysis;
        if (analyses.sets[set].study->dataset.annotations->holdsCounts()) {
            continue;
        }
        const std::vector<std::uint32_t> elsewhere =
            termsUsedElsewhere(own, *analyses.pool.analysis);
        const auto rarity = [&](Node branch) {
            const double terms = own.totals[branch].terms + 2.0;
            const double others = analyses.sets.size() > 1 ? elsewhere[branch] + 2.0 : terms;
            return std::sqrt(terms * others) / (own.totals[branch].usedTerms + 1);
        };
        for (Node node = 0; node < own.dag.size(); ++node) {
            const double objects = own.usage.direct[node];
            if (objects > 0 && !own.applies(node)) {
                suspects.push_back({node, set, noNode, 0, objects});
            } else if (objects > 0 && own.states[node] != TermState::Masked) {
                const Node branch = std::ranges::max(own.dag.lineage(node), {}, rarity);
                // If the set is thin throughout, the whole graph says nothing about one term.
                if (rarity(branch) >= leastRarity &&
                    std::size_t{2} * own.totals[branch].terms <= own.groups.termCount) {
                    suspects.push_back({node, set, branch, elsewhere[branch],
                                        rarity(branch) / std::log2(1 + objects)});
                }
            }
        }
    }
    std::ranges::stable_sort(suspects, std::greater(), [](const SuspectTerm& suspect) {
        return std::pair(suspect.branch == noNode, suspect.score);
    });
    return suspects;
}

std::vector<SpecificBranch> specificBranches(const SetAnalyses& analyses)
{
    std::vector<SpecificBranch> branches;
    for (std::size_t set = 0; set < analyses.sets.size(); ++set) {
        const Analysis& own = *analyses.sets[set].analysis;
        const std::vector<std::uint32_t> elsewhere =
            termsUsedElsewhere(own, *analyses.pool.analysis);
        const auto isUnused = [&](Node node) {
            return !own.isSubtreeUsed[node] && own.states[node] != TermState::Masked;
        };
        for (const Node top :
             own.usage.annotations() > 0 ? topsOf(own.dag, isUnused) : std::vector<Node>()) {
            if (elsewhere[top] > 0) {
                branches.push_back({top, set, elsewhere[top], analyses.otherUsers(set, top)});
            }
        }
    }
    std::ranges::stable_sort(branches, std::greater(), [&](const SpecificBranch& branch) {
        // Only a set with a taxon can be given a constraint.
        return std::pair(!analyses.sets[branch.set].set.taxon.empty(),
                         static_cast<double>(branch.usedElsewhere) / branch.usedBy.size());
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
