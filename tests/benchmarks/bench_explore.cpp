// SPDX-License-Identifier: GPL-3.0-only
// usage: bench_explore [FOLDER [SET...]]
// FOLDER holds one ontology and its annotations, and nothing else but *.md;
// by default the built-in example is used. Each SET is a further file of annotations.
//        bench_explore --huge ONTOLOGY ANNOTATIONS [TAXON]
// opens the files, with only that taxon's rows kept if one is given.
#include "app/window/main_window.h"
#include "model/settings/example.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/gui.h"
#include "views/common/table_page.h"
#include "views/explore/overview_page.h"

#include <QDockWidget>
#include <QProcess>
#include <QtWidgets>

#include <sys/resource.h>

#include <cstdio>

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Runs in a process of its own, as main() does for --example.
void showExample()
{
    MainWindow window;
    window.session().openExample();
    window.show();
    QEventLoop loop;
    QObject::connect(&window.findChild<OverviewPage*>()->jobs(), &JobRunner::becameIdle, &loop,
                     &QEventLoop::quit);
    loop.exec();
    window.repaint();
    std::puts("shown");
}

void measureLaunch()
{
    std::vector<double> times;
    for (int repeat = 0; repeat < 5; ++repeat) {
        QProcess child;
        times.push_back(milliseconds(1, [&](int) {
                            child.start(QCoreApplication::applicationFilePath(), {"--launch"});
                            child.waitForReadyRead();
                        }).front());
        child.waitForFinished();
    }
    std::printf("launch to the example's overview: %.0f ms\n", quantile(times, 0.5));
}

/// The window answers at once; this also waits until the work has let go of its threads.
void measureCancel(Session& session, const QStringList& paths, qint64 wholeMilliseconds)
{
    constexpr int moments = 8;
    std::vector<double> answered;
    std::vector<double> stopped;
    for (int moment = 0; moment < moments; ++moment) {
        session.open(paths);
        QThread::msleep(wholeMilliseconds * moment / moments);
        answered.push_back(milliseconds(1, [&](int) { session.jobs().cancel(); }).front());
        stopped.push_back(
            milliseconds(1, [](int) { QThreadPool::globalInstance()->waitForDone(); }).front());
    }
    std::printf("Cancel at %d moments of opening: the window answers within %.0f ms, and the work "
                "stops within %.0f ms\n",
                moments, quantile(answered, 1), quantile(stopped, 1));
}

void measureFrames(Plot& plot)
{
    QWidget* area = plot.viewport();
    const QPoint middle = plot.rect().center();
    const auto slowFrame = [&](const std::function<void(int)>& gesture) {
        return quantile(milliseconds(100,
                                     [&](int frame) {
                                         gesture(frame);
                                         area->repaint();
                                     }),
                        0.95);
    };
    const double hover =
        slowFrame([&](int frame) { plot.toolTipAt(middle + QPoint(4 * frame - 200, 0)); });
    const double zoom =
        slowFrame([&](int frame) { turnWheel(area, middle, frame % 10 < 5 ? 1 : -1); });
    turnWheel(area, middle, 2);
    const double pan = slowFrame(
        [&](int frame) { QTest::keyClick(&plot, frame % 4 < 2 ? Qt::Key_Left : Qt::Key_Right); });
    std::printf("  95th percentile of frames: hover %.1f ms, zoom %.1f ms, pan %.1f ms; at most "
                "%.2f of a frame\n",
                hover, zoom, pan, std::max({hover, zoom, pan}) / frameMilliseconds);
}

/// Huge figures and tables follow their analysis in the background.
bool isBusy(MainWindow& window)
{
    const auto isArranging = [](TablePanel* table) {
        return table->isVisible() && table->model().jobs().isBusy();
    };
    const auto isDrawing = [](const Plot* plot) {
        return plot->isVisible() && plot->figure().emptyMessage == "Drawing…";
    };
    return window.session().jobs().isBusy() || window.findChild<OverviewPage*>()->jobs().isBusy() ||
           std::ranges::any_of(window.findChildren<TablePanel*>(), isArranging) ||
           std::ranges::any_of(window.findChildren<Plot*>(), isDrawing);
}

/// The robustness of the findings is tested unasked, once the window is idle.
void letBackgroundWorkEnd()
{
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
}

/// The longest time for which the event loop could not run during an action and its job.
qint64 measureStall(MainWindow& window, const char* name, const std::function<void()>& action)
{
    QElapsedTimer whole;
    whole.start();
    double longest = milliseconds(1, [&](int) { action(); }).front();
    do {
        const double step = milliseconds(1, [](int) { QCoreApplication::processEvents(); }).front();
        longest = std::max(longest, step);
        QThread::msleep(1);
    } while (isBusy(window));
    longest = std::max(longest, milliseconds(1, [&](int) { window.repaint(); }).front());
    std::printf("%-28s done in %4lld ms; longest stall %3.0f ms, %.1f frames\n", name,
                whole.elapsed(), longest, longest / frameMilliseconds);
    return whole.elapsed();
}

