// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QColor>
#include <QPolygonF>

namespace termfield {

/// The field at which the scale reaches its strongest colour. It is fixed, so figures compare.
inline constexpr double fieldScaleLimit = 5;

/// The one diverging scale: blue for under-use (positive) and orange for over-use (negative),
/// which people with any common colour blindness can tell apart.
QColor fieldColour(double field);

/// Black or white, whichever can be read on the background.
QColor inkOn(const QColor& background);

enum class Shape { Circle, TriangleUp, TriangleDown, Square, Diamond };

/// The shape that goes with a colour, which never stands alone: under-use points down, over-use up.
Shape fieldShape(double field);

/// A triangle about as heavy as a circle of the given diameter.
QPolygonF triangleAt(QPointF centre, double size, Shape shape);

} // namespace termfield
