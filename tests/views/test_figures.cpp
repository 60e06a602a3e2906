// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/axis_ticks.h"
#include "model/figures/explore/explore_figures.h"
#include "tests/support/gui.h"
#include "views/plot/clipping.h"
#include "views/plot/figure_chart.h"
#include "views/plot/figure_export.h"
#include "views/plot/label_layer.h"

#include <QPainter>
#include <QSvgRenderer>

namespace test_figures {

using namespace termfield;
using namespace termfield::testing;

namespace {

QString labels(const Axis& axis, Range range, int wanted)
{
    QStringList words;
    for (const Tick& tick : ticksFor(axis, range, wanted, {})) {
        words << tick.labelHtml;
    }
    return words.join(' ');
}

bool isRed(QRgb pixel)
{
    return qRed(pixel) > 200 && qGreen(pixel) < 120;
}

QRect redBounds(const QImage& image)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            bounds |= isRed(image.pixel(x, y)) ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return bounds;
}

Figure figureOf(const char* key, const std::shared_ptr<const Analysis>& analysis)
{
    Inputs inputs;
    inputs.dataset.ontology = analysis->ontology;
    const auto plots = explorePlots();
    return std::ranges::find(plots, QString(key), &ExplorePlot::key)
        ->figure({analysis, inputs, {}});
}

QPointF valueOf(const Figure& figure, Item item)
{
    const QPointF at = std::ranges::find(figure.marks, item, &Mark::item)->at;
    return {std::pow(10, at.x()), std::pow(10, at.y())};
}

} // namespace

