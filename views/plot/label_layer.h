// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"

namespace termfield {

/// The layer above the curves, which names points where there is room and rings the current item.
class LabelLayer : public ChartLayer
{
public:
    /// A label that has found a place, in the scene.
    struct Placed {
        PointLabel label;
        QRectF box;
        QLineF leader = {};
        bool isCurrent = false;
        bool hasBacking = false;
    };

    using ChartLayer::ChartLayer;

    /// Has the labels placed again before they are next needed.
    void invalidate() { m_placed.reset(); }
    const std::vector<Placed>& placed() const;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    class FreeSpace;

    /// The current item's tile or mark in the scene; a mark's box has no size.
    std::optional<QRectF> currentBox() const;
    bool isNamedInItsTile(const PointLabel& label) const;
    /// A label without its place. A long name is cut short on the screen, and wraps in an export.
    Placed measured(PointLabel label, bool isCurrent) const;
    std::optional<Placed> placeBeside(Placed placed, FreeSpace& space) const;
    /// Among tiles there is no room, so the name goes to the foot of the plot, on a line.
    std::optional<Placed> placeBelow(Placed placed, FreeSpace& space) const;
    void paintFixedText(QPainter& painter, const FixedText& fixed) const;

    mutable std::optional<std::vector<Placed>> m_placed;
};

} // namespace termfield
