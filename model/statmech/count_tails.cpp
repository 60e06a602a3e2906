// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/count_tails.h"

#include "model/statmech/log_math.h"
#include "model/statmech/numerics.h"

namespace termfield {
namespace {

/// The log of the integral of a log-concave function, by the trapezoid rule from near its mode.
template <typename LogFunction>
double logIntegral(const LogFunction& logFunction, double start, double step)
{
    constexpr double negligible = -30;
    double logPeak = logFunction(start);
    double sum = 1;
    for (const double direction : {-step, step}) {
        double logValue = logPeak;
        for (int node = 1; logValue - logPeak > negligible; ++node) {
            logValue = logFunction(start + node * direction);
            if (logValue > logPeak) {
                sum *= std::exp(logPeak - logValue);
                logPeak = logValue;
            }
            sum += std::exp(logValue - logPeak);
        }
    }
    return logPeak + std::log(sum * step);
}

/// log(p^count (1 - p)^misses)
double logOutcome(double count, double misses, double logOdds)
{
    return -count * softplus(-logOdds) - misses * softplus(logOdds);
}

/// Sums away from the mean, where the terms fall; the other tail is then a safe complement.
double logBinomialUpperTail(double count, double trials, double logOdds)
{
    const bool aboveMean = count > trials * logistic(logOdds);
    const double first = aboveMean ? count : trials - count + 1;
    const double towardsTail = aboveMean ? logOdds : -logOdds;
    const double odds = std::exp(towardsTail);
    double sum = 1;
    double term = 1;
    for (double k = first; k < trials && term > 1e-17 * sum;) {
        term *= odds * (trials - k) / (k + 1);
        sum += term;
        ++k;
    }
    const double logTail =
        logChoose(trials, first) + logOutcome(first, trials - first, towardsTail) + std::log(sum);
    return aboveMean ? logTail : logOneMinusExp(logTail);
}

/// For a count at or above the typical one.
double logUpperTail(double count, const CountLaw& law)
{
    if (law.sigma == 0) {
        return logBinomialUpperTail(count, law.trials, law.logOdds);
    }
    const double mode = mostProbableEpsilon(count, law);
    const double variance = law.sigma * law.sigma;
    const double curvatureSum = 4 + std::min(count, law.trials - count);

    // The form below needs steps finer than sigma, so a small sigma averages binomial tails.
    if (law.sigma < 0.1) {
        const auto integrand = [&](double epsilon) {
            return logBinomialUpperTail(count, law.trials, law.logOdds + law.sigma * epsilon) -
                   epsilon * epsilon / 2;
        };
        return logIntegral(integrand, mode, 0.7 / std::sqrt(1 + variance * curvatureSum)) -
               logRootTwoPi;
    }

    // F >= count exactly when the count-th smallest of the trials' uniform draws, which has a beta
    // law, lies below the chance. In log-odds that compares it with a normal variable.
    const auto integrand = [&](double draw) {
        return logOutcome(count, law.trials - count + 1, draw) +
               logNormalTail((draw - law.logOdds) / law.sigma);
    };
    return std::log(count) + logChoose(law.trials, count) +
           logIntegral(integrand, law.logOdds + law.sigma * mode,
                       0.7 / std::sqrt(curvatureSum + 1 / variance));
}

} // namespace

LogTails logTails(double count, const CountLaw& law)
{
    const double logMass = logChoose(law.trials, count) + countLikelihood(count, law).value;
    if (count == 0) {
        return {logMass, 0};
    }
    if (count == law.trials) {
        return {0, logMass};
    }
    // The lower tail of the hits is the upper tail of the misses.
    const bool high = count >= law.trials * logistic(law.logOdds);
    const double outer =
        high ? logUpperTail(count, law)
             : logUpperTail(law.trials - count, {law.trials, -law.logOdds, law.sigma});
    const double inner = std::min(0.0, std::log1p(std::exp(logMass) - std::exp(outer)));
    return high ? LogTails{inner, outer} : LogTails{outer, inner};
}

double log10TwoSidedP(double count, const CountLaw& law)
{
    const LogTails tails = logTails(count, law);
    return std::min(0.0, std::numbers::ln2 + std::min(tails.lower, tails.upper)) /
           std::numbers::ln10;
}

double countQuantile(double probability, const CountLaw& law)
{
    double tooLow = -1;
    double enough = law.trials;
    while (enough - tooLow > 1) {
        const double middle = std::floor((tooLow + enough) / 2);
        (logTails(middle, law).lower >= std::log(probability) ? enough : tooLow) = middle;
    }
    return enough;
}

} // namespace termfield
