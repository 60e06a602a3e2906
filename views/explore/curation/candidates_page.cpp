// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/candidates_page.h"

#include "model/core/number_text.h"
#include "model/figures/explore/explore_figures.h"
#include "model/results/curation/candidate_lists.h"
#include "views/common/table_page.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"

namespace termfield {

CandidatesPage::CandidatesPage(Session& session, const TermActions& actions)
    : m_session(session), m_kind(comboBox("candidateKind", {}, tr("Kind of candidate"))),
      m_table(new TablePage("candidates", "name", session.selection()))
{
    for (const CandidateList& list : CandidateList::all()) {
        m_kind->addItem(list.title);
    }
    m_table->view()->addActions(actions.all());
    QPushButton* tryOut = menuButton(
        "whatIf", tr("What If…"), tr("Preview an edit of the selected term. No file is changed."),
        actions.previews());
    setLayout(besideControls(
        {m_kind, tryOut, quietLabel(tr("Offered, not decreed: other data may need these terms."))},
        m_table));

    connect(&m_jobs, &JobRunner::failed, &session.jobs(), &JobRunner::failed);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &LazyPage::invalidate);
    connect(&session, &Session::resultChanged, this, &LazyPage::invalidate);
}

void CandidatesPage::refresh()
{
    if (m_session.isEmpty()) {
        return;
    }
    m_table->setTable({}, tr("Searching…"));
    m_jobs.start({}, [this, list = CandidateList::all().at(m_kind->currentIndex()),
                      analysis = m_session.analysis()](const Progress&) {
        const Table table = list.table(analysis);
        return [=, this] {
            if (analysis == m_session.analysis()) {
                m_table->setTable(table, list.summary.arg(countText(table.rowCount)),
                                  filePrefixOf(*analysis));
            }
        };
    });
}

} // namespace termfield
