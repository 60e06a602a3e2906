// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/compare_page.h"

#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/results/curation/diff_tables.h"
#include "model/settings/restrictions.h"
#include "views/common/file_dialogs.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QFileInfo>
#include <QMenu>

namespace termfield {

ComparePage::ComparePage(Session& session)
    : m_session(session), m_view(comboBox("compareView",
                                          {tr("Findings"), tr("Terms"), tr("Edits of the ontology"),
                                           tr("Hit rate of the candidates")},
                                          tr("What to compare"))),
      m_table(new TablePanel("changes", "name"))
{
    QPushButton* pin =
        pushButton("pinBaseline", tr("Pin This as the Baseline"),
                   tr("Then change the filters, or open other files, and see what differs."),
                   &session, &Session::pinBaseline);
    QPushButton* open = pushButton(
        "openBaseline", tr("Open a Baseline…"),
        tr("An earlier release or another species: an ontology, annotations, or both. What you "
           "do not give is taken from what is open."),
        this, [this] {
            FileDialogs::askToOpen(
                this, tr("Open the Files to Compare With"), Choose::Files,
                [this](const QStringList& paths) { m_session.openBaseline(paths); });
        });
    QPushButton* more = menuButton("baselineMenu", tr("Baseline"), {});
    m_needBaseline << more->menu()->addAction(tr("Give It the Present Filters and Masks"), &session,
                                              &Session::shareRestrictions)
                   << more->menu()->addAction(tr("Remove It"), &session, &Session::removeBaseline);
    setLayout(besideControls({pin, open, more, m_view}, m_table));

    connect(m_view, &QComboBox::currentIndexChanged, this, &LazyPage::invalidate);
    connect(&session.comparison(), &RunComparison::changed, this, &LazyPage::invalidate);
    connect(m_table, &TablePanel::itemChosen, this,
            [this](Node node) { m_session.selection().select({node}); });
}

void ComparePage::refresh()
{
    const Run* baseline = m_session.baseline();
    const auto& diff = m_session.comparison().diff();
    for (QAction* action : std::as_const(m_needBaseline)) {
        action->setEnabled(baseline != nullptr);
    }
    if (!baseline) {
        m_table->setTable({}, tr("Is it new? Compare with another release, species or filter: pin "
                                 "or open a baseline."));
        return;
    }
    QStringList names{QFileInfo(baseline->inputs->ontologyFile.name).fileName(), baseline->name};
    names.removeAll(QString());
    const QString against =
        tr("Baseline: %1; %2.")
            .arg(names.join(u" + "),
                 Restrictions::summary(baseline->options, *baseline->inputs->dataset.ontology));
    if (!diff) {
        m_table->setTable({}, against + u'\n' +
                                  (m_session.comparison().remark().isEmpty()
                                       ? tr("Comparing…")
                                       : m_session.comparison().remark()));
        return;
    }
    constexpr std::array tableOf{DiffTables::findings, DiffTables::terms, DiffTables::termChanges,
                                 DiffTables::hitRates};
    m_table->setTable(tableOf.at(m_view->currentIndex())(diff),
                      against + u'\n' + DiffTables::summary(*diff), filePrefixOf(*diff->after));
}

} // namespace termfield
