// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/table_page.h"

#include <QTabWidget>

class QPushButton;

namespace termfield {

class ReportView;
class InputPage;
class TermActions;

/// The findings, the tables of subtrees and terms, the workbench's pages, the fit in full, and the
/// import report.
class ResultTabs : public QTabWidget
{
    Q_OBJECT

public:
    ResultTabs(Session& session, const TermActions& actions, QWidget* parent = nullptr);

    TablePage* findings() const { return m_findings; }
    bool showsComparison() const { return currentWidget() == m_compare; }
    bool showsOrigin() const { return currentWidget() == m_origin; }
    bool showsCandidates() const { return currentWidget() == m_candidates; }
    void showOrigin() { setCurrentWidget(m_origin); }

    void showWarnings();
    InputPage* inputPage() const { return m_input; }

private:
    QWidget* makeFitPage();
    void onContentChanged();
    void refreshCurrent();
    void showFindings();
    void showNotes();

    Session& m_session;
    TablePage* m_findings;
    TablePage* m_subtrees;
    TablePage* m_terms;
    QWidget* m_origin;
    QWidget* m_compare;
    QWidget* m_candidates = nullptr;
    TablePanel* m_notes;
    ReportView* m_fit;
    InputPage* m_input;
    QPushButton* m_bootstrap;
    QWidget* m_fitPage;
};

} // namespace termfield
