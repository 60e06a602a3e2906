// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/curation_window.h"
#include "tests/support/planted_files.h"
#include "tests/support/program.h"
#include "tests/support/window_test.h"
#include "views/figures/sheet_canvas.h"
#include "views/plot/label_layer.h"
#include "views/plot/legend_layer.h"
#include "views/plot/plot.h"

namespace test_figures_workspace {

using namespace termfield;
using namespace termfield::testing;

class TestFiguresWorkspace : public WindowTest
{
    Q_OBJECT

    FiguresDocument& figures() { return m_window->project().figures(); }
    SheetCanvas* canvas() { return shown<SheetCanvas>(*m_window); }
    void settle()
    {
        QTest::qWait(1);
        finishWork(*m_window);
        QTRY_VERIFY(canvas()->scene() && &canvas()->scene()->sheet() == figures().composed().get());
    }
    void addPlot(const QString& tab)
    {
        clickTab(*m_window, "Explore");
        clickTab(*m_window, "Review");
        clickTab(*m_window, tab);
        press(*m_window, Qt::Key_G);
        settle();
    }
    /// From a panel's chart to the canvas.
    QPoint onCanvas(std::size_t panel, QPointF point)
    {
        return (canvas()->scene()->cells()[panel].toPage * canvas()->pageTransform())
            .map(point)
            .toPoint();
    }
    const FigureChart& chart(std::size_t panel) { return *canvas()->scene()->cells()[panel].chart; }
    QByteArray exported(const QString& name)
    {
        press(*m_window, Qt::Key_E);
        answerFileDialog(*m_window, m_scratch.path(name));
        finishWork(*m_window);
        activate(*m_window);
        return m_scratch.read(name);
    }
    /// The planted annotations, with one more term in use.
    QString newerAnnotations()
    {
        return m_scratch.write("new.gaf",
                               plantedAnnotations() + gafRow("g1", "T:101", "IDA", "Lab"));
    }
    /// The current sheet, once all work is done.
    std::shared_ptr<const ComposedSheet> drawn()
    {
        finishWork(*m_window);
        clickTab(*m_window, "Figures");
        settle();
        return figures().composed();
    }
    QString setting(const QString& key)
    {
        return figures().panel()->recipe.settings[key].toString();
    }
    void saveAs(const QString& path) { m_window->project().save(path); }

private Q_SLOTS:
    void init() override
    {
        WindowTest::init();
        m_window->open(writePlantedFiles(m_scratch));
        finishWork(*m_window);
    }

    void aSheetEditedByMouseIsTheSameAfterReopening()
    {
        addPlot("Zipf");
        addPlot("Use");
        const QByteArray before = exported("before.svg");
        QVERIFY(!before.contains(">root</text>"));

        // The root is the most used term, and so the first point of the Zipf plot.
        const auto& viewport = chart(0).state().viewport;
        QTest::mouseDClick(canvas(), Qt::LeftButton, {},
                           onCanvas(0, viewport.toScene(QPointF(0, std::log10(400)))));
        settle();
        const QPoint label = onCanvas(0, chart(0).labels().placed().at(0).box.center());
        drag(canvas(), label, label + QPoint(40, 30));
        settle();
        QVERIFY(
            (onCanvas(0, chart(0).labels().placed().at(0).box.center()) - label - QPoint(40, 30))
                .manhattanLength() <= 3);
        drag(canvas(), onCanvas(0, chart(0).legend().box().center()),
             onCanvas(0, chart(0).state().viewport.area.topRight() + QPointF(-9, 9)));
        settle();
        QCOMPARE(figures().panel()->legend, LegendPlace::TopRight);
        QTest::mouseDClick(
            canvas(), Qt::LeftButton, {},
            onCanvas(0, chart(0).state().viewport.area.bottomLeft() + QPointF(50, 30)));
        QTest::keyClicks(m_window->focusWidget(), "Place $r_t$");
        enter(shown<QLineEdit>(*m_window, "xTo"), "500");
        click(shown<QCheckBox>(*m_window, "yLog"));
        clickTab(*m_window, "Layers");
        settle();
        choose(shown<QComboBox>(*m_window, "layerMarker"), "Square");
        settle();
        drag(canvas(), onCanvas(1, {5, 5}), onCanvas(0, {5, 5}));
        settle();
        QCOMPARE(figures().sheet()->panels[1].recipe.plot, "explore/zipf");
        QCOMPARE(chart(1).state().figure->markStyles[0].shape, Shape::Square);
        QCOMPARE(chart(1).state().figure->y.scale, Axis::Scale::Linear);
        QCOMPARE(chart(1).state().viewport.view.right(), std::log10(500));

        const QByteArray edited = exported("edited.svg");
        VERIFY_CONTAINS(edited, ">root</text>");
        VERIFY_CONTAINS(edited, ">Place </text>");
        while (figures().undoStack().index() > 2) {
            press(*m_window, Qt::Key_Z);
        }
        QCOMPARE(exported("undone.svg"), before);
        while (figures().undoStack().canRedo()) {
            press(*m_window, Qt::Key_Y);
        }
        const QString project = m_scratch.path("paper.termfield");
        press(*m_window, Qt::Key_S);
        answerFileDialog(*m_window, project);

        reopen(project);
        settle();
        QCOMPARE(exported("reopened.svg"), edited);
        const QString output = m_scratch.path("command.svg");
        QCOMPARE(
            runProgram({"figure", "--project", project, "--name", "Figure 1", "--output", output})
                .status,
            0);
        QCOMPARE(m_scratch.read("command.svg"), edited);
        QCOMPARE(
            runProgram({"figure", "--project", project, "--name", "9", "--output", output}).status,
            2);
    }

