// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/chart_layer.h"
#include "views/plot/drawing.h"

namespace termfield {

/// The size and look of an exported figure.
struct ExportOptions {
    QSizeF millimetres{180, 120};
    int dpi = 300; ///< For PNG.
    /// The size of text. By default 9 points, or down to 6 in a figure too small for that.
    std::optional<double> textPoints = {};
    bool showsTitle = true;
    bool isDark = false;

    QSize pixels() const { return (millimetres / 25.4 * dpi).toSize(); }
};

/// The state that shows the whole figure, with nothing selected.
ChartState homeState(FigurePointer figure);

/// The state without its highlight and its cursors.
ChartState withoutSelection(ChartState state);

/// One figure, ready to be painted or saved.
Drawing drawingOf(ChartState state, const ExportOptions& options);

inline QImage renderImage(const ChartState& state, const ExportOptions& options)
{
    return drawingOf(state, options).image(options.dpi);
}

inline QByteArray renderFigure(const ChartState& state, FigureFormat format,
                               const ExportOptions& options)
{
    return drawingOf(state, options).fileContent(format, options.dpi);
}

} // namespace termfield
