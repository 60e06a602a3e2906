// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/term_changes.h"

#include "model/curation/candidates.h"
#include "model/support/visit_marks.h"

namespace termfield {
namespace {

bool isLiveIn(const Ontology& ontology, std::string_view id)
{
    return ontology.resolve(id).route == Resolution::Route::Direct;
}

/// The parents of `node` that are no parents of `counterpart` in the other graph.
std::vector<Node> parentsOnlyIn(const Dag& dag, Node node, const Dag& other, Node counterpart,
                                std::span<const Node> toOther)
{
    std::vector<Node> parents;
    std::ranges::copy_if(dag.parents(node), std::back_inserter(parents), [&](Node parent) {
        return std::ranges::count(other.parents(counterpart), toOther[parent]) == 0;
    });
    return parents;
}

template <typename IsHit>
HitRate rateAmong(std::span<const Node> tried, std::span<const Node> all, const IsHit& isHit)
{
    return {tried.size(), static_cast<std::size_t>(std::ranges::count_if(tried, isHit)),
            std::ranges::count_if(all, isHit) / std::max<double>(all.size(), 1)};
}

} // namespace

std::vector<TermChange> termChanges(const Analysis& before, const Analysis& after,
                                    std::span<const Node> forward, std::span<const Node> backward)
{
    using enum TermChange::Kind;
    std::vector<TermChange> changes;
    for (Node node = 0; node < backward.size(); ++node) {
        if (backward[node] == noNode) {
            changes.push_back(
                {isLiveIn(*before.ontology, after.term(node).id) ? Moved : Added, noNode, node});
        }
    }
    for (Node old = 0; old < forward.size(); ++old) {
        const Node now = forward[old];
        if (now == noNode) {
            changes.push_back(
                {isLiveIn(*after.ontology, before.term(old).id) ? Moved : Retired, old, noNode});
            continue;
        }
        if (after.term(now).id != before.term(old).id) {
            changes.push_back({Merged, old, now});
            continue;
        }
        if (after.term(now).name != before.term(old).name) {
            changes.push_back({Renamed, old, now});
        }
        TermChange move{Moved, old, now, parentsOnlyIn(before.dag, old, after.dag, now, forward),
                        parentsOnlyIn(after.dag, now, before.dag, old, backward)};
        // A parent that took in the earlier one is not new.
        std::erase_if(move.gainedParents, [&](Node parent) {
            return std::ranges::any_of(before.dag.parents(old),
                                       [&](Node one) { return forward[one] == parent; });
        });
        if (!move.lostParents.empty() || !move.gainedParents.empty()) {
            changes.push_back(std::move(move));
        }
    }
    std::ranges::stable_sort(changes, {}, &TermChange::kind);
    return changes;
}

HitRate retirementRate(const Analysis& pool, const Ontology& later)
{
    constexpr std::size_t most = 500;
    std::vector<Node> first;
    VisitMarks seen(pool.dag.size());
    for (const UnusedBranch& branch : unusedBranches(pool)) {
        std::ranges::copy_if(pool.dag.subtree(branch.node), std::back_inserter(first),
                             [&](Node node) { return first.size() < most && seen.insert(node); });
    }
    return rateAmong(first, pool.dag.parentsFirst(),
                     [&](Node node) { return !isLiveIn(later, pool.term(node).id); });
}

HitRate splittingRate(const Analysis& pool, const Analysis& after, std::span<const Node> forward)
{
    std::vector<Node> first = heavyLeaves(pool);
    first.resize(std::min<std::size_t>(first.size(), 50));
    std::vector<Node> leaves;
    std::ranges::copy_if(pool.dag.parentsFirst(), std::back_inserter(leaves),
                         [&](Node node) { return pool.dag.isLeaf(node); });
    return rateAmong(first, leaves, [&](Node node) {
        return isLiveIn(*after.ontology, pool.term(node).id) && forward[node] != noNode &&
               !after.dag.isLeaf(forward[node]);
    });
}

} // namespace termfield
