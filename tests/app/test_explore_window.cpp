// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "tests/support/window_test.h"
#include "views/common/check_menu_button.h"
#include "views/common/table_page.h"
#include "views/explore/term_tree.h"
#include "views/plot/export_dialog.h"

#include <QtWidgets>

namespace test_explore_window {

using namespace termfield;
using namespace termfield::testing;

/// Tests Explore as a user would, with the mouse and the keyboard.
class TestExploreWindow : public WindowTest
{
    Q_OBJECT

    Plot* plot() { return shown<Plot>(*m_window); }
    TermTree* tree() { return shown<TermTree>(*m_window); }
    QString termPage() { return shown<QTextBrowser>(*m_window, "termPage")->toPlainText(); }
    QString selectedName()
    {
        const Node node = session().selection().single();
        return node == noNode ? QString() : toQString(analysis().term(node).name);
    }

    /// Shows the example, which is read only the first time.
    void showExample()
    {
        if (m_example) {
            RunList runs;
            runs.openAsCurrent(m_example->run);
            session().adopt(runs, m_example, {});
        } else {
            session().openExample();
        }
        finishWork(*m_window);
        m_example = session().sharedResult();
        openPanel(*m_window, "tree");
        clickTab(*m_window, "Use");
    }

    void zoomIcicleIntoComplex()
    {
        clickTab(*m_window, "Icicle");
        const QPoint position = positionOf(*plot(), nodeOf(analysis(), "GO:0032991"));
        QTest::mouseClick(plot()->viewport(), Qt::LeftButton, {}, position);
        QTest::mouseDClick(plot()->viewport(), Qt::LeftButton, {}, position);
    }

