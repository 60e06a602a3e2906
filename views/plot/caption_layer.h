// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"
#include "views/plot/rich_text.h"

namespace termfield {

/// The title and the axes' titles. Qt Charts cuts its own short in a small figure, where these
/// wrap.
class CaptionLayer : public ChartLayer
{
public:
    using ChartLayer::ChartLayer;

    /// Lays out the texts after the figure or size has changed, and returns the margins they need.
    QMarginsF layOut(double legendHeight);
    /// Where the title of the horizontal axis ends.
    double bottom() const;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    double titleBottom() const;

    RichText m_title;
    RichText m_xTitle{Qt::AlignHCenter};
    RichText m_yTitle{Qt::AlignHCenter};
};

} // namespace termfield
