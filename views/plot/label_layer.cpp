// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/label_layer.h"

#include "views/plot/figure_style.h"

#include <QPainter>

namespace termfield {

/// Knows where the marks and the labels so far are.
class LabelLayer::FreeSpace
{
public:
    explicit FreeSpace(const ChartState& state)
        : m_area(state.viewport.area), m_columns(cellOf(m_area.bottomRight()).x() + 1),
          m_marked(static_cast<std::size_t>(m_columns) * (cellOf(m_area.bottomRight()).y() + 1))
    {
        for (const Mark& mark : state.figure->marks) {
            const QPointF centre = state.viewport.toScene(mark.at);
            if (m_area.contains(centre) && !state.highlight.fades(mark.item)) {
                m_marked[cellOf(centre).y() * m_columns + cellOf(centre).x()] = true;
            }
        }
    }

    /// How many cells with marks a label would hide. Nothing if it cannot stand there at all.
    std::optional<int> costOf(const QRectF& box) const
    {
        if (!m_area.contains(box) || std::ranges::any_of(m_labels, [&](const QRectF& other) {
                return other.intersects(box);
            })) {
            return std::nullopt;
        }
        const QRect cells(cellOf(box.topLeft()), cellOf(box.bottomRight()));
        int hidden = 0;
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                hidden += m_marked[row * m_columns + column] ? 1 : 0;
            }
        }
        return hidden;
    }

    void take(const QRectF& box) { m_labels.push_back(box); }

private:
    QPoint cellOf(QPointF point) const
    {
        constexpr double cellSize = 4;
        return {qFloor((point.x() - m_area.left()) / cellSize),
                qFloor((point.y() - m_area.top()) / cellSize)};
    }

    QRectF m_area;
    int m_columns;
    std::vector<bool> m_marked;
    std::vector<QRectF> m_labels;
};

void LabelLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const Highlight& highlight = state().highlight;
    const auto current = ringCurrentItem(*painter);
    if (viewport().area.isEmpty() || (!current && figure().labels.empty())) {
        return;
    }
    FreeSpace space(state());
    if (current) {
        place(*painter, {*current, figure().nameOf(highlight.current)}, true, space);
    }
    for (const PointLabel& label : figure().labels) {
        if (!highlight.fades(label.item) && !(current && label.item == highlight.current)) {
            place(*painter, label, false, space);
        }
    }
}

std::optional<QPointF> LabelLayer::ringCurrentItem(QPainter& painter) const
{
    const Item current = state().highlight.current;
    if (current == noItem) {
        return std::nullopt;
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink::text, 1.6, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    const auto tile = std::ranges::find(figure().tiles, current, &Tile::item);
    if (tile != figure().tiles.end()) {
        if (const QRectF box = viewport().toScene(tile->box) & viewport().area; !box.isEmpty()) {
            painter.drawRect(box);
            // A wide tile has its name inside.
            return box.width() < 80 ? std::optional(viewport().toPlot(box.center())) : std::nullopt;
        }
    }
    const auto mark = std::ranges::find(figure().marks, current, &Mark::item);
    if (mark == figure().marks.end() || !viewport().view.contains(mark->at)) {
        return std::nullopt;
    }
    painter.drawEllipse(viewport().toScene(mark->at), 7.5, 7.5);
    return mark->at;
}

void LabelLayer::place(QPainter& painter, const PointLabel& label, bool isCurrent,
                       FreeSpace& space) const
{
    if (!viewport().view.contains(label.at)) {
        return;
    }
    const QFont font = figureFont(11, isCurrent);
    const QFontMetricsF metrics(font);
    const QString text = metrics.elidedText(label.text, Qt::ElideRight,
                                            std::min(230.0, 0.42 * viewport().area.width()));
    const QSizeF size(metrics.horizontalAdvance(text) + 4, metrics.height());
    const double gap = isCurrent ? 10 : 6;
    const double left = -gap - size.width();
    const double level = -size.height() / 2;

    // A label that is not level with its point is harder to assign, so that must pay off.
    constexpr int offLevelCost = 1;
    int leastCost = isCurrent ? std::numeric_limits<int>::max() : 4;
    std::optional<QRectF> best;
    for (const double y : {level, -size.height() - 1, 1.0}) {
        for (const double x : {gap, left}) {
            const QRectF box(viewport().toScene(label.at) + QPointF(x, y), size);
            const auto hidden = space.costOf(box);
            if (const int cost = 2 * hidden.value_or(0) + (y == level ? 0 : offLevelCost);
                hidden && cost < leastCost) {
                leastCost = cost;
                best = box;
            }
        }
    }
    if (best) {
        space.take(*best);
        if (isCurrent) {
            painter.fillRect(*best, QColor(255, 255, 255, 230));
        }
        painter.setFont(font);
        painter.setPen(ink::text);
        painter.drawText(best->topLeft() + QPointF(2, metrics.ascent()), text);
    }
}

} // namespace termfield
