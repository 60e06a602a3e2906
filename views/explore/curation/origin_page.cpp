// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/origin_page.h"

#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/results/curation/origin_tables.h"
#include "model/settings/restrictions.h"
#include "views/common/panes.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QTableView>

namespace termfield {
namespace {

enum View { Groups, Sets, Taxa, Terms, Objects, Rows, QualifyingRows };

bool namesTerms(int view)
{
    return view >= Terms && view != Objects;
}

} // namespace

OriginPage::OriginPage(Session& session)
    : m_session(session), m_view(comboBox("originView", {}, tr("What to show"))),
      m_includesSubtree(new QCheckBox(tr("With its subtree"))), m_summary(quietLabel()),
      m_details(new TablePanel("originDetails"))
{
    m_view->addItems({tr("Who and how"), tr("Sets"), tr("Taxa"), tr("Terms that contribute most"),
                      tr("Objects"), tr("Rows"), tr("Qualifying uses")});
    m_includesSubtree->setChecked(true);
    m_summary->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_summary->setAlignment(Qt::AlignTop);
    m_allGroups = new Panes("originGroups", Qt::Horizontal,
                            {{makeGroupTable(Facet::Evidence), 32},
                             {makeGroupTable(Facet::Source), 33},
                             {makeGroupTable(Facet::Reference), 35}});
    setLayout(besideControls(
        {m_view, m_includesSubtree, m_summary},
        new Panes("originPanes", Qt::Horizontal, {{m_allGroups, 50}, {m_details, 50}})));

    connect(m_view, &QComboBox::currentIndexChanged, this, &OriginPage::showOrigin);
    connect(m_includesSubtree, &QCheckBox::toggled, this, &LazyPage::invalidate);
    connect(&session.selection(), &Selection::changed, this, &LazyPage::invalidate);
    connect(&session, &Session::resultChanged, this, &LazyPage::invalidate);
    connect(&m_jobs, &JobRunner::failed, &session.jobs(), &JobRunner::failed);
    connect(m_details, &TablePanel::itemActivated, this, [this](Node node) {
        if (namesTerms(m_view->currentIndex())) {
            m_session.reveal(m_origin->analysis->dag.term(node));
        }
    });
}

TablePanel* OriginPage::makeGroupTable(Facet facet)
{
    const std::string key = Restrictions::keyword(facet).toStdString();
    auto* table = m_groups[facet] = new TablePanel(("by_" + key).c_str(), key);
    const auto offer = [=, this](const QString& text,
                                 const std::function<void(ValueFilter&, std::string)>& edit) {
        table->view()->addAction(text, this, [=, this] {
            if (const QModelIndex index = table->view()->currentIndex(); index.isValid()) {
                const std::string value(
                    valuesOf(*m_origin->annotations, facet)[table->model().itemAt(index.row())]);
                m_session.changeOptions(
                    [&](AnalysisOptions& options) { edit(options.filter[facet], value); });
            }
        });
    };
    offer(tr("Leave This Out, and Refit"),
          [](ValueFilter& values, const std::string& value) { values.exclude(value); });
    offer(tr("Keep Only This, and Refit"),
          [](ValueFilter& values, const std::string& value) { values.only = {value}; });
    return table;
}

void OriginPage::refresh()
{
    m_jobs.cancel();
    m_origin.reset();
    showOrigin();
    if (const Node node = m_session.selection().single(); node != noNode) {
        m_jobs.start({}, [this, node, result = m_session.sharedResult(),
                          whole = m_includesSubtree->isChecked()](const Progress& progress) {
            return
                [this, origin = std::make_shared<const Origin>(traceOrigin(
                           result->study, result->study.analyses.front(), node, whole, progress))] {
                    m_origin = origin;
                    showOrigin();
                };
        });
    }
}

void OriginPage::showOrigin()
{
    const int view = m_view->currentIndex();
    m_allGroups->setVisible(view == Groups);
    m_details->setVisible(view != Groups);
    const QString prefix =
        m_origin ? safeFileName(toQString(m_origin->analysis->term(m_origin->node).id)) + u'-'
                 : QString();
    for (const auto& [facet, table] : m_groups) {
        table->setTable(m_origin && view == Groups ? OriginTables::groups(m_origin, facet)
                                                   : Table(),
                        {}, prefix);
    }
    if (!m_origin) {
        m_summary->setText(
            m_session.selection().single() == noNode
                ? tr("Select a finding or a term to see where its annotations come from.")
                : QString());
        m_details->setTable({}, {});
        return;
    }
    m_summary->setText(tr("%1: %2").arg(excerpt(m_origin->analysis->term(m_origin->node).label()),
                                        OriginTables::summary(*m_origin)) +
                       (view == Groups && !m_origin->rows.empty()
                            ? u' ' + tr("Right-click one to leave it out.")
                            : QString()));
    withHelp(m_summary, m_summary->text());
    const auto tableOf = std::array{OriginTables::sets,
                                    +[](const OriginTables::Source& origin) {
                                        return OriginTables::groups(origin, Facet::Taxon);
                                    },
                                    OriginTables::contributions,
                                    OriginTables::objects,
                                    OriginTables::rows,
                                    OriginTables::qualifyingRows};
    m_details->setTable(view == Groups ? Table() : tableOf[view - Sets](m_origin),
                        namesTerms(view) ? tr("Double-click a row to go to its term.") : QString(),
                        prefix);
}

} // namespace termfield
