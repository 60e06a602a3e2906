// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/explore_document.h"
#include "views/plot/workspace.h"

class QSplitter;
class QStackedLayout;

namespace termfield {

class PlotTabs;
class ResultTabs;
class SearchBox;

/// The tree on the left, the plots in the centre, the selected term on the right, the findings
/// below and the options above.
class ExploreWorkspace : public Workspace
{
    Q_OBJECT

public:
    explicit ExploreWorkspace(ExploreDocument& document, QWidget* parent = nullptr);

    Plot* currentPlot() const override;
    void exportTable();
    void focusSearch();
    void askForImports();

Q_SIGNALS:
    void openRequested();

private:
    void askHowToRead(const ExploreDocument::PendingFiles& files);
    QWidget* makeEmptyPage();
    QWidget* makeTreePane();
    QWidget* makeContentPage();

    ExploreDocument& m_document;
    SearchBox* m_search;
    PlotTabs* m_plots;
    ResultTabs* m_results;
};

} // namespace termfield
