// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/origin_page.h"

#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/results/curation/origin_tables.h"
#include "model/results/data_words.h"
#include "model/settings/restrictions.h"
#include "views/common/layouts.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTableView>

namespace termfield {

OriginPage::OriginPage(Session& session)
    : m_session(session), m_view(comboBox("originView", {}, tr("What to show"))),
      m_includesSubtree(new QCheckBox(tr("With its subtree"))),
      m_table(new TablePanel("originDetails", "name"))
{
    m_view->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_includesSubtree->setChecked(true);
    m_table->addControl(m_view);
    m_table->addControl(m_includesSubtree);
    m_table->putSummaryBelowControls();
    setLayout(vbox({m_table}, flush));
    addFilterAction(tr("Leave This Out, and Refit"),
                    [](ValueFilter& values, const std::string& value) { values.exclude(value); });
    addFilterAction(tr("Keep Only This, and Refit"),
                    [](ValueFilter& values, const std::string& value) { values.only = {value}; });

    connect(m_view, &QComboBox::activated, this, &OriginPage::showOrigin);
    connect(m_includesSubtree, &QCheckBox::toggled, this, &LazyPage::invalidate);
    connect(&session.selection(), &Selection::changed, this, &LazyPage::invalidate);
    connect(&session, &Session::resultChanged, this, &LazyPage::invalidate);
    connect(&m_jobs, &JobRunner::failed, &session.jobs(), &JobRunner::failed);
    connect(m_table, &TablePanel::itemActivated, this, [this](Node node) {
        if (m_views[m_view->currentIndex()].namesTerms) {
            m_session.reveal(m_origin->analysis->dag.term(node));
        }
    });
}

void OriginPage::addFilterAction(const QString& text,
                                 const std::function<void(ValueFilter&, const std::string&)>& edit)
{
    m_filterActions << m_table->view()->addAction(text, this, [=, this] {
        if (const QModelIndex index = m_table->view()->currentIndex(); index.isValid()) {
            const Facet facet = *m_views[m_view->currentIndex()].facet;
            const std::string value(
                valuesOf(*m_origin->annotations, facet)[m_table->model().itemAt(index.row())]);
            m_session.changeOptions(
                [&](AnalysisOptions& options) { edit(options.filter[facet], value); });
        }
    });
}

/// Only what the data have is offered.
void OriginPage::offerViews()
{
    const Study& study = m_session.result().study;
    const AnnotationSet& annotations = *study.dataset.annotations;
    m_views = {{tr("Terms that contribute most"), OriginTables::contributions, true},
               {tr("Rows"), OriginTables::rows, true},
               {DataWords::objects(m_session.analysis()->objectKind), OriginTables::objects}};
    for (const Facet& facet : facetsOf(annotations)) {
        m_views.push_back(
            {tr("By %1").arg(Restrictions::title(facet)),
             [facet](const auto& origin) { return OriginTables::groups(origin, facet); }, false,
             facet});
    }
    if (study.pool) {
        m_views.push_back({tr("By %1").arg(tr("Set")), OriginTables::sets});
    }
    if (!annotations.qualifyingUses().empty()) {
        m_views.push_back({tr("Qualifying uses"), OriginTables::qualifyingRows, true});
    }
    const QString chosen = m_view->currentText();
    m_view->clear();
    for (const View& view : m_views) {
        m_view->addItem(view.title);
    }
    m_view->setCurrentIndex(std::max(m_view->findText(chosen), 0));
}

void OriginPage::refresh()
{
    m_jobs.cancel();
    m_origin.reset();
    if (m_session.isEmpty()) {
        return;
    }
    offerViews();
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
    const View& view = m_views[m_view->currentIndex()];
    for (QAction* action : std::as_const(m_filterActions)) {
        action->setVisible(view.facet.has_value());
    }
    if (!m_origin) {
        m_table->setTable(
            {}, m_session.selection().single() == noNode
                    ? tr("Select a finding or a term to see where its annotations come from.")
                    : u"…"_s);
        return;
    }
    const QString hint = view.facet && !m_origin->rows.empty()
                             ? u' ' + tr("Right-click one to leave it out.")
                             : QString();
    m_table->setTable(view.table(m_origin), OriginTables::summary(*m_origin) + hint,
                      safeFileName(toQString(m_origin->analysis->term(m_origin->node).id)) + u'-');
}

} // namespace termfield
