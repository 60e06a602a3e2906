// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/term_groups.h"
#include "model/support/progress.h"

#include <algorithm>
#include <optional>

namespace termfield {

enum class ModelKind { RandomField, Paper };

struct Interval {
    double low = 0;
    double high = 0;

    constexpr bool contains(double value) const { return value >= low && value <= high; }
    constexpr double clamp(double value) const { return std::clamp(value, low, high); }
};

/// Parameters that are given instead of fitted.
struct GivenParameters {
    static constexpr Interval lambdaLimits{-20, 20};
    static constexpr Interval logZLimits{-100, 100};
    static constexpr Interval sigmaLimits{0, 20};

    std::optional<double> lambda;
    std::optional<double> logZ;
    std::optional<double> sigma; ///< Ignored by the paper's model.

    bool operator==(const GivenParameters&) const = default;
};

struct Fit {
    ModelKind model = ModelKind::RandomField;
    Parameters parameters;
    double logLikelihood = 0;
    // 95% intervals from the observed information, for the parameters that were fitted.
    std::optional<Interval> lambdaInterval;
    std::optional<Interval> logZInterval;
    std::optional<Interval> sigmaInterval;
    /// Twice the gain in log-likelihood over sigma = 0, where sigma was fitted.
    std::optional<double> likelihoodRatio;
    /// The 95% interval of each of the parameters' coefficients.
    std::vector<Interval> coefficientIntervals = {};

    /// Sigma = 0 is on the boundary, so the null law is half chi-squared and half zero.
    std::optional<double> log10LikelihoodRatioP() const;
    /// The warning of the paper's section 5.5.
    bool isLambdaSurelyNegative() const { return lambdaInterval && lambdaInterval->high < 0; }
};

enum class NoFitReason {
    NoAnnotations,
    TooFewTerms,
    OneShare,
    Undetermined,
    PropagatedCounts, ///< Counts that include descendants' objects, which cannot be taken out.
    MixedObjects,     ///< Files about different kinds of object, such as genes and diseases.
};

/// Both models' maximum likelihood fits. The reason speaks of whichever is missing.
struct Fits {
    static constexpr std::size_t minTerms = 10;

    std::optional<Fit> randomField;
    std::optional<Fit> paper;
    NoFitReason reason = NoFitReason::Undetermined;
};

/// The groups' covariates enter the random-field model. The paper's model is never adjusted.
Fits fitModels(const TermGroups& terms, const GivenParameters& given, unsigned threads,
               const Progress& progress = {});

} // namespace termfield
