// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/figure_export.h"

#include "model/core/strings.h"
#include "views/plot/figure_chart.h"

namespace termfield {
namespace {

/// Smaller text is had by laying out a larger scene and shrinking it.
QSizeF sceneSize(const ExportOptions& options)
{
    constexpr QSizeF comfortable(480, 320);
    const QSizeF natural = options.millimetres / millimetresPerInch * figureDpi;
    const double fit =
        std::min(natural.width() / comfortable.width(), natural.height() / comfortable.height());
    const double automatic = std::clamp(figureTextPoints * fit, 6.0, figureTextPoints);
    return natural * figureTextPoints / options.textPoints.value_or(automatic);
}

} // namespace

ChartState homeState(FigurePointer figure)
{
    ChartState state;
    state.viewport.view = figure->homeView();
    state.figure = std::move(figure);
    return state;
}

ChartState withoutSelection(ChartState state)
{
    const auto figure = std::make_shared<Figure>(*state.figure);
    figure->removeCursors();
    state.figure = figure;
    state.highlight = {};
    return state;
}

Drawing drawingOf(ChartState state, const ExportOptions& options)
{
    state.showsTitle = options.showsTitle;
    state.isExport = true;
    state.themeColors = {options.isDark};
    Drawing drawing{sceneSize(options), options.millimetres, state.themeColors(Qt::white),
                    state.figure->title, state.figure->provenance};
    const auto chart = std::make_shared<FigureChart>();
    chart->setSize(drawing.size);
    chart->setState(std::move(state));
    drawing.groups = {{u"figure"_s, chart->parts()}};
    return drawing;
}

} // namespace termfield
