// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/size/assessment.h"

namespace termfield {

/// A SizeStudy holds the data of the figures of optimal size, for the window and the command.
struct SizeStudy {
    double logObjects = 0;
    std::shared_ptr<const Staircase> staircase;
    /// The same settings at other values of lambda.
    std::vector<std::shared_ptr<const Staircase>> pinned;

    const SizeSettings& settings() const { return staircase->settings(); }
    int optimalDepth() const { return staircase->optimalDepth(logObjects); }
};

/// Computes staircases that reach past `logObjects`, and at least to `leastReach`. Those of
/// `earlier` are used again where they fit.
SizeStudy studySize(const SizeSettings& settings, double logObjects,
                    std::span<const double> pinnedLambdas, const SizeStudy& earlier = {},
                    double leastReach = 30);

/// A DepthMap is the optimal depth over |O| and lambda: a staircase for each evenly spaced lambda.
struct DepthMap {
    static constexpr Interval lambdas{-2, 2};
    static constexpr int rows = 81;

    std::vector<Staircase> staircases;

    /// Whether it is what mapDepths() would give.
    bool isFor(const Staircase& staircase) const;
};

/// The map that has all the settings of the staircase but lambda.
DepthMap mapDepths(const Staircase& staircase, const Progress& progress = {});

} // namespace termfield
