// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/power_law_bootstrap.h"

#include "model/support/parallel.h"

#include <boost/random/binomial_distribution.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace termfield {
namespace {

double drawBinomial(double trials, double chance, RandomEngine& random)
{
    if (trials == 0 || chance >= 1) {
        return trials;
    }
    using BinomialDraw = boost::random::binomial_distribution<std::int64_t>;
    return static_cast<double>(BinomialDraw(static_cast<std::int64_t>(trials), chance)(random));
}

/// Exact, by rejection from the continuous law rounded down.
double drawPowerLaw(double alpha, double least, RandomEngine& random)
{
    const auto excess = [alpha](double x) {
        return -x * std::expm1((1 - alpha) * std::log1p(1 / x));
    };
    const double leastExcess = excess(least);
    for (;;) {
        // With alpha near 1 a draw can overflow.
        const double unbounded = least * std::pow(drawUniform(random), 1 / (1 - alpha));
        const double x = std::floor(std::min(unbounded, 1e100));
        if (drawUniform(random) * excess(x) <= leastExcess) {
            return x;
        }
    }
}

} // namespace

Histogram drawReplicate(const Histogram& bins, const PowerLaw& law, RandomEngine& random)
{
    // Whole bins are drawn at once, each as a binomial share of what is left.
    Histogram replicate;
    double left = totalCount(bins);
    const auto drawBin = [&](double value, double chance) {
        if (const double count = drawBinomial(left, chance, random); count > 0) {
            replicate.push_back({value, count});
            left -= count;
        }
    };
    double observedLeft = left;
    for (const auto& [value, count] : bins) {
        if (value < law.xmin) {
            drawBin(value, count / observedLeft);
            observedLeft -= count;
        }
    }
    PowerLaw rest = law;
    while (left * (law.alpha - 1) > 2 * rest.xmin) {
        drawBin(rest.xmin, std::exp(rest.logMass(rest.xmin)));
        ++rest.xmin;
    }

    // From here on most bins would be empty, so single draws are quicker.
    std::vector<double> sparse(static_cast<std::size_t>(left));
    std::ranges::generate(sparse, [&] { return drawPowerLaw(law.alpha, rest.xmin, random); });
    std::ranges::sort(sparse);
    for (const double value : sparse) {
        if (replicate.empty() || replicate.back().value != value) {
            replicate.push_back({value, 0});
        }
        ++replicate.back().count;
    }
    return replicate;
}

std::optional<double> bootstrapPValue(const Histogram& bins, const PowerLaw& law,
                                      const BootstrapOptions& options, const Progress& progress)
{
    const auto xmin = options.xminIsGiven ? std::optional(law.xmin) : std::nullopt;
    std::atomic<std::size_t> fitted = 0;
    std::atomic<std::size_t> noBetter = 0;
    parallelFor(options.replicates, options.threads, [&](std::size_t replicate) {
        progress.report(static_cast<double>(replicate) / options.replicates);
        RandomEngine random = randomStream(options.seed, replicate);
        if (const auto refit = fitPowerLaw(drawReplicate(bins, law, random), xmin)) {
            ++fitted;
            noBetter += refit->ks >= law.ks ? 1 : 0;
        }
    });
    return fitted > 0 ? std::optional(static_cast<double>(noBetter) / fitted) : std::nullopt;
}

} // namespace termfield
