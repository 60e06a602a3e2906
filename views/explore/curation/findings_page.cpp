// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/findings_page.h"

#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/finding_checks.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/sentences.h"
#include "views/common/layouts.h"
#include "views/common/table_page.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"

#include <QScrollBar>
#include <QTableView>

namespace termfield {

FindingsPage::FindingsPage(Session& session, TermActions& actions)
    : ReviewPage(session, new TablePage("findings", "summary", session.selection()), "summary"),
      m_actions(actions)
{
    list()->view()->addActions(actions.all());
    setLayout(vbox({{list(), 1}, makeButtons(actions.previews())}, flush));
    for (const auto signal :
         {&Session::resultChanged, &Session::robustnessChanged, &Session::notesChanged}) {
        connect(&session, signal, this, &LazyPage::invalidate);
    }
    connect(&session, &Session::opened, list(), &TablePanel::clearFilters);
}

void FindingsPage::refresh()
{
    if (session().isEmpty()) {
        return;
    }
    const RunResult& result = session().result();
    const auto& analysis = session().analysis();
    Table table = AnalysisTables::findings(analysis);
    table.append(result.findingContexts);
    std::vector<Column> checks = FindingChecks::columns(session().robustness());
    for (Column& check : checks) {
        // A check that had nothing to leave out, as with rows that have no evidence, is not shown.
        const auto wasMade = [&](std::uint32_t row) {
            return check.value(row).isValid() && check.text(row) != u"not-applicable";
        };
        check.title = std::ranges::any_of(table.allRows(), wasMade) ? check.title : QString();
    }
    table.append(checks);
    table.append(FindingTables::noteColumns(analysis, session().notes()));
    // The sentence says how many terms there are and how far off they are.
    for (const char* key : {"terms", "annotations"}) {
        std::ranges::find(table.columns, key, &Column::key)->title.clear();
    }
    QString summary = Sentences::findingsSummary(*analysis);
    if (result.inputs.annotationFiles.empty()) {
        summary = tr("Findings need annotations: drop a file on the window.");
    } else if (table.rowCount == 0) {
        summary += u' ' + tr("The worklist may still have items to review.");
    }
    QScrollBar* bar = list()->view()->verticalScrollBar();
    const int position = bar->value();
    list()->setTable(FindingTables::withCards(FindingTables::listed(table, analysis), analysis),
                     summary, filePrefixOf(*analysis));
    bar->setValue(position);
    list()->view()->scrollTo(list()->view()->currentIndex());
    listFilled();
}

std::vector<Node> FindingsPage::chosenNodes() const
{
    std::vector<Node> nodes = list()->chosenRows();
    std::ranges::transform(nodes, nodes.begin(),
                           [this](std::uint32_t row) { return list()->model().table().item(row); });
    return nodes;
}

Notes FindingsPage::chosenNotes() const
{
    const Analysis& analysis = *session().analysis();
    Notes notes;
    for (const Node node : chosenNodes()) {
        const TermIndex term = analysis.dag.term(node);
        Note& note = notes[noteIdOf(session().notes(), *analysis.ontology, term)] =
            noteOn(session().notes(), *analysis.ontology, term);
        note.name = Sentences::termLabel(analysis, node);
    }
    return notes;
}

void FindingsPage::copyTicket()
{
    m_actions.copyTicket(chosenNodes());
}

} // namespace termfield
