// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/size/layer_sums.h"

#include "model/statmech/log_math.h"
#include "model/statmech/numerics.h"

#include <algorithm>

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

/// The sum of softplus, or else of logistic, over log-odds that fall in steps from `top` <= -1.
/// Both are power series in the odds, and each power is a geometric series over the layers.
double diluteSum(double top, double step, int layers, bool isGain)
{
    double sum = 0;
    double term = layers;
    for (int power = 1; term > 1e-17 * sum; ++power) {
        const double geometric =
            step == 0 ? layers : std::expm1(-power * step * layers) / std::expm1(-power * step);
        term = std::exp(power * top) * geometric / (isGain ? power : 1);
        sum += power % 2 == 1 ? term : -term;
    }
    return sum;
}

/// The layers in the order of falling log-odds. Those of a deep tree that are mostly full or mostly
/// empty are summed as series, or its staircase would take time by the square of its depth.
class SortedLayers
{
public:
    explicit SortedLayers(const LayeredGas& gas)
        : m_layers(gas.tree.depth + 1), m_top(std::max(gas.logZ, gas.logOdds(gas.tree.depth))),
          m_step(std::abs(gas.logA())), m_full(countAbove(1)), m_dense(countAbove(-1))
    {
    }

    static bool suits(const RegularTree& tree) { return tree.depth > 64; }

    double gain() const
    {
        double sum = m_full * (m_top + odds(m_full - 1)) / 2 + fullEnd(true) + emptyEnd(true);
        for (int layer = m_full; layer < m_dense; ++layer) {
            sum += softplus(odds(layer));
        }
        return sum;
    }

    double termsBeyond(double termsPerObject) const
    {
        double rest = emptyEnd(false) - fullEnd(false);
        for (int layer = m_full; layer < m_dense; ++layer) {
            rest += logistic(odds(layer));
        }
        return (m_full - termsPerObject) + rest;
    }

private:
    double odds(int layer) const { return m_top - layer * m_step; }
    int countAbove(double level) const
    {
        return m_top <= level ? 0
                              : static_cast<int>(std::min<double>(
                                    std::ceil((m_top - level) / m_step), m_layers));
    }
    double fullEnd(bool isGain) const
    {
        return diluteSum(-odds(m_full - 1), m_step, m_full, isGain);
    }
    double emptyEnd(bool isGain) const
    {
        return diluteSum(odds(m_dense), m_step, m_layers - m_dense, isGain);
    }

    int m_layers;
    double m_top;
    double m_step;
    int m_full;
    int m_dense;
};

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
    return SortedLayers::suits(tree)
               ? SortedLayers(*this).gain()
               : sumOverLayers(*this, [](double odds, int) { return softplus(odds); });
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
        if (SortedLayers::suits(tree)) {
            return SortedLayers({tree, lambda, logZ}).termsBeyond(termsPerObject);
        }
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
