// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/study.h"

namespace termfield {

/// What becomes of a finding when some rows are left out and the model is fitted again.
struct Retest {
    enum class Outcome {
        Survives, ///< Still significant, in the same direction.
        Fades,
        Reverses,
        NoFit,         ///< Too little is left.
        NotApplicable, ///< There are no such rows to leave out.
    };

    Outcome outcome = Outcome::NotApplicable;
    SubtreeTest test;
};

struct Robustness {
    Retest withoutElectronic;
    /// The source of the most rows in the finding's subtree; empty if it has none.
    std::string largestSource;
    double shareOfSource = 0;
    Retest withoutSource;
};

/// For each finding of one of the study's analyses. The findings are tested again in their order,
/// each after the shifts of those before it. Throws Cancelled.
std::vector<Robustness> testRobustness(const Study& study, const Analysis& analysis,
                                       const Progress& progress = {});

} // namespace termfield
