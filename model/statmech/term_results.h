// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/fit.h"

namespace termfield {

enum class TermState : std::uint8_t {
    Measured,
    Unused,    ///< f_t = 0
    Saturated, ///< f_t >= |O| N_t, where eq. 11 has no value
    Masked,    ///< Outside the fit: by a mask, or because N_t = 0
};

/// A TermResult holds the statistics of the terms in one TermGroup. Positive fields mean under-use.
struct TermResult {
    double expected = 0; ///< C*_t, eq. 18
    double shrunkenField = 0;
    double log10P = 0;
    double log10Q = 0; ///< After Benjamini-Hochberg.
    bool significant = false;

    // Eq. 20 and its parts. They need a measured term, and those divided by |lambda| need
    // lambda != 0.
    std::optional<double> betaDeltaV;
    std::optional<double> deltaV;
    std::optional<double> thresholdedDeltaV;
    std::optional<double> estimatedField; ///< Eq. 11
    std::optional<double> intrinsicField; ///< Eq. 17
};

TermState stateOf(double count, double share, double objects);

/// One result for each group.
std::vector<TermResult> assessTerms(const TermGroups& terms, const Parameters& parameters,
                                    double objects, double alpha, const Progress& progress = {});

/// The expected count and the central 95% of counts at one value of N_t.
struct CountBand {
    double share = 0;
    double expected = 0;
    Interval counts;
};

/// Bands at values of N_t that are evenly spaced in their logarithm, over the terms' range.
std::vector<CountBand> countBands(double firstLogShare, double lastLogShare,
                                  const Parameters& parameters, double objects,
                                  bool applicableObjectsKnown);

} // namespace termfield
