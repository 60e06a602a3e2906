// SPDX-License-Identifier: GPL-3.0-only
// usage: make_pictures SOURCE_FOLDER
// Draws the pictures of the manual and of the start page anew, from the examples.
#include "tests/support/gui.h"
#include "views/figures/sheet_canvas.h"
#include "views/plot/figure_export.h"

#include <QtWidgets>

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Saves the area inside the plot's axes, without any text.
void saveThumbnail(const Plot& plot, const QString& path)
{
    const auto figure = std::make_shared<Figure>(plot.figure());
    figure->x.scale = figure->y.scale = Axis::Scale::Hidden;
    figure->x.titleHtml = figure->y.titleHtml = QString();
    figure->x.specialTicks = figure->y.specialTicks = {};
    figure->key.clear();
    figure->labels.clear();
    figure->texts.clear();
    figure->nameOf = {};
    figure->provenance.clear();
    renderImage(homeState(figure), {.millimetres = {100, 58}, .dpi = 125, .showsTitle = false})
        .save(path);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QDir source(QCoreApplication::arguments().value(1));
    const Scratch scratch;
    prepareApplication(scratch);
    const auto window = shownWindow();
    const auto settle = [&] {
        finishWork(*window);
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(500);
    };
    const auto saveWindow = [&](const QString& name) {
        settle();
        window->grab().save(source.filePath("docs/images/" + name + ".png"));
    };
    const auto savePlot = [&](const QString& plot, const QString& name) {
        settle();
        saveThumbnail(*shown<Plot>(*window, plot),
                      source.filePath("resources/pictures/" + name + ".png"));
    };

    window->session().openExample();
    saveWindow("overview");
    clickTab(*window, "Review");
    clickTab(*window, "Icicle");
    savePlot({}, "explore");
    QTest::keyClick(window.get(), Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    settle();
    for (int item = 0; item < 3; ++item) {
        QTest::keyClick(window->focusWidget(), Qt::Key_Down);
    }
    clickTab(*window, "Graph");
    saveWindow("review");

    clickTab(*window, "Optimal size");
    savePlot("staircase", "size");
    clickTab(*window, "Classroom");
    savePlot("lattice", "classroom");
    clickTab(*window, "Thesauri");
    window->thesauriDocument().openExample();
    saveWindow("thesauri");
    clickTab(*window, "Plots");
    savePlot("frontier", "thesauri");

    clickTab(*window, "Figures");
    for (const Preset& preset : presets()) {
        window->project().figures().addSheet(preset.sheet(exampleSettings()));
        settle();
        if (preset.key == "hoyle-3") {
            clickTab(*window, "Panel");
            saveWindow("figures");
        } else {
            shown<SheetCanvas>(*window)->scene()->drawing().image(110).save(
                source.filePath("docs/images/" + preset.key + ".png"));
        }
    }
}
