// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/label_layer.h"

#include "model/figures/ink.h"
#include "views/plot/clipping.h"
#include "views/plot/rich_text.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace termfield {
namespace {

/// The line from the nearest side of a label's box towards its point, which it stops short of.
QLineF leaderOf(const QRectF& box, QPointF point, double clearance)
{
    const bool isBeside = point.x() < box.left() || point.x() > box.right();
    QLineF leader({std::clamp(point.x(), box.left(), box.right()),
                   isBeside ? box.center().y() : std::clamp(point.y(), box.top(), box.bottom())},
                  point);
    leader.setLength(std::max(leader.length() - clearance, 0.01));
    return leader;
}

} // namespace

/// Knows where the marks, the lines and the labels so far are.
class LabelLayer::FreeSpace
{
public:
    explicit FreeSpace(const ChartState& state)
        : m_area(state.viewport.area), m_columns(cellOf(m_area.bottomRight()).x() + 1),
          m_marked(static_cast<std::size_t>(m_columns) * (cellOf(m_area.bottomRight()).y() + 1)),
          m_labels(state.covered)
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
        // A curve that crosses a label hides less than a row of marks does. A link, such as an
        // error bar, is short and easy to keep clear of, so crossing it costs more.
        markLines(state.figure->curves, state.viewport, 12);
        markLines(state.figure->links, state.viewport, 2);
    }

    /// How many cells with a line a label would cross. Nothing if it cannot stand there, because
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
                                    [&](const QRectF& other) { return other.intersects(box); }) &&
               std::ranges::all_of(m_leaders, [&](const QLineF& line) {
                   return clipLine({line.p1(), line.p2()}, box).isEmpty();
               });
    }

    /// Whether a line from a label to its point would run through another label, or cross its line.
    bool isCrossedBy(const QLineF& leader) const
    {
        return std::ranges::any_of(
                   m_labels,
                   [&](const QRectF& other) {
                       return !clipLine({leader.p1(), leader.p2()}, other).isEmpty();
                   }) ||
               std::ranges::any_of(m_leaders, [&](const QLineF& other) {
                   return other.intersects(leader) == QLineF::BoundedIntersection;
               });
    }

    void take(const Placed& placed)
    {
        m_labels.push_back(placed.box);
        m_leaders.push_back(placed.leader);
    }

private:
    enum class Content : std::uint8_t { Nothing, Curve, Point };

    void markAt(QPointF point, Content content)
    {
        if (m_area.contains(point)) {
            Content& cell = m_marked[cellOf(point).y() * m_columns + cellOf(point).x()];
            cell = std::max(cell, content);
        }
    }

    void markLines(const std::vector<Curve>& curves, const Viewport& viewport, double spacing)
    {
        for (const Curve& curve : curves) {
            for (const QList<QPointF>& piece : clipLine(curve.points, viewport.view)) {
                for (qsizetype i = 1; i < piece.size(); ++i) {
                    markAlong({viewport.toScene(piece[i - 1]), viewport.toScene(piece[i])},
                              spacing);
                }
            }
        }
    }

    void markAlong(const QLineF& line, double spacing)
    {
        const int steps = qCeil(line.length() / spacing);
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
    std::vector<QLineF> m_leaders;
};

void LabelLayer::paintFixedText(QPainter& painter, const FixedText& fixed) const
{
    constexpr double gap = 4;
    const QFontMetricsF metrics(font(11));
    std::optional<RichText> rich;
    if (!fixed.html.isEmpty()) {
        rich.emplace().set(fixed.html, font(11));
    }
    const double width = rich ? rich->size().width() : metrics.horizontalAdvance(fixed.text);
    QPointF start(-width / 2, metrics.capHeight() / 2);
    if (fixed.alignment.testAnyFlags(Qt::AlignLeft | Qt::AlignRight)) {
        start.setX(fixed.alignment.testFlag(Qt::AlignLeft) ? gap : -gap - width);
    }
    if (fixed.alignment.testFlag(Qt::AlignBottom)) {
        start.setY(-gap);
    }
    painter.save();
    painter.translate(viewport().toScene(fixed.at));
    painter.rotate(fixed.runsUpwards ? -90 : 0);
    if (rich) {
        rich->draw(painter, start - QPointF(0, metrics.ascent()), themed(fixed.colour));
    } else {
        painter.setFont(font(11));
        painter.setPen(themed(fixed.colour));
        painter.drawText(start, fixed.text);
    }
    painter.restore();
}

void LabelLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    for (const FixedText& text : figure().texts) {
        if (viewport().view.contains(text.at)) {
            paintFixedText(*painter, text);
        }
    }
    if (const auto box = currentBox()) {
        painter->setBrush(Qt::NoBrush);
        painter->setPen(QPen(themed(ink::text), 1.6, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        box->isNull() ? painter->drawEllipse(box->center(), 7.5, 7.5) : painter->drawRect(*box);
    }
    for (const auto& [label, box, leader, isCurrent, hasBacking] : placed()) {
        // Always with a line to its point, since another one may be nearer.
        painter->setPen(QPen(themed(ink::text), 0.6));
        painter->drawLine(leader);
        if (hasBacking) {
            painter->fillRect(box, themed(QColor(255, 255, 255, 230)));
        }
        painter->setFont(font(11, isCurrent));
        const QFontMetricsF metrics(font(11, isCurrent));
        for (QPointF start = box.topLeft() + QPointF(2, metrics.ascent());
             const QString& line : label.text.split(u'\n')) {
            painter->drawText(start, line);
            start.ry() += metrics.height();
        }
    }
}

std::optional<QRectF> LabelLayer::currentBox() const
{
    const Item current = state().highlight.current;
    if (current == noItem) {
        return std::nullopt;
    }
    const auto tile = std::ranges::find(figure().tiles, current, &Tile::item);
    if (tile != figure().tiles.end()) {
        if (const QRectF box = viewport().toScene(tile->box) & viewport().area; !box.isEmpty()) {
            return box;
        }
    }
    const auto mark = std::ranges::find(figure().marks, current, &Mark::item);
    if (mark == figure().marks.end() || !viewport().view.contains(mark->at)) {
        return std::nullopt;
    }
    return QRectF(viewport().toScene(mark->at), QSizeF(0, 0));
}

bool LabelLayer::isNamedInItsTile(const PointLabel& label) const
{
    const double room = label.tileWidth * viewport().area.width() / viewport().view.width();
    if (room < namedTileWidth || label.offset) {
        return false;
    }
    const double width = QFontMetricsF(font(11)).horizontalAdvance(label.text);
    return room - 20 >= (state().isExport ? width : std::min(width, 150.0));
}

const std::vector<LabelLayer::Placed>& LabelLayer::placed() const
{
    if (m_placed) {
        return *m_placed;
    }
    std::vector<Placed>& all = m_placed.emplace();
    const Highlight& highlight = state().highlight;
    const auto current = currentBox();
    // A wide tile has its name inside.
    const bool namesCurrent = current && current->width() < namedTileWidth;
    if (viewport().area.isEmpty() || (!namesCurrent && figure().labels.empty())) {
        return all;
    }
    FreeSpace space(state());
    const auto add = [&](const std::optional<Placed>& one) {
        if (one) {
            space.take(all.emplace_back(*one));
        }
    };
    if (namesCurrent) {
        add(placeBeside(measured({viewport().toPlot(current->center()),
                                  figure().nameOf(highlight.current), highlight.current},
                                 true),
                        space));
    }
    for (const PointLabel& label : figure().labels) {
        const bool isNamed =
            isNamedInItsTile(label) || (namesCurrent && label.item == highlight.current);
        if (highlight.fades(label.item) || isNamed || !viewport().view.contains(label.at)) {
            continue;
        }
        const Placed one = measured(label, false);
        const auto below =
            figure().tiles.empty() || label.offset ? std::nullopt : placeBelow(one, space);
        add(below || (!figure().tiles.empty() && !label.isRequired) ? below
                                                                    : placeBeside(one, space));
    }
    return all;
}

LabelLayer::Placed LabelLayer::measured(PointLabel label, bool isCurrent) const
{
    const QFontMetricsF metrics(font(11, isCurrent));
    const double room = std::min(320.0, 0.48 * viewport().area.width());
    QStringList lines{metrics.elidedText(label.text, Qt::ElideRight, room)};
    if (state().isExport && lines.front() != label.text) {
        lines.clear();
        for (const QString& word : label.text.split(u' ')) {
            if (lines.isEmpty() || metrics.horizontalAdvance(lines.back() + u' ' + word) > room) {
                lines << word;
            } else {
                lines.back() += u' ' + word;
            }
        }
    }
    QSizeF size(0, metrics.height() * lines.size());
    for (const QString& line : std::as_const(lines)) {
        size.setWidth(std::max(size.width(), metrics.horizontalAdvance(line) + 4));
    }
    label.text = lines.join(u'\n');
    const bool hasBacking = isCurrent || label.isRequired || !figure().tiles.empty();
    return {std::move(label), {QPointF(), size}, {}, isCurrent, hasBacking};
}

std::optional<LabelLayer::Placed> LabelLayer::placeBeside(Placed placed, FreeSpace& space) const
{
    constexpr double stride = 13;
    const QPointF point = viewport().toScene(placed.label.at);
    const double gap = placed.isCurrent ? 11 : figure().labelGap + 5;
    const auto moveTo = [&](QPointF offset) {
        placed.box.moveCenter(point + offset);
        placed.leader = leaderOf(placed.box, point, gap - 8);
    };

    // The nearest free place. Each step away costs as much as crossing a curve once.
    int leastCost = placed.label.offset ? 0 : std::numeric_limits<int>::max();
    std::optional<QPointF> best = placed.label.offset;
    const int reach = placed.isCurrent || placed.label.isRequired ? 10 : 3;
    for (int steps = 0; steps <= reach && steps < leastCost; ++steps) {
        for (int up = -steps; up <= steps; ++up) {
            const double aside = gap + stride * (steps - std::abs(up)) + placed.box.width() / 2;
            for (const QPointF offset :
                 {QPointF(aside, up * stride), QPointF(-aside, up * stride)}) {
                moveTo(offset);
                const auto crossed = space.costOf(placed.box);
                if (crossed && steps + *crossed < leastCost && !space.isCrossedBy(placed.leader)) {
                    leastCost = steps + *crossed;
                    best = offset;
                }
            }
        }
    }
    if (!best && !placed.label.isRequired) {
        return std::nullopt;
    }
    // It stays within the plot, whose size may have changed since the author placed it.
    const QSizeF half = placed.box.size() / 2;
    const QRectF room =
        viewport().area.adjusted(half.width(), half.height(), -half.width(), -half.height());
    const QPointF centre = point + best.value_or(QPointF(0, -gap - half.height()));
    moveTo(QPointF(std::min(std::max(centre.x(), room.left()), room.right()),
                   std::min(std::max(centre.y(), room.top()), room.bottom())) -
           point);
    return placed;
}

std::optional<LabelLayer::Placed> LabelLayer::placeBelow(Placed placed, FreeSpace& space) const
{
    const QSizeF size = placed.box.size();
    const QPointF point = viewport().toScene(placed.label.at);
    const double room =
        std::min(viewport().area.bottom() - point.y(), 0.7 * viewport().area.height());
    for (int level = 0; level * 14 + size.height() + 9 < room; ++level) {
        const double top = viewport().area.bottom() - level * 14 - size.height() - 2;
        placed.leader = {point + QPointF(0, 6), {point.x(), top + size.height()}};
        for (const double left : {point.x() + 1, point.x() - 1 - size.width()}) {
            placed.box.moveTo(left, top);
            if (space.costOf(placed.box) && !space.isCrossedBy(placed.leader)) {
                return placed;
            }
        }
    }
    return std::nullopt;
}

} // namespace termfield
