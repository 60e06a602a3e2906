// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/profile.h"

namespace termfield {

enum class Measure {
    Breadth2,
    Depth2,
    DepthBeta,
    Breadth2Loss,
    Depth2Loss,
    JointBreadthLoss,
    JointDepthLoss,
    Breadth1,
    Depth1,
    Breadth1Loss,
    Depth1Loss,
    Precision,
    Recall,
    Accuracy,
    Fallout,
    FHalf,
    F1,
    F2,
};

/// The default β, which is one of the paper's three. At 1, Depth_β would only repeat Depth2.
inline constexpr double defaultBeta = 0.5;

std::vector<Measure> allMeasures();
bool isBetterWhenLower(Measure measure);

/// Scores holds the sums from which every measure of one thesaurus against one corpus follows.
struct Scores {
    Thesaurus::Size size;
    std::size_t truePositives = 0;
    std::size_t occurringPairs = 0; ///< |R_T|
    std::size_t unionPairs = 0;     ///< |U|
    bool hasHeadwordsInText = true; ///< Otherwise f_i is undefined.
    double breadth1 = 0;
    double breadth2 = 0;
    /// The breadths of the fittest thesaurus with as many headwords, or as many pairs.
    double fittestBreadth1 = 0;
    double fittestBreadth2 = 0;
    /// Breadth2 of the fittest with both limited: the best found, and the most that it can be.
    std::optional<double> jointBreadth;
    std::optional<double> jointBound;

    std::size_t falsePositives() const { return size.pairs - truePositives; }
    std::size_t falseNegatives() const { return occurringPairs - truePositives; }
    std::size_t trueNegatives() const { return unionPairs - occurringPairs - falsePositives(); }

    /// A measure's value; nothing if its denominator is zero. Only DepthBeta uses `beta`.
    std::optional<double> value(Measure measure, double beta = 1) const;

    bool isJointExact() const { return jointBound == jointBreadth; }
    /// The most that a joint loss can be.
    std::optional<double> lossBound(Measure measure) const;
};

/// The scores of each thesaurus, without the joint limits.
std::vector<Scores> scoreAll(const MergedThesaurus& merged, const Profile& profile);
void addJointLimits(Scores& scores, const Profile& profile, const Progress& progress);

} // namespace termfield