class TestFigures : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() { prepareApplication(m_scratch); }

    void ticksAreRoundAtEveryZoom()
    {
        const Axis log{{}, Axis::Scale::Log};
        QCOMPARE(labels(log, {-14.2, -11.5}, 6),
                 "10<sup>−14</sup> 10<sup>−13</sup> 10<sup>−12</sup>");
        QCOMPARE(labels(log, {-0.05, 1.4}, 6), "1 2 5 10 20");
        QCOMPARE(labels(log, {std::log10(119), std::log10(151)}, 6), "120 130 140 150");
        QCOMPARE(labels({}, {-0.25, 0.45}, 4), "−0.2 0 0.2 0.4");
        QCOMPARE(labels({{}, Axis::Scale::Depth}, {-2.5, 0.5}, 9), "2 1 0");
        Axis withZero = log;
        withZero.specialTicks = {{-1.2, "0"}};
        withZero.scaleHolds.low = -0.5;
        QCOMPARE(labels(withZero, {-1.5, 1.5}, 9), "0 10<sup>0</sup> 10<sup>1</sup>");
    }

    void linesAreCutAtTheBoxAndAtGaps()
    {
        const QRectF box(0, 0, 10, 10);
        const QList<QList<QPointF>> pieces{
            {{0, 5}, {5, 5}, {5, 10}}, {{7, 10}, {7, 8}}, {{1, 1}, {2, 2}}};
        QCOMPARE(clipLine({{-5, 5}, {5, 5}, {5, 15}, {7, 15}, {7, 8}, {0, qQNaN()}, {1, 1}, {2, 2}},
                          box),
                 pieces);
        QVERIFY(clipLine({{-5, 2}, {2, -5}}, box).isEmpty());
    }

    void marksStandWhereTheCountsPutThem()
    {
        const auto analysis =
            analysed(sketchDataset("r a<r b<r c<a d<a", "w:a,b x:a,c y:a z:a,b,d"));
        const auto figure = [&](const char* key) { return figureOf(key, analysis); };
        QCOMPARE(valueOf(figure("usage"), nodeOf(*analysis, "a")), QPointF(2, 4));
        QCOMPARE(valueOf(figure("zipf"), nodeOf(*analysis, "b")), QPointF(2, 2));
        QCOMPARE(valueOf(figure("cumulative"), nodeOf(*analysis, "b")), QPointF(2, 0.5));
        QCOMPARE(valueOf(figure("cumulative"), nodeOf(*analysis, "c")), QPointF(1, 1));
        QCOMPARE(valueOf(figure("leaves"), nodeOf(*analysis, "r")), QPointF(3, 0.5));
        QCOMPARE(figure("usage").marks.size(), 5U);
        VERIFY_CONTAINS(figure("volcano").emptyMessage, "No fit");
    }

    void svgIsVectorTextAndClippedLikeTheImage()
    {
        // Everything red reaches far outside the view.
        auto figure = std::make_shared<Figure>();
        figure->title = "a <b> & c";
        figure->x = {"Across", Axis::Scale::Linear, Range{0, 1}};
        figure->y = {"Up", Axis::Scale::Linear, Range{0, 1}};
        figure->addCurve({{-9, -9}, {9, 9}}, {Qt::red});
        figure->bands = {{QRectF(-9, 0.1, 18, 0.1), Qt::red}};
        figure->tiles = {{QRectF(0.7, -9, 0.1, 18), Qt::red}};
        figure->markStyles = {{Shape::Circle, Qt::red}};
        figure->marks = {{{1.02, 0.5}}, {{0.5, -0.1}}};
        const ExportOptions options{{127, 101.6}, 100};

        const QImage image = renderImage(homeState(figure), options);
        QCOMPARE(image.size(), QSize(500, 400));
        QCOMPARE(QImage::fromData(encodePng(image)).dotsPerMeterX(), 3937);
        const QRect inImage = redBounds(image);
        QVERIFY(inImage.left() > 30 && inImage.bottom() < 370 && inImage.width() > 400);

        // The band spans the plot, but no more.
        const QRect band =
            redBounds(image.copy(0, inImage.bottom() - inImage.height() * 15 / 100, 500, 1));
        QVERIFY(band.width() > 400 && band.left() > 30 && band.right() < 495);

        const QByteArray svg = renderFigure(homeState(figure), FigureFormat::Svg, options);
        QVERIFY(!svg.contains("<image"));
        VERIFY_CONTAINS(svg, "width=\"127mm\" height=\"101.6mm\"");
        VERIFY_CONTAINS(svg, "<title>a &lt;b&gt; &amp; c</title>");
        VERIFY_CONTAINS(svg, ">Across</text>");
        QImage drawn(image.size(), QImage::Format_RGB32);
        drawn.fill(Qt::white);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        const QRect inSvg = redBounds(drawn);
        QVERIFY((inSvg.topLeft() - inImage.topLeft()).manhattanLength() <= 3);
        QVERIFY((inSvg.bottomRight() - inImage.bottomRight()).manhattanLength() <= 3);
    }

    void aSmallFigureKeepsItsWholeAxisTitles()
    {
        auto figure = std::make_shared<Figure>();
        figure->y = {"Share of the used terms that have at least this many annotations in total"};
        const QByteArray svg =
            renderFigure(homeState(figure), FigureFormat::Svg, {{90, 60}, 300, 9});
        VERIFY_CONTAINS(svg, "total</text>");
    }

    void aLongAxisTitleStaysBelowTheTitle()
    {
        const auto titleStrip = [](const QString& axisTitle) {
            auto figure = std::make_shared<Figure>();
            figure->title = "Title";
            figure->y = {axisTitle};
            FigureChart chart;
            chart.setSize({400, 200});
            chart.setState(homeState(figure));
            QImage strip(400, 20, QImage::Format_RGB32);
            QPainter painter(&strip);
            chart.scene().render(&painter, strip.rect(), strip.rect());
            painter.end();
            return strip;
        };
        QCOMPARE(titleStrip(QString("l ").repeated(40)), titleStrip("l"));
    }

    void aLabelKeepsClearOfErrorBars()
    {
        // The point's own bar lies to its right, and a neighbour's stands just left of it.
        auto figure = std::make_shared<Figure>();
        figure->x.range = figure->y.range = Range{0, 1};
        figure->addMark({0.5, 0.5}, {}, 0);
        figure->labels = {{{0.5, 0.5}, "Thesaurus", 0}};
        figure->links = {{{{0.5, 0.5}, {0.9, 0.5}}, {}}, {{{0.42, 0}, {0.42, 1}}, {}}};
        FigureChart chart;
        chart.setSize({500, 400});
        chart.setState(homeState(figure));
        QCOMPARE(chart.labels().placed().size(), 1U);
        for (const Curve& bar : figure->links) {
            QVERIFY(clipLine(chart.state().viewport.toScene(bar.points),
                             chart.labels().placed().front().box)
                        .isEmpty());
        }
    }

    void theKeyExplainsGreyPointsWithoutMovingThePlot()
    {
        auto figure = std::make_shared<Figure>();
        figure->markStyles = {{Shape::Circle, Qt::red}};
        figure->marks = {{{0, 0}, 0}, {{1, 1}, 1}};
        figure->key = {{"An entry that leaves no room beside it"}};
        ChartState state = homeState(figure);
        const ExportOptions narrow{{60, 60}, 300, 8};
        QVERIFY(!renderFigure(state, FigureFormat::Svg, narrow).contains("Not selected"));
        FigureChart onScreen;
        onScreen.setSize({240, 240});
        onScreen.setState(state);
        const QRectF area = onScreen.state().viewport.area;

        state.highlight.lit = {true, false};
        VERIFY_CONTAINS(renderFigure(state, FigureFormat::Svg, narrow), "Not selected");
        onScreen.setState(state);
        QCOMPARE(onScreen.state().viewport.area, area);
    }

    void theVolcanoAgreesWithTheListOfFindings()
    {
        // a is under-used on its own, but over-used within b, of which nothing else is used.
        AnalysisOptions options;
        options.model = ModelKind::Paper;
        options.given = {0.0, 0.0, std::nullopt};
        options.objects = 4000;
        QString annotations;
        for (int object = 0; object < 2000; ++object) {
            annotations += QString(object < 300 ? " %1:r,a" : " %1:r").arg(object);
        }
        const auto analysis =
            analysed(sketchDataset("r b<r a<b c<b d<b e<b", annotations), options);
        const Figure volcano = figureOf("volcano", analysis);
        int reversed = 0;
        for (const Finding& finding : analysis->subtrees.findings) {
            const Mark& mark = *std::ranges::find(volcano.marks, finding.node, &Mark::item);
            QCOMPARE(volcano.markStyles[mark.style].shape, fieldShape(finding.test.shift));
            // A raised field is less use, which lies to the left.
            QCOMPARE(mark.at.x() < 0, finding.test.shift > 0);
            reversed +=
                (analysis->subtreeTest(finding.node)->shift > 0) != (finding.test.shift > 0);
        }
        QVERIFY(reversed > 0);
    }

    void theFieldScaleDivergesFromGrey()
    {
        QCOMPARE(fieldColour(0).saturation(), 0);
        QVERIFY(fieldColour(3).blue() > fieldColour(3).red());
        QVERIFY(fieldColour(-3).red() > fieldColour(-3).blue());
        QCOMPARE(fieldColour(infinity), fieldColour(fieldScaleLimit));
        QVERIFY(fieldShape(1) != fieldShape(-1));
    }
};

QTEST_MAIN(TestFigures)

} // namespace test_figures

#include "test_figures.moc"
