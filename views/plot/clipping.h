// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QList>
#include <QRectF>

namespace termfield {

// QSvgGenerator drops a painter's clipping, so geometry is cut before it is drawn.

/// The pieces of a line that lie in the box. A point that is not finite also ends a piece.
QList<QList<QPointF>> clipLine(const QList<QPointF>& points, const QRectF& box);

} // namespace termfield
