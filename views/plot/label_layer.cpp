// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/label_layer.h"

#include "views/plot/clipping.h"
#include "views/plot/figure_style.h"

#include <QPainter>

namespace termfield {
namespace {

void drawName(QPainter& painter, const QRectF& box, const QString& text, bool hasBacking,
              ThemeColors themeColors)
{
    if (hasBacking) {
        painter.fillRect(box, themeColors(QColor(255, 255, 255, 230)));
    }
    painter.setPen(themeColors(ink::text));
    painter.drawText(box.topLeft() + QPointF(2, QFontMetricsF(figureFont(11)).ascent()), text);
}

void drawFixedText(QPainter& painter, const FixedText& fixed, QPointF at, ThemeColors themeColors)
{
    const QFontMetricsF metrics(figureFont(11));
    const double width = metrics.horizontalAdvance(fixed.text);
    constexpr double gap = 4;
    QPointF start(-width / 2, metrics.capHeight() / 2);
    if (fixed.alignment.testAnyFlags(Qt::AlignLeft | Qt::AlignRight)) {
        start.setX(fixed.alignment.testFlag(Qt::AlignLeft) ? gap : -gap - width);
    }
    if (fixed.alignment.testFlag(Qt::AlignBottom)) {
        start.setY(-gap);
    }
    painter.save();
    painter.translate(at);
    painter.rotate(fixed.runsUpwards ? -90 : 0);
    painter.setFont(figureFont(11));
    painter.setPen(themeColors(fixed.colour));
    painter.drawText(start, fixed.text);
    painter.restore();
}

} // namespace

/// Knows where the marks and the labels so far are.
class LabelLayer::FreeSpace
{
public:
    explicit FreeSpace(const ChartState& state)
        : m_area(state.viewport.area), m_columns(cellOf(m_area.bottomRight()).x() + 1),
          m_marked(static_cast<std::size_t>(m_columns) * (cellOf(m_area.bottomRight()).y() + 1))
    {
        for (const Mark& mark : state.marks->lit) {
            markAt(state.viewport.toScene(mark.at));
        }

        for (const Curve& curve : state.figure->curves) {
            for (const QList<QPointF>& piece : clipLine(curve.points, state.viewport.view)) {
                for (qsizetype i = 1; i < piece.size(); ++i) {
                    markAlong(
                        {state.viewport.toScene(piece[i - 1]), state.viewport.toScene(piece[i])});
                }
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
    void markAt(QPointF point)
    {
        if (m_area.contains(point)) {
            m_marked[cellOf(point).y() * m_columns + cellOf(point).x()] = true;
        }
    }

    /// Sparsely, since a line that crosses a label hides less than a row of marks does.
    void markAlong(const QLineF& line)
    {
        const int steps = qCeil(line.length() / 12);
        for (int step = 0; step < steps; ++step) {
            markAt(line.pointAt(static_cast<double>(step) / steps));
        }
    }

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
    for (const FixedText& text : figure().texts) {
        if (viewport().view.contains(text.at)) {
            drawFixedText(*painter, text, viewport().toScene(text.at), themeColors());
        }
    }
    const Highlight& highlight = state().highlight;
    const auto current = ringCurrentItem(*painter);
    const bool hasNames = current || !figure().labels.empty();
    if (viewport().area.isEmpty() || !hasNames) {
        return;
    }
    FreeSpace space(state());
    if (current) {
        place(*painter, {*current, figure().nameOf(highlight.current)}, true, space);
    }
    for (const PointLabel& label : figure().labels) {
        const bool fitsItsTile =
            label.tileWidth * viewport().area.width() / viewport().view.width() >= namedTileWidth;
        const bool isNamed = fitsItsTile || (current && label.item == highlight.current);
        if (!highlight.fades(label.item) && !isNamed && viewport().view.contains(label.at)) {
            figure().tiles.empty() ? place(*painter, label, false, space)
                                   : placeBelow(*painter, label, space);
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
    painter.setPen(QPen(themed(ink::text), 1.6, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    const auto tile = std::ranges::find(figure().tiles, current, &Tile::item);
    if (tile != figure().tiles.end()) {
        if (const QRectF box = viewport().toScene(tile->box) & viewport().area; !box.isEmpty()) {
            painter.drawRect(box);
            // A wide tile has its name inside.
            return box.width() < namedTileWidth ? std::optional(viewport().toPlot(box.center()))
                                                : std::nullopt;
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
    QString text = label.text;
    const QSizeF size = prepareText(painter, text, isCurrent);
    const double gap = isCurrent ? 10 : figure().labelGap;
    const double left = -gap - size.width();
    const double level = -size.height() / 2;

    // A label that is not level with its point needs a line to it, so that must pay off.
    constexpr int offLevelCost = 1;
    int leastCost = isCurrent ? std::numeric_limits<int>::max() : 6;
    std::optional<QRectF> best;
    for (const double y : {level, level - size.height(), level + size.height()}) {
        const double aside = y == level ? 0 : 8;
        for (const double x : {gap + aside, left - aside}) {
            const QRectF box(viewport().toScene(label.at) + QPointF(x, y), size);
            const auto hidden = space.costOf(box);
            if (const int cost = 2 * hidden.value_or(0) + (y == level ? 0 : offLevelCost);
                hidden && cost < leastCost) {
                leastCost = cost;
                best = box;
            }
        }
    }
    if (!best) {
        return;
    }
    space.take(*best);
    const QPointF point = viewport().toScene(label.at);
    const QLineF leader(
        point, {point.x() < best->left() ? best->left() : best->right(), best->center().y()});
    if (std::abs(leader.dy()) > 1) {
        painter.setPen(QPen(themed(ink::quiet), 0.7));
        painter.drawLine(leader.pointAt(0.3), leader.p2());
    }
    drawName(painter, *best, text, isCurrent, themeColors());
}

void LabelLayer::placeBelow(QPainter& painter, const PointLabel& label, FreeSpace& space) const
{
    QString text = label.text;
    const QSizeF size = prepareText(painter, text, false);
    const QPointF point = viewport().toScene(label.at);
    const double room =
        std::min(viewport().area.bottom() - point.y(), viewport().area.height() / 2);
    for (int level = 1; level * (size.height() + 1) + 8 < room; ++level) {
        const double top = viewport().area.bottom() - level * (size.height() + 1) - 1;
        const QRectF leader(QPointF(point.x() - 0.3, point.y() + 6),
                            QPointF(point.x() + 0.3, top + size.height()));
        for (const double left : {point.x() + 1, point.x() - 1 - size.width()}) {
            if (const QRectF box({left, top}, size); space.costOf(box) && space.costOf(leader)) {
                space.take(box);
                space.take(leader);
                painter.fillRect(leader, themed(ink::text));
                drawName(painter, box, text, true, themeColors());
                return;
            }
        }
    }
}

QSizeF LabelLayer::prepareText(QPainter& painter, QString& text, bool bold) const
{
    painter.setFont(figureFont(11, bold));
    const QFontMetricsF metrics(figureFont(11, bold));
    text =
        metrics.elidedText(text, Qt::ElideRight, std::min(230.0, 0.42 * viewport().area.width()));
    return {metrics.horizontalAdvance(text) + 4, metrics.height()};
}

} // namespace termfield
