// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/figures/composed_sheet.h"
#include "views/plot/figure_chart.h"

namespace termfield {

/// A SheetScene is a sheet laid out on its page: a chart for each panel, with the plotting areas of
/// each row and column in line.
class SheetScene
{
    Q_DECLARE_TR_FUNCTIONS(SheetScene)

public:
    /// A chart, and the map from its scene to the page.
    struct Cell {
        std::shared_ptr<FigureChart> chart;
        QTransform toPage = {};

        QRectF box() const { return toPage.mapRect(chart->scene().sceneRect()); }
        QRectF area() const { return toPage.mapRect(chart->state().viewport.area); }
        /// The Figure::labelId() of a label as it is drawn, whose text may have been wrapped.
        QString idOf(const PointLabel& drawn) const;
    };

    explicit SheetScene(std::shared_ptr<const ComposedSheet> sheet);

    const ComposedSheet& sheet() const { return *m_sheet; }
    const Drawing& drawing() const { return m_drawing; }
    /// One for each panel.
    const std::vector<Cell>& cells() const { return m_cells; }
    /// The sheet's warnings, after those about its font and its layout.
    QStringList warnings() const;
    /// What the layout crowds or hides, and whether it is too tall for a journal's page.
    QStringList layoutWarnings() const;
    /// Why the sheet cannot be exported. Empty if it can.
    QString obstacle() const;

private:
    ChartState stateOf(std::size_t panel) const;
    /// Lays out the panels that are no insets, and returns the height that they take. Unless that
    /// is fixed, they take what suits them, and stay within `height` as far as they remain legible.
    double layOutGrid(double width, double height, bool isFixed);
    void layOutInsets();
    /// The legend that the panels share, as a chart with nothing else.
    Cell sharedLegend(double width) const;

    std::shared_ptr<const ComposedSheet> m_sheet;
    std::vector<Cell> m_cells;
    Drawing m_drawing;
    bool m_isCrowded = false;
    bool m_overflows = false;
};

} // namespace termfield
