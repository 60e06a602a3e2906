// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/field_scale.h"

#include <QJsonObject>
#include <QList>
#include <QLocale>
#include <QRectF>
#include <QString>

#include <cmath>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace termfield {

// A figure is a plain value that says what to draw. The window and every export draw the same one.
// Positions are in plot coordinates: on a logarithmic axis, they are log10 of the value.
// Colours are as on white; a ThemeColors turns them for a dark ground.
// Text is plain unless its name ends in Html; whatever comes from a file must be escaped there.

/// The thing that a mark or a tile stands for, such as a term.
using Item = std::uint32_t;
inline constexpr Item noItem = std::numeric_limits<Item>::max();

struct Range {
    double low = 0;
    double high = 1;

    double length() const { return high - low; }
    bool operator==(const Range&) const = default;
};

/// The limits of every exported page: of its sides, and of its resolution as a PNG file.
inline constexpr Range millimetreLimits{50, 500};
inline constexpr Range dpiLimits{36, 1200};

inline bool isFinite(QPointF point)
{
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

struct Tick {
    double position = 0;
    QString labelHtml;

    bool operator==(const Tick&) const = default;
};

/// An axis of a figure: its title, scale and range.
struct Axis {
    enum class Scale {
        Linear,
        Whole, ///< Linear, with ticks at whole numbers only.
        Log,
        Depth, ///< Whole numbers that grow downwards; the position is minus the value.
        Named, ///< Only the special ticks.
        Hidden,
    };

    QString titleHtml;
    Scale scale = Scale::Linear;
    std::optional<Range> range = {}; ///< By default, that of the content with a margin.
    /// Places for values that the scale has none for, such as 0 on a logarithmic axis.
    std::vector<Tick> specialTicks = {};
    /// The part of the axis on which the scale holds.
    Range scaleHolds = {-std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    bool zooms = true;
    bool showsLabels = true; ///< False where a neighbouring panel shows them.
};

struct MarkStyle {
    Shape shape = Shape::Circle;
    QColor colour;
    double size = 5;
    bool outlined = false;
    int edgeDarkness = 128; ///< As for QColor::darker, where it is not outlined.
    bool isCursor = false;  ///< It shows where a slider stands, and is no part of the data.
    QString series = {};    ///< As in LineStyle.

    bool operator==(const MarkStyle&) const = default;
};

/// A point of a scatter plot.
struct Mark {
    QPointF at;
    Item item = noItem;
    std::uint32_t style = 0; ///< Into Figure::markStyles. Later styles are drawn on top.
};

struct LineStyle {
    QColor colour;
    double width = 1.6;
    Qt::PenStyle dashes = Qt::SolidLine;
    /// Identifies what is drawn, such as one set or one λ, in any language and whatever its colour.
    /// The lines and marks of one series are one layer of a panel.
    QString series = {};

    bool operator==(const LineStyle&) const = default;
};

struct Curve {
    QList<QPointF> points; ///< A point that is not finite leaves a gap.
    LineStyle style;
};

/// A filled polygon, which lies under everything but the grid.
struct Band {
    QPolygonF outline;
    QColor colour;
};

/// A filled rectangle, such as a bar or a cell. Tiles of one row must follow each other from left
/// to right, so that thin ones can be merged.
struct Tile {
    QRectF box;
    QColor colour;
    Item item = noItem;
    std::optional<Shape> flag = {};
};

/// A name beside a point. Earlier ones have priority, and those that find no room are left out.
struct PointLabel {
    QPointF at;
    QString text;
    Item item = noItem;   ///< The label is left out while this item is faded.
    double tileWidth = 0; ///< And while its tile, if it has one, is wide enough for the name.
    /// From the point to the middle of the text, in pixels, if the author has placed the label.
    std::optional<QPointF> offset = {};
    bool isRequired = false; ///< It is drawn even if it must cover points.
};

/// Text at a fixed place, which is always drawn.
struct FixedText {
    QPointF at;
    QString text;
    Qt::Alignment alignment = Qt::AlignCenter; ///< Which of its sides lies at the point.
    QColor colour = QColor(0x20, 0x24, 0x28);
    bool runsUpwards = false;
    QString subject = {}; ///< What the text is about, for the figure's table.
    QString html = {};    ///< If set, it is drawn instead of the plain text.
};

/// An entry of a figure's legend.
struct KeyEntry {
    QString labelHtml;
    std::optional<MarkStyle> mark = {};
    std::optional<LineStyle> line = {};
    std::optional<QColor> area = {};
    /// A colour bar, after the label: its colours from left to right, and the words at its ends.
    std::vector<QColor> ramp = {};
    QString rampStart = {};
    QString rampEnd = {};

    bool operator==(const KeyEntry&) const = default;
};

/// The key's entry for fieldColour().
KeyEntry fieldScaleKey(const QString& labelHtml);

/// Where a legend stands. The corners are those of the plotting area.
enum class LegendPlace { Below, TopLeft, TopRight, BottomLeft, BottomRight, None };

/// A PlotRecipe names a plot and its settings, from which it can be drawn again on newer data.
struct PlotRecipe {
    QString plot; ///< A family and a key, as in "explore/zipf".
    QJsonObject settings = {};

    QString family() const { return plot.section(u'/', 0, 0); }
    QString key() const { return plot.section(u'/', 1); }
    bool operator==(const PlotRecipe&) const = default;
};

/// Everything that one figure draws.
struct Figure {
    QString name; ///< For file names.
    QString title;
    QString provenance; ///< How it was made; stored in exported files.
    PlotRecipe recipe;
    /// A message that is shown instead of the figure, and says why and what to do.
    QString emptyMessage;

    Axis x;
    Axis y;
    bool hasGrid = true;
    bool tilesHaveGaps = false;
    bool namesTiles = true;
    bool linksLieUnderTiles = false;
    bool keepsAspect = false; ///< So that circles stay round.
    /// Whether a mark's size is its share of a 1 by 1 cell, and not a number of pixels.
    bool marksAreInCells = false;
    std::vector<Band> bands;
    std::vector<Tile> tiles;
    std::vector<Curve> links; ///< Many short lines, which lie under the marks.
    std::vector<MarkStyle> markStyles;
    std::vector<Mark> marks; ///< In the order of sortMarks().
    std::vector<Curve> curves;
    std::vector<PointLabel> labels;
    double labelGap = 6; ///< In pixels from the point.
    std::vector<FixedText> texts;
    std::vector<KeyEntry> key;

    std::function<QString(Item)> nameOf;
    std::function<QString(Item)> detailsOf; ///< For the tooltip, below the name.
    /// What identifies an item in other releases of the data. Without it, the name does.
    std::function<QString(Item)> idOf;

    /// Adds the curve, with an entry in the key unless the label is empty.
    void addCurve(QList<QPointF> points, const LineStyle& style, const QString& labelHtml = {});
    /// Adds a mark with a style of its own, above all earlier marks.
    void addMark(QPointF at, const MarkStyle& style, Item item = noItem);
    /// Orders by style and then by position, so that coinciding marks are drawn once.
    void sortMarks();
    /// Removes the marks that are cursors, with their entries in the key.
    void removeCursors();
    /// What identifies a label in other releases of the data.
    QString labelId(const PointLabel& label) const;
    /// The view that shows everything.
    QRectF homeView() const;
    /// Fixes the ranges of both axes.
    void frame(const QRectF& view);
};

using FigurePointer = std::shared_ptr<const Figure>;
/// Makes a figure with its numbers in a locale: the screen's, or fileLocale() for an export.
using FigureMaker = std::function<Figure(const QLocale&)>;

/// The effect of the selection on a figure.
struct Highlight {
    std::vector<bool> lit; ///< By Item. If it is not empty, the other items fade.
    Item current = noItem; ///< Ringed and named.

    bool fades(Item item) const { return item < lit.size() && !lit[item]; }
};

/// The bounding box of some points, which unlike QRectF::united does not ignore single ones.
class Bounds
{
public:
    void add(QPointF point);
    bool isEmpty() const { return m_x.low > m_x.high; }
    /// The box with a margin that is the given share of each side; it is never of zero size.
    QRectF padded(double margin) const;

private:
    Range m_x{std::numeric_limits<double>::max(), -std::numeric_limits<double>::max()};
    Range m_y = m_x;
};

/// The map between plot coordinates, where y grows upwards, and the scene, where it grows down.
struct Viewport {
    QRectF view;
    QRectF area;

    QPointF toScene(QPointF point) const
    {
        return {area.left() + (point.x() - view.left()) * area.width() / view.width(),
                area.bottom() - (point.y() - view.top()) * area.height() / view.height()};
    }
    QRectF toScene(const QRectF& box) const
    {
        return QRectF(toScene(box.topLeft()), toScene(box.bottomRight())).normalized();
    }
    QList<QPointF> toScene(QList<QPointF> points) const
    {
        for (QPointF& point : points) {
            point = toScene(point);
        }
        return points;
    }
    QPointF toPlot(QPointF point) const
    {
        return {view.left() + (point.x() - area.left()) * view.width() / area.width(),
                view.top() + (area.bottom() - point.y()) * view.height() / area.height()};
    }
};

} // namespace termfield
