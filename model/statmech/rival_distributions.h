// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/power_law.h"

namespace termfield {

/// Vuong's test between the power law and a rival, both fitted to the values from xmin on.
struct RivalComparison {
    double logLikelihoodRatio = 0; ///< Positive favours the power law.
    double statistic = 0;          ///< Standard normal if the two fit equally well.
    double p = 1;                  ///< Two-sided.
};

/// Tests the power law against a lognormal rounded to whole numbers.
RivalComparison compareWithLognormal(const Histogram& bins, const PowerLaw& law);
/// Tests the power law against the discrete exponential, that is, a geometric law.
RivalComparison compareWithExponential(const Histogram& bins, const PowerLaw& law);

} // namespace termfield
