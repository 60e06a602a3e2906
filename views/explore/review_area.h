// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/dock_area.h"

class QStackedWidget;

namespace termfield {

class FindingsPage;
class InputPage;
class OriginPage;
class Plot;
class PlotTabs;
class TablePanel;
class TermActions;
class WorklistPage;

/// The panels of a review: the lists on the left, the plots above the evidence in the centre, and
/// the selected term on the right.
class ReviewArea : public DockArea
{
    Q_OBJECT

public:
    ReviewArea(Session& session, TermActions& actions);

    void showFindings();
    /// Shows the list of candidates with that key, or else the one that was last shown.
    void showWorklist(const QString& key = {});
    void showData() { showPanel(m_data); }
    void showModel() { showPanel(m_model); }
    void showInput();

    bool showsComparison() const { return m_compare->isVisible(); }
    bool showsOrigin() const;
    bool showsCandidates() const;
    bool showsData() const { return m_data->isVisible(); }

    /// Whether the user is at work on the files, and wants to go on with that once they are read.
    bool showsInputs() const;
    Plot* currentPlot() const;
    /// The table of terms or the list that is in sight, or else the findings.
    TablePanel* mainTable() const;
    InputPage* inputPage() const { return m_input; }

private:
    QWidget* makeTreePane(const TermActions& actions);
    void showEvidence();
    void showCounts();

    Session& m_session;
    PlotTabs* m_plots;
    FindingsPage* m_findings;
    WorklistPage* m_worklist;
    OriginPage* m_origin;
    QStackedWidget* m_evidence;
    QWidget* m_compare;
    QWidget* m_notes;
    InputPage* m_input;
    QWidgetList m_tablePages;
    QWidget* m_data = nullptr;
    QWidget* m_model = nullptr;
};

} // namespace termfield
