// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/gas/gas_settings.h"

namespace termfield {

/// An ExactGas holds the equilibrium values of a gas, as totals over its objects.
struct ExactGas {
    struct Term {
        double validCount = 0;
        double count = 0;    ///< C_t, eq. 9, with the mis-annotations.
        double variance = 0; ///< Of the count.
        /// The objects that the term applies to, and that carry both it and its first parent.
        double pairs = 0;
        double pairsByChance = 0; ///< The same if the two cells were independent.
    };

    std::vector<Term> terms;   ///< By Node.
    double energy = 0;         ///< The mean of beta H.
    double energyVariance = 0; ///< Of beta H, which is also the heat capacity.
    double entropy = 0;
    /// Set if there is a coupling, but these are the values without it.
    bool ignoresCoupling = false;
};

/// Solves the gas. A coupling is allowed for on a tree, if that takes no more than `mostCells`: the
/// cells that can be filled, counted once for each class of objects.
ExactGas solveGas(const SimulationLattice& lattice, const GasFields& fields,
                  double mostCells = 100'000);

/// A GasResponse holds exact curves along which either mu or T moves, and all else is held.
struct GasResponse {
    static constexpr double leastTemperature = 0.1;
    static constexpr double mostTemperature = 100;

    using Points = std::vector<std::pair<double, double>>;
    Points occupancyByMu; ///< Of one term's valid cells, like the next.
    Points occupancyByTemperature;
    Points heatCapacity; ///< Of the whole lattice, by temperature.
    bool ignoresCoupling = false;
};

/// The curves through the gas that has these fields at this finite temperature and this mu.
GasResponse responseOf(const SimulationLattice& lattice, const GasFields& fields, Node term,
                       double temperature, double mu);

} // namespace termfield
