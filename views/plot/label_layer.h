// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"

namespace termfield {

/// Names points where there is room, and rings the current item. It lies above the curves.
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
};

} // namespace termfield
