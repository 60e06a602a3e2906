// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/sheet_scene.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "views/plot/clipping.h"
#include "views/plot/figure_export.h"
#include "views/plot/label_layer.h"
#include "views/plot/legend_layer.h"

#include <QFontDatabase>
#include <QPainter>

#include <numeric>

namespace termfield {
namespace {

/// The size of an inset's text and marks, against those of its panel.
constexpr double insetScale = 0.85;
constexpr double leastArea = 60;

/// The height that a journal's page leaves for a figure, in millimetres. A sheet that is wider than
/// two columns is taken to be for a larger page.
double pageHeightFor(const Sheet& sheet)
{
    return std::min(230 * std::max(sheet.width / Sheet::doubleColumn, 1.0), millimetreLimits.high);
}

/// The heights of plotting area for a figure at that width, from the least that is legible to the
/// one that suits it. Rows with names or cells need a line each.
Range heightsFor(const Figure& figure, double width)
{
    constexpr double line = 13.5;
    const double usual = std::clamp(0.74 * width, leastArea, 300.0);
    const double least = std::min(usual, 100.0);
    const double rows = std::min(line * figure.homeView().height(), 45 * line);
    if (figure.y.scale == Axis::Scale::Named || figure.y.scale == Axis::Scale::Hidden) {
        return {std::max(least, rows), std::max(usual, rows)};
    }
    return {least, figure.y.scale == Axis::Scale::Depth ? std::max(usual, rows) : usual};
}

/// The greatest heights within those limits, each lowered by the same share, whose sum has room.
std::vector<double> heightsWithin(const std::vector<Range>& limits, double room)
{
    Range sums{0, 0};
    for (const Range& row : limits) {
        sums = {sums.low + row.low, sums.high + row.high};
    }
    const double share = std::clamp((room - sums.low) / std::max(sums.length(), 1.0), 0.0, 1.0);
    std::vector<double> heights;
    std::ranges::transform(limits, std::back_inserter(heights),
                           [share](Range row) { return std::lerp(row.low, row.high, share); });
    return heights;
}

/// Whether a point, line, box, text or label of the chart lies under that part of its scene.
bool hidesSomething(const FigureChart& chart, const QRectF& cover)
{
    const Figure& figure = *chart.state().figure;
    const Viewport& viewport = chart.state().viewport;
    const QRectF box = cover & viewport.area;
    const auto hasPoint = [&](QPointF point) { return box.contains(viewport.toScene(point)); };
    const auto hasMark = [&](const Mark& mark) {
        return hasPoint(mark.at) && figure.markStyles[mark.style].colour.alpha() > 0;
    };
    const auto hasLine = [&](const Curve& line) {
        return !clipLine(viewport.toScene(line.points), box).isEmpty();
    };
    const auto hasTile = [&](const Tile& tile) {
        return box.intersects(viewport.toScene(tile.box));
    };
    const auto hasLabel = [&](const LabelLayer::Placed& label) {
        return box.intersects(label.box);
    };
    using std::ranges::any_of;
    return !box.isEmpty() && (any_of(figure.marks, hasMark) || any_of(figure.curves, hasLine) ||
                              any_of(figure.links, hasLine) || any_of(figure.tiles, hasTile) ||
                              any_of(figure.texts, hasPoint, &FixedText::at) ||
                              any_of(chart.labels().placed(), hasLabel));
}

/// The margins of a grid: each column's left and right, and each row's top and bottom.
struct GridMargins {
    std::vector<QMarginsF> ofColumns;
    std::vector<QMarginsF> ofRows;
    /// The widths of the columns' plotting areas, in proportion.
    std::vector<double> widths = std::vector(ofColumns.size(), 1.0);

    void widen(const ComposedPanel& panel, const QMarginsF& needed)
    {
        const auto unite = [](QMarginsF& margins, const QMarginsF& more) {
            margins = margins | more;
        };
        // Long names of rows take room from their own panel, whose column grows a little.
        constexpr double longNames = 80;
        if (panel.figure->y.scale != Axis::Scale::Named || needed.left() < longNames) {
            unite(ofColumns[panel.column], {needed.left(), 0, 0, 0});
        } else if (panel.span == 1) {
            widths[panel.column] = 1.3;
        }
        unite(ofColumns[panel.column + panel.span - 1], {0, 0, needed.right(), 0});
        unite(ofRows[panel.row], {0, needed.top(), 0, needed.bottom()});
    }

    QMarginsF of(const ComposedPanel& panel) const
    {
        return {ofColumns[panel.column].left(), ofRows[panel.row].top(),
                ofColumns[panel.column + panel.span - 1].right(), ofRows[panel.row].bottom()};
    }

    /// Where each column or row starts, and where the last ends, with these lengths of plotting
    /// area.
    static std::vector<double> edges(const std::vector<QMarginsF>& margins,
                                     const std::vector<double>& areas)
    {
        std::vector<double> all{0};
        for (std::size_t index = 0; const QMarginsF& one : margins) {
            all.push_back(all.back() + areas[index++] + one.left() + one.right() + one.top() +
                          one.bottom());
        }
        return all;
    }

