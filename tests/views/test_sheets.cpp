// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/axis_ticks.h"
#include "model/figures/sheet/axis_scales.h"
#include "model/session/classroom/prose.h"
#include "model/session/figures/presets.h"
#include "tests/support/lexical.h"
#include "tests/support/planted_files.h"
#include "tests/support/program.h"
#include "views/plot/label_layer.h"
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

PlotRecipe sizePlot(const QString& key, const QJsonObject& settings = {})
{
    return {"size/" + key, settings};
}

/// A plot of the example, for these sets.
PlotRecipe examplePlot(const QString& key, const QStringList& sets = {})
{
    QJsonObject settings = exampleSettings();
    settings["sets"] = QJsonArray::fromStringList(sets);
    return {"explore/" + key, settings};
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

    std::shared_ptr<ComposedSheet> composed(const Sheet& sheet)
    {
        std::vector<DrawnPlot> plots;
        plots.reserve(sheet.panels.size());
        for (const SheetPanel& panel : sheet.panels) {
            plots.push_back(m_data.draw(panel.recipe, {}));
        }
        return std::make_shared<ComposedSheet>(sheet, plots);
    }
    Figure styled(const SheetPanel& panel, bool isGreyscale = false)
    {
        return *composed({.name = "", .panels = {panel}, .style = {.isGreyscale = isGreyscale}})
                    ->panels[0]
                    .figure;
    }
    /// The key of the first layer whose name has that text.
    QString layerKey(const PlotRecipe& recipe, const QString& text)
    {
        const auto sheet = composed({"", {{recipe}}});
        for (const Layer& layer : sheet->panels[0].layers) {
            if (layer.nameHtml.contains(text)) {
                return layer.key;
            }
        }
        return {};
    }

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
            QCOMPARE(scene.layoutWarnings(), QStringList());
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
            return SheetScene(std::make_shared<ComposedSheet>(Sheet{"", panels},
                                                              std::vector(panels.size(), square())))
                .warnings()
                .join(' ');
        };
        VERIFY_CONTAINS(problemsOf({{.recipe = {}, .x = {.low = 0}}}),
                        "The typed range is not used");
        VERIFY_CONTAINS(problemsOf({{}, {.recipe = {}, .inset = QRectF(0.6, 0, 0.4, 0.4)}}),
                        "Panel a: The inset hides");
        QCOMPARE(problemsOf({{}, {.recipe = {}, .inset = QRectF(0, 0, 0.4, 0.4)}}), "");
        VERIFY_CONTAINS(problemsOf({{.recipe = {}, .legend = LegendPlace::TopRight}}),
                        "Panel a: The legend hides");
        QCOMPARE(problemsOf({{.recipe = {}, .legend = LegendPlace::TopLeft}}), "");
        VERIFY_CONTAINS(problemsOf({{.recipe = {}, .legend = LegendPlace::TopLeft},
                                    {.recipe = {}, .inset = QRectF(0, 0, 0.4, 0.4)}}),
                        "The inset hides");
        const ComposedSheet unlike(
            {.name = "", .panels = {{}, {.recipe = {}, .x = {"Other"}}}, .sharesX = true},
            {square(), square()});
        VERIFY_CONTAINS(unlike.problems.join(' '), "No horizontal axis is shared");
    }

    void aDraggedLabelStaysInItsPlot()
    {
        DrawnPlot plot = square();
        Figure figure = *plot.figure;
        figure.labels = {{{1, 1}, "far"}};
        plot.figure = std::make_shared<Figure>(figure);
        const SheetScene scene(std::make_shared<ComposedSheet>(
            Sheet{"", {{.recipe = {}, .labels = {{"far", {true, QPointF(-400, 400)}}}}}, 85},
            std::vector{plot}));
        const FigureChart& chart = *scene.cells()[0].chart;
        QVERIFY(chart.state()
                    .viewport.area.adjusted(-1, -1, 1, 1)
                    .contains(chart.labels().placed().at(0).box));
    }

    void anAutomaticHeightFitsAPageOrWarns()
    {
        const auto sceneOf = [](std::size_t panels) {
            return SheetScene(std::make_shared<ComposedSheet>(
                Sheet{"", std::vector<SheetPanel>(panels), 85}, std::vector(panels, square())));
        };
        const SheetScene four = sceneOf(4);
        QVERIFY(four.drawing().millimetres.height() <= 230);
        QCOMPARE(four.warnings(), QStringList());
        VERIFY_CONTAINS(sceneOf(8).warnings().join(' '), "more than a page has");
        const SheetScene most = sceneOf(26);
        QCOMPARE(most.drawing().millimetres.height(), 500);
        VERIFY_CONTAINS(most.warnings().join(' '), "Use fewer panels");
    }

    void longRowNamesLeaveTheirColumnAlone()
    {
        const SheetScene scene(composed(
            {.name = "", .panels = {{examplePlot("zipf")}, {examplePlot("sets")}}, .columns = 1}));
        QVERIFY(scene.cells()[0].area().left() < 80);
        QVERIFY(scene.cells()[1].area().left() > 150);
    }

    void aStyleStaysWithItsSeries()
    {
        const auto names = [](const Figure& figure) {
            QStringList all;
            std::ranges::transform(figure.key, std::back_inserter(all), &KeyEntry::labelHtml);
            return all;
        };
        SheetPanel sets{examplePlot("zipf", {"human", "Swiss-Prot"})};
        sets.layers[layerKey(sets.recipe, "human")].name = "Ours";
        QCOMPARE(names(styled(sets)).indexOf("Ours"), 0);
        for (const auto& [chosen, place] : {std::pair(QStringList{"Swiss-Prot", "human"}, 2),
                                            {{"Swiss-Prot", "pool"}, -1},
                                            {{"Swiss-Prot"}, -1},
                                            {{"human"}, 0}}) {
            sets.recipe = examplePlot("zipf", chosen);
            QCOMPARE(names(styled(sets)).indexOf("Ours"), place);
        }

        SheetPanel pins{sizePlot("information", {{"pinned_lambdas", QJsonArray{0.25, 0.75}}})};
        pins.layers[layerKey(pins.recipe, "0.25")].isHidden = true;
        QCOMPARE(styled(pins).curves.size(), 2U);
        QCOMPARE(styled(pins).labels.size(), 2U);
        pins.recipe.settings["pinned_lambdas"] = QJsonArray{0.75};
        VERIFY_CONTAINS(names(styled(pins)).join(' '), "0.75");

        SheetPanel sum{sizePlot("potential")};
        sum.layers[layerKey(sum.recipe, "Sum")].isHidden = true;
        // The ring of the minimum is left.
        QCOMPARE(styled(sum).marks.size(), 1U);
    }

    void greyscaleKeepsWhatMarksMean()
    {
        const Figure colour = styled({examplePlot("volcano")});
        const Figure grey = styled({examplePlot("volcano")}, true);
        QVERIFY(std::ranges::equal(colour.markStyles, grey.markStyles, {}, &MarkStyle::shape,
                                   &MarkStyle::shape));
        QVERIFY(!grey.key[3].ramp.empty());
        for (const MarkStyle& style : grey.markStyles) {
            QVERIFY(style.colour.darker(style.edgeDarkness).red() < 100);
        }
        const Figure cells = styled({examplePlot("sets")}, true);
        QVERIFY(!cells.tiles.empty());
        for (std::size_t cell = 0; cell < cells.tiles.size(); ++cell) {
            QVERIFY(std::abs(cells.tiles[cell].colour.red() - cells.texts[cell].colour.red()) >
                    120);
        }
        const Figure lines = styled({sizePlot("potential")}, true);
        QCOMPARE(lines.curves[0].style.dashes, Qt::DashLine);
        QCOMPARE(lines.curves[1].style.dashes, Qt::DotLine);
        QCOMPARE(lines.curves[2].style.dashes, Qt::SolidLine);
    }

    void aLinearVolcanoIsLabelledAlongItsAxis()
    {
        const Figure figure = styled({.recipe = examplePlot("volcano"), .x = {.isLog = false}});
        const auto ticks = ticksFor(figure.x, *figure.x.range, 5, QLocale::c());
        QVERIFY(figure.x.scaleHolds.high > 0.7 * figure.x.range->high);
        QVERIFY(ticks.size() >= 3);
    }

    void aCaptionTellsOfThePanelsOwnSets()
    {
        const QString caption = composed({"",
                                          {{examplePlot("zipf", {"human"})},
                                           {examplePlot("usage", {"human"})},
                                           {examplePlot("zipf", {"Swiss-Prot"})}}})
                                    ->caption();
        QCOMPARE(caption.count("Set “human”: n = "), 1);
        VERIFY_CONTAINS(caption, "Parameters as in (a). Data as in (a).");
        QCOMPARE(caption.count("Power law for f_t ≥"), 2);
        const auto sourceOf = [this](const QStringList& sets) {
            return m_data.draw(examplePlot("zipf", sets), {}).dataSource;
        };
        for (const SourceFile& file : m_data.example->inputs->annotationFiles) {
            const QString name = QFileInfo(file.name).fileName();
            QCOMPARE(sourceOf({"Swiss-Prot"}).contains(name), file.set == "Swiss-Prot");
            VERIFY_CONTAINS(sourceOf({"pool"}), name);
        }
        const DrawnPlot before = m_data.draw(examplePlot("zipf", {"human"}), {});
        PlotData other = m_data;
        other.example->options.set = "Swiss-Prot";
        const DrawnPlot after = other.draw(before.recipe, {});
        QCOMPARE(after.dataSource, before.dataSource);
        QCOMPARE(after.warnings, before.warnings);

        const QString record =
            composed({"", {{examplePlot("zipf", {"human", "Swiss-Prot"})}}})->provenance();
        VERIFY_CONTAINS(record, "Set “human”");
        VERIFY_CONTAINS(record, "Set “Swiss-Prot”");
        VERIFY_CONTAINS(composed(presets()[1].sheet({}))->caption(), "log z = −0.5");
    }

    void aPanelsDataNamesItsQuantitiesSeriesAndTerms()
    {
        const auto sheet =
            composed({"",
                      {{examplePlot("zipf", {"human", "Swiss-Prot"})},
                       {sizePlot("fixed-information", {{"efforts", QJsonArray{1.5}}})}}});
        const QString sets = tableText(sheet->dataOf(0), TableFormat::Tsv);
        QCOMPARE(sets.section('\n', 0, 0).trimmed(),
                 "series\tid\tname\tRank\tDirect annotations, f_t\tdetails");
        VERIFY_CONTAINS(sets.section('\n', 1, 1), "\tGO:");
        const Table efforts = sheet->dataOf(1);
        QVERIFY(efforts.rowCount > 20);
        for (const std::size_t row : efforts.allRows()) {
            QCOMPARE(efforts.column("series").text(row), "c = 1.5");
        }
    }

    void wordsCanBeItalic()
    {
        QCOMPARE(proseAsHtml("$\\textit{H. <sapiens>}$"), "<i>H. &lt;sapiens&gt;</i>");
        QCOMPARE(proseAsHtml("$\\mathit{H. sapiens}$"), "<i>H. sapiens</i>");
        QCOMPARE(proseAsHtml("$\\mathit{\\beta}$"), "<i>β</i>");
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
        for (const QString unused : {"nope.tsv", "--lambda=3", "--example"}) {
            const ProgramResult refused = runProgram(
                {"figure", "--preset", "hoyle-4", "--output", m_scratch.path("g.svg"), unused});
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.errors, "no use for " + unused.section('=', 0, 0));
        }
    }
};

QTEST_MAIN(TestSheets)

} // namespace test_sheets

#include "test_sheets.moc"
