// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/gas/simulation_lattice.h"
#include "model/statmech/log_math.h"
#include "model/statmech/term_groups.h"

#include <map>

namespace termfield {

/// The Hamiltonian times beta, which is all that the particles feel:
///   beta H = -sum of n_ot logOdds_ot - coupling * sum over edges of n_ot n_o,parent
struct GasFields {
    std::vector<double> logOdds;       ///< Of a valid cell, by Node: -beta (v_t - mu), eq. 6.
    double invalidLogOdds = -infinity; ///< -beta (h - mu), eq. 5.
    double coupling = 0;               ///< beta J. Positive draws a term and its parent together.
};

/// The gas's controls. Energies are held multiplied by beta, so they stay finite at lambda = 0,
/// where the paper's tie beta = |lambda| makes the temperature infinite.
struct GasSettings {
    /// beta v_t^(0) = lambda log N_t and beta mu = log z (eq. 17). Sigma is the spread of random
    /// fields that every term gets on top.
    Parameters parameters;
    std::map<Node, double> betaDeltaV; ///< Planted on single terms; positive means under-used.
    double betaH = infinity;
    double betaJ = 0;

    /// Changes the temperature by a factor while v_t, mu, h and J stay as they are.
    void heatBy(double factor);
    void plantOnSubtree(const Dag& dag, Node top, double shift);
    double plantedOn(Node term) const
    {
        return betaDeltaV.contains(term) ? betaDeltaV.at(term) : 0;
    }
    GasFields fields(const SimulationLattice& lattice, std::uint64_t seed) const;

    bool operator==(const GasSettings&) const = default;
};

/// The n-bar of the ideal gas without planted fields: the sum of N_t p_t.
double termsPerObject(const SimulationLattice& lattice, const Parameters& parameters);
/// The limit of that as z grows: the mean number of terms that apply to an object.
double mostTermsPerObject(const SimulationLattice& lattice);
/// The log z that gives this n-bar, which must lie strictly between 0 and mostTermsPerObject().
double logZForTermsPerObject(const SimulationLattice& lattice, double lambda, double nbar);

} // namespace termfield
