// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

namespace termfield {

/// The analyses that one dataset gives under one set of options, with what they share.
struct Study {
    Dataset dataset;
    Hierarchy hierarchy;
    Tally tally;
    bool seemsPropagated = false; ///< The annotations seem to include their terms' ancestors.
    /// One for each namespace that was asked for, sorted by name; never empty.
    std::vector<std::shared_ptr<const Analysis>> analyses;
};

/// With every part of the filter applied.
Tally tallyRows(const Dataset& dataset, const Hierarchy& hierarchy, const RowFilter& filter,
                const Progress& progress = {});

/// Throws Refusal and Cancelled.
Study runStudy(const Dataset& dataset, const AnalysisOptions& options,
               const Progress& progress = {});

} // namespace termfield
