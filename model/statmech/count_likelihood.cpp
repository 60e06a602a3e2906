// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/count_likelihood.h"

#include "model/statmech/log_math.h"

namespace termfield {
namespace {

/// The binomial log-likelihood at one value of the log-odds.
struct Binomial {
    double value;
    double slope;
    double curvature;
};

/// `minorOdds` is exp(-|logOdds|).
Binomial binomialAt(double count, double trials, double logOdds, double minorOdds)
{
    const double minorShare = minorOdds / (1 + minorOdds);
    // log1p(minorOdds) = -log(1 - x) = x + x^2/2 + x^3/3 ... Most terms have few of the objects,
    // and there seven terms of this series are exact to rounding, and far quicker.
    const double x = minorShare;
    const double xx = x * x;
    const double common =
        -trials * (x < 0.005
                       ? x + xx * ((1. / 2 + x * (1. / 3)) +
                                   xx * ((1. / 4 + x * (1. / 5)) + xx * (1. / 6 + x * (1. / 7))))
                       : std::log1p(minorOdds));
    const double curvature = -trials * minorShare * (1 - minorShare);
    if (logOdds < 0) {
        return {common + count * logOdds, count - trials * minorShare, curvature};
    }
    return {common - (trials - count) * logOdds, count - trials + trials * minorShare, curvature};
}

Binomial binomialAt(double count, double trials, double logOdds)
{
    return binomialAt(count, trials, logOdds, std::exp(-std::abs(logOdds)));
}

/// Weighted sums over the quadrature nodes. `slope` is measured from its value at the mode, since
/// its variance is otherwise the small difference of two huge numbers.
struct Moments {
    double weight = 0;
    double eps = 0;
    double epsEps = 0;
    double slope = 0;
    double epsSlope = 0;
    double epsEpsSlope = 0;
    double curvatureSum = 0; ///< curvature + slope^2
    double epsCurvatureSum = 0;
    double epsEpsCurvatureSum = 0;

    void add(double w, double epsilon, double nodeSlope, double curvature)
    {
        const double nodeCurvature = curvature + nodeSlope * nodeSlope;
        const double we = w * epsilon;
        const double wee = we * epsilon;
        weight += w;
        eps += we;
        epsEps += wee;
        slope += w * nodeSlope;
        epsSlope += we * nodeSlope;
        epsEpsSlope += wee * nodeSlope;
        curvatureSum += w * nodeCurvature;
        epsCurvatureSum += we * nodeCurvature;
        epsEpsCurvatureSum += wee * nodeCurvature;
    }
};

} // namespace

double mostProbableEpsilon(double count, const CountLaw& law)
{
    // The mode solves eps = sigma * slope, and the slope falls as the log-odds rise.
    const double bound = law.sigma * binomialAt(count, law.trials, law.logOdds).slope;
    double low = std::min(bound, 0.0);
    double high = std::max(bound, 0.0);
    const double information = std::min(count, law.trials - count) + 0.5;
    const double gap = logit((count + 0.5) / (law.trials + 1)) - law.logOdds;
    const double guess = law.sigma * information * gap / (1 + law.sigma * law.sigma * information);

    double epsilon = std::clamp(guess, low, high);
    for (int iteration = 0; iteration < 200; ++iteration) {
        const Binomial at = binomialAt(count, law.trials, law.logOdds + law.sigma * epsilon);
        const double ascent = law.sigma * at.slope - epsilon;
        const double precision = 1 - law.sigma * law.sigma * at.curvature;
        if (ascent * ascent < 1e-6 * precision) {
            break;
        }
        (ascent > 0 ? low : high) = epsilon;
        const double next = epsilon + ascent / precision;
        epsilon = next > low && next < high ? next : (low + high) / 2;
    }
    return epsilon;
}

CountLikelihood countLikelihood(double count, const CountLaw& law)
{
    if (law.sigma == 0) {
        const Binomial at = binomialAt(count, law.trials, law.logOdds);
        return {at.value, at.slope, 0, at.curvature, 0, at.curvature + at.slope * at.slope, 0};
    }

    // At count 0 the integrand is a Gaussian on one side and a cliff on the other, which defeats
    // Gauss-Hermite rules. The trapezoid rule converges exponentially once its step resolves both
    // the peak and the cliff, which is about 1 wide in log-odds.
    const double mode = mostProbableEpsilon(count, law);
    const Binomial peak = binomialAt(count, law.trials, law.logOdds + law.sigma * mode);
    const double step = 0.75 / std::sqrt(1 + law.sigma * law.sigma * (4 - peak.curvature));
    const double logPeak = peak.value - mode * mode / 2;
    const double peakOdds = std::exp(law.logOdds + law.sigma * mode);
    constexpr double negligible = -28;

    Moments sums;
    sums.add(1, mode, 0, peak.curvature);
    for (const double direction : {-step, step}) {
        // The nodes are evenly spaced, so their odds are a geometric series.
        const double ratio = std::exp(law.sigma * direction);
        double odds = peakOdds;
        double logWeight = 0;
        for (int node = 1; logWeight > negligible; ++node) {
            const double epsilon = mode + node * direction;
            const double logOdds = law.logOdds + law.sigma * epsilon;
            odds *= ratio;
            const Binomial at =
                binomialAt(count, law.trials, logOdds, logOdds < 0 ? odds : 1 / odds);
            logWeight = at.value - epsilon * epsilon / 2 - logPeak;
            sums.add(std::exp(logWeight), epsilon, at.slope - peak.slope, at.curvature);
        }
    }

    const auto mean = [&](double sum) { return sum / sums.weight; };
    const double base = peak.slope;
    const double eps = mean(sums.eps);
    const double slope = mean(sums.slope);
    const double epsSlope = mean(sums.epsSlope);
    CountLikelihood result;
    result.value = logPeak + std::log(sums.weight * step) - logRootTwoPi;
    result.meanEpsilon = eps;
    result.byOdds = base + slope;
    result.bySigma = base * eps + epsSlope;
    result.byOddsOdds = mean(sums.curvatureSum) - slope * slope;
    result.byOddsSigma =
        mean(sums.epsCurvatureSum) - slope * epsSlope + base * (epsSlope - slope * eps);
    result.bySigmaSigma = mean(sums.epsEpsCurvatureSum) - epsSlope * epsSlope +
                          2 * base * (mean(sums.epsEpsSlope) - eps * epsSlope) +
                          base * base * (mean(sums.epsEps) - eps * eps);
    return result;
}

} // namespace termfield
