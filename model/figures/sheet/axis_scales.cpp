// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/sheet/axis_scales.h"

#include <algorithm>
#include <cmath>

namespace termfield {
namespace {

/// Below its scale, a logarithmic axis has only the row for zero.
std::optional<double> zeroRow(const Axis& axis)
{
    const auto tick = std::ranges::find_if(axis.specialTicks, [&](const Tick& special) {
        return special.position < axis.scaleHolds.low;
    });
    return tick == axis.specialTicks.end() ? std::nullopt : std::optional(tick->position);
}

double& along(QPointF& point, Qt::Orientation direction)
{
    return direction == Qt::Horizontal ? point.rx() : point.ry();
}

/// Calls the function for the place of each mark, label and text, and each point of a line.
void forEachPoint(Figure& figure, const std::function<void(QPointF&)>& visit)
{
    std::ranges::for_each(figure.marks, visit, &Mark::at);
    std::ranges::for_each(figure.labels, visit, &PointLabel::at);
    std::ranges::for_each(figure.texts, visit, &FixedText::at);
    for (auto* lines : {&figure.curves, &figure.links}) {
        for (Curve& line : *lines) {
            std::ranges::for_each(line.points, visit);
        }
    }
}

/// The same line, with points at every few hundredths of the view.
QList<QPointF> subdivided(const QList<QPointF>& line, const QRectF& view)
{
    QList<QPointF> points = line.first(std::min<qsizetype>(line.size(), 1));
    for (qsizetype end = 1; end < line.size(); ++end) {
        const QPointF step = line[end] - line[end - 1];
        const double share = std::abs(step.x() / view.width()) + std::abs(step.y() / view.height());
        const int parts = std::isfinite(share) ? static_cast<int>(std::min(50 * share, 200.0)) : 0;
        for (int part = 1; part < parts; ++part) {
            points << line[end - 1] + step * part / parts;
        }
        points << line[end];
    }
    return points;
}

} // namespace

bool hasNumbers(const Axis& axis)
{
    return axis.scale != Axis::Scale::Named && axis.scale != Axis::Scale::Hidden;
}

bool canRescale(const Axis& axis)
{
    return hasNumbers(axis) && axis.scale != Axis::Scale::Depth;
}

double valueAt(const Axis& axis, double position)
{
    if (axis.scale != Axis::Scale::Log) {
        return axis.scale == Axis::Scale::Depth ? 0 - position : position;
    }
    // The rounding undoes that of the logarithm, so that a count is whole again.
    return position == zeroRow(axis) ? 0
                                     : QString::number(std::pow(10, position), 'g', 13).toDouble();
}

double positionOf(const Axis& axis, double value)
{
    if (axis.scale != Axis::Scale::Log) {
        return valueAt(axis, value);
    }
    return value == 0 ? zeroRow(axis).value_or(qQNaN()) : std::log10(value);
}

std::size_t rescale(Figure& figure, Qt::Orientation direction, bool isLog)
{
    Axis& axis = direction == Qt::Horizontal ? figure.x : figure.y;
    if (!canRescale(axis) || isLog == (axis.scale == Axis::Scale::Log)) {
        return 0;
    }
    const QRectF oldView = figure.homeView();
    const Axis old =
        std::exchange(axis, {axis.titleHtml, isLog ? Axis::Scale::Log : Axis::Scale::Linear});
    const double oldLength = direction == Qt::Horizontal ? oldView.width() : oldView.height();
    const auto moved = [&](double position) {
        // What lies beyond the scale stands for no value, and keeps its share of the axis.
        const double beyond = isLog ? 0 : std::max(position - old.scaleHolds.high, 0.0);
        return positionOf(axis, valueAt(old, position - beyond)) * (1 + 2 * beyond / oldLength);
    };
    std::size_t lost = 0;
    const auto move = [&](QPointF& point) {
        double& position = along(point, direction);
        position = std::isfinite(position) ? moved(position) : qQNaN();
    };

    for (const Tick& tick : old.specialTicks) {
        if (tick.position > old.scaleHolds.high) {
            axis.specialTicks.push_back({moved(tick.position), tick.labelHtml});
            axis.scaleHolds.high = moved(old.scaleHolds.high);
        }
    }
    forEachPoint(figure, [&](QPointF point) {
        const bool wasDrawn = isFinite(point);
        move(point);
        lost += wasDrawn && !isFinite(point) ? 1 : 0;
    });
    // A power law is given by its ends, and is no straight line on another scale.
    for (Curve& curve : figure.curves) {
        curve.points = subdivided(curve.points, oldView);
    }
    forEachPoint(figure, move);
    std::erase_if(figure.marks, [](const Mark& mark) { return !isFinite(mark.at); });
    std::erase_if(figure.texts, [](const FixedText& text) { return !isFinite(text.at); });
    lost -=
        std::erase_if(figure.labels, [](const PointLabel& label) { return !isFinite(label.at); });

    // Bars and bands that reach zero end at the foot of a logarithmic axis.
    Figure content = figure;
    content.tiles.clear();
    for (const Tile& tile : figure.tiles) {
        for (QPointF corner : {tile.box.topLeft(), tile.box.bottomRight()}) {
            move(corner);
            content.marks.push_back({corner});
        }
    }
    const QRectF view = content.homeView();
    axis.range = direction == Qt::Horizontal ? Range{view.left(), view.right()}
                                             : Range{view.top(), view.bottom()};
    const auto moveOrDrop = [&](QPointF& point) {
        move(point);
        along(point, direction) = isFinite(point) ? along(point, direction) : axis.range->low;
    };
    for (Band& band : figure.bands) {
        std::ranges::for_each(band.outline, moveOrDrop);
    }
    for (Tile& tile : figure.tiles) {
        std::array corners{tile.box.topLeft(), tile.box.bottomRight()};
        std::ranges::for_each(corners, moveOrDrop);
        tile.box = {corners[0], corners[1]};
    }
    return lost + std::erase_if(figure.tiles, [](const Tile& tile) { return tile.box.isEmpty(); });
}

void shareRange(Figure& figure, const Axis& other, Qt::Orientation direction)
{
    Axis& axis = direction == Qt::Horizontal ? figure.x : figure.y;
    for (std::size_t index = 0; Tick& tick : axis.specialTicks) {
        const double theirs = other.specialTicks[index++].position;
        const double outer = tick.position < axis.scaleHolds.low ? std::min(tick.position, theirs)
                                                                 : std::max(tick.position, theirs);
        const auto move = [&](QPointF& point) {
            double& position = along(point, direction);
            position = position == tick.position ? outer : position;
        };
        forEachPoint(figure, move);
        for (Band& band : figure.bands) {
            std::ranges::for_each(band.outline, move);
        }
        tick.position = outer;
    }
    const auto united = [](Range a, Range b) {
        return Range{std::min(a.low, b.low), std::max(a.high, b.high)};
    };
    axis.range = united(*axis.range, *other.range);
    axis.scaleHolds = united(axis.scaleHolds, other.scaleHolds);
}

} // namespace termfield
