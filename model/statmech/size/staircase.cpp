// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/size/staircase.h"

#include "model/statmech/log_math.h"
#include "model/statmech/size/euler_maclaurin.h"

namespace termfield {
namespace {

/// A deepening of the tree. It pays once |O| times its gain exceeds its cost.
struct Step {
    int from = 0;
    int to = 0;
    double gain = 0;
    double cost = 0;

    double logObjects() const { return std::log(cost) - std::log(gain); }
};

/// Appends a step, first joining it with the earlier ones that would pay no sooner. What is left
/// are the steps of the global minimum.
void appendToEnvelope(std::vector<Step>& steps, Step step)
{
    while (!steps.empty() && step.gain / step.cost >= steps.back().gain / steps.back().cost) {
        step = {steps.back().from, step.to, steps.back().gain + step.gain,
                steps.back().cost + step.cost};
        steps.pop_back();
    }
    steps.push_back(step);
}

/// The Legendre potential's gain from one more layer. Once the new layer is nearly empty, the
/// difference of the two sums is rounding noise, and the layer's own term is exact to first order.
double addedLegendreGain(const LayeredGas& shallow, const LayeredGas& deep, double nbar)
{
    const double newLayer = softplus(deep.logOdds(deep.tree.depth));
    if (newLayer < 1e-7) {
        return newLayer;
    }
    return deep.gain() - shallow.gain() - nbar * (deep.logZ - shallow.logZ);
}

/// With n-bar held, a new layer spreads the same particles more evenly, and the gain is convex in
/// the occupancies. So it always falls, and a rise can only be rounding.
double addedGainAtFixedNbar(const LayeredGas& shallow, const LayeredGas& deep)
{
    return std::min(deep.gain() - shallow.gain(), 0.0);
}

} // namespace

double SizeSettings::growthExponent() const
{
    return hold == Hold::Nbar ? 0 : 1 / (1 - std::min(lambda, 0.0));
}

Staircase::Staircase(const SizeSettings& settings, double maxLogObjects)
    : m_settings(settings), m_maxLogObjects(maxLogObjects)
{
    const double b = settings.branching;
    const bool holdsZ = settings.hold == Hold::Z;
    const int least = holdsZ ? 0 : static_cast<int>(settings.nbar);
    LayeredGas first = gasWithTermsPerObject({b, holdsZ ? settings.referenceDepth : least},
                                             settings.lambda, settings.nbar);
    first.tree.depth = least;
    m_layers.push_back({first});

    // z never rises with depth, so no layer gains more than this linear bound. Once the cost,
    // which is exponential, has passed |O| times the bound, no deeper tree can win.
    const auto cannotPay = [&](int depth) {
        const double mostGain = 1 + std::max(first.logZ, 0.0) + depth * std::max(first.logA(), 0.0);
        return settings.omega * layerInformation(b, depth) > std::exp(maxLogObjects) * mostGain;
    };
    constexpr int spareLayers = 6;
    std::vector<Step> steps;
    for (int depth = least + 1; depth <= least + spareLayers || !cannotPay(depth - spareLayers);
         ++depth) {
        m_layers.push_back(nextLayer());
        appendToEnvelope(steps, {depth - 1, depth, m_layers.back().addedGain,
                                 settings.omega * layerInformation(b, depth)});
    }
    for (const Step& step : steps) {
        if (step.gain > 0 && step.logObjects() <= maxLogObjects) {
            m_transitions.push_back({step.logObjects(), step.from, step.to});
        }
    }
}

Staircase::Layer Staircase::nextLayer() const
{
    const LayeredGas& shallow = m_layers.back().gas;
    LayeredGas deep = shallow;
    ++deep.tree.depth;
    if (m_settings.hold == Hold::Z) {
        return {deep, softplus(deep.logOdds(deep.tree.depth))};
    }
    deep = gasWithTermsPerObject(deep.tree, deep.lambda, m_settings.nbar);
    return {deep, m_settings.hold == Hold::Nbar
                      ? addedGainAtFixedNbar(shallow, deep)
                      : addedLegendreGain(shallow, deep, m_settings.nbar)};
}

int Staircase::optimalDepth(double logObjects) const
{
    const auto next =
        std::ranges::upper_bound(m_transitions, logObjects, {}, &Transition::logObjects);
    return next == m_transitions.begin() ? leastDepth() : std::prev(next)->to;
}

PotentialDifference Staircase::potentialFrom(int baseDepth, int depth, double logObjects) const
{
    const double direction = depth < baseDepth ? -1 : 1;
    PotentialDifference difference;
    for (int layer = std::min(baseDepth, depth) + 1; layer <= std::max(baseDepth, depth); ++layer) {
        difference.freeEnergy -=
            direction * std::exp(logObjects) * m_layers[layer - leastDepth()].addedGain;
        difference.complexity +=
            direction * m_settings.omega * layerInformation(m_settings.branching, layer);
    }
    return difference;
}

std::vector<Staircase::TrendPoint> Staircase::trend() const
{
    if (m_settings.hold == Hold::Nbar) {
        return {};
    }
    constexpr int stepsPerLayer = 2;
    const double b = m_settings.branching;
    const double logB = std::log(b);
    std::vector<Step> steps;
    for (int step = leastDepth() * stepsPerLayer; step < greatestDepth() * stepsPerLayer; ++step) {
        const double depth = (step + 0.5) / stepsPerLayer;
        const int above = step / stepsPerLayer;
        LayeredGas gas = gasAt(above);
        gas.logZ = std::lerp(gas.logZ, gasAt(above + 1).logZ, depth - above);
        const double costSlope =
            m_settings.omega * logB / (b - 1) * std::pow(b, depth + 1) * (1 + depth * logB);
        appendToEnvelope(steps, {step, step + 1, approximateGainSlope(gas, depth), costSlope});
    }

    std::vector<TrendPoint> points;
    for (const Step& step : steps) {
        if (step.gain > 0) {
            points.push_back({step.logObjects(), (step.from + 0.5) / stepsPerLayer});
        }
        if (step.gain > 0 && step.to > step.from + 1) {
            points.push_back({step.logObjects(), (step.to - 0.5) / stepsPerLayer});
        }
    }
    return points;
}

} // namespace termfield