    void aPanelFollowsItsRunToNewFiles()
    {
        addPlot("Zipf");
        VERIFY_CONTAINS(figures().composed()->caption(), "248 are used");
        session().setFiles({m_scratch.path("planted.obo"), newerAnnotations()}, {});
        finishWork(*m_window);
        clickTab(*m_window, "Figures");
        settle();
        VERIFY_CONTAINS(figures().composed()->caption(), "249 are used");
        // The history holds the run's earlier name.
        press(*m_window, Qt::Key_Z);
        press(*m_window, Qt::Key_Y);
        settle();
        VERIFY_CONTAINS(figures().composed()->caption(), "new.gaf");

        session().editRuns([](RunList& list) { list.rename("new.gaf", "mine"); });
        session().setFiles(writePlantedFiles(m_scratch), {});
        VERIFY_CONTAINS(drawn()->caption(), "248 are used");
        QCOMPARE(session().runs().names(), QStringList{"mine"});
        QFile::remove(m_scratch.path("planted.gaf"));
        QFile::copy(newerAnnotations(), m_scratch.path("planted.gaf"));
        session().open({m_scratch.path("planted.gaf")});
        VERIFY_CONTAINS(drawn()->caption(), "249 are used");
    }

    void aPanelKeepsItsRunWhenOtherDataIsOpened()
    {
        addPlot("Zipf");
        session().open({newerAnnotations()});
        finishWork(*m_window);
        figures().addPreset(presets().front());
        QCOMPARE(setting("run"), "new.gaf");
        session().openSample(m_window->classroomDocument().experiment(), nullptr);
        VERIFY_CONTAINS(drawn()->caption(), "249 are used");
        const QString project = m_scratch.path("two.termfield");
        saveAs(project);
        reopen(project);
        VERIFY_CONTAINS(drawn()->caption(), "248 are used");
        figures().choose(1, 0);
        VERIFY_CONTAINS(drawn()->caption(), "249 are used");

        // The first figure has no need of the other run's file.
        QFile::remove(m_scratch.path("new.gaf"));
        for (const auto& [name, status] : {std::pair("Figure 1", 0), {"hoyle-1", 1}}) {
            QCOMPARE(runProgram({"figure", "--project", project, "--name", name, "--output",
                                 m_scratch.path("two.svg")})
                         .status,
                     status);
        }
    }

    void undoFollowsARunAndNotItsFormerName()
    {
        addPlot("Zipf");
        figures().editPanel("Title", [](SheetPanel& panel) { panel.title = "T"; });
        session().editRuns([](RunList& list) { list.rename("planted.gaf", "B"); });
        session().editRuns([](RunList& list) { list.add("planted.gaf", list.runs.at("B")); });
        figures().undoStack().undo();
        QCOMPARE(setting("run"), "B");
        figures().editPanel("Set",
                            [](SheetPanel& panel) { panel.recipe.settings["sets"] = "mouse"; });
        VERIFY_CONTAINS(drawn()->obstacle(), "no set called “mouse”");
    }

