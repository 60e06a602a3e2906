// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/sheet/axis_scales.h"
#include "model/session/figures/presets.h"
#include "tests/support/lexical.h"
#include "tests/support/planted_files.h"
#include "tests/support/program.h"
#include "views/plot/sheet_scene.h"

#include <QtWidgets>

namespace test_sheets {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// A TextRecorder is a page that keeps only where each piece of text stands.
class TextRecorder : public QPaintDevice, private QPaintEngine
{
public:
    explicit TextRecorder(const Drawing& drawing) : QPaintEngine(AllFeatures)
    {
        QPainter pen(static_cast<QPaintDevice*>(this));
        drawing.paint(pen, {QPointF(), drawing.size});
    }
    QPaintEngine* paintEngine() const override { return m_engine; }

    std::vector<std::pair<QString, QRectF>> texts;

private:
    int metric(PaintDeviceMetric which) const override
    {
        const bool isDpi = which >= PdmDpiX && which <= PdmPhysicalDpiY;
        if (which == PdmDevicePixelRatioScaled) {
            return qRound(devicePixelRatioFScale());
        }
        return isDpi ? qRound(figureDpi) : 1;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*image*/, const QRectF& /*from*/) override
    {
    }
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        // The height of capitals, less the hair by which neighbouring pieces touch.
        const QRectF box(at.x() + 0.5, at.y() - 0.75 * item.ascent(), item.width() - 1,
                         0.75 * item.ascent());
        if (!item.text().trimmed().isEmpty()) {
            texts.emplace_back(item.text(), painter()->transform().mapRect(box));
        }
    }

    QPaintEngine* m_engine = this;
};

/// A plot with y = x² from 1 to 100 on logarithmic axes, and a green and a purple line.
DrawnPlot square(double reach = 2)
{
    Figure figure;
    figure.title = "Square";
    figure.x = {"Rank", Axis::Scale::Log};
    figure.y = {"Use", Axis::Scale::Log};
    figure.addCurve({{0, 0}, {reach, 2 * reach}}, {Qt::darkGreen}, "Law");
    figure.addCurve({{0, 0}, {1, 1}}, {Qt::darkMagenta}, "Line");
    return {{"test/square"}, std::make_shared<Figure>(figure)};
}

QString svgOf(const Sheet& sheet, const std::vector<DrawnPlot>& plots)
{
    return SheetScene(std::make_shared<ComposedSheet>(sheet, plots))
        .drawing()
        .fileContent(FigureFormat::Svg, 96);
}

} // namespace

/// Sheets without a window: their composition, their layout and the figure command.
class TestSheets : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    PlotData m_data;

