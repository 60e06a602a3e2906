// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <functional>

namespace termfield {

// Boost.Math behind plain functions, because it is too slow to compile for a header.

/// The log of the binomial coefficient.
double logChoose(double n, double k);

/// log10 of the two-sided p-value of Pearson's r over `pairs` observations; |r| < 1, pairs > 2.
double log10CorrelationP(double r, double pairs);

struct Minimum {
    double at = 0;
    double value = 0;
};

/// Brent's method, for a function with one minimum in the interval.
Minimum minimise(const std::function<double(double)>& function, double low, double high,
                 int bits = 26);

/// A root of the function, which must have opposite signs at the two ends.
double findRoot(const std::function<double(double)>& function, double low, double high);

} // namespace termfield
