// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/manual_page.h"
#include "app/window/manual_window.h"
#include "app/window/preferences.h"
#include "model/figures/figure_table.h"
#include "tests/support/planted_files.h"
#include "tests/support/tour.h"
#include "views/common/dock_area.h"
#include "views/common/panes.h"
#include "views/common/table_panel.h"
#include "views/plot/figure_export.h"
#include "views/size/size_workspace.h"

namespace test_desktop {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Whether it is a control of its own, and not a part of one.
bool isControl(const QWidget& widget)
{
    const QObject* parent = widget.parent();
    const bool isPart = qobject_cast<const QAbstractSpinBox*>(parent) ||
                        qobject_cast<const QLineEdit*>(parent) ||
                        qobject_cast<const QTabBar*>(parent) || widget.inherits("QHeaderView") ||
                        widget.inherits("QScrollBar") || widget.inherits("QMenuBar") ||
                        qobject_cast<const QMenuBar*>(parent);
    const auto kinds = {"QAbstractButton",  "QAbstractItemView", "QAbstractSlider",
                        "QAbstractSpinBox", "QComboBox",         "QGraphicsView",
                        "QLineEdit",        "QPlainTextEdit",    "QTextEdit"};
    return widget.isVisible() && widget.isEnabled() && !isPart &&
           std::ranges::any_of(kinds, [&](const char* kind) { return widget.inherits(kind); });
}

QString describe(const QWidget& widget)
{
    return QString("%1 '%2' '%3' in %4")
        .arg(widget.metaObject()->className(), widget.objectName(),
             widget.property("text").toString(), widget.parent()->metaObject()->className());
}

void trigger(const QWidget& window, const char* action)
{
    window.findChild<QAction*>(action)->trigger();
    QCoreApplication::processEvents();
}

} // namespace

