// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dataset.h"
#include "model/statmech/fit.h"
#include "model/statmech/gas/exact_gas.h"
#include "model/statmech/gas/lattice_gas.h"

namespace termfield {

/// The values behind simulated data.
struct SimulationTruth {
    Parameters parameters;
    std::map<TermIndex, double> betaDeltaV;
    /// False with a finite h or a coupling, which the fitted model knows nothing of.
    bool isIdeal = true;
};

/// The id of a simulated object: o1, o2 ...
std::string objectName(std::size_t object);

/// An Experiment is a running lattice gas with its averages and their exact values.
class Experiment
{
public:
    /// One point of the history. All three are totals over the lattice.
    struct Reading {
        double sweep = 0;
        double energy = 0;     ///< beta H at that moment
        double meanEnergy = 0; ///< Over the sweeps so far
        double entropy = 0;    ///< Eq. 14, at the occupancies so far
    };

    Experiment(std::shared_ptr<const SimulationLattice> lattice, const GasSettings& settings,
               std::uint64_t seed);

    const SimulationLattice& lattice() const { return m_gas.lattice(); }
    const LatticeGas& gas() const { return m_gas; }
    const GasSettings& settings() const { return m_settings; }
    std::uint64_t seed() const { return m_seed; }
    /// Changes the fields. The particles stay where they are, and the averages start again.
    void setSettings(const GasSettings& settings);
    void flip(std::size_t object, Node term) { m_gas.flip(object, term); }

    /// Updates the next object. After the last one a sweep is complete, and is averaged in.
    void updateNextObject();
    /// The number of objects that are still to be updated in this sweep.
    std::size_t objectsLeftInSweep() const { return lattice().objects() - m_nextObject; }
    void finishSweep();
    /// Does that many sweeps, but stops once it has drawn `mostCells` cells.
    void run(std::size_t sweeps, double mostCells);

    std::size_t sweeps() const { return m_sweeps; }
    /// The number of particles.
    std::size_t annotations() const;
    // Before the first sweep is complete, these three give the present state.
    double meanCount(Node term) const;
    /// The mean occupancy of the term's valid cells. Nothing if it has none.
    std::optional<double> meanOccupancy(Node term) const;
    double meanPairs(Node term) const; ///< Of LatticeGas::pairCount()
    // These two need two sweeps.
    std::optional<double> countVariance(Node term) const;
    std::optional<double> energyVariance() const;
    /// The readings: one for every sweep at first, and then ever fewer.
    const std::vector<Reading>& history() const { return m_history; }

    // These two ignore the coupling.
    double idealOccupancy(Node term) const; ///< p_t, eq. 6
    double idealCount(Node term) const;     ///< C_t, eq. 9, with the mis-annotations

    // These are worked out when they are first asked for.
    const ExactGas& exact() const;
    double exactOccupancy(Node term) const;
    double exactCount(Node term) const { return exact().terms[term].count; }
    /// The curves for a term, if the gas is at this finite temperature.
    const GasResponse& response(Node term, double temperature) const;

    /// The law of a count if only lambda and z acted, against which anomalies show.
    CountLaw baselineLaw(Node term) const;

    /// The present particles as annotations, with the objects' classes.
    Dataset sample() const;
    SimulationTruth truth() const;

private:
    double invalidCells(Node term) const
    {
        return lattice().objects() - lattice().applicable[term];
    }
    double entropyOfAverages() const;
    void recordSweep();

    std::uint64_t m_seed;
    GasSettings m_settings;
    LatticeGas m_gas;
    std::size_t m_nextObject = 0;
    std::size_t m_sweeps = 0;
    struct Sums {
        double valid = 0;
        double invalid = 0;
        double squares = 0;
        double pairs = 0;
    };
    std::vector<Sums> m_sums; ///< By Node, over the sweeps.
    double m_meanEnergy = 0;
    double m_energyDeviations = 0; ///< The sum of their squares, by Welford's method.
    std::vector<Reading> m_history;
    mutable std::optional<ExactGas> m_exact;
    mutable std::map<std::pair<Node, double>, GasResponse> m_responses;
};

/// What a simulation will come to.
struct SimulationForecast {
    double annotations = 0;
    double cellsDrawn = 0;
};

/// Estimates that from a short trial with a few objects, since a coupling can fill the lattice.
SimulationForecast forecastOf(const SimulationLattice& lattice, const GasSettings& settings,
                              std::uint64_t seed, std::size_t sweeps);

} // namespace termfield
