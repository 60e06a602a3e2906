// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/label_layer.h"

#include "views/plot/figure_style.h"

#include <QPainter>

namespace termfield {

void LabelLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    // Labels must not hide the points that other labels name.
    std::vector<QRectF> taken;
    for (const PointLabel& label : figure().labels) {
        taken.emplace_back(viewport().toScene(label.at) - QPointF(4, 4), QSizeF(8, 8));
    }
    const auto current = ringCurrentItem(*painter);
    const QString currentName = current ? figure().nameOf(state().highlight.current) : QString();
    if (current) {
        std::vector<QRectF> mayCoverPoints;
        place(*painter, {*current, currentName}, true, mayCoverPoints);
        taken.insert(taken.end(), mayCoverPoints.begin(), mayCoverPoints.end());
    }
    for (const PointLabel& label : figure().labels) {
        if (!state().highlight.fades(label.item) && label.text != currentName) {
            place(*painter, label, false, taken);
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
                       std::vector<QRectF>& taken) const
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
    const double right = gap;
    const double left = -gap - size.width();
    const double level = -size.height() / 2;
    const double above = -size.height() - gap / 2;
    for (const QPointF offset :
         {QPointF(right, level), QPointF(left, level), QPointF(right, above), QPointF(left, above),
          QPointF(right, gap / 2), QPointF(left, gap / 2)}) {
        const QRectF box(viewport().toScene(label.at) + offset, size);
        if (!viewport().area.contains(box) || std::ranges::any_of(taken, [&](const QRectF& other) {
                return other.intersects(box);
            })) {
            continue;
        }
        taken.push_back(box);
        painter.fillRect(box, QColor(255, 255, 255, isCurrent ? 235 : 170));
        painter.setFont(font);
        painter.setPen(ink::text);
        painter.drawText(box.topLeft() + QPointF(2, metrics.ascent()), text);
        return;
    }
}

} // namespace termfield
