// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/result_pages.h"

#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/curation/set_tables.h"
#include "model/results/study_report.h"
#include "views/common/layouts.h"
#include "views/common/report_view.h"
#include "views/common/table_page.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"

#include <QTableView>

namespace termfield {
namespace {

/// Enough for a p-value that is good to about 0.01 (Clauset, Shalizi and Newman).
constexpr std::size_t bootstrapReplicates = 2500;

/// Plain words stand before the field.
Table withRatio(Table table, const Column& ratio)
{
    table.columns.insert(std::ranges::find(table.columns, "beta_delta_v", &Column::key), ratio);
    return table;
}

} // namespace

ResultPage::ResultPage(Session& session, QWidget* content, std::function<void()> fill)
    : m_session(session), m_fill(std::move(fill))
{
    setLayout(vbox({content}, flush));
    connect(&session, &Session::resultChanged, this, &LazyPage::invalidate);
}

void ResultPage::refresh()
{
    if (!m_session.isEmpty()) {
        m_fill();
    }
}

ResultPage* ResultPage::ofTerms(Session& session, const TermActions& actions, const char* name,
                                const std::function<std::pair<Table, QString>()>& tableAndSummary)
{
    auto* page = new TablePage(name, "name", session.selection());
    page->view()->addActions(actions.all());
    connect(&session, &Session::opened, page, &TablePage::clearFilters);
    return new ResultPage(session, page, [=, &session] {
        const auto [table, summary] = tableAndSummary();
        page->setTable(table, summary, filePrefixOf(*session.analysis()));
    });
}

ResultPage* ResultPage::sets(Session& session, const TermActions& actions)
{
    return ofTerms(session, actions, "sets", [&session]() -> std::pair<Table, QString> {
        const Study& study = session.result().study;
        if (!study.pool) {
            return {{}, tr("This table needs two or more sets. Add them in the Data panel.")};
        }
        return {
            SetTables::branches(std::make_shared<const SetAnalyses>(study, 0)),
            tr("Branches that some set lacks, with the number of their terms that each set uses.")};
    });
}

ResultPage* ResultPage::terms(Session& session, const TermActions& actions)
{
    return ofTerms(session, actions, "terms", [&session] {
        const auto& analysis = session.analysis();
        return std::pair(withRatio(AnalysisTables::terms(analysis),
                                   AnalysisTables::ratioColumn(analysis, false)),
                         tr("%Ln term(s).", nullptr, static_cast<int>(analysis->dag.size())));
    });
}

ResultPage* ResultPage::subtrees(Session& session, const TermActions& actions)
{
    return ofTerms(session, actions, "subtrees", [&session] {
        const auto& analysis = session.analysis();
        return std::pair(withRatio(AnalysisTables::subtrees(analysis),
                                   AnalysisTables::ratioColumn(analysis, true)),
                         tr("Every term with its descendants, tested on its own."));
    });
}

ResultPage* ResultPage::notes(Session& session)
{
    auto* table = new TablePanel("notes", "note");
    auto* page = new ResultPage(session, table, [table, &session] {
        table->setTable(
            FindingTables::notes({session.analysis()}, session.notes()),
            session.notes().empty()
                ? tr("Your notes and decisions will be listed here.")
                : tr("Your notes, in all namespaces. Double-click one to go to its term."));
    });
    connect(&session, &Session::notesChanged, page, &LazyPage::invalidate);
    connect(table, &TablePanel::itemChosen, page,
            [&session](Node node) { session.selection().select({node}); });
    connect(table->view(), &QTableView::activated, page, [&session](const QModelIndex& index) {
        const std::string id = index.siblingAtColumn(0).data(valueRole).toString().toStdString();
        if (const TermIndex term = session.analysis()->ontology->resolve(id).term; term != noTerm) {
            session.reveal(term);
        }
    });
    return page;
}

ResultPage* ResultPage::fit(Session& session)
{
    auto* view = new ReportView("fitReport", tr("Fit"));
    QPushButton* test =
        pushButton("bootstrap", tr("Test the Power Law"),
                   tr("Draw %L1 data sets from the fitted power law, and count how many fit it "
                      "worse than these counts do.")
                       .arg(bootstrapReplicates),
                   &session, [&session] { session.bootstrap(bootstrapReplicates); });
    QLabel* summary =
        quietLabel(tr("The model, the distribution of counts, and what follows from them."));
    QWidget* content =
        widgetOf(vbox({hbox({{summary, 1}, test}, {QMargins(6, 3, 3, 3)}), view}, flush));
    return new ResultPage(session, content, [=, &session] {
        const Analysis& analysis = *session.analysis();
        Report report = StudyReport::analysis(analysis);
        if (const auto& truth = session.result().inputs.truth) {
            report.insert(report.begin(), StudyReport::truth(analysis, *truth));
        }
        view->replaceHtml(reportAsHtml(report));
        test->setEnabled(analysis.counts.law && analysis.options.bootstrapReplicates == 0);
        if (analysis.counts.bootstrapP) {
            view->find(tr("Bootstrap"));
        }
    });
}

} // namespace termfield
