// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"
#include "views/plot/rich_text.h"

#include <QCoreApplication>
#include <QMarginsF>

namespace termfield {

/// The title, the axes' titles and the key. Qt Charts cuts its own short in a small figure, where
/// these wrap, and its legend cannot show a colour bar.
class CaptionLayer : public ChartLayer
{
    Q_DECLARE_TR_FUNCTIONS(CaptionLayer)

public:
    using ChartLayer::ChartLayer;

    /// Lays out the texts after the figure or size has changed, and returns the margins they need.
    QMarginsF layOut();
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    struct PlacedEntry {
        KeyEntry entry;
        RichText label{11};
        QPointF position; ///< From the top left of the key.
    };

    QRectF titleBox() const;
    void layOutKey();
    void paintAxisTitles(QPainter& painter) const;
    void paintSymbol(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const;
    void paintRamp(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const;

    std::vector<PlacedEntry> m_entries;
    double m_keyHeight = 0;
    RichText m_xTitle{12, Qt::AlignHCenter};
    RichText m_yTitle{12, Qt::AlignHCenter};
};

} // namespace termfield
