// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/fit.h"
#include "model/statmech/size/layer_sums.h"

namespace termfield {

/// What stays fixed while the depth L varies.
enum class Hold {
    Z,            ///< z, set so that n-bar holds at the reference depth. This is Fig. 4a.
    Nbar,         ///< n-bar, with beta Omega* minimised, as in the paper's section 5.3.
    NbarLegendre, ///< n-bar, with beta Omega* + |O| n-bar log z minimised.
};

struct SizeSettings {
    // Beyond these the sums overflow, or need thousands of layers.
    static constexpr Interval branchingLimits{1.05, 1000};
    static constexpr Interval lambdaLimits{-20, 20};
    static constexpr Interval omegaLimits{1e-12, 1e12};
    static constexpr Interval logObjectsLimits{0, 100};
    static constexpr Interval nbarLimits{1e-6, 60};
    static constexpr int maxReferenceDepth = 60;
    static constexpr double usualObjects = 20'000;

    double branching = 2;
    double lambda = 0;
    double nbar = 25.0 / 7;
    double omega = 1;
    int referenceDepth = 5;
    Hold hold = Hold::Z;

    /// Whether n-bar is below L + 1, since an object has one term on each layer to choose from.
    bool nbarFitsReferenceDepth() const { return nbar < referenceDepth + 1; }
    bool isPossible() const { return hold != Hold::Z || nbarFitsReferenceDepth(); }
    /// The limit of L_opt log b / log |O| (eq. 44, with its first row corrected).
    double growthExponent() const;

    bool operator==(const SizeSettings&) const = default;
};

/// A rise of the optimal depth, which can be by several layers.
struct Transition {
    double logObjects = 0;
    int from = 0;
    int to = 0;
};

/// A depth's potential less that of another depth, and its two parts.
struct PotentialDifference {
    double freeEnergy = 0;
    double complexity = 0;

    double total() const { return freeEnergy + complexity; }
};

/// L_opt as a function of |O|: the global minimum over whole L, by exact summation.
class Staircase
{
public:
    /// The settings must be possible. All that follows holds up to `maxLogObjects`.
    Staircase(const SizeSettings& settings, double maxLogObjects);

    const SizeSettings& settings() const { return m_settings; }
    double maxLogObjects() const { return m_maxLogObjects; }
    /// The least depth considered: floor(n-bar) where n-bar is held, and otherwise 0.
    int leastDepth() const { return m_layers.front().gas.tree.depth; }
    /// The greatest depth considered, which is well past the deepest optimum.
    int greatestDepth() const { return m_layers.back().gas.tree.depth; }
    const LayeredGas& gasAt(int depth) const { return m_layers[depth - leastDepth()].gas; }

    /// The steps in ascending order, from the least depth on. The first ones may lie below |O| = 1.
    const std::vector<Transition>& transitions() const { return m_transitions; }
    int optimalDepth(double logObjects) const;
    /// The potential at one depth less that at another. It is summed from the steps between them,
    /// since at |O| = e^60 the potential itself has no digits left for them.
    PotentialDifference potentialFrom(int baseDepth, int depth, double logObjects) const;

    struct TrendPoint {
        double logObjects = 0;
        double depth = 0;
    };
    /// The minimum over real L of eq. 26's leading term with eq. 27. Empty where nothing grows.
    std::vector<TrendPoint> trend() const;

private:
    struct Layer {
        LayeredGas gas;
        double addedGain = 0; ///< For each object, over the tree with one layer less.
    };

    Layer nextLayer() const;

    SizeSettings m_settings;
    double m_maxLogObjects;
    std::vector<Layer> m_layers;
    std::vector<Transition> m_transitions;
};

} // namespace termfield
