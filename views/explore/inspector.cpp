// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/inspector.h"

#include "model/core/strings.h"
#include "model/curation/origin.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/finding_checks.h"
#include "views/common/report_view.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QTableView>

namespace termfield {

Inspector::Inspector(Session& session, QWidget* parent)
    : QStackedWidget(parent), m_session(session),
      m_page(new ReportView("termPage", tr("Selected term"))), m_listPage(new QWidget),
      m_listTitle(wrappedLabel())
{

    m_page->document()->setDocumentMargin(8);

    // A table view, unlike a list view, does not visit every row to lay itself out.
    QTableView* list = named(makeTableView(m_list, 4), "selectedTerms", tr("Selected terms"));
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->horizontalHeader()->hide();
    list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_listTitle->setMargin(5);
    m_listPage->setLayout(vbox({m_listTitle, list}, flush));
    addWidget(m_page);
    addWidget(m_listPage);

    const auto reveal = [this](Node node) {
        m_session.reveal(m_session.analysis()->dag.term(node));
    };
    const auto revealRow = [this, reveal](const QModelIndex& index) {
        reveal(m_list.itemAt(index.row()));
    };
    connect(m_page, &QTextBrowser::anchorClicked, this, [reveal](const QUrl& link) {
        if (link.scheme() == u"node") {
            reveal(link.path().toUInt());
        }
    });
    connect(list, &QTableView::clicked, this, revealRow);
    connect(list, &QTableView::activated, this, revealRow);
    connect(&session, &Session::resultChanged, this, &Inspector::refresh);
    connect(&session, &Session::robustnessChanged, this, &Inspector::refresh);
    connect(&session.selection(), &Selection::changed, this, &Inspector::refresh);
}

void Inspector::refresh()
{
    m_jobs.cancel();
    const Selection& selection = m_session.selection();
    if (selection.nodes().size() > 1) {
        showList();
        return;
    }
    setCurrentWidget(m_page);
    const Node node = selection.single();
    if (node == noNode) {
        m_page->showHtml(introduction());
        return;
    }
    m_page->showHtml(pageOf(node, {}));
    if (const auto result = m_session.sharedResult();
        hasFacet(*result->study.dataset.annotations, Facet::Reference)) {
        m_jobs.start({}, [this, result, node](const Progress& progress) {
            return [this, node,
                    references = referencesUnder(result->study, result->study.analyses.front()->dag,
                                                 node, progress)] {
                m_page->replaceHtml(pageOf(node, references));
            };
        });
    }
}

QString Inspector::pageOf(Node node, const TermHtml::References& references) const
{
    const RunResult& result = m_session.result();
    QStringList remarks;
    if (const Finding* finding = m_session.analysis()->finding(node)) {
        const std::size_t row = finding - m_session.analysis()->subtrees.findings.data();
        remarks << std::ranges::find(result.findingContexts, "why", &Column::key)->display(row);
        const auto wasTried = [](const Robustness::value_type& entry) {
            return entry.second.outcome != Retest::Outcome::NotApplicable;
        };
        if (row < m_session.robustness().size() &&
            std::ranges::any_of(m_session.robustness()[row], wasTried)) {
            remarks << FindingChecks::sentences(m_session.robustness()[row], {});
        }
    }
    return TermHtml(result.study, node).page(remarks.join(u' ').trimmed(), references);
}

void Inspector::showList()
{
    Table table = AnalysisTables::terms(m_session.analysis());
    Column name = table.column("name");
    name.tint = table.column("shrunken_field").tint;
    table.columns = {name};
    m_list.setTable(std::move(table), m_session.selection().litNodes());
    m_listTitle->setText(tr("%L1 terms are selected. Click one to look into it.")
                             .arg(m_session.selection().nodes().size()));
    setCurrentWidget(m_listPage);
}

QString Inspector::introduction() const
{
    const QStringList paragraphs{
        tr("Click an item of the list, a term in the tree or a point in a plot, and it is "
           "explained here."),
        tr("In the list, the arrow keys go from item to item. A accepts, D dismisses, N writes a "
           "note and T copies a ticket."),
        tr("Broad terms apply to more objects, so they should be used more. Termfield fits that "
           "trend, and finds the subtrees that depart from it."),
        tr("In a plot, the wheel zooms, dragging pans, Shift and dragging selects many, and the "
           "key 0 resets.")};
    return u"<p><b>%1</b></p><div class='quiet'><p>%2</p></div>"_s.arg(tr("No term is selected"),
                                                                       paragraphs.join(u"</p><p>"));
}

} // namespace termfield
