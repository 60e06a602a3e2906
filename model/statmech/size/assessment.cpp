// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/size/assessment.h"

#include "model/statmech/numerics.h"

namespace termfield {
namespace {

/// The parameters for eq. 22, which knows no random field. Under one, the fitted z is that of the
/// typical term, and gives far fewer annotations than there are. So z is set to give them all.
Parameters withoutRandomField(const Analysis& analysis)
{
    Parameters parameters{analysis.fit()->parameters.lambda, analysis.fit()->parameters.logZ, 0};
    const auto surplus = [&](double logZ) {
        double annotations = 0;
        for (const TermGroup& group : analysis.groups.groups) {
            annotations +=
                group.terms * (group.exposure.expected({parameters.lambda, logZ, 0}) - group.count);
        }
        return annotations;
    };
    const auto [low, high] = GivenParameters::logZLimits;
    if (analysis.fit()->parameters.sigma > 0 && !analysis.options.given.logZ && surplus(low) < 0 &&
        surplus(high) > 0) {
        parameters.logZ = findRoot(surplus, low, high);
    }
    return parameters;
}

} // namespace

std::vector<DepthCut> cutAtEachDepth(const Dag& dag, const Parameters& parameters,
                                     const Progress& progress)
{
    // A term is a leaf of the cuts from its own depth until its first child comes in.
    std::uint32_t deepest = 0;
    std::vector<std::uint32_t> firstChildDepth(dag.size(),
                                               std::numeric_limits<std::uint32_t>::max());
    for (Node node = 0; node < dag.size(); ++node) {
        deepest = std::max(deepest, dag.depth(node));
        for (const Node parent : dag.parents(node)) {
            firstChildDepth[parent] = std::min(firstChildDepth[parent], dag.depth(node));
        }
    }

    std::vector<DepthCut> cuts;
    std::vector<double> leavesUnder(dag.size());
    double leaves = 0;
    for (std::uint32_t depth = 0; depth <= deepest; ++depth) {
        progress.report(static_cast<double>(depth) / (deepest + 1));
        for (Node node = 0; node < dag.size(); ++node) {
            const int change =
                (dag.depth(node) == depth ? 1 : 0) - (firstChildDepth[node] == depth ? 1 : 0);
            leaves += change;
            for (const Node ancestor : change == 0 ? std::span<const Node>() : dag.lineage(node)) {
                leavesUnder[ancestor] += change;
            }
        }
        DepthCut& cut = cuts.emplace_back();
        for (const double under : leavesUnder) {
            if (under > 0) {
                const double logShare = std::log(under / leaves);
                ++cut.terms;
                cut.gain += under / leaves * softplus(parameters.occupancyLogOdds(logShare));
                cut.information -= logShare;
            }
        }
    }
    return cuts;
}

std::optional<Interval> omegaRangeOfReferenceDepth(SizeSettings settings, double objects)
{
    // Only |O| / omega matters, so the depth's tread on the staircase gives the range.
    settings.omega = 1;
    const Staircase staircase(settings, SizeSettings::logObjectsLimits.high);
    const auto& transitions = staircase.transitions();
    const auto arrival = std::ranges::find(transitions, settings.referenceDepth, &Transition::to);
    if (arrival == transitions.end()) {
        return std::nullopt;
    }
    const double departure =
        std::next(arrival) == transitions.end() ? infinity : std::next(arrival)->logObjects;
    return Interval{objects * std::exp(-departure), objects * std::exp(-arrival->logObjects)};
}

std::size_t SizeAssessment::bestCut(double omega) const
{
    return std::ranges::min_element(
               cuts, {}, [&](const DepthCut& cut) { return cut.potential(objects, omega); }) -
           cuts.begin();
}

std::optional<SizeSettings> sizeSettingsOf(const LayeredGas& gas)
{
    if (gas.tree.depth > SizeSettings::maxReferenceDepth ||
        !SizeSettings::branchingLimits.contains(gas.tree.branching) ||
        !SizeSettings::lambdaLimits.contains(gas.lambda)) {
        return std::nullopt;
    }
    // A huge or minute z rounds n-bar to one of its impossible ends.
    const double nbar =
        std::clamp(gas.termsPerObject(), SizeSettings::nbarLimits.low, gas.tree.depth + 1 - 1e-9);
    return SizeSettings{gas.tree.branching, gas.lambda, nbar, 1, gas.tree.depth, Hold::Z};
}

std::optional<SizeAssessment> assessSize(const Analysis& analysis, const Progress& progress)
{
    const auto tree = equivalentTree(analysis.dag);
    if (!analysis.fit() || !tree) {
        return std::nullopt;
    }
    const Parameters& fitted = analysis.fit()->parameters;
    const auto atFittedZ = sizeSettingsOf({*tree, fitted.lambda, fitted.logZ});
    if (!atFittedZ) {
        return std::nullopt;
    }
    SizeAssessment assessment;
    assessment.objects = analysis.objects;
    assessment.leaves = analysis.dag.shape().leaves;
    assessment.observedNbar = analysis.information.termsPerObject;

    SizeSettings& settings = assessment.settings;
    settings = *atFittedZ;
    assessment.usesFittedZ = assessment.observedNbar >= tree->depth + 1;
    if (!assessment.usesFittedZ) {
        settings.nbar = assessment.observedNbar;
    }

    assessment.omegaRange = omegaRangeOfReferenceDepth(settings, assessment.objects);
    for (const double factor : {2, 10, 100}) {
        assessment.forecasts.push_back(
            {factor, assessment.leaves * std::pow(factor, settings.growthExponent())});
    }
    assessment.cuts = cutAtEachDepth(analysis.dag, withoutRandomField(analysis), progress);
    return assessment;
}

} // namespace termfield
