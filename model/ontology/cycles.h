// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"
#include "model/support/progress.h"

namespace termfield {

/// A child-parent pair, over one or more of the chosen relations.
struct Edge {
    TermIndex child = noTerm;
    TermIndex parent = noTerm;
    bool isA = false;
};

/// A Cycle is a strongly connected set of terms, with the edges that were dropped to break it.
struct Cycle {
    std::vector<TermIndex> terms;
    std::vector<Edge> dropped;
};

/// Removes edges until no cycle is left. It spares is_a edges where it can, and then the edges
/// whose child has no parent outside the cycle. Throws AnalysisError for an enormous tangle.
std::vector<Cycle> breakCycles(TermIndex termCount, std::vector<Edge>& edges,
                               const Progress& progress);

/// The parents of each term.
Adjacency parentLists(TermIndex termCount, std::span<const Edge> edges);

} // namespace termfield
