// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/figure.h"

namespace termfield {

/// Round values within the range, about `wanted` of them at most, in ascending order.
/// QLogValueAxis is not used: it prints 0.00 for small values, and has no ticks inside a decade.
std::vector<Tick> ticksFor(const Axis& axis, Range range, int wanted);

} // namespace termfield
