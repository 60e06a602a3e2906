// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"

namespace termfield {

/// The least of 1, 2 or 5 times a power of ten that is at least `least`, which must be positive.
/// An axis that ends there holds still while a slider moves.
double roundStep(double least);

/// Round values within the range, about `wanted` of them at most, in ascending order.

std::vector<Tick> ticksFor(const Axis& axis, Range range, int wanted, const QLocale& locale);
/// The positions of the small ticks between those.
std::vector<double> minorTicksFor(const Axis& axis, Range range, const std::vector<Tick>& ticks);

} // namespace termfield
