// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/about.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/project_dialogs.h"
#include "app/window/recent_files.h"
#include "app/window/start_page.h"
#include "model/core/strings.h"
#include "views/common/message_bar.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"
#include "views/explore/explore_workspace.h"
#include "views/figures/figures_workspace.h"
#include "views/thesauri/thesauri_workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QTabWidget>

namespace termfield {

bool MainWindow::isExploring()
{
    return workspace() == m_explore && !session().isEmpty();
}

void MainWindow::enableInExplore(QAction* action)
{
    enableIf([this] { return isExploring(); }, action);
}

void MainWindow::addPlotAction(QMenu* menu, const QString& text, QKeyCombination key,
                               QAction* (Plot::*action)() const, QAction* ofSheet)
{
    const auto target = [=, this]() -> QAction* {
        if (workspace() == m_figures) {
            return m_project.figures().panel() ? ofSheet : nullptr;
        }
        const Plot* plot = workspace() ? workspace()->currentPlot() : nullptr;
        return plot ? (plot->*action)() : nullptr;
    };
    enableIf(target, menu->addAction(text, key, this, [target] { target()->trigger(); }));
}

void MainWindow::addFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Project"), QKeySequence::New, m_dialogs, &ProjectDialogs::startNew);
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::askToOpen);
    file->addAction(tr("Open Hu&ge Files…"), m_explore, &ExploreWorkspace::askToOpenFiltered);
    addRecentMenu(file);
    file->addAction(tr("Open the E&xample"), &session(), &Session::openExample);
    enableInExplore(
        file->addAction(tr("Add &Imports…"), m_explore, &ExploreWorkspace::askForImports));
    file->addSeparator();
    file->addAction(tr("&Save Project"), QKeySequence::Save, this, [this] { m_dialogs->save(); });
    file->addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                    [this] { m_dialogs->saveAs(); });
    file->addSeparator();
    addPlotAction(file, tr("Export &Figure…"), Qt::CTRL | Qt::Key_E, &Plot::exportAction,
                  m_figures->exportAction());
    enableIf([this] { return workspace() && workspace()->currentTable(); },
             file->addAction(tr("Export &Table…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                             [this] { workspace()->currentTable()->exportTable(); }));
    enableInExplore(file->addAction(tr("Export &Report…"), Qt::CTRL | Qt::Key_R, m_explore,
                                    &ExploreWorkspace::exportReport));
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

QUndoStack* MainWindow::undoStack()
{
    if (workspace() == m_figures) {
        return &m_project.figures().undoStack();
    }
    return workspace() == m_thesauri ? &thesauriDocument().undoStack() : nullptr;
}

QString MainWindow::undoStepText(bool isUndo)
{
    if (const QUndoStack* stack = undoStack()) {
        return isUndo ? stack->undoText() : stack->redoText();
    }
    if (isExploring()) {
        return isUndo ? session().undoText() : session().redoText();
    }
    return {};
}

void MainWindow::addUndoActions(QMenu* edit)
{
    const auto add = [edit, this](const QString& text, const QString& withStep,
                                  const QList<QKeySequence>& keys, bool isUndo) {
        QAction* action = edit->addAction(text, this, [=, this] {
            if (QUndoStack* stack = undoStack()) {
                isUndo ? stack->undo() : stack->redo();
            } else {
                isUndo ? session().undo() : session().redo();
            }
        });
        action->setShortcuts(keys);
        enableIf(
            [=, this] {
                const QString step = undoStepText(isUndo);
                action->setText(step.isEmpty() ? text : withStep.arg(withoutMnemonics(step)));
                return !step.isEmpty() || (isUndo && isExploring() && session().jobs().isBusy());
            },
            action);
    };
    add(tr("&Undo"), tr("&Undo: %1"), QKeySequence::keyBindings(QKeySequence::Undo), true);
    add(tr("&Redo"), tr("&Redo: %1"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
        false);
    for (QUndoStack* stack : {&m_project.figures().undoStack(), &thesauriDocument().undoStack()}) {
        connect(stack, &QUndoStack::indexChanged, this, &MainWindow::updateActions);
    }
}

void MainWindow::addEditMenu()
{
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    addUndoActions(edit);
    edit->addSeparator();
    addPlotAction(edit, tr("&Copy Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, &Plot::copyAction,
                  m_figures->copyAction());
    addPlotAction(edit, tr("&Add to Figure"), Qt::CTRL | Qt::Key_G, &Plot::addToFigureAction);
    enableIf([this] { return workspace() && !workspace()->command().isEmpty(); },
             edit->addAction(tr("Copy as Co&mmand"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this,
                             &MainWindow::copyCommand));
    edit->addSeparator();
    enableInExplore(edit->addAction(tr("&Find Term"), QKeySequence::Find, m_explore,
                                    &ExploreWorkspace::focusSearch));
    enableInExplore(edit->addAction(tr("Select &Nothing"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, this,
                                    [this] { session().selection().select({}); }));

    QMenu* term = menuBar()->addMenu(tr("&Term"));
    term->addActions(m_explore->termActions().all());
    enableInExplore(term->menuAction());
}

void MainWindow::copyCommand()
{
    m_commandCheck.start(tr("Checking the files…"), [this, shown = workspace()->command()](
                                                        const Progress& progress) {
        ShellCommand command = shown;
        command.checkFiles(progress);
        return [this, command] {
            // Also with obstacles, or an earlier command would be pasted in its place.
            QApplication::clipboard()->setText(command);
            if (command.obstacles.isEmpty()) {
                showStatus(this, tr("Copied the command that reproduces this view."));
            } else {
                showStatus(this, {});
                m_messages->showMessage(command.explanation());
            }
        };
    });
}

void MainWindow::addRecentMenu(QMenu* file)
{
    QMenu* recent = file->addMenu(tr("Open Re&cent"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        const QList<QStringList> sets = recentFileSets();
        for (const QStringList& paths : sets) {
            recent->addAction(withoutMnemonics(titleOfFileSet(paths)), this, [this, paths] {
                // Thesauri would take an ontology for one of their own.
                m_pages->setCurrentWidget(m_explore);
                open(paths);
            });
        }
        recent->addSeparator();
        recent
            ->addAction(tr("&Clear This List"), this,
                        [this] {
                            forgetFileSets();
                            m_start->showRecentFiles();
                        })
            ->setEnabled(!sets.isEmpty());
    });
}

void MainWindow::addViewMenu()
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < m_pages->count(); ++page) {
        view->addAction(m_pages->tabText(page), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page),
                        this, [this, page] { m_pages->setCurrentIndex(page); });
    }
    view->addSeparator();
    enableInExplore(view->addAction(tr("&Overview"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, m_explore,
                                    &ExploreWorkspace::showOverview));
    enableInExplore(view->addAction(tr("&Findings"), Qt::CTRL | Qt::Key_L, m_explore,
                                    &ExploreWorkspace::showFindings));
    enableInExplore(view->addAction(tr("&Worklist"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, m_explore,
                                    &ExploreWorkspace::showWorklist));
    enableInExplore(view->addMenu(m_explore->panelMenu()));
    view->addSeparator();
    view->addAction(m_presentation);
    addPlotAction(view, tr("&Maximise Plot"), Qt::CTRL | Qt::Key_M, &Plot::maximiseAction);
    addPlotAction(view, tr("&Reset Plot"), Qt::CTRL | Qt::Key_0, &Plot::resetAction);

    addPlotAction(view, tr("Plot's &Data as Table"), Qt::CTRL | Qt::Key_D, &Plot::dataAction);
    view->addSeparator();
    Preferences::addThemeMenu(view);
    Preferences::addLanguageMenu(view, [this] { restart(); });
    view->addAction(tr("F&ull Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    view->addAction(tr("Reset La&yout"), this, &MainWindow::resetLayout)
        ->setObjectName("resetLayout");
}

void MainWindow::addHelpMenu()
{
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), Qt::Key_F1, this, [this] {
        showManual(workspace() ? workspace()->manualPage() : u"README.md"_s);
    });
    help->addAction(tr("&Tutorial"), this, [this] { showManual(u"docs/tutorial.md"_s); });
    help->addAction(tr("&Keyboard"), this, [this] { showManual(u"docs/window.md#keyboard"_s); });
    help->addSeparator();
    QAction* about = help->addAction(tr("&About Termfield"), this, [this] { showAbout(this); });
    about->setObjectName("about");
    about->setMenuRole(QAction::AboutRole);
}

} // namespace termfield
