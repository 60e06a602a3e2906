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

/// A Fit is one model's maximum likelihood estimate.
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

    /// The test of sigma = 0, which is on the boundary: the null is half chi-squared, half zero.
    std::optional<double> log10LikelihoodRatioP() const;
    /// Whether lambda's whole interval is negative, which the paper's section 5.5 warns of.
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

/// Fits holds the fits of both models. The reason explains whichever is missing.
struct Fits {
    static constexpr std::size_t minTerms = 10;

    std::optional<Fit> randomField;
    std::optional<Fit> paper;
    NoFitReason reason = NoFitReason::Undetermined;
};

/// Fits both models. The groups' covariates enter only the random-field model, never the paper's.
Fits fitModels(const TermGroups& terms, const GivenParameters& given, unsigned threads,
               const Progress& progress = {});

} // namespace termfield
