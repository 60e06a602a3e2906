// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"
#include "views/plot/drawing.h"

#include <QGraphicsScene>

#include <array>

class QChart;
class QLineSeries;

namespace termfield {

class AxisLayer;
class CaptionLayer;
class DataLayer;
class LabelLayer;
class LegendLayer;

/// A scene that shows one figure. The screen and every export draw from such a scene. Qt Charts
/// supplies the frame and the curves, and this is the only class that knows of it.
class FigureChart : public std::enable_shared_from_this<FigureChart>
{
public:
    FigureChart();
    FigureChart(const FigureChart&) = delete;
    ~FigureChart();

    QGraphicsScene& scene() { return m_scene; }
    const ChartState& state() const { return m_state; }
    const DataLayer& data() const { return *m_data; }
    const LabelLayer& labels() const { return *m_labels; }
    const LegendLayer& legend() const { return *m_legend; }
    /// The margins that the texts around the plotting area need.
    QMarginsF neededMargins() const { return m_neededMargins; }
    /// The parts of the chart from the lowest up, for an export. They paint in scene coordinates,
    /// and share the ownership of the chart.
    std::vector<Drawing::Part> parts();

    /// Shows the figure, view, highlight, title, theme and style of `state`, and works out the
    /// rest.
    void setState(ChartState state);
    void setView(const QRectF& view);
    void setSize(QSizeF size);

private:
    std::array<ChartLayer*, 5> layers() const;
    void refresh();
    void updateCurves();

    ChartState m_state;
    QMarginsF m_neededMargins;
    QGraphicsScene m_scene;
    // The scene owns these.
    QChart* m_chart;
    DataLayer* m_data;
    AxisLayer* m_axes;
    LabelLayer* m_labels;
    CaptionLayer* m_captions;
    LegendLayer* m_legend;
    std::vector<QLineSeries*> m_series;
};

} // namespace termfield
