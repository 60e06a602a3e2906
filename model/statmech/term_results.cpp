// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/term_results.h"

#include "model/statmech/count_tails.h"
#include "model/statmech/log_math.h"

#include <numeric>

namespace termfield {
namespace {

double shrunkenField(double count, const CountLaw& law)
{
    if (law.sigma == 0) {
        return law.logOdds - logit((count + 0.5) / (law.trials + 1));
    }
    return -law.sigma * countLikelihood(count, law).meanEpsilon;
}

void adjustForMultipleTests(const TermGroups& terms, std::vector<TermResult>& results)
{
    std::vector<std::size_t> largestFirst(results.size());
    std::iota(largestFirst.begin(), largestFirst.end(), 0);
    std::ranges::sort(largestFirst, std::greater(), [&](auto i) { return results[i].log10P; });
    double rank = terms.termCount;
    double least = 0;
    for (const std::size_t group : largestFirst) {
        least = std::min(least, results[group].log10P + std::log10(terms.termCount / rank));
        results[group].log10Q = least;
        rank -= terms.groups[group].terms;
    }
}

void addFields(TermResult& result, const TermGroup& group, const Parameters& parameters,
               double objects)
{
    const double logShare = group.exposure.logShare();
    const double beta = std::abs(parameters.lambda);
    if (beta > 0) {
        result.intrinsicField = logShare == 0 ? 0 : parameters.lambda / beta * logShare;
    }
    const double share = std::exp(logShare);
    if (stateOf(group.count, share, objects) != TermState::Measured) {
        return;
    }
    const double logVacancy = std::log(objects * share / group.count - 1);
    result.betaDeltaV = parameters.occupancyLogOdds(logShare) + logVacancy;
    if (beta > 0) {
        result.deltaV = *result.betaDeltaV / beta;
        result.thresholdedDeltaV = result.significant ? *result.deltaV : 0;
        result.estimatedField = (parameters.logZ + logVacancy) / beta;
    }
}

} // namespace

TermState stateOf(double count, double share, double objects)
{
    if (count == 0) {
        return TermState::Unused;
    }
    // |O| N_t is often a whole number that rounding has moved a little to either side.
    return count >= objects * share * (1 - 1e-12) ? TermState::Saturated : TermState::Measured;
}

std::vector<TermResult> assessTerms(const TermGroups& terms, const Parameters& parameters,
                                    double objects, double alpha, const Progress& progress)
{
    std::vector<TermResult> results;
    for (const TermGroup& group : terms.groups) {
        progress.throwIfCancelled();
        const CountLaw law = group.exposure.law(parameters);
        TermResult& result = results.emplace_back();
        result.expected = group.exposure.expected(parameters);
        result.shrunkenField = shrunkenField(group.count, law);
        result.log10P = log10TwoSidedP(group.count, law);
    }
    adjustForMultipleTests(terms, results);
    for (std::size_t group = 0; group < results.size(); ++group) {
        results[group].significant = results[group].log10Q <= std::log10(alpha);
        addFields(results[group], terms.groups[group], parameters, objects);
    }
    return results;
}

std::vector<CountBand> countBands(double firstLogShare, double lastLogShare,
                                  const Parameters& parameters, double objects,
                                  bool applicableObjectsKnown)
{
    constexpr int steps = 48;
    std::vector<CountBand> bands;
    for (int step = 0; step <= steps; ++step) {
        double share =
            std::exp(std::lerp(firstLogShare, lastLogShare, static_cast<double>(step) / steps));
        if (applicableObjectsKnown) {
            share = std::round(share * objects) / objects;
        }
        const Exposure exposure(share, objects, applicableObjectsKnown);
        const CountLaw law = exposure.law(parameters);
        bands.push_back({share,
                         exposure.expected(parameters),
                         {countQuantile(0.025, law), countQuantile(0.975, law)}});
    }
    return bands;
}

} // namespace termfield
