// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

namespace termfield {

/// The analyses that one dataset gives under one set of options, with what they share.
struct Study {
    Dataset dataset;
    Hierarchy hierarchy;
    Tally tally;
    /// One for each namespace that was asked for, sorted by name; never empty.
    std::vector<std::shared_ptr<const Analysis>> analyses;
};

/// The counts under the options' filter. Of annotations that include their terms' ancestors, only
/// each object's most specific ones are counted, unless the options or the data say otherwise.
Tally tallyRows(const Dataset& dataset, const Hierarchy& hierarchy, const AnalysisOptions& options,
                const Progress& progress = {});

/// Throws AnalysisError and Cancelled.
Study runStudy(const Dataset& dataset, const AnalysisOptions& options,
               const Progress& progress = {});

} // namespace termfield
