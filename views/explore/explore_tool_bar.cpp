// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/explore_tool_bar.h"

#include "model/core/strings.h"
#include "model/results/data_words.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"
#include "views/explore/filter_dialog.h"
#include "views/explore/mask_menu.h"
#include "views/explore/search_box.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace termfield {
namespace {

/// A box that is as wide as its longest choice while there is room.
QComboBox* yieldingBox(const char* name, const QString& title, const QString& help)
{
    QComboBox* box = withHelp(comboBox(name, {}, title), help);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(90);
    box->setMaximumWidth(230);
    box->view()->setMinimumWidth(280);
    return box;
}

} // namespace

ExploreToolBar::ExploreToolBar(Session& session, QWidget* views, QMenu* panels)
    : m_session(session),
      m_set(yieldingBox(
          "shownSet", tr("Set"),
          tr("The annotation set whose findings and plots are shown. The worklist draws on all."))),
      m_namespace(yieldingBox("namespace", tr("Namespace"),
                              tr("The part of the ontology that is analysed."))),
      m_search(new SearchBox(session))
{
    const auto button = [this](const char* name, const char* icon, const QString& text,
                               const QString& help, auto slot) {
        QAction* action = iconAction(this, name, icon, text, help);
        action->setIconText(text);
        connect(action, &QAction::triggered, this, slot);
        return toolButton(action, Qt::ToolButtonTextBesideIcon);
    };
    QToolButton* masks =
        menuToolButton(iconAction(this, "masks", "mask", tr("Mas&ks"),
                                  tr("Terms that are unused on purpose stay in the graph, but "
                                     "leave the fit and the tests.")),
                       new MaskMenu(session, this), Qt::ToolButtonTextBesideIcon);
    setLayout(hbox(
        {views,
         gap(10),
         m_set,
         m_namespace,
         gap(6),
         button("filters", "filter", tr("Fi&lters"), tr("Choose the rows that count."),
                &ExploreToolBar::showFilters),
         masks,
         button("showData", "data", tr("D&ata"), tr("Add, name and remove sets of annotations."),
                &ExploreToolBar::dataRequested),
         button("showModel", "model", tr("&Model"),
                tr("Relations, prior, model, significance level and the fit."),
                &ExploreToolBar::modelRequested),
         spacer(1),
         {m_search, 3},
         menuToolButton(iconAction(this, "panels", "panels", tr("Panels"),
                                   tr("Open, close or move the panels.")),
                        panels, Qt::ToolButtonIconOnly)},
        {QMargins(8, 4, 6, 4), 4}));

    connect(&session, &Session::optionsChanged, this, &ExploreToolBar::showOptions);
    connect(m_namespace, &QComboBox::activated, this, &ExploreToolBar::chooseNamespace);
    connect(m_set, &QComboBox::activated, this, [this] {
        m_session.changeOptions([this](AnalysisOptions& options) {
            options.set = m_set->currentData().toString().toStdString();
        });
    });
}

void ExploreToolBar::focusSearch()
{
    m_search->focusAndSelect();
}

void ExploreToolBar::showFilters()
{
    if (!m_filters) {
        m_filters = new FilterDialog(m_session, this);
        m_filters->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_filters->show();
    m_filters->activateWindow();
}

void ExploreToolBar::chooseNamespace()
{
    const QVariant name = m_namespace->currentData();
    const auto chosen =
        name.isValid() ? std::optional(name.toString().toStdString()) : std::nullopt;
    m_session.changeOptions([&](AnalysisOptions& options) {
        options.root = options.nameSpace == chosen ? options.root : std::nullopt;
        options.nameSpace = chosen;
    });
}

void ExploreToolBar::showOptions()
{
    setEnabled(!m_session.isLoading());
    if (!m_session.isEmpty()) {
        showSets();
        showNamespaces();
    }
}

void ExploreToolBar::showSets()
{
    const Study& study = m_session.result().study;
    m_set->clear();
    for (const auto& set : study.sets) {
        m_set->addItem(excerpt(set->name()), toQString(set->name()));
    }
    m_set->addItem(tr("All sets together"), toQString(poolName));
    m_set->setCurrentIndex(
        m_set->findData(toQString(m_session.options().set.value_or(study.name()))));
    m_set->setVisible(study.pool != nullptr);
}

void ExploreToolBar::showNamespaces()
{
    const RunResult& result = m_session.result();
    m_namespace->clear();
    for (const std::string& name : result.namespaces) {
        m_namespace->addItem(name.empty() ? tr("(none)") : excerpt(name).replace(u'_', u' '),
                             toQString(name));
    }
    if (result.namespaces.empty()) {
        m_namespace->addItem(tr("Whole vocabulary"));
    }
    for (const std::string& name : conceptGroups(*result.inputs.dataset.ontology)) {
        m_namespace->addItem(DataWords::subset(*result.inputs.dataset.ontology, name),
                             toQString(name));
    }
    const auto& chosen = m_session.options().nameSpace;
    m_namespace->setCurrentIndex(
        std::max(chosen ? m_namespace->findData(toQString(*chosen)) : 0, 0));
    m_namespace->setVisible(m_namespace->count() > 1);
}

} // namespace termfield
