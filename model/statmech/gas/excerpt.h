// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/gas/simulation_lattice.h"

namespace termfield {

/// An Excerpt is the part of a lattice that is small enough to be drawn cell by cell.
struct Excerpt {
    static constexpr std::size_t maxTerms = 63;
    static constexpr std::size_t maxObjects = 30;

    /// The terms nearest to the root. Each comes after all of its parents.
    std::vector<Node> terms;
    /// Some objects, evenly spread over the classes.
    std::vector<std::size_t> objects;

    /// Where a term stands in a drawing of the tree, with the roots at depth 0.
    struct Place {
        double x = 0;
        double depth = 0;
        std::vector<std::size_t> parents; ///< As positions in `terms`.
    };
    std::vector<Place> places; ///< In the order of `terms`.
};

Excerpt excerptOf(const SimulationLattice& lattice);

} // namespace termfield
