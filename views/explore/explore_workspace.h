// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/plot/workspace.h"

namespace termfield {

class PlotTabs;
class ResultTabs;
class SearchBox;
class SetBar;
class TermActions;

/// The workspace for finding odd subtrees. It has the tree on the left, the plots in the centre,
/// the selected term on the right, the findings below and the options above.
class ExploreWorkspace : public Workspace
{
    Q_OBJECT

public:
    ExploreWorkspace(Session& session, QWidget* parent = nullptr);

    Plot* currentPlot() const override;
    /// The table in sight, or else the findings.
    TablePanel* currentTable() const override;
    ShellCommand command() const override;
    QString exportRecord() const override;
    QStringList exportWarnings() const override;
    QString manualPage() const override;
    TermActions& termActions() const { return *m_actions; }
    void exportReport();
    void focusSearch();
    void askForImports();
    void askForSets();

Q_SIGNALS:
    void openRequested();

private:
    void askHowToRead(const Session::PendingFiles& files);
    const AnalysisDiff* shownDiff() const;
    void writeReport(const ReportData& reportData, const QString& path);
    QWidget* makeEmptyPage();
    QWidget* makeTreePane();
    QWidget* makeResultPage();

    Session& m_session;
    TermActions* m_actions;
    SearchBox* m_search = nullptr;
    SetBar* m_sets = nullptr;
    PlotTabs* m_plots = nullptr;
    ResultTabs* m_results = nullptr;
};

} // namespace termfield
