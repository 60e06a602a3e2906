// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"

namespace termfield {

/// The layer with a figure's grid, bands, tiles and marks. It is one item, where a QScatterSeries
/// makes one for each point, which takes seconds for an ontology.
class DataLayer : public ChartLayer
{
public:
    using ChartLayer::ChartLayer;

    /// `widget` is null in an export, which gets shapes where the screen gets stamped images.
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget* widget) override;

    /// The tile at a scene position, or the nearest mark with all that coincide with it.
    std::vector<Item> itemsAt(QPointF position) const;
    std::vector<Item> itemsIn(const QRectF& box) const;

private:
    void paintGrid(QPainter& painter) const;
    void paintBands(QPainter& painter) const;
    /// Paints the tiles, and returns those that have room for a name or that have a flag.
    std::vector<const Tile*> paintTiles(QPainter& painter) const;
    void paintLinks(QPainter& painter) const;
    MarkStyle styleOf(const Mark& mark, bool faded) const;
    /// `before` is the nearest tile with a flag on its left, or null.
    void paintCaption(QPainter& painter, const Tile& tile, const Tile* before) const;
    void paintMarks(QPainter& painter, bool faded, bool stamped) const;
    QColor colourOf(const Tile& tile) const;
};

} // namespace termfield
