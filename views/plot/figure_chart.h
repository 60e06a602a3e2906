// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"

#include <QGraphicsScene>

class QChart;
class QLineSeries;

namespace termfield {

class AxisLayer;
class CaptionLayer;
class DataLayer;
class LabelLayer;

/// A scene that shows one figure. The screen and every export draw from such a scene. Qt Charts
/// supplies the frame and the curves, and this is the only class that knows of it.
class FigureChart
{
public:
    FigureChart();
    FigureChart(const FigureChart&) = delete;
    ~FigureChart();

    QGraphicsScene& scene() { return m_scene; }
    const ChartState& state() const { return m_state; }
    const DataLayer& data() const { return *m_data; }

    /// Shows the figure, view, highlight, title and theme of `state`, and works out the rest.
    void setState(ChartState state);
    void setView(const QRectF& view);
    void setSize(QSizeF size);

private:
    void refresh();
    void updateCurves();

    ChartState m_state;
    QGraphicsScene m_scene;
    // The scene owns these.
    QChart* m_chart;
    DataLayer* m_data;
    AxisLayer* m_axes;
    LabelLayer* m_labels;
    CaptionLayer* m_captions;
    std::vector<QLineSeries*> m_series;
};

} // namespace termfield
