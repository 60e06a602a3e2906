// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"

namespace termfield {

/// Whether an axis shows numbers, so that it can be given a range.
bool hasNumbers(const Axis& axis);
/// Whether it can also be made logarithmic or linear.
bool canRescale(const Axis& axis);

/// The value at a position on the axis, and the reverse. A logarithmic axis has no finite position
/// for a value below zero, nor for zero unless it has a row for that.
double valueAt(const Axis& axis, double position);
double positionOf(const Axis& axis, double value);

/// Makes one axis of a figure logarithmic or linear, and moves all that is drawn. Returns the
/// number of points, boxes and texts that a logarithmic axis has no place for.
std::size_t rescale(Figure& figure, Qt::Orientation direction, bool isLog);

/// Widens an axis of a figure to cover another of its kind. Special ticks, such as the row for
/// zero, move out to those of the other with all that stands on them.
void shareRange(Figure& figure, const Axis& other, Qt::Orientation direction);

} // namespace termfield
