// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/size/layer_sums.h"

#include "model/statmech/log_math.h"
#include "model/statmech/numerics.h"

namespace termfield {
namespace {

template <typename Term>
double sumOverLayers(const LayeredGas& gas, const Term& term)
{
    const double logA = gas.logA();
    double sum = 0;
    for (int layer = 0; layer <= gas.tree.depth; ++layer) {
        sum += term(gas.logZ + layer * logA, layer);
    }
    return sum;
}

} // namespace

double LayeredGas::logA() const
{
    return lambda * std::log(tree.branching);
}

double LayeredGas::occupancy(int layer) const
{
    return logistic(logOdds(layer));
}

double LayeredGas::gain() const
{
    return sumOverLayers(*this, [](double odds, int) { return softplus(odds); });
}

double LayeredGas::termsPerObject() const
{
    return sumOverLayers(*this, [](double odds, int) { return logistic(odds); });
}

double LayeredGas::informationPerObject() const
{
    return std::log(tree.branching) *
           sumOverLayers(*this, [](double odds, int layer) { return layer * logistic(odds); });
}

LayeredGas gasWithTermsPerObject(const RegularTree& tree, double lambda, double termsPerObject)
{
    // Nearly full layers count as 1 less their vacancy. Added as they are, they would round away
    // the small occupancies on which z depends when n-bar is whole and lambda is large.
    const auto excess = [&](double logZ) {
        double whole = -termsPerObject;
        const double rest = sumOverLayers({tree, lambda, logZ}, [&](double odds, int) {
            whole += odds > 0 ? 1 : 0;
            return odds > 0 ? -logistic(-odds) : logistic(odds);
        });
        return whole + rest;
    };
    const double even = std::log(termsPerObject / (tree.depth + 1 - termsPerObject));
    const double tilt = tree.depth * LayeredGas{tree, lambda}.logA();
    return {tree, lambda,
            findRoot(excess, even - std::max(tilt, 0.0) - 1, even - std::min(tilt, 0.0) + 1)};
}

double layerInformation(double branching, int layer)
{
    return layer * std::pow(branching, layer) * std::log(branching);
}

std::optional<double> lambdaForInformation(const RegularTree& tree, double termsPerObject,
                                           double information)
{
    if (termsPerObject >= tree.depth + 1) {
        return std::nullopt;
    }
    const auto excess = [&](double lambda) {
        return gasWithTermsPerObject(tree, lambda, termsPerObject).informationPerObject() -
               information;
    };
    // I rises with lambda, and by here the layers fill strictly from one end.
    const double extreme = 30 / std::log(tree.branching);
    if (excess(-extreme) >= 0 || excess(extreme) <= 0) {
        return std::nullopt;
    }
    return findRoot(excess, -extreme, extreme);
}

} // namespace termfield
