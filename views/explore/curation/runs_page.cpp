// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/runs_page.h"

#include "model/core/strings.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QInputDialog>
#include <QTableView>

namespace termfield {

RunsPage::RunsPage(Session& session) : m_session(session), m_table(new TablePanel("runs"))
{
    addRunAction("newRun", "add", tr("New Run…"),
                 tr("Go on with a named copy of this run. The present one stays as it is."),
                 [this] {
                     askForName(tr("New Run"),
                                unusedName(m_session.runs().current, m_session.runs().names()),
                                [](RunList& list, const QString& name) {
                                    list.makeCurrent(list.add(name, list.runs.at(list.current)));
                                });
                 });
    m_ofOtherRun << addRunAction("showRun", "explore", tr("Show"),
                                 tr("Show the selected run, and make further changes to it."),
                                 [this] {
                                     m_session.editRuns(
                                         [this](RunList& list) { list.makeCurrent(m_chosen); });
                                 })
                 << addRunAction("compareRun", "panels", tr("Compare"),
                                 tr("Make the selected run the baseline of the one that is shown."),
                                 [this] {
                                     m_session.setBaseline(m_chosen);
                                     Q_EMIT comparisonRequested();
                                 });
    addRunAction("renameRun", "note", tr("Rename…"), tr("Rename the selected run."), [this] {
        askForName(
            tr("Rename the Run"), m_chosen,
            [old = m_chosen](RunList& list, const QString& name) { list.rename(old, name); });
    });
    m_ofOtherRun << addRunAction(
        "removeRun", "remove", tr("Remove"),
        tr("Remove the selected run. Its files and your notes stay."),
        [this] { m_session.editRuns([this](RunList& list) { list.remove(m_chosen); }); });
    m_table->putSummaryBelowControls();
    m_table->hideFilter();
    m_table->view()->setSelectionMode(QAbstractItemView::SingleSelection);
    setLayout(vbox({m_table}, flush));

    connect(&session, &Session::optionsChanged, this, &LazyPage::invalidate);
    connect(m_table, &TablePanel::itemChosen, this, [this](std::uint32_t row) {
        m_chosen = m_table->model().table().column("name").text(row);
        enableActions();
    });
    connect(m_table, &TablePanel::itemActivated, m_ofOtherRun.front(), &QAction::trigger);
    connect(&m_table->model(), &TableModel::modelReset, this,
            [this] { m_table->chooseItem(m_session.runs().names().indexOf(m_chosen)); });
}

QAction* RunsPage::addRunAction(const char* name, const char* icon, const QString& text,
                                const QString& help, const std::function<void()>& act)
{
    QAction* action = iconAction(this, name, icon, text, help);
    action->setIconText(text);
    connect(action, &QAction::triggered, this, act);
    m_table->addControl(toolButton(action, Qt::ToolButtonTextBesideIcon));
    m_table->view()->addAction(action);
    return action;
}

void RunsPage::refresh()
{
    const RunList& list = m_session.runs();
    setEnabled(!m_session.isLoading());
    m_chosen = list.find(m_chosen) ? m_chosen : list.current;
    m_table->setTable(
        list.table(),
        list.runs.size() > 1
            ? tr("Your changes of filters, masks and model go to the run that is shown.")
            : tr("Start a new run to try other filters, and to compare it with this one."));
    enableActions();
}

void RunsPage::enableActions()
{
    for (QAction* action : std::as_const(m_ofOtherRun)) {
        action->setEnabled(m_chosen != m_session.runs().current);
    }
}

void RunsPage::askForName(const QString& title, const QString& offered,
                          const std::function<void(RunList&, const QString&)>& edit)
{
    QInputDialog* dialog = textDialog(this, "runName", title, tr("Name"));
    dialog->setTextValue(offered);
    connect(dialog, &QInputDialog::textValueChanged, this, [=, this](const QString& text) {
        const QString name = withoutControls(text).simplified();
        const bool isTaken = name != offered && m_session.runs().find(name);
        dialog->setLabelText(isTaken ? tr("Another run has this name.") : tr("Name"));
        dialog->findChild<QDialogButtonBox*>()
            ->button(QDialogButtonBox::Ok)
            ->setEnabled(!isTaken && !name.isEmpty());
    });
    connect(dialog, &QInputDialog::textValueSelected, this, [=, this](const QString& text) {
        m_chosen = withoutControls(text).simplified();
        m_session.editRuns([&](RunList& list) { edit(list, m_chosen); });
    });
    dialog->open();
}

} // namespace termfield