    /// The edges after the areas are stretched in proportion, so that the whole has that length.
    static std::vector<double> edges(const std::vector<QMarginsF>& margins,
                                     std::vector<double> areas, double length)
    {
        const double sum = std::reduce(areas.begin(), areas.end());
        const double factor = std::max(length - (edges(margins, areas).back() - sum), 1.0) / sum;
        std::ranges::for_each(areas, [factor](double& area) { area *= factor; });
        return edges(margins, areas);
    }
};

} // namespace

QString SheetScene::Cell::idOf(const PointLabel& drawn) const
{
    const Figure& figure = *chart->state().figure;
    const auto own = std::ranges::find_if(figure.labels, [&](const PointLabel& label) {
        return label.item == drawn.item && label.at == drawn.at;
    });
    return figure.labelId(own == figure.labels.end() ? drawn : *own);
}

SheetScene::SheetScene(std::shared_ptr<const ComposedSheet> sheet) : m_sheet(std::move(sheet))
{
    const Sheet& described = m_sheet->sheet;
    // Smaller text is had by laying out a larger page and shrinking it.
    const double unitsPerMillimetre =
        figureDpi / millimetresPerInch * figureTextPoints / described.style.textPoints;
    const double width = described.width * unitsPerMillimetre;
    for (std::size_t panel = 0; panel < m_sheet->panels.size(); ++panel) {
        m_cells.push_back({std::make_shared<FigureChart>()});
        m_cells.back().chart->setSize({width / m_sheet->columns, 300});
        m_cells.back().chart->setState(stateOf(panel));
    }
    Cell legend = sharedLegend(width);
    const QRectF legendBox = legend.chart->legend().box();
    const double legendHeight = legendBox.isEmpty() ? 0 : legendBox.height() + 4;
    const auto heightWithin = [&](double millimetres, bool isFixed) {
        return layOutGrid(
            width, millimetres * unitsPerMillimetre - legendHeight - (isFixed ? 0 : 1), isFixed);
    };
    double gridHeight = heightWithin(described.height.value_or(pageHeightFor(described)),
                                     described.height.has_value());
    double millimetres = described.height.value_or(
        std::ceil(std::max((gridHeight + legendHeight) / unitsPerMillimetre, 10.0)));
    if (millimetres > millimetreLimits.high) {
        millimetres = millimetreLimits.high;
        gridHeight = heightWithin(millimetres, true);
    }
    m_overflows = gridHeight + legendHeight > millimetres * unitsPerMillimetre + 0.5;
    layOutInsets();

    m_drawing = {{width, millimetres * unitsPerMillimetre},
                 {described.width, millimetres},
                 Qt::white,
                 described.name,
                 m_sheet->provenance()};
    for (std::size_t panel = 0; const auto& [chart, toPage] : m_cells) {
        std::vector<Drawing::Part> parts = chart->parts();
        if (m_sheet->panels[panel].host != panel) {
            parts.insert(parts.begin(),
                         {u"background"_s, [box = chart->scene().sceneRect()](QPainter& painter) {
                              painter.fillRect(box, Qt::white);
                          }});
        }
        m_drawing.groups.push_back({u"panel-"_s + m_sheet->panels[panel++].id, parts, toPage});
    }
    if (!legendBox.isEmpty()) {
        m_drawing.groups.push_back({u"shared"_s, legend.chart->parts(),
                                    QTransform::fromTranslate(width / 2 - legendBox.center().x(),
                                                              gridHeight - legendBox.top())});
    }
}

QStringList SheetScene::warnings() const
{
    QStringList all = layoutWarnings() + m_sheet->warnings();
    if (const QString& font = m_sheet->sheet.style.font;
        !font.isEmpty() && !QFontDatabase::hasFamily(font)) {
        all.prepend(tr("The font “%1” is not installed, so the usual one is used.").arg(font));
    }
    return all;
}

QStringList SheetScene::layoutWarnings() const
{
    QStringList all;
    if (m_isCrowded || m_overflows) {
        all << (m_sheet->columns > 1
                    ? tr("The texts leave little room for the plots. Use fewer columns, smaller "
                         "text or a larger page.")
                    : tr("The texts leave little room for the plots. Use fewer panels, smaller "
                         "text or a larger page."));
    }
    if (const double height = m_drawing.millimetres.height();
        !m_sheet->sheet.height && height > std::ceil(pageHeightFor(m_sheet->sheet))) {
        all << tr("The panels need a height of %1 mm, which is more than a page has. Make the "
                  "figure wider, or move some to another figure.")
                   .arg(numberText(height, fileLocale()));
    }
    for (std::size_t panel = 0; panel < m_cells.size(); ++panel) {
        const FigureChart& chart = *m_cells[panel].chart;
        // The legend's box comes first, and then those of the insets.
        const std::vector<QRectF>& covers = chart.state().covered;
        for (auto cover = covers.begin(); cover != covers.end(); ++cover) {
            const auto liesUnder = [&](const QRectF& other) { return other.intersects(*cover); };
            if (hidesSomething(chart, *cover) || std::any_of(covers.begin(), cover, liesUnder)) {
                all << (cover == covers.begin()
                            ? tr("Panel %1: The legend hides a part of the plot. Move it, or widen "
                                 "the range of an axis.")
                            : tr("Panel %1: The inset hides a part of the plot. Move it, or widen "
                                 "the range of an axis."))
                           .arg(m_sheet->panels[panel].id);
            }
        }
    }
    all.removeDuplicates();
    return all;
}

QString SheetScene::obstacle() const
{
    const QString ofPanels = m_sheet->obstacle();
    return ofPanels.isEmpty() && m_overflows
               ? tr("The panels do not fit on the page. Make it larger, or move some to another "
                    "figure.")
               : ofPanels;
}

ChartState SheetScene::stateOf(std::size_t panel) const
{
    const ComposedPanel& composed = m_sheet->panels[panel];
    const Sheet& described = m_sheet->sheet;
    ChartState state = homeState(composed.figure);
    state.highlight = composed.highlight;
    state.isExport = true;
    state.style = {described.style.font, composed.headingHtml, described.panels[panel].legend,
                   described.style.hasMinorTicks};
    for (std::size_t other = panel + 1;
         other < described.panels.size() && described.panels[other].inset && composed.host == panel;
         ++other) {
        state.style.insets.push_back(*described.panels[other].inset);
    }
    return state;
}

SheetScene::Cell SheetScene::sharedLegend(double width) const
{
    const auto figure = std::make_shared<Figure>();
    figure->x.scale = figure->y.scale = Axis::Scale::Hidden;
    figure->key = m_sheet->sharedKey;
    ChartState state = homeState(figure);
    state.isExport = true;
    state.style.font = m_sheet->sheet.style.font;
    const auto chart = std::make_shared<FigureChart>();
    chart->setSize({width, 1000});
    chart->setState(state);
    return {chart};
}

double SheetScene::layOutGrid(double width, double height, bool isFixed)
{
    std::vector<std::size_t> inGrid;
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        if (m_sheet->panels[index].host == index) {
            inGrid.push_back(index);
        }
    }
    std::vector<double> ys{0};
    // Texts wrap and ticks change with the size, which changes the margins. Three rounds settle it.
    for (int round = 0; round < 3 && !inGrid.empty(); ++round) {
        GridMargins margins{std::vector<QMarginsF>(m_sheet->columns),
                            std::vector<QMarginsF>(m_sheet->rows)};
        for (const std::size_t index : inGrid) {
            margins.widen(m_sheet->panels[index], m_cells[index].chart->neededMargins());
        }
        const auto xs = GridMargins::edges(margins.ofColumns, margins.widths, width);
        const auto cellWidth = [&](const ComposedPanel& panel) {
            return xs[panel.column + panel.span] - xs[panel.column];
        };
        std::vector<Range> limits(m_sheet->rows, {0, 0});
        for (const std::size_t index : inGrid) {
            const ComposedPanel& panel = m_sheet->panels[index];
            const QMarginsF around = margins.of(panel);
            const Range own =
                heightsFor(*panel.figure, cellWidth(panel) - around.left() - around.right());
            Range& row = limits[panel.row];
            row = {std::max(row.low, own.low), std::max(row.high, own.high)};
        }
        const double texts =
            GridMargins::edges(margins.ofRows, std::vector(m_sheet->rows, 0.0)).back();
        const std::vector<double> areas = heightsWithin(limits, height - texts);
        ys = isFixed ? GridMargins::edges(margins.ofRows, areas, height)
                     : GridMargins::edges(margins.ofRows, areas);
        m_isCrowded = false;
        for (const std::size_t index : inGrid) {
            const ComposedPanel& panel = m_sheet->panels[index];
            auto& [chart, toPage] = m_cells[index];
            ChartState state = chart->state();
            state.style.leastMargins = margins.of(panel);
            // A diagram has no axis to keep in line, and needs its width.
            if (panel.figure->x.scale == Axis::Scale::Hidden &&
                panel.figure->y.scale == Axis::Scale::Hidden) {
                state.style.leastMargins.setLeft(0);
            }
            chart->setSize({cellWidth(panel), ys[panel.row + 1] - ys[panel.row]});
            chart->setState(state);
            toPage = QTransform::fromTranslate(xs[panel.column], ys[panel.row]);
            const QRectF area = chart->state().viewport.area;
            m_isCrowded = m_isCrowded || std::min(area.width(), area.height()) < leastArea - 2;
        }
    }
    return ys.back();
}

void SheetScene::layOutInsets()
{
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        if (const auto& inset = m_sheet->sheet.panels[index].inset) {
            const QRectF area = m_cells[m_sheet->panels[index].host].area();
            const QRectF box = shareOf(area, *inset) & area;
            m_cells[index].chart->setSize(box.size() / insetScale);
            m_cells[index].toPage =
                QTransform::fromTranslate(box.x(), box.y()).scale(insetScale, insetScale);
        }
    }
}

} // namespace termfield
