// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/overview.h"
#include "model/session/session.h"
#include "views/plot/workspace.h"

class QMenu;
class QTabBar;

namespace termfield {

class ExploreToolBar;
class OverviewPage;
class ReviewArea;
class TermActions;

/// The workspace for finding odd subtrees. Under one toolbar it shows either the overview, or the
/// panels of a review.
class ExploreWorkspace : public Workspace
{
    Q_OBJECT

public:
    ExploreWorkspace(Session& session, QWidget* parent = nullptr);

    Plot* currentPlot() const override;
    /// The table with the keyboard, or else the main list.
    TablePanel* currentTable() const override;
    ShellCommand command() const override;
    QString exportRecord() const override;
    QStringList exportWarnings() const override;
    QString manualPage() const override;
    TermActions& termActions() const { return *m_actions; }
    /// Reports have jobs of their own, since a ticket or a preview would stop them.
    JobRunner& reportJobs() { return m_reportJobs; }
    void exportReport();
    void focusSearch();
    void askForImports();
    /// Asks for files, and for the filters to apply while they are read.
    void askToOpenFiltered();
    void showOverview();
    void showFindings();
    void showWorklist();
    void showData();
    void resetLayout();
    QMenu* panelMenu() const { return m_panels; }

Q_SIGNALS:
    void openRequested();

private:
    void askHowToRead(const Session::PendingFiles& files);
    const AnalysisDiff* shownDiff() const;
    void writeReport(const ReportData& reportData, const QString& path);
    QWidget* makeEmptyPage();
    void showReview();
    void showTarget(const Overview::Target& target);
    QWidget* makeWarningBar();
    QWidget* makeResultPage();

    Session& m_session;
    TermActions* m_actions;
    QMenu* m_panels;
    QTabBar* m_views = nullptr;
    ExploreToolBar* m_toolBar = nullptr;
    OverviewPage* m_overview = nullptr;
    ReviewArea* m_review = nullptr;
    JobRunner m_reportJobs;
};

} // namespace termfield
