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
        for (const auto* marks : {&state.marks->lit, &state.marks->faded}) {
            for (const Mark& mark : *marks) {
                markAt(state.viewport.toScene(mark.at), Content::Point);
            }
        }
        for (const Tile& tile : state.figure->tiles) {
            if (tile.flag) {
                const QRectF box = state.viewport.toScene(tile.box);
                markAt({std::min(box.left() + 8, box.center().x()), box.center().y()},
                       Content::Point);
            }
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

    /// How many cells with a curve a label would cross. Nothing if it cannot stand there, because
    /// it would leave the plot, or cover a point or another label.
    std::optional<int> costOf(const QRectF& box) const
    {
        if (!m_area.contains(box) || !isClearOfLabels(box)) {
            return std::nullopt;
        }
        // A point is known by its centre, but reaches further.
        const QRectF near = box.adjusted(-2, -1, 2, 1) & m_area;
        const QRect cells(cellOf(near.topLeft()), cellOf(near.bottomRight()));
        int crossed = 0;
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                const Content content = m_marked[row * m_columns + column];
                if (content == Content::Point) {
                    return std::nullopt;
                }
                crossed += content == Content::Curve ? 1 : 0;
            }
        }
        return crossed;
    }

    bool isClearOfLabels(const QRectF& box) const
    {
        return std::ranges::none_of(m_labels,
                                    [&](const QRectF& other) { return other.intersects(box); });
    }

    void take(const QRectF& box) { m_labels.push_back(box); }

private:
    enum class Content : std::uint8_t { Nothing, Curve, Point };

    void markAt(QPointF point, Content content)
    {
        if (m_area.contains(point)) {
            Content& cell = m_marked[cellOf(point).y() * m_columns + cellOf(point).x()];
            cell = std::max(cell, content);
        }
    }

    /// Sparsely, since a line that crosses a label hides less than a row of marks does.
    void markAlong(const QLineF& line)
    {
        const int steps = qCeil(line.length() / 12);
        for (int step = 0; step < steps; ++step) {
            markAt(line.pointAt(static_cast<double>(step) / steps), Content::Curve);
        }
    }

    QPoint cellOf(QPointF point) const
    {
        constexpr double cellSize = 2;
        return {qFloor((point.x() - m_area.left()) / cellSize),
                qFloor((point.y() - m_area.top()) / cellSize)};
    }

    QRectF m_area;
    int m_columns;
    std::vector<Content> m_marked;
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
    const QFontMetricsF metrics(figureFont(11));
    for (const PointLabel& label : figure().labels) {
        const double room = label.tileWidth * viewport().area.width() / viewport().view.width();
        const bool fitsItsTile =
            room >= namedTileWidth &&
            room - 20 >= std::min(metrics.horizontalAdvance(label.text), 150.0);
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
    const QPointF point = viewport().toScene(label.at);
    const double gap = isCurrent ? 11 : figure().labelGap + 5;

    // The nearest free place. Each step away costs as much as crossing a curve once.
    int leastCost = std::numeric_limits<int>::max();
    std::optional<QRectF> best;
    const int reach = isCurrent ? 8 : 3;
    for (int steps = 0; steps <= reach && steps < leastCost; ++steps) {
        for (int up = -steps; up <= steps; ++up) {
            const double aside = gap + 14 * (steps - std::abs(up));
            for (const double x : {aside, -aside - size.width()}) {
                const QRectF box(point + QPointF(x, (up - 0.5) * size.height()), size);
                if (const auto crossed = space.costOf(box);
                    crossed && steps + *crossed < leastCost) {
                    leastCost = steps + *crossed;
                    best = box;
                }
            }
        }
    }
    if (!best) {
        return;
    }
    space.take(*best);
    // Always with a line to its point, since another one may be nearer.
    QLineF leader({point.x() < best->left() ? best->left() : best->right(), best->center().y()},
                  point);
    leader.setLength(leader.length() - (gap - 8));
    painter.setPen(QPen(themed(ink::text), 0.6));
    painter.drawLine(leader);
    drawName(painter, *best, text, isCurrent, themeColors());
}

void LabelLayer::placeBelow(QPainter& painter, const PointLabel& label, FreeSpace& space) const
{
    QString text = label.text;
    const QSizeF size = prepareText(painter, text, false);
    const QPointF point = viewport().toScene(label.at);
    const double room =
        std::min(viewport().area.bottom() - point.y(), 0.7 * viewport().area.height());
    for (int level = 1; level * (size.height() + 1) + 8 < room; ++level) {
        const double top = viewport().area.bottom() - level * (size.height() + 1) - 1;
        const QRectF leader(QPointF(point.x() - 0.3, point.y() + 6),
                            QPointF(point.x() + 0.3, top + size.height()));
        for (const double left : {point.x() + 1, point.x() - 1 - size.width()}) {
            if (const QRectF box({left, top}, size);
                space.costOf(box) && space.isClearOfLabels(leader)) {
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
        metrics.elidedText(text, Qt::ElideRight, std::min(320.0, 0.48 * viewport().area.width()));
    return {metrics.horizontalAdvance(text) + 4, metrics.height()};
}

} // namespace termfield
