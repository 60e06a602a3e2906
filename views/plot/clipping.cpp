// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/clipping.h"

#include "model/figures/figure.h"

#include <array>

namespace termfield {
namespace {

/// How far inside each of the box's four sides a point lies; negative outside.
std::array<double, 4> insets(QPointF point, const QRectF& box)
{
    return {point.x() - box.left(), box.right() - point.x(), point.y() - box.top(),
            box.bottom() - point.y()};
}

/// The part of a segment that is in the box, as fractions of it (Liang and Barsky).
std::pair<double, double> visiblePart(QPointF from, QPointF to, const QRectF& box)
{
    double enter = 0;
    double leave = isFinite(from) && isFinite(to) ? 1 : -1;
    const auto starts = insets(from, box);
    const auto ends = insets(to, box);
    for (std::size_t side = 0; side < starts.size(); ++side) {
        if (starts[side] < 0 && ends[side] < 0) {
            leave = -1;
        } else if (starts[side] < 0) {
            enter = std::max(enter, starts[side] / (starts[side] - ends[side]));
        } else if (ends[side] < 0) {
            leave = std::min(leave, starts[side] / (starts[side] - ends[side]));
        }
    }
    return {enter, leave};
}

} // namespace

QList<QList<QPointF>> clipLine(const QList<QPointF>& points, const QRectF& box)
{
    QList<QList<QPointF>> pieces;
    bool continues = false;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QPointF from = points[i - 1];
        const QPointF span = points[i] - from;
        const auto [enter, leave] = visiblePart(from, points[i], box);
        if (enter < leave) {
            if (!continues) {
                pieces.append(QList<QPointF>{from + enter * span});
            }
            pieces.back().append(from + leave * span);
        }
        continues = enter < leave && leave == 1;
    }
    return pieces;
}

} // namespace termfield
