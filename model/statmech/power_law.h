// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace termfield {

struct HistogramBin {
    double value = 0;
    double count = 0;
};

/// Distinct positive whole numbers, ascending, each with how often it occurs.
using Histogram = std::vector<HistogramBin>;

/// The histogram of the values that are not zero.
Histogram histogramOf(std::span<const std::uint32_t> values);
double totalCount(std::span<const HistogramBin> bins);
std::span<const HistogramBin> binsFrom(std::span<const HistogramBin> bins, double least);

/// A PowerLaw is the distribution with P(X = x) proportional to x^-alpha for whole x >= xmin.
struct PowerLaw {
    double alpha = 0; ///< The exponent of the density, not the slope against rank.
    double xmin = 1;
    double ks = 0; ///< The largest gap between the data's and the law's cumulative distribution.
    double tailCount = 0; ///< Observations from xmin on.

    /// P(X >= x), for x >= xmin.
    double survival(double x) const;
    double logMass(double x) const;
    /// The slope of log count against log rank that this law implies.
    double rankSlope() const { return -1 / (alpha - 1); }
};

/// Exact discrete maximum likelihood. Unless it is given, xmin is the observed value with the
/// least `ks`, taken over all whole numbers and not only the observed ones (Clauset, Shalizi and
/// Newman, 2009). Nothing if the tail has fewer than two distinct values.
std::optional<PowerLaw> fitPowerLaw(std::span<const HistogramBin> bins,
                                    std::optional<double> xmin = {});

} // namespace termfield
