// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/project_document.h"
#include "views/common/input_owner.h"

#include <QMainWindow>

class QTabWidget;

namespace termfield {

class ClassroomWorkspace;
class ExploreWorkspace;
class SizeWorkspace;
class ThesauriWorkspace;

class ManualWindow;
class StartPage;
class MessageBar;
class ProjectDialogs;
class Workspace;

class MainWindow : public QMainWindow, public InputOwner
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

    /// Copy as Command checks here that the files are still as they were read.
    JobRunner& commandCheck() { return m_commandCheck; }

    /// If an earlier run ended without settling its work.
    void offerRecovery();

    /// A project; or thesauri and corpora, in their workspace; or else an ontology and annotations.
    void open(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages();
    void connectWorkspaces();
    void connectJobs();
    void addFileMenu();
    void addEditMenu();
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
    /// Null on the start page.
    Workspace* workspace() const;
    void updateActions();

    ProjectDocument m_project;
    ProjectDialogs* m_dialogs;
    JobRunner m_commandCheck;
    bool m_isWorkSettled = false;
    QAction* m_presentation;
    MessageBar* m_messages;
    QTabWidget* m_pages;
    StartPage* m_start;
    ExploreWorkspace* m_explore;
    SizeWorkspace* m_size;
    ClassroomWorkspace* m_classroom;
    ThesauriWorkspace* m_thesauri;
    ManualWindow* m_manual = nullptr;
    /// Each with the condition under which it is enabled.
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditionalActions;
};

} // namespace termfield
