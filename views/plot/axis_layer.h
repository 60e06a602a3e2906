// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"
#include "views/plot/rich_text.h"

#include <QMarginsF>

#include <map>

namespace termfield {

/// The two axes with their ticks and labels. The axes of Qt Charts parse and measure every label
/// again at each change, which alone took a third of a frame; these keep their labels.
class AxisLayer : public ChartLayer
{
public:
    using ChartLayer::ChartLayer;

    /// Lays out the labels after the ticks have changed, and returns the margins that they need.
    QMarginsF layOut();
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    const RichText& labelOf(const Tick& tick);
    void paintMinorTicks(QPainter& painter) const;

    std::map<QString, RichText> m_labels;
};

} // namespace termfield