    void aChangePanelKeepsItsBaseline()
    {
        session().openBaseline({newerAnnotations()});
        finishWork(*m_window);
        m_window->project().addToFigure({{"explore/change"}});
        session().editRuns([](RunList& list) { list.rename("new.gaf", "B"); });
        session().editRuns([](RunList& list) { list.makeCurrent("B"); });
        VERIFY_CONTAINS(drawn()->caption(), "Baseline: planted.obo (version planted/1), new.gaf");
        VERIFY_CONTAINS(drawn()->caption(), "248 are used");
        clickTab(*m_window, "Panel");
        choose(shown<QComboBox>(*m_window, "setting_baseline"), "planted.gaf");
        VERIFY_CONTAINS(drawn()->obstacle(), "cannot be its own baseline");
    }

    void aGasOnTheOpenOntologyStaysWithItsRun()
    {
        ClassroomSetup setup = m_window->classroomDocument().setup();
        setup.source = session().analysis();
        m_window->classroomDocument().restore(setup);
        session().editRuns([](RunList& list) { list.rename("planted.gaf", "first"); });
        session().open({newerAnnotations()});
        finishWork(*m_window);
        m_window->project().addToFigure({{"classroom/lattice"}});
        QCOMPARE(drawn()->obstacle(), "");
        clickTab(*m_window, "Panel");
        QCOMPARE(shown<QComboBox>(*m_window, "setting_run")->currentText(), "first");
    }

    void aKeptRunLosesAnOptionThatNoLongerFits()
    {
        session().editRuns([](RunList& list) {
            Run run = list.runs.at(list.current);
            run.options.root = "T:100";
            list.add("branch", run);
        });
        const QString project = m_scratch.path("kept.termfield");
        saveAs(project);
        m_scratch.write("planted.obo", plantedOntology().replace("T:100\n", "T:99\n"));
        reopen(project);
        session().editRuns([](RunList& list) { list.makeCurrent("branch"); });
        finishWork(*m_window);
        QCOMPARE(session().runs().current, "branch");
        QVERIFY(!session().options().root);
    }

    void aTallPreviewScrollsAndZooms()
    {
        figures().addSheet(
            {.name = "", .panels = {{{"size/potential"}}}, .width = 85, .height = 400});
        drawn();
        const double scale = canvas()->pageTransform().m11();
        QVERIFY(scale > 1);
        QVERIFY(canvas()->height() > canvas()->parentWidget()->height());
        QWheelEvent wheel({50, 50}, {}, {}, {0, 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(canvas(), &wheel);
        QCOMPARE(canvas()->pageTransform().m11(), 1.2 * scale);
    }

    void aDeepZoomKeepsItsRange()
    {
        addPlot("Zipf");
        clickTab(*m_window, "Explore");
        auto* plot = shown<Plot>(*m_window);
        for (int step = 0; step < 60; ++step) {
            QTest::keyClick(plot, Qt::Key_Plus);
        }
        const QRectF view = plot->state().viewport.view;
        QVERIFY(view.width() < 1e-4);
        press(*m_window, Qt::Key_G);
        const Range range = *drawn()->panels.at(1).figure->x.range;
        QVERIFY(std::abs(range.low - view.left()) < 0.01 * view.width());
        QVERIFY(std::abs(range.high - view.right()) < 0.01 * view.width());
    }

    void theSelectionIsShownOnlyOnRequest()
    {
        const Analysis& analysis = *session().analysis();
        session().selection().select({analysis.dag.node(analysis.ontology->resolve("T:505").term)});
        addPlot("Zipf");
        QVERIFY(!exported("plain.svg").contains(">leaf 5.5</text>"));
        clickTab(*m_window, "Panel");
        auto* box = shown<QCheckBox>(*m_window, "panelSelection");
        QTest::keyClick(box, Qt::Key_Space);
        VERIFY_CONTAINS(exported("selected.svg"), ">leaf 5.5</text>");
    }

    void everyWorkspaceAddsItsPlots()
    {
        m_window->thesauriDocument().openExample();
        finishWork(*m_window);
        for (const QString& page : {u"Optimal size"_s, u"Classroom"_s, u"Thesauri"_s}) {
            clickTab(*m_window, page);
            if (page == "Thesauri") {
                clickTab(*m_window, "Plots");
            }
            press(*m_window, Qt::Key_G);
            settle();
        }
        QCOMPARE(figures().sheet()->panels.size(), 3U);
        QCOMPARE(figures().composed()->obstacle(), "");
        QVERIFY(std::ranges::none_of(chart(0).state().figure->key, [](const KeyEntry& entry) {
            return entry.mark && entry.mark->isCursor;
        }));
    }
};

QTEST_MAIN(TestFiguresWorkspace)

} // namespace test_figures_workspace

#include "test_figures_workspace.moc"