void measureSets(const QStringList& paths, const QStringList& setPaths)
{
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    activate(window);
    Session& session = window.session();
    ReadingChoices choices;
    for (const QString& path : setPaths) {
        choices.sets.files.push_back({QFileInfo(path).baseName(), path});
    }
    measureStall(window, "open all sets", [&] { session.open(paths, choices); });
    QTest::keyClick(&window, Qt::Key_L, Qt::ControlModifier);
    clickTab(window, "Use");
    letBackgroundWorkEnd();
    QElapsedTimer timer;
    QObject::connect(&session, &Session::previewed, &window, [&] {
        shown<Plot>(window)->viewport()->repaint();
        std::printf("the shown set is repainted after %lld ms\n", timer.elapsed());
    });
    timer.start();
    measureStall(window, "leave out IEA in all sets", [&] {
        session.changeOptions(
            [](auto& options) { options.filter.evidence.excluded.push_back("IEA"); });
    });
    letBackgroundWorkEnd();
    measureStall(window, "show the pool",
                 [&] { session.changeOptions([](auto& options) { options.set = poolName; }); });
}

void printPeakMemory()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("peak memory: %ld MiB\n", usage.ru_maxrss / 1024);
}

void measureWindow(const QStringList& paths)
{
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    activate(window);
    Session& session = window.session();
    const qint64 opening = measureStall(window, "open", [&] { session.open(paths); });
    letBackgroundWorkEnd();
    measureCancel(session, paths, opening);
    measureStall(window, "leave out IEA", [&] {
        session.changeOptions(
            [](auto& options) { options.filter.evidence.excluded.push_back("IEA"); });
    });
    measureStall(window, "start the review",
                 [&] { QTest::keyClick(&window, Qt::Key_L, Qt::ControlModifier); });
    measureStall(window, "accept a finding",
                 [&] { QTest::keyClick(window.focusWidget(), Qt::Key_A); });
    measureStall(window, "show the worklist", [&] {
        QTest::keyClick(&window, Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    });
    letBackgroundWorkEnd();
    measureStall(window, "dismiss an item",
                 [&] { QTest::keyClick(window.focusWidget(), Qt::Key_D); });
    measureStall(window, "select a term",
                 [&] { session.selection().select({session.analysis()->dag.size() / 2}); });
    measureStall(window, "show the tree", [&] { clickTab(window, "Tree"); });
    auto* tree = shown<QTreeView>(window);
    measureStall(window, "open a branch of the tree",
                 [&] { tree->expand(tree->model()->index(0, 0, tree->model()->index(0, 0))); });
    measureStall(window, "sort the tree", [&] { tree->sortByColumn(1, Qt::DescendingOrder); });
    measureStall(window, "show the terms", [&] {
        window.findChild<QDockWidget*>("termsPanel")->toggleViewAction()->trigger();
    });
    auto* terms = shown<TablePage>(window, "terms");
    measureStall(window, "sort them by name",
                 [&] { terms->view()->sortByColumn(1, Qt::AscendingOrder); });
    measureStall(window, "filter them", [&] { QTest::keyClicks(shown<QLineEdit>(*terms), "e"); });
    measureStall(window, "select them all", [&] { terms->view()->selectAll(); });
    measureStall(window, "the paper's model", [&] {
        session.changeOptions([](auto& options) { options.model = ModelKind::Paper; });
    });
    clickTab(window, "Tree");
    measureStall(window, "prune the tree",
                 [&] { click(shown<QCheckBox>(window, "onlyFindings")); });

    session.selection().select({});
    letBackgroundWorkEnd();
    for (const char* tab : {"Use", "Icicle", "Volcano", "Zipf", "Cumulative", "Leaves"}) {
        measureStall(window, tab, [&] { clickTab(window, tab); });
        measureFrames(*shown<Plot>(window));
    }
    printPeakMemory();
}

void measureHugeFile(const QStringList& paths, const QString& taxon)
{
    MainWindow window;
    window.show();
    ReadingChoices choices;
    if (!taxon.isEmpty()) {
        choices.streamingFilter.emplace().taxon.only = {taxon.toStdString()};
    }
    measureStall(window, "open", [&] { window.session().open(paths, choices); });
    printPeakMemory();
}

} // namespace

int main(int argc, char** argv)
{
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QApplication application(argc, argv);
    const Scratch scratch;
    prepareApplication(scratch);
    const QString argument = QCoreApplication::arguments().value(1);
    if (argument == "--launch") {
        showExample();
        return 0;
    }
    if (argument == "--huge") {
        const QStringList arguments = QCoreApplication::arguments();
        measureHugeFile(arguments.mid(2, 2), arguments.value(4));
        return 0;
    }
    QStringList paths = argument.isEmpty() ? examplePaths() : QStringList();
    for (const QFileInfo& file :
         argument.isEmpty() ? QFileInfoList() : QDir(argument).entryInfoList(QDir::Files)) {
        if (file.suffix() != "md") {
            paths << file.filePath();
        }
    }
    measureLaunch();
    measureWindow(paths);
    if (argc > 2) {
        measureSets(paths, QCoreApplication::arguments().mid(2));
    }
}
