// SPDX-License-Identifier: GPL-3.0-only
// usage: bench_explore [FOLDER]
// FOLDER holds one ontology and its annotations; by default the built-in example is used.
#include "app/main_window.h"
#include "model/qt/example.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/gui.h"
#include "views/common/table_page.h"

#include <QtWidgets>

#include <sys/resource.h>

#include <cstdio>

using namespace termfield;
using namespace termfield::testing;

namespace {

void measureEngine(const QStringList& paths)
{
    const double baseline = cpuSeconds([&] {
        for (const QString& path : paths) {
            for (LineReader file(path); file.next();) {
            }
        }
    });
    const double whole = cpuSeconds([&] { runStudy(loadInputs(paths).dataset, {}); });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("read and analyse every namespace: %.2f s of CPU, %.1f times the %.2f s of only "
                "unpacking the lines; peak %ld MiB\n",
                whole, whole / baseline, baseline, usage.ru_maxrss / 1024);
}

/// The longest time for which the event loop could not run during an action and its job.
void measureStall(MainWindow& window, const char* name, const std::function<void()>& action)
{
    QElapsedTimer whole;
    whole.start();
    double longest = milliseconds(1, [&](int) { action(); }).front();
    do {
        const double step = milliseconds(1, [](int) { QCoreApplication::processEvents(); }).front();
        longest = std::max(longest, step);
        QThread::msleep(1);
    } while (window.document().jobs().isBusy());
    longest = std::max(longest, milliseconds(1, [&](int) { window.repaint(); }).front());
    std::printf("%-28s done in %4lld ms; longest stall %3.0f ms, %.1f frames\n", name,
                whole.elapsed(), longest, longest / frameMilliseconds);
}

void measureWindow(const QStringList& paths)
{
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    activate(window);
    ExploreDocument& document = window.document();
    measureStall(window, "open", [&] { document.open(paths); });
    measureStall(window, "leave out IEA", [&] {
        document.changeOptions(
            [](auto& options) { options.filter.evidence.excluded.push_back("IEA"); });
    });
    measureStall(window, "select a term",
                 [&] { document.selection().select({document.analysis()->dag.size() / 2}); });
    measureStall(window, "show the terms", [&] { clickTab(window, "Terms"); });
    auto* terms = shown<TablePage>(window, "terms");
    measureStall(window, "sort them by name",
                 [&] { terms->view()->sortByColumn(1, Qt::AscendingOrder); });
    measureStall(window, "filter them", [&] { QTest::keyClicks(shown<QLineEdit>(*terms), "e"); });
    measureStall(window, "select them all", [&] { terms->view()->selectAll(); });
    measureStall(window, "the paper's model", [&] {
        document.changeOptions([](auto& options) { options.model = ModelKind::Paper; });
    });
    measureStall(window, "prune the tree",
                 [&] { click(shown<QCheckBox>(window, "onlyFindings")); });

    document.selection().select({});
    for (const char* tab : {"Use", "Icicle", "Volcano", "Zipf", "Cumulative", "Leaves"}) {
        measureStall(window, tab, [&] { clickTab(window, tab); });
        Plot* plot = shown<Plot>(window);
        const double slow =
            quantile(milliseconds(100,
                                  [&](int frame) {
                                      turnWheel(plot->viewport(), plot->rect().center(),
                                                frame % 10 < 5 ? 1 : -1);
                                      plot->viewport()->repaint();
                                  }),
                     0.95);
        std::printf("  zooming, 95th percentile: %.1f ms, %.2f frames\n", slow,
                    slow / frameMilliseconds);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Scratch scratch;
    prepareApplication(scratch);
    QStringList paths = argc > 1 ? QStringList() : examplePaths();
    for (const QFileInfo& file :
         argc > 1 ? QDir(argv[1]).entryInfoList({"*.obo*", "*.gaf*"}) : QFileInfoList()) {
        paths << file.filePath();
    }
    measureEngine(paths);
    measureWindow(paths);
}