    std::shared_ptr<const RunResult> m_example;

private Q_SLOTS:
    void oneClickOpensTheExample()
    {
        click(shown<QPushButton>(*m_window, "openExample"));
        QVERIFY(shown<QToolButton>(*m_window, "cancelJob"));
        finishWork(*m_window);
        m_example = session().sharedResult();
        QCOMPARE(m_window->size(), QSize(1280, 800));
        VERIFY_CONTAINS(shown<QTextBrowser>(*m_window, "overview")->toPlainText(), "43,558 terms");
        openPanel(*m_window, "model");
        const TableModel& findings = shown<TablePage>(*m_window, "findings")->model();
        QCOMPARE(findings.index(0, 1).data(), "plastid: none of its 137 terms is used");
        VERIFY_CONTAINS(findings.index(1, 1).data().toString(), "host cell part");
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "fitLine")->text(), "λ = 0.06");
    }

    void aFindingIsSelectedEverywhere()
    {
        showExample();
        clickRow(shown<TablePage>(*m_window, "findings")->view(), 0, 1);
        QCOMPARE(selectedName(), "plastid");
        QCOMPARE(tree()->currentIndex().data(), "plastid");
        QVERIFY(tree()->viewport()->rect().intersects(tree()->visualRect(tree()->currentIndex())));
        VERIFY_CONTAINS(termPage(), "Any member of a family of organelles");
        VERIFY_CONTAINS(termPage(), "chloroplast");
        QCOMPARE(std::ranges::count(plot()->state().highlight.lit, true), 137);

        QTest::keyClick(shown<TablePage>(*m_window, "findings")->view(), Qt::Key_Down);
        QCOMPARE(tree()->currentIndex().data(), "host cell part");
    }

    void theTreeIsPrunedAndSearchRevealsWhatItHides()
    {
        showExample();
        clickRow(shown<TablePage>(*m_window, "findings")->view(), 1, 1);
        click(shown<QCheckBox>(*m_window, "onlyFindings"));
        QVERIFY(!tree()->treeModel().indexOf(nodeOf(analysis(), "GO:0045202")).isValid());
        QCOMPARE(selectedName(), "host cell part");

        QTest::keyClick(m_window.get(), Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(QApplication::focusWidget()->objectName(), "search");
        enter(QApplication::focusWidget(), "synaptic junction");
        QTRY_COMPARE(selectedName(), "synapse");
        QCOMPARE(tree()->currentIndex().data(), "synapse");
        QVERIFY(!shown<QCheckBox>(*m_window, "onlyFindings")->isChecked());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);

        QTest::keyClick(tree(), Qt::Key_Right);
        QTest::keyClick(tree(), Qt::Key_Down);
        QVERIFY(analysis().dag.isWithin(session().selection().single(),
                                        nodeOf(analysis(), "GO:0045202")));
        QVERIFY(selectedName() != "synapse");
    }

    void hoverNamesAndClickSelects()
    {
        showExample();
        const QPoint position = positionOf(*plot(), nodeOf(analysis(), "GO:0016020"));
        QTest::mouseMove(plot()->viewport(), position + QPoint(1, 1));
        QTRY_VERIFY(QToolTip::text().contains("<b>membrane</b>"));
        QTest::mouseClick(plot()->viewport(), Qt::LeftButton, {}, position);
        QCOMPARE(selectedName(), "membrane");
        QCOMPARE(tree()->currentIndex().data(), "membrane");
    }

    void coincidingPointsListAllTheirTerms()
    {
        showExample();
        std::vector<Node> unusedWithOneLeaf;
        for (Node node = 0; node < analysis().dag.size(); ++node) {
            if (analysis().dag.leafDescendants(node) == 1 && analysis().usage.direct[node] == 0) {
                unusedWithOneLeaf.push_back(node);
            }
        }
        const QPoint position = positionOf(*plot(), unusedWithOneLeaf.front());
        VERIFY_CONTAINS(plot()->toolTipAt(position), QLocale().toString(unusedWithOneLeaf.size()));
        QTest::mouseClick(plot()->viewport(), Qt::LeftButton, {}, position);
        QCOMPARE(session().selection().nodes(), unusedWithOneLeaf);
        auto* list = shown<QTableView>(*m_window, "selectedTerms");
        QCOMPARE(list->model()->rowCount(), std::ssize(unusedWithOneLeaf));
        clickRow(list, 2);
        QCOMPARE(session().selection().single(), unusedWithOneLeaf[2]);
    }

    void aRubberBandSelectsMany()
    {
        showExample();
        clickTab(*m_window, "Zipf");
        const Viewport viewport = plot()->state().viewport;
        const QPoint pastRankThree = viewport.toScene(QPointF(std::log10(3.5), 1)).toPoint();
        drag(plot()->viewport(), pastRankThree, viewport.area.topLeft().toPoint(),
             Qt::ShiftModifier);
        QCOMPARE(session().selection().nodes().size(), 3U);
        QVERIFY(session().selection().contains(nodeOf(analysis(), "GO:0005634")));
    }

    void wheelZoomsDragPansAndAKeyResets()
    {
        showExample();
        clickTab(*m_window, "Zipf");
        session().selection().select({1, 2, 3});
        const Viewport home = plot()->state().viewport;
        const QPoint centre = home.area.center().toPoint();
        turnWheel(plot()->viewport(), centre, 4);
        const QRectF zoomed = plot()->state().viewport.view;
        QVERIFY(zoomed.width() < home.view.width() / 2 && zoomed.contains(home.toPlot(centre)));

        drag(plot()->viewport(), centre, centre + QPoint(60, 0));
        QVERIFY(plot()->state().viewport.view.left() < zoomed.left());
        QCOMPARE(plot()->state().viewport.view.width(), zoomed.width());
        QCOMPARE(session().selection().nodes().size(), 3U);

        QTest::keyClick(QApplication::focusWidget(), Qt::Key_0);
        QCOMPARE(plot()->state().viewport.view, home.view);
    }

    void theIcicleZoomsIntoATerm()
    {
        showExample();
        zoomIcicleIntoComplex();
        const Node complex = nodeOf(analysis(), "GO:0032991");
        QCOMPARE(selectedName(), "protein-containing complex");
        COMPARE_NEAR(plot()->state().viewport.view.width() / analysis().icicle[complex].width, 1,
                     0.05);
    }

    void morePointsRightAndFindingsHaveTheirOwnColour()
    {
        showExample();
        const Node unused = nodeOf(analysis(), "GO:0009536");
        const Node overUsed =
            std::ranges::find_if(analysis().subtrees.findings, [](const Finding& one) {
                return one.test.shift < 0;
            })->node;
        clickTab(*m_window, "Volcano");
        QVERIFY(positionOf(*plot(), unused).x() < positionOf(*plot(), overUsed).x());

        clickTab(*m_window, "Icicle");
        int flags = 0;
        for (const Tile& tile : plot()->figure().tiles) {
            const int blueness = tile.colour.blue() - tile.colour.red();
            QVERIFY(!tile.flag || (blueness > 0) == (tile.flag == Shape::TriangleDown));
            QVERIFY(tile.item != analysis().dag.roots().front() || std::abs(blueness) < 5);
            flags += tile.flag ? 1 : 0;
        }
        QCOMPARE(flags, 12);
    }

    void aMaskedTermGreysNothing()
    {
        showExample();
        session().changeOptions(
            [](AnalysisOptions& options) { options.mask.branchIds = {"GO:0009536"}; });
        finishWork(*m_window);
        session().selection().select({nodeOf(analysis(), "GO:0009536")});
        QVERIFY(plot()->state().marks->faded.empty());
    }

    void aMaximisedPlotStillSelects()
    {
        showExample();
        const int usual = plot()->width();
        QTest::keyClick(m_window.get(), Qt::Key_M, Qt::ControlModifier);
        auto* large = shown<Plot>(*m_window, "largePlot");
        QVERIFY(large->width() > 2 * usual);
        QTest::mouseClick(large->viewport(), Qt::LeftButton, {},
                          positionOf(*large, nodeOf(analysis(), "GO:0016020")));
        QCOMPARE(selectedName(), "membrane");
        QCOMPARE(large->state().highlight.current, session().selection().single());
        QTest::keyClick(large, Qt::Key_Escape);
        QCOMPARE(plot()->width(), usual);
        QCOMPARE(tree()->horizontalScrollBar()->maximum(), 0);
    }

    void exportsFigures_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("signature");
        QTest::newRow("PNG") << "png" << QByteArray("\x89PNG");
        QTest::newRow("SVG") << "svg" << QByteArray(">protein-containing complex</text>");
        QTest::newRow("PDF") << "pdf" << QByteArray("/FontFile");
    }
    void exportsFigures()
    {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, signature);
        showExample();
        zoomIcicleIntoComplex();
        QTest::keyClick(m_window.get(), Qt::Key_E, Qt::ControlModifier);
        auto* dialog = shown<ExportDialog>(*m_window);
        choose(shown<QComboBox>(*dialog, "format"), suffix);
        for (const auto& [name, text] :
             {std::pair("width", "254"), std::pair("height", "127"), std::pair("dpi", "80")}) {
            auto* box = shown<QAbstractSpinBox>(*dialog, name);
            box->selectAll();
            QTest::keyClicks(box, text);
        }
        click(shown<QDialogButtonBox>(*dialog)->button(QDialogButtonBox::Save));
        answerFileDialog(*m_window, m_scratch.path("figure"));
        QTRY_VERIFY(m_scratch.read("figure." + suffix).contains(signature));
        if (suffix == "png") {
            QCOMPARE(QImage(m_scratch.path("figure.png")).size(), QSize(800, 400));
        }
    }

    void copiesTheFigure()
    {
        showExample();
        clickTab(*m_window, "Icicle");
        QTest::keyClick(m_window.get(), Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!QApplication::clipboard()->image().isNull());
        VERIFY_CONTAINS(QApplication::clipboard()->mimeData()->data("image/svg+xml"),
                        "The hierarchy by use");
    }

    void sortsFiltersAndExportsATable()
    {
        showExample();
        openPanel(*m_window, "terms");
        auto* page = shown<TablePage>(*m_window, "terms");
        QTest::keyClicks(shown<QLineEdit>(*page), "GO:00056 nucle");
        QHeaderView* header = page->view()->horizontalHeader();
        const QPoint direct(header->sectionViewportPosition(3) + 20, 8);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, direct);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, direct);
        QCOMPARE(page->model().index(0, 1).data(), "nucleus");

        click(shown<QToolButton>(*page, "exportTable"));
        answerFileDialog(*m_window, m_scratch.path("terms.csv"));
        QTRY_COMPARE(m_scratch.read("terms.csv").count('\n'), page->model().rowCount() + 1);
        QVERIFY(m_scratch.read("terms.csv")
                    .split('\n')
                    .at(1)
                    .startsWith("GO:0005634,nucleus,386,5606,"));
    }

    void optionsAreFollowedInTheBackground()
    {
        showExample();
        session().selection().select({nodeOf(analysis(), "GO:0032991")});
        const auto before = session().analysis();
        openPanel(*m_window, "model");
        choose(shown<QComboBox>(*m_window, "model"), "The paper's");
        click(shown<QCheckBox>(*m_window, "lambdaIsGiven"));
        enter(shown<QDoubleSpinBox>(*m_window, "lambda"), "0.2");
        click(shown<QCheckBox>(*m_window, "logZIsGiven"));
        enter(shown<QDoubleSpinBox>(*m_window, "logZ"), "-2");
        enter(shown<QDoubleSpinBox>(*m_window, "alpha"), "0.01");
        finishWork(*m_window);
        COMPARE_NEAR(analysis().result(nodeOf(analysis(), "GO:0005634"))->expected, 456.2105, 1e-3);
        QCOMPARE(analysis().options.alpha, 0.01);
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "fitLine")->text(), "λ = 0.20 (given)");
        QCOMPARE(tree()->currentIndex().data(), "protein-containing complex");

        choose(shown<QComboBox>(*m_window, "root"), "Selected");
        choose(shown<QComboBox>(*m_window, "prior"), "Annotations");
        finishWork(*m_window);
        QCOMPARE(analysis().dag.size(), before->dag.subtree(nodeOf(*before, "GO:0032991")).size());
        QCOMPARE(analysis().options.prior, PriorKind::Annotations);

        choose(shown<QComboBox>(*m_window, "namespace"), "molecular");
        QMenu* relations = shown<CheckMenuButton>(*m_window, "relations")->menu();
        relations->popup({});
        QTest::mouseClick(relations, Qt::LeftButton, {},
                          relations->actionGeometry(relations->actions().at(2)).center());
        finishWork(*m_window);
        QCOMPARE(analysis().options.relations, std::vector<std::string>{"is_a"});
        QCOMPARE(analysis().dag.shape().edges, 13758U);
    }

    void aBadFileIsExplainedAndWhatWasOpenStays()
    {
        showExample();
        const auto before = session().analysis();
        drop({m_scratch.write("<b>.obo", "<!DOCTYPE html><html>")});
        VERIFY_CONTAINS(messageOf(*m_window), "<b>.obo: this is a web page");
        QCOMPARE(session().analysis(), before);
    }

    void anOntologyAloneShowsItsTreeAndLeaves()
    {
        showExample();
        activate(*m_window);
        QTest::keyClick(m_window.get(), Qt::Key_O, Qt::ControlModifier);
        answerFileDialog(
            *m_window,
            m_scratch.write("own.obo",
                            "[Term]\nid: Z:1\nname: <img src=x> root\ndef: \"<h1>a</h1>\" []\n"
                            "[Term]\nid: Z:2\nis_a: Z:1\n[Term]\nid: Z:3\nis_a: Z:1\n"));
        finishWork(*m_window);
        QCOMPARE(plot()->figure().name, "overview");
        openPanel(*m_window, "tree");
        clickTab(*m_window, "Leaves");
        VERIFY_CONTAINS(plot()->toolTipAt(positionOf(*plot(), 0)), "&lt;img src=x&gt; root");
        clickRow(tree(), 0);
        VERIFY_CONTAINS(termPage(), "<img src=x> root");
        VERIFY_CONTAINS(termPage(), "<h1>a</h1>");
        clickTab(*m_window, "Zipf");
        VERIFY_CONTAINS(plot()->figure().emptyMessage, "needs annotations");

        drop({m_scratch.write("own.csv", "a,Z:2\nb,Z:9\n")});
        QCOMPARE(analysis().objects, 1U);
        VERIFY_CONTAINS(shown<QTextBrowser>(*m_window, "overview")->toPlainText(),
                        "own.csv, line 2");
        clickTab(*m_window, "Review");
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "warningText")->text(), "own.csv, line 2");
        click(shown<QPushButton>(*m_window, "warnings"));
        VERIFY_CONTAINS(shown<QTextBrowser>(*m_window, "inputReport")->toPlainText(),
                        "own.csv, line 2");
        clickTab(*m_window, "Start");
        QCOMPARE(shown<QListWidget>(*m_window, "recent")->item(0)->text(), "own.obo  +  own.csv");
    }
};

QTEST_MAIN(TestExploreWindow)

} // namespace test_explore_window

#include "test_explore_window.moc"
