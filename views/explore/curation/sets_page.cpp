// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/sets_page.h"

#include "model/figures/explore/explore_figures.h"
#include "model/results/curation/set_tables.h"
#include "views/common/layouts.h"
#include "views/common/table_page.h"
#include "views/explore/curation/term_actions.h"

#include <QTableView>

namespace termfield {

SetsPage::SetsPage(Session& session, const TermActions& actions)
    : m_session(session), m_table(new TablePage("sets", "name", session.selection()))
{
    m_table->view()->addActions(actions.all());
    setLayout(vbox({m_table}, flush));
    connect(&session, &Session::resultChanged, this, &LazyPage::invalidate);
}

void SetsPage::refresh()
{
    if (m_session.isEmpty() || !m_session.result().study.pool) {
        m_table->setTable({}, tr("This table needs two or more sets, such as species. Add them "
                                 "with Sets and Constraints."));
        return;
    }
    m_table->setTable(
        SetTables::branches(std::make_shared<const SetAnalyses>(m_session.result().study, 0)),
        tr("Branches that some set lacks, with the number of their terms that each set uses."),
        filePrefixOf(*m_session.analysis()));
}

} // namespace termfield
