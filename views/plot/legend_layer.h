// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"
#include "views/plot/rich_text.h"

#include <QCoreApplication>

namespace termfield {

/// The legend, below the plot or in one of its corners. That of Qt Charts keeps to one row, cuts
/// its labels short, and cannot show a colour bar.
class LegendLayer : public ChartLayer
{
    Q_DECLARE_TR_FUNCTIONS(LegendLayer)

public:
    using ChartLayer::ChartLayer;

    /// Lays out the entries after the figure or size has changed, and returns the height that they
    /// take below the plot.
    double layOut();
    /// Moves the legend to its place, which is at that height if it is below the plot.
    void place(double top);
    QRectF box() const { return m_box; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    struct PlacedEntry {
        KeyEntry entry;
        RichText label;
        QPointF position; ///< From the top left of the legend.
    };

    /// Moves the entries into as many columns as fit, if at least two do.
    void alignInColumns(const std::vector<QSizeF>& sizes, double room);
    double textWidth(const QString& text) const;
    double widthAfterLabel(const KeyEntry& entry) const;
    void paintSymbol(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const;
    void paintRamp(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const;

    std::vector<PlacedEntry> m_entries;
    QRectF m_box;
};

} // namespace termfield
