// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"
#include "model/statmech/size/staircase.h"

namespace termfield {

/// Eq. 22 for the graph cut at one depth, with a uniform prior over the leaves that this leaves.
struct DepthCut {
    std::size_t terms = 0;
    double gain = 0;        ///< The sum of N_t log(1 + z N_t^-lambda).
    double information = 0; ///< The sum of -log N_t.

    double potential(double objects, double omega) const
    {
        return omega * information - objects * gain;
    }
};

/// The cut at each depth from 0 to the graph's greatest, by longest path.
std::vector<DepthCut> cutAtEachDepth(const Dag& dag, const Parameters& parameters,
                                     const Progress& progress = {});

struct GrowthForecast {
    double objectFactor = 1;
    /// The leaves needed by the scaling law of eq. 44, if the present size suits the present data.
    double leaves = 0;
};

/// A SizeAssessment compares a real ontology with the optimal size. The data do not determine
/// omega, so it gives no verdict, only what would have to be true.
struct SizeAssessment {
    /// The ontology as a regular tree: its reference depth is the tree's depth.
    SizeSettings settings;
    double objects = 0;
    double leaves = 0;
    double observedNbar = 0;
    /// Set if the observed n-bar does not fit one path of the tree. settings.nbar is then what the
    /// fitted z gives.
    bool usesFittedZ = false;
    /// The omegas for which the present depth is optimal. Nothing if the staircase jumps over it.
    std::optional<Interval> omegaRange;
    std::vector<GrowthForecast> forecasts;
    std::vector<DepthCut> cuts;

    /// The depth of the cut with the least potential.
    std::size_t bestCut(double omega) const;
};

/// The settings that hold this gas's z, with its depth as the reference. Nothing beyond their
/// limits.
std::optional<SizeSettings> sizeSettingsOf(const LayeredGas& gas);

/// The assessment; nothing without a fit, or if the equivalent tree is beyond the settings' limits.
std::optional<SizeAssessment> assessSize(const Analysis& analysis, const Progress& progress = {});

/// The omegas for which the reference depth is the optimum at this |O|. settings.omega is ignored.
std::optional<Interval> omegaRangeOfReferenceDepth(SizeSettings settings, double objects);

} // namespace termfield
