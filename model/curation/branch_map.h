// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/set_analyses.h"

namespace termfield {

/// A BranchUse is one row of the heat map: a branch that some set lacks. A set lacks a branch that
/// applies to it if it does not use it, or uses it over ten times less than expected.
struct BranchUse {
    enum class Pattern {
        Nobody,   ///< Every set to which it applies lacks it.
        Specific, ///< Some sets use it, and the others lack it or are ruled out.
        Gap,      ///< One set lacks it, and most use it, at least two.
    };

    Node node = noNode;
    Pattern pattern = Pattern::Nobody;
    std::vector<bool> isUsedBy; ///< By set.
};

/// The branches of 5 to 300 terms in which the sets' use is most plainly missing, by pattern.
/// Within one, the plainest branch of each combination of sets comes first. No row mostly repeats
/// another.
std::vector<BranchUse> branchMap(const SetAnalyses& analyses);

} // namespace termfield