class TestDesktop : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void init() { prepareApplication(m_scratch); }

    void everyControlHasANameAndTakesTheKeyboard()
    {
        const auto window = shownWindow();
        QSet<QString> faults;
        int plots = 0;
        tourWindow(*window, [&] {
            for (QWidget* widget : window->findChildren<QWidget*>()) {
                if (!isControl(*widget)) {
                    continue;
                }
                // On Linux, Qt gives a combo box's choice for its name.
                const bool isNamed = qobject_cast<QComboBox*>(widget)
                                         ? !widget->accessibleName().isEmpty()
                                         : !QAccessible::queryAccessibleInterface(widget)
                                                ->text(QAccessible::Name)
                                                .isEmpty();
                if (!isNamed) {
                    faults.insert("no name: " + describe(*widget));
                }
                if ((widget->focusPolicy() & Qt::TabFocus) == 0) {
                    faults.insert("not reached by Tab: " + describe(*widget));
                }
                const auto* plot = qobject_cast<Plot*>(widget);
                if (plot && plot->figure().emptyMessage.isEmpty()) {
                    plots += 1;
                    if (tableOf(plot->state().figure).rowCount == 0) {
                        faults.insert("no data: " + plot->figure().name);
                    }
                }
            }
        });
        QVERIFY(plots > 30);
        QVERIFY2(faults.isEmpty(), qPrintable(QStringList(faults.values()).join('\n')));
    }

    void aPlotsTableHasItsValuesAndPicksItsPoints()
    {
        const auto window = shownWindow();
        window->open(
            {m_scratch.write(
                 "small.obo",
                 "[Term]\nid: X:1\nname: root\n\n[Term]\nid: X:2\nname: left\nis_a: X:1\n\n"
                 "[Term]\nid: X:3\nname: right\nis_a: X:1\n"),
             m_scratch.write("small.tsv", "object\tterm\na\tX:2\nb\tX:2\nc\tX:2\na\tX:1\n")});
        finishWork(*window);
        clickTab(*window, "Review");
        clickTab(*window, "Use");
        Plot* plot = shown<Plot>(*window);
        plot->setFocus();
        QTest::keyClick(plot, Qt::Key_T);
        auto* panel = shown<TablePanel>(*window, "figureData");
        const Table& table = panel->model().table();
        QMap<QString, QPointF> pointOf;
        for (std::size_t row = 0; row < table.rowCount; ++row) {
            pointOf[table.column("name").display(row)] = {table.column("x").value(row).toDouble(),
                                                          table.column("y").value(row).toDouble()};
        }
        // Leaf descendants, and direct annotations.
        QCOMPARE(pointOf,
                 (QMap<QString, QPointF>{{"root", {2, 1}}, {"left", {1, 3}}, {"right", {1, 0}}}));

        const Item first = table.item(0);
        panel->view()->setCurrentIndex(panel->model().index(0, 0));
        QTest::keyClick(panel->view(), Qt::Key_Return);
        QCOMPARE(window->session().selection().single(), first);
    }

    void aPlotsTableClosesOnceItsRowsMeanOtherTerms()
    {
        const auto window = shownWindow();
        window->session().openExample();
        finishWork(*window);
        clickTab(*window, "Review");
        shown<Plot>(*window)->showData();
        const QPointer<QWidget> table = shown<TablePanel>(*window, "figureData");
        window->session().changeOptions([](auto& options) { options.alpha = 0.01; });
        finishWork(*window);
        QVERIFY(table && table->isVisible());
        window->session().changeOptions([](auto& options) { options.root = "GO:0009536"; });
        finishWork(*window);
        QVERIFY(!table || !table->isVisible());
    }

    void tabShowsWhereItIsAndGoesFromAPlotToItsButtons()
    {
        const auto window = shownWindow();
        window->session().openExample();
        finishWork(*window);
        clickTab(*window, "Review");
        QWidget* page = shown<QTextBrowser>(*window, "termPage");
        const QImage unfocused = page->grab().toImage();
        shown<Plot>(*window)->setFocus();
        QTest::keyClick(window->focusWidget(), Qt::Key_Tab);
        QCOMPARE(window->focusWidget()->property("text"), "Maximise");
        for (int presses = 0; !page->hasFocus(); ++presses) {
            QVERIFY(presses < 100);
            QTest::keyClick(window->focusWidget(), Qt::Key_Tab);
        }
        QVERIFY(page->grab().toImage() != unfocused);
    }

    void theMenusActOnTheLargestPlotUnlessAnotherHasTheKeyboard()
    {
        const auto window = shownWindow();
        clickTab(*window, "Optimal size");
        finishWork(*window);
        const auto* size = shown<SizeWorkspace>(*window);
        QCOMPARE(size->currentPlot()->objectName(), "staircase");
        shown<Plot>(*window, "occupancy")->setFocus();
        QCOMPARE(size->currentPlot()->objectName(), "occupancy");
    }

    void aHugeSelectionIsCountedBeforeItIsListed()
    {
        constexpr int terms = 70'000;
        QByteArray star = "child,parent\n";
        std::vector<Node> nodes;
        for (int term = 1; term <= terms; ++term) {
            star += "X:" + QByteArray::number(term) + ",X:0\n";
            nodes.push_back(term);
        }
        const auto window = shownWindow();
        window->open({m_scratch.write("star.csv", star)});
        finishWork(*window);
        clickTab(*window, "Review");
        window->session().selection().select(nodes);
        const auto* list = shown<QTableView>(*window, "selectedTerms");
        VERIFY_CONTAINS(shown<QLabel>(*list->parentWidget())->text(), "70,000 terms are selected");
        QTRY_COMPARE(list->model()->rowCount(), terms);
    }

    void theDarkThemeIsRememberedAndLeavesExportsLight()
    {
        const auto window = shownWindow();
        window->session().openExample();
        finishWork(*window);
        Plot* plot = shown<Plot>(*window);
        const auto ground = [plot] { return plot->grab().toImage().pixelColor(1, 1).lightness(); };
        const QImage light = renderImage(plot->state(), {.dpi = 50});

        trigger(*window, "theme_dark");
        QVERIFY(Preferences::theme() == Theme::Dark);
        QVERIFY(ground() < 60 && window->palette().window().color().lightness() < 60);
        QCOMPARE(renderImage(plot->state(), {.dpi = 50}), light);
        QVERIFY(
            renderImage(plot->state(), {.dpi = 50, .isDark = true}).pixelColor(1, 1).lightness() <
            60);
        // Under-use stays blue, and over-use orange.
        QVERIFY(std::abs(ThemeColors{true}(fieldColour(4)).hue() - fieldColour(4).hue()) <= 1);
        QVERIFY(std::abs(ThemeColors{true}(fieldColour(-4)).hue() - fieldColour(-4).hue()) <= 1);

        trigger(*window, "theme_system");
        QCOMPARE(ground(), 255);
    }

    void theLayoutIsRememberedUntilItIsReset()
    {
        const auto classroomPanes = [](const MainWindow& window) {
            clickTab(window, "Classroom");
            return shown<Panes>(window, "classroomPanes");
        };
        auto window = shownWindow();
        Panes* panes = classroomPanes(*window);
        const int usual = panes->sizes().front();
        const QPoint grip = panes->handle(1)->rect().center();
        drag(panes->handle(1), grip, grip - QPoint(30, 0));
        const int moved = panes->sizes().front();
        QVERIFY(moved < usual - 20);
        window->close();

        window = shownWindow();
        QVERIFY(std::abs(classroomPanes(*window)->sizes().front() - moved) <= 2);
        trigger(*window, "resetLayout");
        QVERIFY(std::abs(classroomPanes(*shownWindow())->sizes().front() - usual) <= 2);
    }

    void panelsMoveAndAreRemembered()
    {
        const QStringList files = writePlantedFiles(m_scratch);
        const auto review = [&](MainWindow& window) {
            window.open(files);
            finishWork(window);
            clickTab(window, "Review");
            return shown<DockArea>(window);
        };
        auto window = shownWindow();
        DockArea* area = review(*window);
        auto* tree = area->findChild<QDockWidget*>("treePanel");
        trigger(*window, "movePanels");
        QVERIFY(!tree->titleBarWidget());
        area->addDockWidget(Qt::RightDockWidgetArea, tree);
        window.reset();

        window = shownWindow();
        area = review(*window);
        tree = area->findChild<QDockWidget*>("treePanel");
        QCOMPARE(area->dockWidgetArea(tree), Qt::RightDockWidgetArea);
        QVERIFY(shown<QTreeView>(*tree));
        trigger(*window, "resetLayout");
        QCOMPARE(area->dockWidgetArea(tree), Qt::BottomDockWidgetArea);
        QVERIFY(shown<TablePanel>(*window, "findings"));
    }

    void recentFilesOpenFromTheMenu()
    {
        const QString path = m_scratch.write("a&b.obo", "[Term]\nid: X:1\n");
        auto window = shownWindow();
        window->open({path});
        finishWork(*window);

        window = shownWindow();
        auto* menu = window->findChild<QMenu*>("recentMenu");
        Q_EMIT menu->aboutToShow();
        QCOMPARE(menu->actions().front()->text(), "a&&b.obo");
        menu->actions().front()->trigger();
        finishWork(*window);
        QCOMPARE(window->session().result().inputs.paths(), QStringList(path));

        menu->actions().back()->trigger();
        Q_EMIT menu->aboutToShow();
        QVERIFY(menu->actions().front()->isSeparator());
    }

    void f1OpensTheManualAtTheWorkspace()
    {
        const auto window = shownWindow();
        for (const QString workspace : {"Explore", "Optimal size", "Classroom", "Thesauri"}) {
            activate(*window);
            clickTab(*window, workspace);
            QTest::keyClick(window.get(), Qt::Key_F1);
            QCOMPARE(shown<ManualPage>(*window)->document()->firstBlock().text(), workspace);
        }
        enter(shown<QLineEdit>(*window, "manualSearch"), "lintian");
        QCOMPARE(shown<ManualPage>(*window)->source().fileName(), "installing.md");
        QCOMPARE(shown<ManualPage>(*window)->textCursor().selectedText(), "lintian");
    }

    void everyLinkAndImageOfTheManualLeadsSomewhere()
    {
        ManualWindow manual(nullptr);
        auto* pages = manual.findChild<QListWidget*>();
        auto* page = manual.findChild<ManualPage*>();
        QCOMPARE(pages->count(), QDir(":/manual/docs").entryList({"*.md"}).size() + 1);
        QSet<QString> wanted;
        QSet<QString> present;
        for (int row = 0; row < pages->count(); ++row) {
            pages->setCurrentRow(row);
            for (const QTextFormat& format : page->document()->allFormats()) {
                const QTextCharFormat text = format.toCharFormat();
                const QString link =
                    text.isImageFormat() ? text.toImageFormat().name() : text.anchorHref();
                const QUrl target = page->source().resolved(link);
                QVERIFY2(QFileInfo::exists(':' + target.path()), qPrintable(target.toString()));
                if (target.hasFragment()) {
                    wanted.insert(target.toString());
                }
                for (const QString& name : text.anchorNames()) {
                    present.insert(page->source().toString() + '#' + name);
                }
            }
        }
        QVERIFY(!wanted.isEmpty());
        QCOMPARE(QStringList((wanted - present).values()), QStringList());
    }

    void aboutCreditsThePapersLibrariesAndData()
    {
        const auto window = shownWindow();
        trigger(*window, "about");
        const QString credits = shown<QTextBrowser>(*window, "credits")->toPlainText();
        for (const char* name : {"Hoyle", "Yao", "Qt Charts", "Eigen", "Gene Ontology", "WordNet",
                                 "model-translated"}) {
            VERIFY_CONTAINS(credits, name);
        }
    }
};

QTEST_MAIN(TestDesktop)

} // namespace test_desktop

#include "test_desktop.moc"
