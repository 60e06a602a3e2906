// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/table_page.h"
#include "views/explore/input_page.h"

#include <QTabWidget>

class QPushButton;

namespace termfield {

class ReportView;
class TermActions;

/// The tabs below the plots: findings, curation pages, subtrees, terms, the fit and the input.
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

    void showWarnings() { setCurrentWidget(m_input); }
    InputPage* inputPage() const { return m_input; }

private:
    QWidget* makeFitPage();
    void onResultChanged();
    void refreshCurrent();
    void showFindings();
    void showNotes();

    Session& m_session;
    TablePage* m_findings;
    TablePage* m_subtrees;
    TablePage* m_terms;
    QWidget* m_origin;
    QWidget* m_compare;
    QWidget* m_candidates;
    TablePanel* m_notes;
    ReportView* m_fit;
    InputPage* m_input;
    QPushButton* m_bootstrap = nullptr;
    QWidget* m_fitPage;
    std::vector<Column> m_contexts; ///< Of the findings, which notes and checks do not change.
};

} // namespace termfield
