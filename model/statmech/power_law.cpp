// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/power_law.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace termfield {
namespace {

/// The sum over k >= 0 of (1 + k/q)^-alpha, which is q^alpha times Hurwitz's zeta function.
struct ScaledZeta {
    double value = 0;
    double byAlpha = 0;
};

/// By Euler-Maclaurin summation. Boost.Math has no Hurwitz zeta, and other libraries give neither
/// the derivative nor the scaling, without which a steep law with a large xmin underflows.
ScaledZeta scaledZeta(double alpha, double q)
{
    ScaledZeta sum;
    double start = q;
    double logRatio = 0;
    double term = 1;
    while (start < 6 + alpha && term > 1e-18) {
        sum.value += term;
        sum.byAlpha -= term * logRatio;
        logRatio = std::log(++start / q);
        term = std::exp(-alpha * logRatio);
    }
    if (term <= 1e-18) {
        return sum;
    }

    // B_2j / (2j)!
    constexpr std::array bernoulli{1.0 / 12,       -1.0 / 720,     1.0 / 30240,
                                   -1.0 / 1209600, 1.0 / 47900160, -691.0 / 1307674368000};
    double rest = start / (alpha - 1) + 0.5;
    double restByAlpha = -start / ((alpha - 1) * (alpha - 1));
    const double perSquare = 1 / (start * start);
    double rising = alpha / start;
    double risingByAlpha = 1 / start;
    double top = alpha;
    for (const double coefficient : bernoulli) {
        rest += coefficient * rising;
        restByAlpha += coefficient * risingByAlpha;
        const double factor = (top + 1) * (top + 2) * perSquare;
        risingByAlpha = risingByAlpha * factor + rising * (2 * top + 3) * perSquare;
        rising *= factor;
        top += 2;
    }
    return {sum.value + term * rest, sum.byAlpha + term * (restByAlpha - logRatio * rest)};
}

/// The alpha at which the law's mean of log(x / xmin) equals the data's.
double mostLikelyAlpha(double xmin, double meanLogExcess)
{
    // The reciprocal of that mean is nearly linear in alpha, which suits the secant method.
    const auto misfit = [&](double alpha) {
        const ScaledZeta zeta = scaledZeta(alpha, xmin);
        return std::log(-zeta.byAlpha / zeta.value / meanLogExcess);
    };
    const auto alphaOf = [](double logExcess) { return 1 + std::exp(logExcess); };
    double previous = -std::log(meanLogExcess + std::log(xmin / (xmin - 0.5)));
    double previousMisfit = misfit(alphaOf(previous));
    double current = previous + std::clamp(previousMisfit, -0.5, 0.5);
    for (int iteration = 0; iteration < 100 && std::abs(current - previous) > 1e-9; ++iteration) {
        const double currentMisfit = misfit(alphaOf(current));
        if (currentMisfit == previousMisfit) {
            break;
        }
        const double step = currentMisfit * (current - previous) / (previousMisfit - currentMisfit);
        previous = current;
        previousMisfit = currentMisfit;
        current += std::clamp(step, -0.5, 0.5);
    }
    return alphaOf(current);
}

/// Between two observed values the data's distribution is flat, so the gap is largest at one or
/// just past it. Returns early once the gap reaches `enough`.
double largestGap(std::span<const HistogramBin> tail, const PowerLaw& law, double enough)
{
    const double norm = scaledZeta(law.alpha, law.xmin).value;
    double remaining = law.tailCount;
    double gap = 0;
    for (const auto& [value, count] : tail) {
        const double mass = std::pow(value / law.xmin, -law.alpha) / norm;
        const double survival = mass * scaledZeta(law.alpha, value).value;
        gap = std::max(gap, std::abs(remaining / law.tailCount - survival));
        remaining -= count;
        gap = std::max(gap, std::abs(remaining / law.tailCount - (survival - mass)));
        if (gap >= enough) {
            break;
        }
    }
    return gap;
}

} // namespace

Histogram histogramOf(std::span<const std::uint32_t> values)
{
    std::map<std::uint32_t, std::size_t> counts;
    for (const std::uint32_t value : values) {
        if (value > 0) {
            ++counts[value];
        }
    }
    Histogram bins;
    for (const auto& [value, count] : counts) {
        bins.push_back({static_cast<double>(value), static_cast<double>(count)});
    }
    return bins;
}

double totalCount(std::span<const HistogramBin> bins)
{
    double total = 0;
    for (const HistogramBin& bin : bins) {
        total += bin.count;
    }
    return total;
}

std::span<const HistogramBin> binsFrom(std::span<const HistogramBin> bins, double least)
{
    return {std::ranges::lower_bound(bins, least, {}, &HistogramBin::value), bins.end()};
}

double PowerLaw::survival(double x) const
{
    return std::exp(logMass(x)) * scaledZeta(alpha, x).value;
}

double PowerLaw::logMass(double x) const
{
    return -alpha * std::log(x / xmin) - std::log(scaledZeta(alpha, xmin).value);
}

std::optional<PowerLaw> fitPowerLaw(std::span<const HistogramBin> bins, std::optional<double> xmin)
{
    if (xmin) {
        bins = binsFrom(bins, *xmin);
    }
    // Summed from the top, so that the short tails do not inherit the rounding of the long ones.
    std::vector<double> logSumFrom(bins.size() + 1);
    for (std::size_t bin = bins.size(); bin-- > 0;) {
        logSumFrom[bin] = logSumFrom[bin + 1] + bins[bin].count * std::log(bins[bin].value);
    }

    std::optional<PowerLaw> best;
    double tailCount = totalCount(bins);
    for (std::size_t first = 0; first + 1 < bins.size(); tailCount -= bins[first++].count) {
        PowerLaw law;
        law.xmin = xmin.value_or(bins[first].value);
        law.tailCount = tailCount;
        law.alpha = mostLikelyAlpha(law.xmin, logSumFrom[first] / tailCount - std::log(law.xmin));
        law.ks = largestGap(bins.subspan(first), law, best ? best->ks : 1);
        if (!best || law.ks < best->ks) {
            best = law;
        }
        if (xmin) {
            break;
        }
    }
    return best;
}

} // namespace termfield
