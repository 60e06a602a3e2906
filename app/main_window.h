// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/explore_document.h"

#include <QMainWindow>

class QTabWidget;

namespace termfield {

class ExploreWorkspace;
class MessageBar;
class Plot;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    ExploreDocument& document() { return m_document; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void addMenus();
    void askToOpen();
    void onOpened();
    Plot* currentPlot() const;
    void updateActions();
    void showAbout();

    ExploreDocument m_document;
    MessageBar* m_messages;
    QTabWidget* m_pages;
    ExploreWorkspace* m_explore;
    QList<QAction*> m_figureActions;
    QList<QAction*> m_exploreActions;
};

} // namespace termfield
