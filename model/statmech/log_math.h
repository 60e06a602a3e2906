// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace termfield {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double logRootTwoPi = 0.91893853320467274178;
/// The standard normal's 97.5% quantile, for 95% intervals.
inline constexpr double normalQuantile975 = 1.95996398454005423552;

/// log(1 + e^x), which as written overflows above 709 and loses everything below -37.
inline double softplus(double x)
{
    return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x)));
}

inline double logistic(double x)
{
    return 1 / (1 + std::exp(-x));
}

inline double logit(double probability)
{
    return std::log(probability) - std::log1p(-probability);
}

/// -p log p - (1 - p) log(1 - p) at p = logistic(x), and 0 at either infinity.
inline double entropyOfOdds(double x)
{
    return std::isinf(x) ? 0 : logistic(x) * softplus(-x) + logistic(-x) * softplus(x);
}

/// log(1 - e^x) for x <= 0.
inline double logOneMinusExp(double x)
{
    return x > -std::numbers::ln2 ? std::log(-std::expm1(x)) : std::log1p(-std::exp(x));
}

/// log P(Z > x) for a standard normal Z. erfc underflows at 38, so the far tail is Mills' series.
inline double logNormalTail(double x)
{
    if (x < 30) {
        return std::log(std::erfc(x / std::numbers::sqrt2) / 2);
    }
    const double r = 1 / (x * x);
    const double series = r * (-1 + r * (3 + r * (-15 + r * 105)));
    return -x * x / 2 - std::log(x) - logRootTwoPi + std::log1p(series);
}

/// log10 of the upper tail of chi-squared with one degree of freedom.
inline double log10ChiSquaredTail(double statistic)
{
    const double logP = std::numbers::ln2 + logNormalTail(std::sqrt(std::max(statistic, 0.0)));
    return std::min(logP, 0.0) / std::numbers::ln10;
}

} // namespace termfield
