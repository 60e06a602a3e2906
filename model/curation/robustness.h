// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/study.h"

#include <functional>
#include <map>

namespace termfield {

/// An omission is what a check leaves out to test one finding again.
struct Omission {
    std::string name; ///< Such as a source. If it is empty, there is nothing to leave out.
    double share = 0; ///< Of the rows in the finding's subtree, where the check counts them.
};

/// A retest is what becomes of a finding when something is left out and the model is fitted again.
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
    Omission omission = {};
};

/// A refit is the way in which a check changes the analysis. Findings whose omissions have the
/// same name share one fit.
struct Refit {
    /// Returns an omission for each finding.
    std::function<std::vector<Omission>(const Study&, const Analysis&, const Progress&)> choose;
    std::function<void(AnalysisOptions&, const std::string& name)> leaveOut;

    static Refit withoutValue(const Facet& facet, const std::string& value);
    /// Leaves out the value that the most rows in the finding's subtree have.
    static Refit withoutLargest(const Facet& facet);
};

/// The robustness of a finding is its retest under the key of each check.
using Robustness = std::map<std::string, Retest>;

/// For each finding of one of the study's analyses. The findings are tested again in their order,
/// each after the shifts of those before it. Throws Cancelled.
std::vector<Robustness> runRefits(const Study& study, const Analysis& analysis,
                                  const std::map<std::string, Refit>& refits,
                                  const Progress& progress = {});

} // namespace termfield
