// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"

namespace termfield {

/// Usage holds the annotation counts of one graph's terms.
struct Usage {
    std::vector<std::uint32_t> direct; ///< f_t, by Node.
    /// Distinct objects on the term or below it. Empty if only counts are known.
    std::vector<std::uint32_t> propagated;
    Adjacency nodesOfObject;            ///< Rows are the annotation set's objects.
    std::uint32_t annotatedObjects = 0; ///< If only counts are known, the largest of them.

    std::size_t annotations() const;
    std::optional<std::uint32_t> propagatedCount(Node node) const
    {
        return propagated.empty() ? std::nullopt : std::optional(propagated[node]);
    }
};

Usage countUsage(const Dag& dag, const Adjacency& termsOfObject, const Progress& progress = {});
/// From a count for each TermIndex. Throws AnalysisError for one beyond any number of objects.
Usage usageFromCounts(const Dag& dag, std::span<const std::uint64_t> countOfTerm);

} // namespace termfield
