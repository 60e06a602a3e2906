// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/set_bar.h"

#include "model/core/strings.h"
#include "model/io/input_recipe.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"
#include "views/explore/curation/sets_dialog.h"

#include <QComboBox>

namespace termfield {

SetBar::SetBar(Session& session) : m_session(session), m_set(comboBox("shownSet", {}, tr("Set")))
{
    withHelp(
        m_set,
        tr("The annotation set whose findings and plots are shown. The worklist draws on all."));
    m_set->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLayout(
        hbox({m_set,
              pushButton(
                  "editSets", tr("Sets and Constraints…"),
                  tr("Put species side by side, and rule out the terms that do not apply to them."),
                  this, &SetBar::askForSets)},
             {QMargins(8, 0, 0, 0), 4}));
    connect(&session, &Session::optionsChanged, this, &SetBar::showSets);
    connect(m_set, &QComboBox::activated, this, [this] {
        m_session.changeOptions([this](AnalysisOptions& options) {
            options.set = m_set->currentData().toString().toStdString();
        });
    });
}

void SetBar::showSets()
{
    setEnabled(!m_session.isLoading());
    if (m_session.isEmpty()) {
        return;
    }
    const Study& study = m_session.result().study;
    m_set->clear();
    for (const auto& set : study.sets) {
        m_set->addItem(excerpt(set->name()), toQString(set->name()));
    }
    m_set->addItem(tr("Pool of all sets"), toQString(poolName));
    m_set->setCurrentIndex(
        m_set->findData(toQString(m_session.options().set.value_or(study.name()))));
    m_set->setVisible(study.pool != nullptr);
}

void SetBar::askForSets()
{
    const Inputs& inputs = m_session.result().inputs;
    if (!recipeOf(inputs)) {
        showStatus(this, tr("Simulated data come from no file, so they cannot have sets."));
        return;
    }
    auto* dialog = new SetsDialog(inputs, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_session.setFiles(dialog->paths(), dialog->choices()); });
    dialog->open();
}

} // namespace termfield
