// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/result_tabs.h"

#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/finding_checks.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/sentences.h"
#include "model/results/study_report.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/report_view.h"
#include "views/common/widgets.h"
#include "views/explore/curation/compare_page.h"
#include "views/explore/curation/origin_page.h"
#include "views/explore/curation/sets_page.h"
#include "views/explore/curation/term_actions.h"
#include "views/explore/curation/worklist_page.h"

#include <QScrollBar>

namespace termfield {
namespace {

/// Enough for a p-value that is good to about 0.01 (Clauset, Shalizi and Newman).
constexpr std::size_t bootstrapReplicates = 2500;

} // namespace

ResultTabs::ResultTabs(Session& session, const TermActions& actions, QWidget* parent)
    : QTabWidget(parent), m_session(session),
      m_findings(new TablePage("findings", "summary", session.selection())),
      m_subtrees(new TablePage("subtrees", "name", session.selection())),
      m_terms(new TablePage("terms", "name", session.selection())),
      m_origin(new OriginPage(session)), m_compare(new ComparePage(session)),
      m_candidates(new WorklistPage(session, actions)), m_notes(new TablePanel("notes", "note")),
      m_fit(new ReportView("fitReport", tr("Fit"))), m_input(new InputPage(session)),
      m_fitPage(makeFitPage())
{
    setDocumentMode(true);

    addTab(m_findings, tr("Findings"));
    addTab(m_candidates, tr("Worklist"));
    addTab(new SetsPage(session, actions), tr("Sets"));
    addTab(m_origin, tr("Origin"));
    addTab(m_compare, tr("Compare"));
    addTab(m_notes, tr("Notes"));
    addTab(m_subtrees, tr("Subtrees"));
    addTab(m_terms, tr("Terms"));
    addTab(m_fitPage, tr("Fit"));
    addTab(m_input, tr("Input"));

    connect(&session, &Session::resultChanged, this, &ResultTabs::onResultChanged);
    for (const TablePage* table : {m_findings, m_subtrees, m_terms}) {
        connect(&session, &Session::opened, table, &TablePage::clearFilters);
        table->view()->addActions(actions.all());
    }
    connect(&session, &Session::robustnessChanged, this, &ResultTabs::showFindings);
    connect(&session, &Session::notesChanged, this, &ResultTabs::showNotes);
    connect(m_notes, &TablePanel::itemChosen, this,
            [this](Node node) { m_session.selection().select({node}); });
    connect(m_notes->view(), &QTableView::activated, this, [this](const QModelIndex& index) {
        const std::string id = index.siblingAtColumn(0).data(valueRole).toString().toStdString();
        if (const TermIndex term = m_session.analysis()->ontology->resolve(id).term;
            term != noTerm) {
            m_session.reveal(term);
        }
    });
    connect(this, &QTabWidget::currentChanged, this, &ResultTabs::refreshCurrent);
}

QWidget* ResultTabs::makeFitPage()
{
    const QString help =
        tr("Draw %L1 data sets from the fitted power law, and count how many fit it worse than "
           "these counts do.")
            .arg(bootstrapReplicates);
    m_bootstrap = pushButton("bootstrap", tr("Test the Power Law"), help, this,
                             [this] { m_session.bootstrap(bootstrapReplicates); });
    QLabel* summary =
        plainLabel(tr("The model, the distribution of counts, and what follows from them."));
    return widgetOf(
        vbox({hbox({{summary, 1}, m_bootstrap}, {QMargins(6, 3, 3, 3)}), m_fit}, flush));
}

void ResultTabs::showFindings()
{
    const auto& analysis = m_session.analysis();
    Table table = AnalysisTables::findings(analysis);
    table.append(m_contexts);
    table.append(FindingChecks::columns(m_session.robustness()));
    table.append(FindingTables::noteColumns(analysis, m_session.notes()));
    // The sentence says how many terms there are and how far off they are, and the room is needed.
    for (const char* key : {"terms", "beta_delta_v", "annotations"}) {
        std::ranges::find(table.columns, key, &Column::key)->title.clear();
    }
    const int position = m_findings->view()->verticalScrollBar()->value();
    m_findings->setTable(FindingTables::listed(table, analysis),
                         m_session.result().inputs.annotationFiles.empty()
                             ? tr("Findings need annotations: drop a file on the window.")
                             : (Sentences::findingsSummary(*analysis) + u' ' +
                                Sentences::speciesCaveat(m_session.result().study))
                                   .trimmed(),
                         filePrefixOf(*analysis));
    if (m_session.selection().nodes().empty()) {
        m_findings->view()->verticalScrollBar()->setValue(position);
    }
}

void ResultTabs::showNotes()
{
    if (m_session.isEmpty()) {
        return;
    }
    showFindings();
    const Notes& notes = m_session.notes();
    m_notes->setTable(
        FindingTables::notes(m_session.analysis(), notes),
        notes.empty() ? tr("Select a finding, and give it a status or a note on the right.")
                      : tr("Your notes, in all namespaces. Double-click one to go to its term."));
    setTabText(indexOf(m_notes), notes.empty() ? tr("Notes") : tr("Notes (%L1)").arg(notes.size()));
}

void ResultTabs::onResultChanged()
{
    const auto& analysis = m_session.analysis();
    const QString prefix = filePrefixOf(*analysis);
    m_contexts = FindingTables::contextColumns(m_session.result().study, 0);
    showNotes();
    m_subtrees->setTable(AnalysisTables::subtrees(analysis),
                         tr("Every term with its descendants, tested on its own."), prefix);
    m_terms->setTable(AnalysisTables::terms(analysis),
                      tr("%Ln term(s).", nullptr, static_cast<int>(analysis->dag.size())), prefix);
    setTabText(indexOf(m_findings), tr("Findings (%L1)").arg(analysis->subtrees.findings.size()));
    m_bootstrap->setEnabled(analysis->counts.law && analysis->options.bootstrapReplicates == 0);
    refreshCurrent();
    if (analysis->counts.bootstrapP) {
        m_fit->find(tr("Bootstrap"));
    }
}

void ResultTabs::refreshCurrent()
{
    if (m_session.isEmpty()) {
        return;
    }
    const RunResult& result = m_session.result();

    if (currentWidget() == m_fitPage) {
        Report report = StudyReport::analysis(*m_session.analysis());
        if (result.inputs.truth) {
            report.insert(report.begin(),
                          StudyReport::truth(*m_session.analysis(), *result.inputs.truth));
        }
        m_fit->replaceHtml(reportAsHtml(report));
    }
}

} // namespace termfield
