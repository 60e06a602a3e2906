// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/figure_chart.h"

#include "views/plot/axis_ticks.h"
#include "views/plot/caption_layer.h"
#include "views/plot/clipping.h"
#include "views/plot/data_layer.h"
#include "views/plot/figure_style.h"
#include "views/plot/label_layer.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>

namespace termfield {
namespace {

// Qt Charts stacks its grid at 2, its axes at 3 and its series at 4.
constexpr double belowCurves = 3.5;
constexpr double aboveCurves = 20;

QCategoryAxis* makeAxis()
{
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(figureFont(11));

    axis->setLabelsBrush(ink::text);

    axis->setLinePen(QPen(ink::quiet, 1));
    axis->setGridLinePen(QPen(ink::grid, 1));
    return axis;
}

} // namespace

FigureChart::FigureChart()
    : m_chart(new QChart), m_data(new DataLayer(m_state, m_chart, belowCurves)),
      m_labels(new LabelLayer(m_state, m_chart, aboveCurves)),
      m_captions(new CaptionLayer(m_state, m_chart, aboveCurves + 1)), m_x{makeAxis(), {}},
      m_y{makeAxis(), {}}
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundRoundness(0);
    m_chart->setBackgroundBrush(Qt::white);
    m_chart->setBackgroundPen(Qt::NoPen);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_x.axis, Qt::AlignBottom);
    m_chart->addAxis(m_y.axis, Qt::AlignLeft);
    QObject::connect(m_chart, &QChart::plotAreaChanged, m_chart,
                     [this](const QRectF& area) { m_state.viewport.area = area; });
}

FigureChart::~FigureChart() = default;

void FigureChart::setState(ChartState state)
{
    const bool sameGeometry = state.figure == m_state.figure &&
                              state.viewport.view == m_state.viewport.view &&
                              state.showsTitle == m_state.showsTitle;
    state.viewport.area = m_state.viewport.area;
    m_state = std::move(state);
    if (!sameGeometry) {
        refresh();
    }
    m_scene.update();
}

void FigureChart::setSize(QSizeF size)
{
    m_scene.setSceneRect({QPointF(), size});
    for (ChartLayer* layer : std::initializer_list<ChartLayer*>{m_data, m_labels, m_captions}) {
        layer->setSize(size);
    }
    m_chart->setMinimumSize(size);
    m_chart->setMaximumSize(size);
    m_chart->resize(size);
    refresh();
}

void FigureChart::refresh()
{
    const QRectF frame = m_scene.sceneRect();
    const QMarginsF captions = m_captions->layOut();
    const QMargins margins = (captions + QMarginsF(2, 6, 10, 0)).toMargins();
    if (margins != m_chart->margins()) {
        m_chart->setMargins(margins);
    }

    const QRectF view = m_state.viewport.view;
    const QRectF room = frame - captions - QMarginsF(50, 0, 0, 26);
    updateCurves();
    updateAxis(m_x, m_state.figure->x, {view.left(), view.right()}, qRound(room.width() / 62));
    updateAxis(m_y, m_state.figure->y, {view.top(), view.bottom()}, qRound(room.height() / 27));
    // The layout would otherwise wait for the event loop, which an export does not enter.
    m_chart->layout()->invalidate();
    m_chart->layout()->activate();
    m_state.viewport.area = m_chart->plotArea();
}

void FigureChart::updateAxis(TickedAxis& ticked, const Axis& spec, Range range,
                             int wantedTicks) const
{
    QCategoryAxis* axis = ticked.axis;

    axis->setGridLineVisible(m_state.figure->hasGrid);
    if (const auto ticks = ticksFor(spec, range, wantedTicks); ticks != ticked.ticks) {
        for (const QString& label : axis->categoriesLabels()) {
            axis->remove(label);
        }
        // The start of the first category gets a grid line too, so it lies far out of sight.
        axis->setStartValue(range.low - 1000 * range.length());
        for (const Tick& tick : ticks) {
            axis->append(tick.labelHtml, tick.position);
        }
        ticked.ticks = ticks;
    }
    // Without ticks, Qt Charts draws the axis in the wrong place.
    axis->setVisible(!ticked.ticks.empty());
    axis->setRange(range.low, range.high);
}

void FigureChart::updateCurves()
{
    std::size_t used = 0;
    const auto nextSeries = [&] {
        if (used == m_series.size()) {
            QLineSeries* series = m_series.emplace_back(new QLineSeries);
            m_chart->addSeries(series);
            series->attachAxis(m_x.axis);
            series->attachAxis(m_y.axis);
        }
        return m_series[used++];
    };
    for (const Curve& curve : m_state.figure->curves) {
        for (const QList<QPointF>& piece : clipLine(curve.points, m_state.viewport.view)) {
            QLineSeries* series = nextSeries();
            series->setPen(penFor(curve.style));
            series->replace(piece);
        }
    }
    // An axis without a series is not laid out, so one is always kept.
    while (used < std::max<std::size_t>(m_series.size(), 1)) {
        nextSeries()->clear();
    }
}

} // namespace termfield
