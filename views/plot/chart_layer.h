// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "views/common/theme.h"
#include "views/plot/figure_style.h"

#include <QGraphicsItem>

namespace termfield {

/// A figure's marks, with one standing for all of a style that coincide.
struct DistinctMarks {
    std::vector<Mark> lit;
    std::vector<Mark> faded;
};

/// The look of a chart that is a panel of a sheet.
struct ChartStyle {
    QString font = {};                       ///< Empty for figureFont()'s.
    std::optional<QString> headingHtml = {}; ///< It replaces the title, if that is shown.
    LegendPlace legend = LegendPlace::Below;
    bool hasMinorTicks = false;
    /// The least margins around the plotting area, which align it with its neighbours.
    QMarginsF leastMargins = {};
    std::vector<QRectF> insets = {}; ///< In shares of the plotting area. Labels keep clear of them.

    bool operator==(const ChartStyle&) const = default;
};

/// Everything that the layers of one chart draw from.
struct ChartState {
    FigurePointer figure = std::make_shared<Figure>();
    Viewport viewport{{0, 0, 1, 1}, {}};
    Highlight highlight;
    bool showsTitle = true;
    bool isExport = false;
    ThemeColors themeColors;
    ChartStyle style;
    // Set by the chart, like the viewport's area.
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    double tickLabelHeight = 0;
    std::vector<QRectF> covered; ///< The boxes of the insets, and of a legend in a corner.
    std::shared_ptr<const DistinctMarks> marks = std::make_shared<DistinctMarks>();
};

/// The base of the graphics items that each cover a whole chart and draw one part of a figure.
class ChartLayer : public QGraphicsItem
{
public:
    ChartLayer(const ChartState& state, QGraphicsItem* chart, double z)
        : QGraphicsItem(chart), m_state(state)
    {
        setZValue(z);
        setAcceptedMouseButtons(Qt::NoButton);
    }

    void setSize(QSizeF size)
    {
        prepareGeometryChange();
        m_size = size;
    }
    QRectF boundingRect() const override { return {QPointF(), m_size}; }

protected:
    const ChartState& state() const { return m_state; }
    const Figure& figure() const { return *m_state.figure; }
    const Viewport& viewport() const { return m_state.viewport; }
    QFont font(int pixelSize, bool bold = false) const
    {
        return figureFont(pixelSize, bold, m_state.style.font);
    }
    ThemeColors themeColors() const { return m_state.themeColors; }
    QColor themed(const QColor& onWhite) const { return m_state.themeColors(onWhite); }

private:
    const ChartState& m_state;
    QSizeF m_size;
};

} // namespace termfield
