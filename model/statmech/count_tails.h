// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/count_likelihood.h"

namespace termfield {

/// Natural logs of P(F <= count) and P(F >= count). On real data they pass -16,000, where a
/// library's tail functions have long since returned 0.
struct LogTails {
    double lower = 0;
    double upper = 0;
};

LogTails logTails(double count, const CountLaw& law);

/// log10 of min(1, twice the smaller tail).
double log10TwoSidedP(double count, const CountLaw& law);

/// The least count whose lower tail reaches the probability.
double countQuantile(double probability, const CountLaw& law);

} // namespace termfield
