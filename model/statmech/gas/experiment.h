// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dataset.h"
#include "model/statmech/fit.h"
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

/// An Experiment is a running lattice gas with its averages and their exact values. Those are the
/// ideal gas's: they hold for any h and planted fields, but ignore the coupling.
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

    std::size_t sweeps() const { return m_sweeps; }
    // Before the first sweep is complete, these two give the present state.
    double meanCount(Node term) const;
    /// The mean occupancy of the term's valid cells. Nothing if it has none.
    std::optional<double> meanOccupancy(Node term) const;
    /// The readings: one for every sweep at first, and then ever fewer.
    const std::vector<Reading>& history() const { return m_history; }

    double exactOccupancy(Node term) const; ///< p_t, eq. 6
    double exactCount(Node term) const;     ///< C_t, eq. 9, with the mis-annotations
    double exactEnergy() const;
    double exactEntropy() const; ///< Eq. 14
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
    /// The sum over all cells of a function of their exact log-odds.
    double sumOverCells(double (*ofOdds)(double)) const;
    double entropyOfAverages() const;
    void recordSweep();

    std::uint64_t m_seed;
    GasSettings m_settings;
    LatticeGas m_gas;
    std::size_t m_nextObject = 0;
    std::size_t m_sweeps = 0;
    std::vector<double> m_validSums;
    std::vector<double> m_invalidSums;
    double m_energySum = 0;
    std::vector<Reading> m_history;
};

} // namespace termfield
