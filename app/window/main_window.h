// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/window/navigation_rail.h"
#include "model/session/project/project_document.h"
#include "views/common/file_dialogs.h"
#include "views/plot/plot.h"

#include <QMainWindow>

namespace termfield {

class ClassroomWorkspace;
class ExploreWorkspace;
class FiguresWorkspace;
class SizeWorkspace;
class ThesauriWorkspace;

class ManualWindow;
class StartPage;
class MessageBar;
class ProjectDialogs;
class Workspace;

/// The main window, which has the menus, a page for each workspace, and the open project.
class MainWindow : public QMainWindow, public InputOwner, public PanelReceiver
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    ProjectDocument& project() { return m_project; }
    Session& session() { return m_project.session(); }
    SizeDocument& sizeDocument() { return m_project.size(); }
    ClassroomDocument& classroomDocument() { return m_project.classroom(); }
    ThesauriDocument& thesauriDocument() { return m_project.thesauri(); }

    QStringList inputPaths() const override;
    void addPanel(const SheetPanel& panel) override;

    /// Offers the unsaved work of an earlier run that crashed, if there is any.
    void offerRecovery();

    /// Opens a project, or thesauri and corpora, or an ontology and annotations, as the files are.
    void open(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages();
    void connectWorkspaces();
    void connectJobs();
    /// Adds a progress bar and a Cancel button to the status bar, shown while a job runs.
    void addJobStatus(JobRunner* jobs);
    /// Keeps the action enabled only while the condition holds.
    void enableIf(const std::function<bool()>& condition, QAction* action)
    {
        m_conditionalActions.emplace_back(action, condition);
    }
    void enableInExplore(QAction* action);
    /// Adds an entry that triggers one of the current plot's actions, or in Figures that of the
    /// sheet.
    void addPlotAction(QMenu* menu, const QString& text, QKeyCombination key,
                       QAction* (Plot::*action)() const, QAction* ofSheet = nullptr);
    bool isExploring();
    void addFileMenu();
    void addEditMenu();
    /// The history of the workspace in sight, if it has one. Explore's is run by the Session.
    QUndoStack* undoStack();
    /// The title of the step that Undo or Redo would take in this workspace; empty if there is
    /// none.
    QString undoStepText(bool isUndo);
    void addUndoActions(QMenu* edit);
    void addRecentMenu(QMenu* file);
    void addViewMenu();
    void addHelpMenu();
    void resetLayout();
    void showManual(const QString& page);
    void restart();
    void showTitle();
    void askToOpen();
    void copyCommand();
    void onOpened();
    /// The workspace in sight; null on the start page.
    Workspace* workspace() const;
    void updateActions();

    ProjectDocument m_project;
    ProjectDialogs* m_dialogs;
    JobRunner m_commandCheck{this}; ///< Copy as Command checks here that no file has changed.
    bool m_mayClose = false;
    QAction* m_presentation;
    MessageBar* m_messages;
    NavigationRail* m_pages;
    StartPage* m_start;
    ExploreWorkspace* m_explore;
    SizeWorkspace* m_size;
    ClassroomWorkspace* m_classroom;
    ThesauriWorkspace* m_thesauri;
    FiguresWorkspace* m_figures;
    ManualWindow* m_manual = nullptr;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditionalActions;
};

} // namespace termfield
