// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/gas/gas_settings.h"
#include "model/support/random.h"

#include <queue>

namespace termfield {

/// The particles on the lattice of objects and terms, moved by Gibbs sampling. Objects do not
/// interact, and without a coupling one update of an object is an exact draw from eq. 6.
class LatticeGas
{
public:
    /// Makes a gas without particles.
    LatticeGas(std::shared_ptr<const SimulationLattice> lattice, GasFields fields,
               std::uint64_t seed);

    const SimulationLattice& lattice() const { return *m_lattice; }
    const GasFields& fields() const { return m_fields; }
    /// Changes the fields. Particles in cells now forbidden vanish, to keep the energy finite.
    void setFields(GasFields fields);

    /// Draws each of the object's cells anew, in the order of the terms.
    void updateObject(std::size_t object);

    /// The terms of the object's occupied cells, ascending.
    std::span<const Node> termsOf(std::size_t object) const { return m_termsOfObject[object]; }
    bool isOccupied(std::size_t object, Node term) const;
    /// What flipping a cell would add to beta H: infinite for a forbidden one.
    double flipCost(std::size_t object, Node term) const;
    /// Fills or empties a cell, unless it is forbidden.
    void flip(std::size_t object, Node term);

    std::uint32_t validCount(Node term) const { return m_validCounts[term]; }
    std::uint32_t invalidCount(Node term) const { return m_invalidCounts[term]; }
    /// The term's count, f_t.
    std::uint32_t count(Node term) const { return validCount(term) + invalidCount(term); }
    /// The objects that the term applies to, and that carry both it and its first parent.
    std::uint32_t pairCount(Node term) const { return m_pairCounts[term]; }
    /// The cells that have been drawn so far, which is a measure of the work done.
    double cellsDrawn() const { return m_cellsDrawn; }
    /// beta H of eq. 4, with the coupling.
    double energy() const;

private:
    double logOddsOf(bool isValid, Node term) const;
    int occupiedNeighbours(Node term) const;
    void queueNeighbours(Node term);
    void set(Node term, bool isValid, bool occupied);
    std::size_t nextStray(std::size_t from);
    void removeStrays();
    void countPairs(std::size_t object, int change);
    void load(std::size_t object);
    void store(std::size_t object);

    std::shared_ptr<const SimulationLattice> m_lattice;
    GasFields m_fields;
    RandomEngine m_random;
    std::vector<std::vector<Node>> m_termsOfObject;
    std::vector<std::uint32_t> m_validCounts;
    std::vector<std::uint32_t> m_invalidCounts;
    std::vector<std::uint32_t> m_pairCounts;
    std::int64_t m_occupiedEdges = 0;
    double m_cellsDrawn = 0;

    // The object that is being changed, spread out by Node.
    std::vector<std::uint8_t> m_isOccupied;
    std::vector<std::uint8_t> m_isValid;
    std::vector<Node> m_filled;
    std::priority_queue<Node, std::vector<Node>, std::greater<>> m_queue;
};

} // namespace termfield
