// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/study.h"

namespace termfield {

/// SetAnalyses is one namespace as each annotation set uses it, and as their pool does. A Node is
/// the same term in all of them. A single set is its own pool.
struct SetAnalyses {
    struct Member {
        std::shared_ptr<const Study> study;
        std::shared_ptr<const Analysis> analysis;
        NamedSet set; ///< Of the pool, it has only the name.
    };

    /// `index` is that of the namespace among the study's analyses.
    SetAnalyses(const Study& study, std::size_t index);

    /// Whether the set has any use of the term or of one under it.
    bool uses(std::size_t set, Node node) const { return sets[set].analysis->isSubtreeUsed[node]; }
    /// The other sets that do.
    std::vector<std::string> otherUsers(std::size_t set, Node node) const;

    std::vector<Member> sets;
    Member pool;
    Member shown; ///< The set or the pool that the study is of.
};

} // namespace termfield
