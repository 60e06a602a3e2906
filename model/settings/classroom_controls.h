// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/fit.h"

#include <span>
#include <vector>

namespace termfield {

/// A Control is a value that a slider or a lesson can set in the Classroom. Changes that come
/// together are applied in this order.
enum class Control {
    Reset, ///< Returns to Fig. 2 with the usual values.
    Graph, ///< A TreeRecipe::Kind, or openOntologyGraph.
    Branching,
    Depth,
    Objects,
    Seed,
    FreeField, ///< Cuts the tie beta = |lambda|.
    Lambda,
    LogZ,        ///< Is then held while lambda moves.
    Nbar,        ///< Likewise.
    Temperature, ///< Tied, it sets |lambda|. Free, it leaves the energies as they are.
    Mu,
    Sigma, ///< The spread of random fields on all terms, times beta.
    Term,  ///< The one that Field acts on, as its column in the lattice, from 1.
    WholeSubtree,
    // These three are beta Delta v, beta h and beta J under the tie, and else v_t, h and J.
    Field,
    H,
    Coupling,
    Planted, ///< The beta Delta v of ControlChange::node, whatever the tie.
    Speed,   ///< Sweeps in a second.
};

inline constexpr int openOntologyGraph = 3;

struct ControlSpec {
    Control control;
    const char* key; ///< In lesson files.
    Interval limits;
    bool topIsInfinite = false;

    bool isInfinite(double value) const { return topIsInfinite && value == limits.high; }
};

std::span<const ControlSpec> controlSpecs();
const ControlSpec& specOf(Control control);

/// Whether the control is on or off.
bool isSwitch(Control control);
bool hasSlider(Control control);

struct ControlChange {
    Control control;
    double value;
    std::uint32_t node = 0;

    bool operator==(const ControlChange&) const = default;
};

using ControlChanges = std::vector<ControlChange>;

} // namespace termfield
