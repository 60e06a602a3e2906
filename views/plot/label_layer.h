// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"

namespace termfield {

/// The layer above the curves, which names points where there is room and rings the current item.
class LabelLayer : public ChartLayer
{
public:
    using ChartLayer::ChartLayer;

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    class FreeSpace;

    /// Returns where the current item's name belongs, if it needs one.
    std::optional<QPointF> ringCurrentItem(QPainter& painter) const;
    void place(QPainter& painter, const PointLabel& label, bool isCurrent, FreeSpace& space) const;
    /// Among tiles there is no room, so the name goes to the foot of the plot, on a line.
    void placeBelow(QPainter& painter, const PointLabel& label, FreeSpace& space) const;
    /// Sets the font, shortens the text if it must, and returns the size of its box.
    QSizeF prepareText(QPainter& painter, QString& text, bool bold) const;
};

} // namespace termfield
