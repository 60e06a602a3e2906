// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"

#include <QMarginsF>
#include <QTextDocument>

namespace termfield {

/// The title above a chart and the key below it. QLegend cannot show a colour bar, and cuts its
/// labels short where this wraps them.
class CaptionLayer : public ChartLayer
{
public:
    using ChartLayer::ChartLayer;

    /// Call after the figure or the size has changed. Returns the room that it takes.
    QMarginsF layOut();
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    struct PlacedEntry {
        QString html;
        std::unique_ptr<QTextDocument> label;
        QPointF position; ///< From the top left of the key.
    };

    QRectF titleBox() const;
    void paintSymbol(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const;
    void paintRamp(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const;

    std::vector<PlacedEntry> m_entries;
    double m_keyHeight = 0;
};

} // namespace termfield
