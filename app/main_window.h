// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/classroom_document.h"
#include "model/qt/explore_document.h"
#include "model/qt/size_document.h"
#include "model/qt/thesauri/thesauri_document.h"

#include <QMainWindow>

class QTabWidget;

namespace termfield {

class ClassroomWorkspace;
class ExploreWorkspace;
class SizeWorkspace;
class ThesauriWorkspace;
class TablePanel;
class MessageBar;
class Plot;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    ExploreDocument& document() { return m_document; }
    SizeDocument& sizeDocument() { return m_sizeDocument; }
    ClassroomDocument& classroomDocument() { return m_classroomDocument; }
    ThesauriDocument& thesauriDocument() { return m_thesauriDocument; }

    /// Thesauri and corpora go to their workspace, and ontologies and annotations to Explore.
    void open(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void connectWorkspaces();
    void addMenus();
    void askToOpen();
    void onOpened();
    Plot* currentPlot() const;
    TablePanel* currentTable() const;
    void updateActions();
    void showAbout();

    ExploreDocument m_document;
    SizeDocument m_sizeDocument;
    ClassroomDocument m_classroomDocument;
    ThesauriDocument m_thesauriDocument;
    QAction* m_presentation;
    MessageBar* m_messages;
    QTabWidget* m_pages;
    ExploreWorkspace* m_explore;
    SizeWorkspace* m_size;
    ClassroomWorkspace* m_classroom;
    ThesauriWorkspace* m_thesauri;
    QAction* m_exportTable = nullptr;
    QList<QAction*> m_figureActions;
    QList<QAction*> m_exploreActions;
};

} // namespace termfield
