// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/rival_distributions.h"

#include "model/statmech/log_math.h"
#include "model/statmech/numerics.h"

#include <utility>

namespace termfield {
namespace {

RivalComparison vuongTest(std::span<const HistogramBin> tail, const PowerLaw& law,
                          const std::function<double(double)>& rivalLogMass)
{
    double sum = 0;
    double sumOfSquares = 0;
    for (const auto& [value, count] : tail) {
        const double difference = law.logMass(value) - rivalLogMass(value);
        sum += count * difference;
        sumOfSquares += count * difference * difference;
    }
    const double spread = sumOfSquares - sum * sum / law.tailCount;
    const double statistic = spread > 1e-18 ? sum / std::sqrt(spread) : 0;
    return {sum, statistic, std::erfc(std::abs(statistic) / std::numbers::sqrt2)};
}

/// On a true power law the best mu runs off to minus infinity while (mu - edge) / sigma^2 settles,
/// so that slope is the parameter here.
class RoundedLognormal
{
public:
    RoundedLognormal(double xmin, double slope, double sigma)
        : m_sigma(sigma), m_mu(std::log(xmin - 0.5) + slope * sigma * sigma),
          m_logNorm(logNormalTail(standardised(xmin - 0.5)))
    {
    }

    double logMass(double x) const
    {
        double near = standardised(x - 0.5);
        double far = standardised(x + 0.5);
        // Below the median both upper tails are nearly 1, so the mirror image is used.
        if (far < 0) {
            near = -std::exchange(far, -near);
        }
        const double logNear = logNormalTail(near);
        return logNear + logOneMinusExp(std::min(logNormalTail(far) - logNear, -1e-300)) -
               m_logNorm;
    }

private:
    double standardised(double x) const { return (std::log(x) - m_mu) / m_sigma; }

    double m_sigma;
    double m_mu;
    double m_logNorm;
};

} // namespace

RivalComparison compareWithLognormal(const Histogram& bins, const PowerLaw& law)
{
    constexpr int bits = 18;
    const auto tail = binsFrom(bins, law.xmin);
    const double reach = std::log(tail.back().value / (law.xmin - 0.5));
    const auto bestSlope = [&](double logSigma) {
        const double sigma = std::exp(logSigma);
        const auto misfit = [&](double slope) {
            const RoundedLognormal rival(law.xmin, slope, sigma);
            double total = 0;
            for (const auto& [value, count] : tail) {
                total -= count * rival.logMass(value);
            }
            return total;
        };
        return minimise(misfit, -2 * law.alpha - 1 / sigma, reach / (sigma * sigma), bits);
    };
    const double logSigma = minimise([&](double at) { return bestSlope(at).value; }, std::log(0.02),
                                     std::log(50.0), bits)
                                .at;
    const RoundedLognormal rival(law.xmin, bestSlope(logSigma).at, std::exp(logSigma));
    return vuongTest(tail, law, [&](double x) { return rival.logMass(x); });
}

RivalComparison compareWithExponential(const Histogram& bins, const PowerLaw& law)
{
    const auto tail = binsFrom(bins, law.xmin);
    double meanExcess = 0;
    for (const auto& [value, count] : tail) {
        meanExcess += count * (value - law.xmin) / law.tailCount;
    }
    return vuongTest(tail, law, [&](double x) {
        return -std::log1p(meanExcess) - (x - law.xmin) * std::log1p(1 / meanExcess);
    });
}

} // namespace termfield
