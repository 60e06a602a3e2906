// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"

#include <QGraphicsScene>

class QCategoryAxis;
class QChart;
class QLineSeries;

namespace termfield {

class CaptionLayer;
class DataLayer;
class LabelLayer;

/// A scene that shows one figure. The screen and every export draw from such a scene. Qt Charts
/// supplies the axes and curves, and this is the only class that knows of it.
class FigureChart
{
public:
    FigureChart();
    FigureChart(const FigureChart&) = delete;
    ~FigureChart();

    QGraphicsScene& scene() { return m_scene; }
    const ChartState& state() const { return m_state; }
    const DataLayer& data() const { return *m_data; }

    /// Shows the figure, view, highlight and title of `state`. Its plot area is ignored.
    void setState(ChartState state);
    void setSize(QSizeF size);

private:
    struct TickedAxis {
        QCategoryAxis* axis = nullptr;
        std::vector<Tick> ticks;
    };

    void refresh();
    void updateAxis(TickedAxis& ticked, const Axis& spec, Range range, int wantedTicks) const;
    void updateCurves();

    ChartState m_state;
    QGraphicsScene m_scene;
    // The scene owns these.
    QChart* m_chart;
    DataLayer* m_data;
    LabelLayer* m_labels;
    CaptionLayer* m_captions;
    TickedAxis m_x;
    TickedAxis m_y;
    std::vector<QLineSeries*> m_series;
};

} // namespace termfield
