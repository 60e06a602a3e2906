// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/figure_chart.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/axis_ticks.h"
#include "views/plot/axis_layer.h"
#include "views/plot/caption_layer.h"
#include "views/plot/clipping.h"
#include "views/plot/data_layer.h"
#include "views/plot/figure_style.h"
#include "views/plot/label_layer.h"
#include "views/plot/legend_layer.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace termfield {
namespace {

// Qt Charts stacks its series at 4.
constexpr double belowCurves = 2;
constexpr double aboveCurves = 20;

/// The chart's own axes are hidden, and run from 0 to 1 whatever the view.
QValueAxis* makeUnitAxis()
{
    auto* axis = new QValueAxis;
    axis->setRange(0, 1);
    axis->setTickCount(2);
    axis->hide();
    return axis;
}

std::shared_ptr<const DistinctMarks> distinctMarks(const Figure& figure, const Highlight& highlight)
{
    auto distinct = std::make_shared<DistinctMarks>();
    for (const Mark& mark : figure.marks) {
        std::vector<Mark>& kept = highlight.fades(mark.item) ? distinct->faded : distinct->lit;
        if (kept.empty() || kept.back().style != mark.style || kept.back().at != mark.at ||
            kept.back().item == noItem) {
            kept.push_back(mark);
        }
    }
    return distinct;
}

} // namespace

FigureChart::FigureChart()
    : m_chart(new QChart), m_data(new DataLayer(m_state, m_chart, belowCurves)),
      m_axes(new AxisLayer(m_state, m_chart, belowCurves + 1)),
      m_labels(new LabelLayer(m_state, m_chart, aboveCurves)),
      m_captions(new CaptionLayer(m_state, m_chart, aboveCurves + 2)),
      m_legend(new LegendLayer(m_state, m_chart, aboveCurves + 1))
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.setBackgroundBrush(m_state.themeColors(Qt::white));
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(makeUnitAxis(), Qt::AlignBottom);
    m_chart->addAxis(makeUnitAxis(), Qt::AlignLeft);
    QObject::connect(m_chart, &QChart::plotAreaChanged, m_chart,
                     [this](const QRectF& area) { m_state.viewport.area = area; });
}

FigureChart::~FigureChart() = default;

void FigureChart::setState(ChartState state)
{
    const bool sameGeometry =
        state.figure == m_state.figure && state.viewport.view == m_state.viewport.view &&
        state.showsTitle == m_state.showsTitle && state.style == m_state.style &&
        state.themeColors.isDark == m_state.themeColors.isDark;
    m_state.figure = std::move(state.figure);
    m_state.viewport.view = state.viewport.view;
    m_state.highlight = std::move(state.highlight);
    m_state.showsTitle = state.showsTitle;
    m_state.isExport = state.isExport;
    m_state.style = std::move(state.style);
    m_state.themeColors = state.themeColors;
    const bool hadFaded = !m_state.marks->faded.empty();
    m_state.marks = distinctMarks(*m_state.figure, m_state.highlight);
    m_scene.setBackgroundBrush(m_state.themeColors(Qt::white));
    if (!sameGeometry || hadFaded == m_state.marks->faded.empty()) {
        refresh();
    }
    m_labels->invalidate();
    m_scene.update();
}

void FigureChart::setView(const QRectF& view)
{
    m_state.viewport.view = view;
    refresh();
    m_scene.update();
}

void FigureChart::setSize(QSizeF size)
{
    m_scene.setSceneRect({QPointF(), size});
    for (ChartLayer* layer : layers()) {
        layer->setSize(size);
    }
    m_chart->setMinimumSize(size);
    m_chart->setMaximumSize(size);
    m_chart->resize(size);
    refresh();
}

std::array<ChartLayer*, 5> FigureChart::layers() const
{
    return {m_data, m_axes, m_labels, m_legend, m_captions};
}

std::vector<Drawing::Part> FigureChart::parts()
{
    const auto partOf = [this](const QString& name, ChartLayer* layer) {
        return Drawing::Part{name, [owner = shared_from_this(), layer](QPainter& painter) {
                                 layer->paint(&painter, nullptr, nullptr);
                             }};
    };
    const auto curves = [owner = shared_from_this(), this](QPainter& painter) {
        const QBrush background = m_scene.backgroundBrush();
        m_scene.setBackgroundBrush(Qt::NoBrush);
        std::ranges::for_each(layers(), &QGraphicsItem::hide);
        m_scene.render(&painter, m_scene.sceneRect(), m_scene.sceneRect());
        std::ranges::for_each(layers(), &QGraphicsItem::show);
        m_scene.setBackgroundBrush(background);
    };
    return {partOf(u"data"_s, m_data),     partOf(u"axes"_s, m_axes),
            {u"curves"_s, curves},         partOf(u"labels"_s, m_labels),
            partOf(u"legend"_s, m_legend), partOf(u"titles"_s, m_captions)};
}

void FigureChart::refresh()
{
    const QMarginsF captions = m_captions->layOut(m_legend->layOut());
    const QRectF view = m_state.viewport.view;
    const QRectF room = m_scene.sceneRect() - captions - QMarginsF(50, 0, 0, 26);
    const QLocale locale = m_state.isExport ? fileLocale() : QLocale();
    m_state.xTicks = ticksFor(m_state.figure->x, {view.left(), view.right()},
                              std::min(qRound(room.width() / 62), 12), locale);
    m_state.yTicks = ticksFor(m_state.figure->y, {view.top(), view.bottom()},
                              std::min(qRound(room.height() / 27), 12), locale);
    const QMarginsF ticks = m_axes->layOut();
    m_state.tickLabelHeight = ticks.bottom();
    m_neededMargins = captions + ticks;
    QMarginsF taken = m_neededMargins | m_state.style.leastMargins;
    if (m_state.figure->keepsAspect) {
        const QSizeF free = (m_scene.sceneRect() - taken).size();
        const QSizeF spare = (free - view.size().scaled(free, Qt::KeepAspectRatio)) / 2;
        taken += QMarginsF(spare.width(), spare.height(), spare.width(), spare.height());
    }
    if (const QMargins margins = taken.toMargins(); margins != m_chart->margins()) {
        m_chart->setMargins(margins);
    }
    // The layout would otherwise wait for the event loop, which an export does not enter.
    m_chart->layout()->activate();
    m_state.viewport.area = m_chart->plotArea();
    m_legend->place(m_captions->bottom());
    m_state.covered = {m_legend->box()};
    for (const QRectF& inset : m_state.style.insets) {
        m_state.covered.push_back(shareOf(m_state.viewport.area, inset));
    }
    m_labels->invalidate();
    updateCurves();
}

void FigureChart::updateCurves()
{
    std::size_t used = 0;
    const auto nextSeries = [&] {
        if (used == m_series.size()) {
            QLineSeries* series = m_series.emplace_back(new QLineSeries);
            m_chart->addSeries(series);
            for (QAbstractAxis* axis : m_chart->axes()) {
                series->attachAxis(axis);
            }
        }
        return m_series[used++];
    };
    const QRectF view = m_state.viewport.view;
    for (const Curve& curve : m_state.figure->curves) {
        for (QList<QPointF>& piece : clipLine(curve.points, view)) {
            for (QPointF& point : piece) {
                point = {(point.x() - view.left()) / view.width(),
                         (point.y() - view.top()) / view.height()};
            }
            QLineSeries* series = nextSeries();
            series->setPen(penFor(curve.style, m_state.themeColors));
            series->replace(piece);
        }
    }
    while (used < m_series.size()) {
        nextSeries()->clear();
    }
}

} // namespace termfield