private Q_SLOTS:
    void initTestCase()
    {
        LexicalRequest request;
        request.thesauri = {{m_scratch.write("A.tsv", pairFile(handThesaurusA))},
                            {m_scratch.write("B.tsv", pairFile(handThesaurusB))}};
        request.corpora = {{{m_scratch.write("pets.txt", handText)}},
                           {{m_scratch.write("dogs.txt", "A big dog. A huge dog.")}}};
        m_data.thesauri = std::make_shared<const LexicalStudy>(runLexicalStudy(request));
    }

    void noTextOfAPresetOverlapsOrIsCut_data()
    {
        QTest::addColumn<Sheet>("sheet");
        const QJsonObject data = exampleSettings();
        std::vector<Sheet> sheets{{"four panels",
                                   {{{"explore/zipf", data}},
                                    {{"explore/usage", data}},
                                    {{"explore/volcano", data}},
                                    {{"explore/icicle", data}}}}};
        for (const Preset& preset : presets()) {
            sheets.push_back(preset.sheet(data));
        }
        for (const Sheet& sheet : sheets) {
            QTest::newRow(qPrintable(sheet.name)) << sheet;
        }
    }
    void noTextOfAPresetOverlapsOrIsCut()
    {
        QFETCH(Sheet, sheet);
        std::vector<DrawnPlot> plots;
        plots.reserve(sheet.panels.size());
        for (const SheetPanel& panel : sheet.panels) {
            plots.push_back(m_data.draw(panel.recipe, {}));
        }
        for (const double width : {85, 180}) {
            sheet.width = width;
            const SheetScene scene(std::make_shared<ComposedSheet>(sheet, plots));
            QCOMPARE(scene.sheet().obstacle(), "");
            QCOMPARE(scene.sheet().problems, QStringList());
            const auto texts = TextRecorder(scene.drawing()).texts;
            QVERIFY(texts.size() > (sheet.panels.size() > 1 ? 20U : 7U));
            for (auto text = texts.begin(); text != texts.end(); ++text) {
                QVERIFY2(QRectF(QPointF(), scene.drawing().size).contains(text->second),
                         qPrintable(text->first));
                for (auto other = texts.begin(); other != text; ++other) {
                    QVERIFY2(!text->second.intersects(other->second),
                             qPrintable(text->first + " | " + other->first));
                }
            }
        }
    }

    void regularTreeFollowsEquation12()
    {
        // Of the 2^20 - 1 terms with children, 2^(l+1) - 1 have at least 2^(20-l) leaves.
        const auto inset = m_data.draw(presets()[2].sheet({}).panels[1].recipe, {}).figure;
        QCOMPARE(inset->marks.size(), 20U);
        QCOMPARE(valueAt(inset->x, inset->marks[2].at.x()), 262144);
        QVERIFY(std::abs(inset->marks[2].at.y() - std::log10(7.0 / 1048575)) < 1e-12);
    }

    void aPowerLawBendsOnLinearAxes()
    {
        const ComposedSheet sheet(
            {"", {{.recipe = {}, .x = {.isLog = false}, .y = {.high = 500, .isLog = false}}}},
            {square()});
        const Figure& figure = *sheet.panels[0].figure;
        QVERIFY(figure.curves[0].points.size() > 20);
        for (const QPointF point : figure.curves[0].points) {
            // The curve is a chain of chords, which may be off by a thousandth of its height.
            QVERIFY(std::abs(point.y() - point.x() * point.x()) < 1e-3 * 100 * 100);
        }
        QCOMPARE(figure.homeView().bottom(), 500);
    }

    void saysWhatAChangeHides()
    {
        const auto problemsOf = [](const std::vector<SheetPanel>& panels) {
            return ComposedSheet({"", panels}, {panels.size(), square()}).problems.join(' ');
        };
        VERIFY_CONTAINS(problemsOf({{.recipe = {}, .x = {.low = 0}}}),
                        "The typed range is not used");
        VERIFY_CONTAINS(problemsOf({{}, {.recipe = {}, .inset = QRectF(0.6, 0, 0.4, 0.4)}}),
                        "Panel a: The inset hides");
        QCOMPARE(problemsOf({{}, {.recipe = {}, .inset = QRectF(0, 0, 0.4, 0.4)}}), "");
    }

    void sharesAxesAndTheLegendThatAgree()
    {
        const auto sheet =
            std::make_shared<ComposedSheet>(Sheet{.name = "", .panels = {{}, {}}, .sharesY = true},
                                            std::vector{square(1), square(2)});
        QCOMPARE(sheet->panels[0].figure->y.range, sheet->panels[1].figure->y.range);
        QVERIFY(sheet->panels[0].figure->y.range->high >= 4);
        const SheetScene scene(sheet);
        QCOMPARE(scene.cells()[0].area().top(), scene.cells()[1].area().top());
        QCOMPARE(scene.cells()[0].area().bottom(), scene.cells()[1].area().bottom());
        const QString svg = scene.drawing().fileContent(FigureFormat::Svg, 96);
        QCOMPARE(svg.count(">Law</text>"), 1);
        QCOMPARE(svg.count(">Use</text>"), 1);
        QCOMPARE(svg.count(">Rank</text>"), 2);
        VERIFY_CONTAINS(svg, "<g id=\"panel-b-curves\">");
    }

    void greyscaleTellsLinesApartByDashes()
    {
        const ComposedSheet sheet({.name = "", .panels = {{}}, .style = {.isGreyscale = true}},
                                  {square()});
        const auto& curves = sheet.panels[0].figure->curves;
        QCOMPARE(curves[0].style.colour.saturation() + curves[1].style.colour.saturation(), 0);
        QVERIFY(curves[0].style.dashes != curves[1].style.dashes);
        QCOMPARE(sheet.panels[0].figure->key[1].line, curves[1].style);
    }

    void anAuthorsTextStaysText()
    {
        const QString svg =
            svgOf({.name = "</title><script>",
                   .panels = {{.recipe = {}, .title = "<b>&", .x = {"$\\lambda_t$"}}},
                   .style = {.font = "a\"><script x=\""}},
                  {square()});
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) {
            QVERIFY(reader.readNext() != QXmlStreamReader::StartElement ||
                    reader.name() != u"script");
        }
        QCOMPARE(reader.errorString(), "");
        VERIFY_CONTAINS(svg, ">&lt;b&gt;&amp;</text>");
        VERIFY_CONTAINS(svg, ">λ</text>");
    }

    void overlaysSets()
    {
        QJsonObject settings = exampleSettings();
        settings["sets"] = QJsonArray{"human", "Swiss-Prot"};
        const DrawnPlot plot = m_data.draw({"explore/zipf", settings}, {});
        QCOMPARE(plot.figure->emptyMessage, "");
        QCOMPARE(plot.figure->markStyles.size(), 2U);
        VERIFY_CONTAINS(plot.facts, "Set “Swiss-Prot”: n = ");
        settings["sets"] = "yeti";
        VERIFY_CONTAINS(m_data.draw({"explore/zipf", settings}, {}).figure->emptyMessage,
                        "no set called “yeti”");
    }

    void commandDrawsAPresetOnTheGivenFiles()
    {
        const auto run = [this](const QString& output, const QStringList& more = {}) {
            return runProgram(
                QStringList{"figure", "--preset", "hoyle-1", "--output", m_scratch.path(output)} +
                writePlantedFiles(m_scratch) + more);
        };
        const ProgramResult result = run(
            "f.svg", {"--figure-width", "85", "--format", "json", "--out", m_scratch.path("data")});
        QCOMPARE(result.status, 0);
        // The root, 20 branches and their 240 leaves, of which branch 1 with its 12 is unused.
        VERIFY_CONTAINS(result.json()["caption"].toString(),
                        "n = 261 terms, of which 248 are used");
        VERIFY_CONTAINS(result.json()["caption"].toString(), "planted.obo (version planted/1)");
        VERIFY_CONTAINS(m_scratch.read("f.svg"), "<svg width=\"85mm\"");
        VERIFY_CONTAINS(m_scratch.read("f.svg"), "branch &lt;1&gt;");
        VERIFY_CONTAINS(m_scratch.read("data/hoyle-1-a-data.tsv"), "\t400");
        QCOMPARE(run("f.png", {"--dpi", "254"}).status, 0);
        QCOMPARE(QImage(m_scratch.path("f.png")).width(), 1800);
        QCOMPARE(run("f.pdf").status, 0);
        QVERIFY(m_scratch.read("f.pdf").startsWith("%PDF"));
        QCOMPARE(run("f.eps").status, 2);
    }
};

QTEST_MAIN(TestSheets)

} // namespace test_sheets

#include "test_sheets.moc"
