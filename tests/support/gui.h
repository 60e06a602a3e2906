// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/window/main_window.h"
#include "tests/support/fixtures.h"
#include "views/plot/plot.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QSlider>
#include <QTabBar>
#include <QTextBrowser>

namespace termfield::testing {

/// Starts the application afresh: with no settings and no recovery files, which it keeps in the
/// scratch folder, in English, and with the system's theme. Call it in init(), so that no test
/// function depends on another.
void prepareApplication(const Scratch& scratch);

/// The main window, active, at the size of a small laptop's screen.
std::unique_ptr<MainWindow> shownWindow();

/// Waits until nothing that the user asked for is running.
void finishWork(MainWindow& window);

/// The one visible child of this type and name. Anything else ends the test program.
template <typename Widget>
Widget* shown(const QWidget& parent, const QString& name = {})
{
    auto widgets = parent.findChildren<Widget*>(name);
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    if (widgets.size() != 1) {
        qFatal("%d visible widgets are a %s named '%s'", static_cast<int>(widgets.size()),
               Widget::staticMetaObject.className(), qPrintable(name));
    }
    return widgets.front();
}

/// The text of the message bar, which must be visible.
QString messageOf(const QWidget& window);

// These act as a user does, with the mouse or the keyboard.

void click(QWidget* widget);
void clickTab(const QWidget& window, const QString& start);
/// Shows the panel of Explore with that name, such as "terms", as its entry in the menu does.
void openPanel(MainWindow& window, const QString& name);
/// Clicks the link with that text, or else the first one after it.
void clickLink(QTextBrowser* page, const QString& text);
void clickRow(QAbstractItemView* view, int row, int column = 0);
void choose(QComboBox* box, const QString& start);
/// Replaces the text of a line edit or a spin box, and presses Enter.
void enter(QWidget* editor, const QString& text);
void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
void turnWheel(QWidget* widget, QPoint position, int notches);
/// Takes a slider by its handle and moves it to a share of its length, without letting go.
void dragSliderTo(QSlider* slider, double share);
void releaseSlider(QSlider* slider);
void dropFiles(QWidget& window, const QStringList& paths);
/// Types into the file dialog that is open.
void answerFileDialog(QWidget& window, const QString& text);
/// Returns the keyboard to the window after a dialog.
void activate(QWidget& window);

/// Where an item's mark or tile is, in the plot's viewport.
QPoint positionOf(const Plot& plot, Item item);

} // namespace termfield::testing
