// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

namespace termfield {

/// Places where an editor might change the ontology. They are offered, not decreed.
struct Candidates {
    /// The top of a branch, or a single term, that no counted annotation uses and no row uses
    /// as a qualifier.
    struct Unused {
        Node node = noNode;
        double expected = 0; ///< Annotations, over the branch.
        /// YYYYMMDD of its newest dated term, or 0. A branch is no older than that.
        std::uint32_t created = 0;
        std::optional<double> years; ///< From then to the newest term of the whole ontology.
    };

    static constexpr std::uint32_t heavyCount = 10;
    static constexpr double heavyFactor = 3;

    std::vector<Unused> unused; ///< The largest first.
    /// Leaves with at least heavyCount objects, and heavyFactor times the expected number.
    std::vector<Node> heavyLeaves;
    /// Three or more terms from the top down, each the only child of the one before.
    std::vector<std::vector<Node>> chains;
};

/// Masked terms are no candidates for being unused or heavy.
Candidates findCandidates(const Analysis& analysis);

} // namespace termfield
