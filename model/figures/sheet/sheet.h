// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"

#include <map>

namespace termfield {

// A sheet is the saved description of a figure for a paper. It holds no data, so it follows a new
// release of the files. Its texts are plain, with formulas between dollar signs.

/// An author's changes to an axis. The limits are values, and not positions.
struct AxisStyle {
    QString title = {}; ///< Empty for the plot's own.
    std::optional<double> low = {};
    std::optional<double> high = {};
    std::optional<bool> isLog = {};

    bool operator==(const AxisStyle&) const = default;
};

/// An author's changes to one layer of a plot.
struct LayerStyle {
    bool isHidden = false;
    QString name = {}; ///< In the legend; empty for the plot's own.
    std::optional<QColor> colour = {};
    std::optional<Qt::PenStyle> dashes = {};
    std::optional<Shape> marker = {};

    bool operator==(const LayerStyle&) const = default;
};

/// An author's choice for the label of one term.
struct LabelStyle {
    bool isShown = true;
    std::optional<QPointF> offset = {}; ///< As in PointLabel.

    bool operator==(const LabelStyle&) const = default;
};

/// A SheetPanel is one plot on a sheet.
struct SheetPanel {
    PlotRecipe recipe;
    QString title = {};
    AxisStyle x = {};
    AxisStyle y = {};
    LegendPlace legend = LegendPlace::Below;
    bool fillsRow = false;
    /// If set, the panel is an inset of the last one before it that is none. The box is in shares
    /// of that one's plotting area, from its top left.
    std::optional<QRectF> inset = {};
    bool showsSelection = false; ///< The term that was selected, or where a slider stood.
    bool showsUsualLabels = true;
    std::map<QString, LayerStyle> layers = {}; ///< By Layer::key.
    std::map<QString, LabelStyle> labels = {}; ///< By Figure::labelId().

    bool operator==(const SheetPanel&) const = default;
};

/// The look of a whole sheet, which other sheets can take over.
struct SheetStyle {
    static constexpr Range textLimits{4, 24};

    QString font = {}; ///< Empty for Arial, or a font with its widths.
    double textPoints = 8;
    bool hasGrid = false;
    bool hasMinorTicks = true;
    bool isGreyscale = false;

    bool operator==(const SheetStyle&) const = default;
};

/// A Sheet is a grid of panels.
struct Sheet {
    static constexpr double singleColumn = 85;
    static constexpr double doubleColumn = 180;
    static constexpr int maxColumns = 6;
    static constexpr std::size_t maxPanels = 26;

    QString name;
    std::vector<SheetPanel> panels = {};
    double width = doubleColumn;       ///< In millimetres, like the height.
    std::optional<double> height = {}; ///< By default, what the panels need.
    std::optional<int> columns = {};   ///< By default, as many as suit the width.
    int dpi = 600;                     ///< Of a PNG file.
    bool hasLetters = true;
    bool sharesX = false;
    bool sharesY = false;
    SheetStyle style = {};

    bool operator==(const Sheet&) const = default;
};

} // namespace termfield
