// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/size/layer_sums.h"

namespace termfield {

/// Li2(-e^u). Boost.Math has no dilogarithm, and z a^L itself can overflow.
double dilogarithmOfMinusExp(double u);

/// Eq. 27's closed form for LayeredGas::gain(), with the bounds of eq. A.3.
struct GainApproximation {
    double value = 0;
    double lowerBound = 0;
    double upperBound = 0;
};

GainApproximation approximateGain(const LayeredGas& gas);

/// The derivative of eq. 27 by L, at fixed z and any real depth. Deep in the tree it becomes that
/// of eq. 37 for lambda < 0 and of eq. 40 for lambda > 0; at lambda = 0, where those two fail, it
/// is the exact log(1 + z).
double approximateGainSlope(const LayeredGas& gas, double depth);

} // namespace termfield
