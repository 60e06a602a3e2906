// SPDX-License-Identifier: GPL-3.0-only
// usage: bench_sliders
// Measures the time from a move of a slider to the painted frame, in a window of 1920 x 1080.
#include "app/window/main_window.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/gui.h"

#include <QtWidgets>

#include <cstdio>

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Counts the frames of the plots, to be sure that each move led to one.
class PaintCounter : public QObject
{
public:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint && qobject_cast<Plot*>(watched->parent()) ? 1 : 0;
        return false;
    }

    int paints = 0;
};

void measure(MainWindow& window, const char* view, const char* sliderName)
{
    constexpr int moves = 200;
    auto* slider = shown<QSlider>(window, sliderName);
    const int start = slider->value();
    QTest::qWait(200);
    PaintCounter counter;
    QCoreApplication::instance()->installEventFilter(&counter);
    const auto times = milliseconds(moves, [&](int move) {
        // Back and forth over the lower half of the slider, in steps of at least one pixel.
        const int position = slider->value();
        dragSliderTo(slider, 0.05 + 0.02 * std::abs(move % 48 - 24));
        for (const int before = counter.paints;
             slider->value() != position && counter.paints == before;) {
            QCoreApplication::processEvents();
        }
    });
    releaseSlider(slider);
    slider->setValue(start);
    std::printf("%-34s %-10s median %4.1f ms, 95th percentile %4.1f ms, %.2f frames\n", view,
                sliderName, quantile(times, 0.5), quantile(times, 0.95),
                quantile(times, 0.95) / frameMilliseconds);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Scratch scratch;
    prepareApplication(scratch);
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    activate(window);

    clickTab(window, "Optimal size");
    for (const char* slider : {"lambda", "nbar", "branching", "omega", "objects"}) {
        measure(window, "Staircase", slider);
    }
    click(shown<QPushButton>(window, "figure4a"));
    measure(window, "Staircase, three pinned", "lambda");
    click(shown<QRadioButton>(window, "holdLegendre"));
    measure(window, "Staircase, three pinned, Legendre", "nbar");
    click(shown<QRadioButton>(window, "holdZ"));
    for (const char* tab : {"n̄ and I", "Map", "Fixed effort", "Approximation"}) {
        clickTab(window, tab);
        measure(window, tab, "nbar");
    }

    clickTab(window, "Classroom");
    measure(window, "Classroom, Fig. 2", "lambda");
    choose(shown<QComboBox>(window, "lessons"), "5.");
    measure(window, "Classroom, lesson 5", "field");
}
