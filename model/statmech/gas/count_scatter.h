// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/fit.h"

namespace termfield {

/// A CountScatter holds the counts of all terms beside the 95% band of a model.
struct CountScatter {
    struct Point {
        double logShare = 0;
        double count = 0;
        int side = 0; ///< -1 below the band, 1 above it.
    };
    struct Slice {
        double logShare = 0;
        double expected = 0;
        Interval band;
    };

    Parameters parameters;
    std::vector<Point> points; ///< Terms that coincide share one.
    std::vector<Slice> slices; ///< One for each N_t, ascending.
    double terms = 0;
    double termsOutside = 0;
};

CountScatter scatterOf(const TermGroups& groups, const Parameters& parameters);

/// Real annotations under the best fit of each model.
struct RealCounts {
    CountScatter paper;
    CountScatter randomField;
};

} // namespace termfield
