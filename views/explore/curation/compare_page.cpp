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
    const auto askForBaseline = [this] {
        FileDialogs::askToOpen(this, tr("Open the Files to Compare With"), Choose::Files,
                               [this](const QStringList& paths) { m_session.openBaseline(paths); });
    };
    QPushButton* pin =
        pushButton("pinBaseline", tr("Pin This as the Baseline"),
                   tr("Then change the filters, or open other files, and see what differs."),
                   &session, &Session::pinBaseline);
    QPushButton* open =
        pushButton("openBaseline", tr("Open a Baseline…"),
                   tr("An earlier release or another set: an ontology, annotations, or both. What "
                      "you do not give is taken from what is open."),
                   this, askForBaseline);
    m_offer =
        widgetOf(vbox({spacer(),
                       {plainLabel(tr("Is it new? Compare with another release, set or filter.")),
                        0, Qt::AlignCenter},
                       hbox({spacer(), pin, open, spacer()}),
                       spacer()}));

    QPushButton* more = menuButton("baselineMenu", tr("Baseline"), {});
    more->menu()->addAction(pin->text(), &session, &Session::pinBaseline);
    more->menu()->addAction(open->text(), this, askForBaseline);
    more->menu()->addAction(tr("Give It the Present Filters and Masks"), &session,
                            &Session::shareRestrictions);
    more->menu()->addAction(tr("Stop Comparing"), &session,
                            [&session] { session.setBaseline({}); });
    m_table->addControl(more);
    m_table->addControl(m_view);
    m_table->putSummaryBelowControls();
    setLayout(vbox({m_offer, m_table}, flush));

    connect(m_view, &QComboBox::currentIndexChanged, this, &LazyPage::invalidate);
    connect(&session.comparison(), &RunComparison::changed, this, &LazyPage::invalidate);
    connect(&session, &Session::runRenamed, this, &LazyPage::invalidate);
    connect(m_table, &TablePanel::itemChosen, this,
            [this](Node node) { m_session.selection().select({node}); });
}

void ComparePage::refresh()
{
    const Run* baseline = m_session.baseline();
    const auto& diff = m_session.comparison().diff();
    m_offer->setVisible(!baseline);
    m_table->setVisible(baseline != nullptr);
    if (!baseline) {
        return;
    }
    const QString against =
        tr("Baseline: %1, on %2. Its filters and masks: %3.")
            .arg(m_session.runs().baseline,
                 QFileInfo(baseline->inputs->ontologyFile.name).fileName(),
                 Restrictions::summary(
                     baseline->options, *baseline->inputs->dataset.ontology,
                     hasFacet(*baseline->inputs->dataset.annotations, Facet::Evidence)));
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
                      against + u' ' + DiffTables::summary(*diff), filePrefixOf(*diff->after));
}

} // namespace termfield
