// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/gui.h"

#include "model/core/language.h"
#include "views/common/message_bar.h"
#include "views/explore/curation/term_actions.h"
#include "views/explore/explore_workspace.h"
#include "views/explore/overview_page.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QRadioButton>
#include <QSettings>
#include <QStyle>
#include <QTableView>

namespace termfield::testing {

void prepareApplication(const Scratch& scratch)
{
    QCoreApplication::setOrganizationName("Termfield tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qputenv("XDG_DATA_HOME", scratch.path("data").toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const auto format : {QSettings::IniFormat, QSettings::NativeFormat}) {
        QSettings::setPath(format, QSettings::UserScope, scratch.path("settings"));
    }
    QSettings().clear();
    QDir(scratch.path("data")).removeRecursively();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    installTranslations();
    applyTheme(Theme::System);
}

QString messageOf(const QWidget& window)
{
    return shown<MessageBar>(window)->findChildren<QLabel*>().back()->text();
}

void click(QWidget* widget)
{
    // A check box may be far wider than its box and text.
    const QPoint position = qobject_cast<QCheckBox*>(widget) || qobject_cast<QRadioButton*>(widget)
                                ? QPoint(6, widget->height() / 2)
                                : QPoint();
    QTest::mouseClick(widget, Qt::LeftButton, {}, position);
}

std::unique_ptr<MainWindow> shownWindow()
{
    auto window = std::make_unique<MainWindow>();
    window->resize(1280, 800);
    window->show();
    activate(*window);
    return window;
}

void finishWork(MainWindow& window)
{
    const auto isBusy = [&] {
        return window.project().jobs().isBusy() || window.session().jobs().isBusy() ||
               window.session().baselineJobs().isBusy() ||
               window.thesauriDocument().jobs().isBusy() ||
               window.project().figures().jobs().isBusy() ||
               window.findChild<JobRunner*>({}, Qt::FindDirectChildrenOnly)->isBusy() ||
               window.findChild<ExploreWorkspace*>()->reportJobs().isBusy() ||
               window.findChild<TermActions*>()->jobs().isBusy() ||
               window.findChild<OverviewPage*>()->jobs().isBusy();
    };
    QTest::qWait(20);
    QTRY_VERIFY_WITH_TIMEOUT(!isBusy(), 120'000);
    QCoreApplication::processEvents();
}

void clickTab(const QWidget& window, const QString& start)
{
    for (QTabBar* bar : window.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            if (bar->tabText(tab).startsWith(start)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                QCoreApplication::processEvents();
                return;
            }
        }
    }
    qFatal("no tab is called %s", qPrintable(start));
}

void openPanel(MainWindow& window, const QString& name)
{
    clickTab(window, "Review");
    auto* dock = window.findChild<QDockWidget*>(name + "Panel");
    dock->isVisible() ? clickTab(*dock->parentWidget(), dock->windowTitle())
                      : dock->toggleViewAction()->trigger();
    finishWork(window);
}

void clickLink(QTextBrowser* page, const QString& text)
{
    QTextCursor cursor = page->document()->find(text);
    QVERIFY2(!cursor.isNull(), qPrintable(text));
    cursor.setPosition(cursor.selectionStart() + 1);
    while (!cursor.charFormat().isAnchor() && cursor.movePosition(QTextCursor::NextCharacter)) {
    }
    page->setTextCursor(cursor);
    QTest::mouseClick(page->viewport(), Qt::LeftButton, {},
                      page->cursorRect(cursor).center() - QPoint(3, 0));
}

void clickRow(QAbstractItemView* view, int row, int column)
{
    // A list of cards shows only one column.
    if (const auto* table = qobject_cast<QTableView*>(view);
        table && table->isColumnHidden(column)) {
        column = table->columnAt(0);
    }
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void choose(QComboBox* box, const QString& start)
{
    const int wanted = box->findText(start, Qt::MatchStartsWith);
    QVERIFY2(wanted >= 0, qPrintable(start));
    QTest::keyClick(box, Qt::Key_Space);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int row = 0; row < wanted; ++row) {
        QTest::keyClick(box->view(), Qt::Key_Down);
    }
    QTest::keyClick(box->view(), Qt::Key_Return);
    activate(*box->window());
}

void enter(QWidget* editor, const QString& text)
{
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    constexpr int steps = 4;
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        const QPoint at = from + (to - from) * step / steps;
        QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton,
                         Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

void turnWheel(QWidget* widget, QPoint position, int notches)
{
    QWheelEvent wheel(position, widget->mapToGlobal(position), {}, {0, 120 * notches}, Qt::NoButton,
                      {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(widget, &wheel);
}

void dragSliderTo(QSlider* slider, double share)
{
    const int handle = slider->style()->pixelMetric(QStyle::PM_SliderLength);
    const auto pointAt = [&](double along) {
        return QPoint(handle / 2 + qRound(along * (slider->width() - handle)),
                      slider->height() / 2);
    };
    if (!slider->isSliderDown()) {
        QTest::mousePress(slider, Qt::LeftButton, {},
                          pointAt(static_cast<double>(slider->value()) / slider->maximum()));
    }
    QMouseEvent move(QEvent::MouseMove, pointAt(share), slider->mapToGlobal(pointAt(share)),
                     Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(slider, &move);
}

void releaseSlider(QSlider* slider)
{
    QTest::mouseRelease(slider, Qt::LeftButton);
}

void dropFiles(QWidget& window, const QStringList& paths)
{
    QMimeData data;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    data.setUrls(urls);
    const QPoint middle = window.mapTo(window.window(), window.rect().center());
    QWindow* receiver = window.window()->windowHandle();
    QDragEnterEvent arrival(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(receiver, &arrival);
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(receiver, &release);
}

void answerFileDialog(QWidget& window, const QString& text)
{
    auto* name = shown<QLineEdit>(*shown<QFileDialog>(window), "fileNameEdit");
    activate(*name->window());
    // The list of completions would take the keyboard.
    name->setCompleter(nullptr);
    // Pasted, because the dialog reacts to each folder on the way as it is typed.
    name->selectAll();
    name->insert(text);
    QTest::keyClick(name, Qt::Key_Return);

    activate(window);
}

void activate(QWidget& window)
{
    // A popup that has just closed may still have its own activation in the queue.
    QCoreApplication::processEvents();
    window.activateWindow();
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

QPoint positionOf(const Plot& plot, Item item)
{
    const auto mark = std::ranges::find(plot.figure().marks, item, &Mark::item);
    const QPointF at =
        mark != plot.figure().marks.end()
            ? mark->at
            : std::ranges::find(plot.figure().tiles, item, &Tile::item)->box.center();
    return plot.transform().map(plot.state().viewport.toScene(at)).toPoint();
}

} // namespace termfield::testing
