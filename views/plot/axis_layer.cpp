// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/axis_layer.h"

#include "model/figures/axis_ticks.h"
#include "views/plot/figure_style.h"

#include <QPainter>

namespace termfield {
namespace {

constexpr double tickLength = 4;
constexpr double labelOffset = tickLength + 3;

} // namespace

const RichText& AxisLayer::labelOf(const Tick& tick)
{
    RichText& label = m_labels[tick.labelHtml];
    label.set(tick.labelHtml, font(11));
    return label;
}

QMarginsF AxisLayer::layOut()
{
    constexpr std::size_t mostKept = 300;
    if (m_labels.size() > mostKept) {
        m_labels.clear();
    }
    double widest = 0;
    for (const Tick& tick : state().yTicks) {
        widest = std::max(widest, (figure().y.showsLabels ? labelOf(tick).size().width() : 0) +
                                      labelOffset);
    }
    // In strides on the screen, so that the plot does not shake as the labels change.
    const double stride = state().isExport ? 1 : 8;
    const double below = figure().x.showsLabels ? 23 : 7;
    return {stride * std::ceil(widest / stride) + 3, 6, 14, state().xTicks.empty() ? 4 : below};
}

void AxisLayer::paintMinorTicks(QPainter& painter) const
{
    const auto& [view, area] = viewport();
    constexpr double length = 0.55 * tickLength;
    for (const double x : minorTicksFor(figure().x, {view.left(), view.right()}, state().xTicks)) {
        painter.fillRect(
            QRectF(viewport().toScene(QPointF(x, 0)).x() - 0.3, area.bottom(), 0.6, length + 0.5),
            themed(ink::quiet));
    }
    for (const double y : minorTicksFor(figure().y, {view.top(), view.bottom()}, state().yTicks)) {
        painter.fillRect(QRectF(area.left() - length - 0.5,
                                viewport().toScene(QPointF(0, y)).y() - 0.3, length, 0.6),
                         themed(ink::quiet));
    }
}

void AxisLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const QRectF& area = viewport().area;
    const auto rule = [painter, this](const QRectF& box) {
        painter->fillRect(box, themed(ink::quiet));
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, state().isExport);
    if (state().style.hasMinorTicks) {
        paintMinorTicks(*painter);
    }
    if (figure().x.scale != Axis::Scale::Hidden) {
        rule({area.left() - 1, area.bottom(), area.width() + 1, 1});
    }
    if (figure().y.scale != Axis::Scale::Hidden) {
        rule({area.left() - 1, area.top(), 1, area.height() + 1});
    }

    // A label that would touch the one before it is left out.
    double taken = 0;
    for (const Tick& tick : state().xTicks) {
        const double x = viewport().toScene(QPointF(tick.position, 0)).x();
        const RichText& label = labelOf(tick);
        const double width = label.size().width();
        const double left = std::min(x - width / 2, boundingRect().right() - width - 1);
        rule({x - 0.5, area.bottom(), 1, tickLength});
        if (left >= taken && figure().x.showsLabels) {
            label.draw(*painter, {left, area.bottom() + labelOffset}, themed(ink::text));
            taken = left + width + 2;
        }
    }
    taken = boundingRect().bottom();
    for (const Tick& tick : state().yTicks) {
        const double y = viewport().toScene(QPointF(0, tick.position)).y();
        const RichText& label = labelOf(tick);
        const QSizeF size = label.size();
        rule({area.left() - tickLength, y - 0.5, tickLength, 1});
        if (y + size.height() / 2 <= taken && figure().y.showsLabels) {
            label.draw(*painter, {area.left() - labelOffset - size.width(), y - size.height() / 2},
                       themed(ink::text));
            taken = y - size.height() / 2 + 2;
        }
    }
    painter->restore();
}

} // namespace termfield
