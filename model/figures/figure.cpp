// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/figure.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace termfield {

void Figure::addCurve(QList<QPointF> points, const LineStyle& style, const QString& labelHtml)
{
    curves.push_back({std::move(points), style});
    if (!labelHtml.isEmpty()) {
        key.push_back({.labelHtml = labelHtml, .line = style});
    }
}

void Figure::addMark(QPointF at, const MarkStyle& style, Item item)
{
    marks.push_back({at, item, static_cast<std::uint32_t>(markStyles.size())});
    markStyles.push_back(style);
}

void Figure::sortMarks()
{
    std::ranges::sort(marks, {}, [](const Mark& mark) {
        return std::tuple(mark.style, mark.at.x(), mark.at.y(), mark.item);
    });
}

void Figure::removeCursors()
{
    std::erase_if(marks, [this](const Mark& mark) { return markStyles[mark.style].isCursor; });
    std::erase_if(key, [](const KeyEntry& entry) { return entry.mark && entry.mark->isCursor; });
}

QString Figure::labelId(const PointLabel& label) const
{
    return idOf && label.item != noItem ? idOf(label.item) : label.text;
}

void Figure::frame(const QRectF& view)
{
    x.range = {view.left(), view.right()};
    y.range = {view.top(), view.bottom()};
}

QRectF Figure::homeView() const
{
    Bounds bounds;
    for (const Mark& mark : marks) {
        bounds.add(mark.at);
    }
    for (const Tile& tile : tiles) {
        bounds.add(tile.box.topLeft());
        bounds.add(tile.box.bottomRight());
    }
    for (const Curve& curve : curves) {
        for (const QPointF& point : curve.points) {
            bounds.add(point);
        }
    }
    QRectF view = bounds.padded(0.04);
    if (x.range) {
        view = {x.range->low, view.top(), x.range->length(), view.height()};
    }
    if (y.range) {
        view = {view.left(), y.range->low, view.width(), y.range->length()};
    }
    return view;
}

void Bounds::add(QPointF point)
{
    if (isFinite(point)) {
        m_x = {std::min(m_x.low, point.x()), std::max(m_x.high, point.x())};
        m_y = {std::min(m_y.low, point.y()), std::max(m_y.high, point.y())};
    }
}

QRectF Bounds::padded(double margin) const
{
    if (isEmpty()) {
        return {0, 0, 1, 1};
    }
    const auto padding = [margin](const Range& range) {
        const double size = std::max(std::abs(range.low), std::abs(range.high));
        return range.length() > 1e-9 * size ? margin * range.length() : std::max(0.5, 0.05 * size);
    };
    return {QPointF(m_x.low - padding(m_x), m_y.low - padding(m_y)),
            QPointF(m_x.high + padding(m_x), m_y.high + padding(m_y))};
}

KeyEntry fieldScaleKey(const QString& labelHtml)
{
    constexpr int stepsEachWay = 5;
    KeyEntry entry{labelHtml};
    for (int step = -stepsEachWay; step <= stepsEachWay; ++step) {
        entry.ramp.push_back(fieldColour(-fieldScaleLimit * step / stepsEachWay));
    }
    const int factor = qRound(std::exp(fieldScaleLimit) / 10) * 10;
    entry.rampStart = QCoreApplication::translate("Figure", "%1× less").arg(factor);
    entry.rampEnd = QCoreApplication::translate("Figure", "%1× more").arg(factor);
    return entry;
}

} // namespace termfield
