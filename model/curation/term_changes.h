// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

namespace termfield {

/// A TermChange is one edit that lies between two releases of an ontology.
struct TermChange {
    enum class Kind { Added, Retired, Merged, Renamed, Moved };

    Kind kind = Kind::Added;
    Node before = noNode;
    Node after = noNode;                  ///< Of a merged term, the one that took it in.
    std::vector<Node> lostParents = {};   ///< Nodes of the earlier graph.
    std::vector<Node> gainedParents = {}; ///< Nodes of the later graph.
};

/// By kind. `forward` and `backward` lead from each node of one graph to the same term in the
/// other. A term that only enters or leaves the scope of the analysis has moved, and has one node.
std::vector<TermChange> termChanges(const Analysis& before, const Analysis& after,
                                    std::span<const Node> forward, std::span<const Node> backward);

/// A HitRate says how often the later ontology did what the first items of an earlier list suggest.
struct HitRate {
    std::size_t tried = 0;
    std::size_t hits = 0;
    double chance = 0; ///< The share of all terms, or of all leaves, to which it did so.
};

/// Of the first 500 terms of the unused branches: those that were retired or merged.
HitRate retirementRate(const Analysis& pool, const Ontology& later);
/// Of the first 50 heavily used leaves: those that have children now.
HitRate splittingRate(const Analysis& pool, const Analysis& after, std::span<const Node> forward);

} // namespace termfield
