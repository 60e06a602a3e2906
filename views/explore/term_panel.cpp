// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/term_panel.h"

#include "model/core/strings.h"
#include "model/results/analysis_tables.h"
#include "model/results/term_html.h"
#include "views/common/report_view.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QTableView>

namespace termfield {

TermPanel::TermPanel(Session& session, QWidget* parent)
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
    connect(m_page, &QTextBrowser::anchorClicked, this,
            [reveal](const QUrl& link) { reveal(link.path().toUInt()); });
    connect(list, &QTableView::clicked, this, revealRow);
    connect(list, &QTableView::activated, this, revealRow);
    connect(&session, &Session::resultChanged, this, &TermPanel::refresh);
    connect(&session.selection(), &Selection::changed, this, &TermPanel::refresh);
}

void TermPanel::refresh()
{
    const Selection& selection = m_session.selection();
    if (selection.nodes().size() > 1) {
        showList();
        return;
    }
    m_page->showHtml(selection.nodes().empty()
                         ? introduction()
                         : TermHtml(m_session.analysis(), selection.single()).page());
    setCurrentWidget(m_page);
}

void TermPanel::showList()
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

QString TermPanel::introduction() const
{
    const QStringList paragraphs{
        tr("Click a finding, a term in the tree or a point in a plot, and it is explained here."),
        tr("Broad terms apply to more objects, so they should be used more. Termfield fits that "
           "trend, and finds the subtrees that depart from it."),
        tr("In a plot, the wheel zooms, dragging pans, Shift and dragging selects many, and the "
           "key 0 resets.")};
    return u"<p><b>%1</b></p><div class='quiet'><p>%2</p></div>"_s.arg(tr("No term is selected"),
                                                                       paragraphs.join(u"</p><p>"));
}

} // namespace termfield
