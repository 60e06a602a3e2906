// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/review_page.h"

#include "model/core/strings.h"
#include "model/results/curation/accepted_edits.h"
#include "model/results/curation/export_record.h"
#include "model/results/study_warnings.h"
#include "model/results/table_export.h"
#include "views/common/file_dialogs.h"
#include "views/common/layouts.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableView>

namespace termfield {

ReviewPage::ReviewPage(Session& session, TablePanel* list, const char* cardColumn)
    : m_session(session), m_list(list)
{
    using enum Note::Status;
    addReviewAction("accept", "accept", tr("Accept"), Qt::Key_A,
                    tr("Agree, and go on to the next. What is accepted can be exported."),
                    [this] { decide(Accepted); });
    m_gap = addReviewAction("markGap", "gap", tr("A Gap"), Qt::Key_G,
                            tr("The branch applies to this set, which lacks annotations to it."),
                            [this] { decide(Gap); });
    addReviewAction("dismiss", "dismiss", tr("Dismiss"), Qt::Key_D,
                    tr("Set it aside, also in later releases of the data."),
                    [this] { decide(Dismissed); });
    addReviewAction("annotate", "note", tr("Note"), Qt::Key_N,
                    tr("Write a note on what is selected."), [this] { askForNote(); });
    addReviewAction("reviewTicket", "ticket", tr("Ticket"), Qt::Key_T,
                    tr("Copy one ticket in Markdown for what is selected."),
                    [this] { copyTicket(); });
    addReviewAction("reopen", "reset", tr("Reopen"), Qt::Key_R, tr("Take the decision back."),
                    [this] { m_session.setNotes(reopenedNotes()); });
    m_gap->setVisible(false);

    list->offerCards(cardColumn);
    addKeysTo(list->view());
    connect(list->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ReviewPage::enableActions);
    connect(&list->model(), &TableModel::modelReset, this, &ReviewPage::enableActions);
    enableActions();
}

QAction* ReviewPage::addReviewAction(const char* name, const char* icon, const QString& text,
                                     Qt::Key key, const QString& help,
                                     const std::function<void()>& act)
{
    QAction* action =
        iconAction(this, name, icon, text, u"%1 (%2)"_s.arg(help, QKeySequence(key).toString()));
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, act);
    m_actions << action;
    return action;
}

void ReviewPage::addKeysTo(QTableView* view)
{
    view->insertActions(view->actions().front(), m_actions);
}

QLayout* ReviewPage::makeButtons(const QList<QAction*>& more)
{
    QBoxLayout* row = hbox({}, {QMargins(2, 2, 2, 2), 0});
    const auto add = [row](QToolButton* button) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumWidth(36);
        row->addWidget(button);
    };
    for (QAction* action : m_actions.first(m_actions.size() - 1)) {
        QToolButton* button = toolButton(action, Qt::ToolButtonTextUnderIcon);
        add(button);
        // Its key stands beside the icon, which is in the middle.
        QLabel* key = quietLabel(action->shortcut().toString());
        key->setFrameShape(QFrame::StyledPanel);
        key->setAlignment(Qt::AlignCenter);
        key->setFixedSize(fontMetrics().height() + 1, fontMetrics().height() + 1);
        button->setLayout(
            hbox({spacer(), key, spacer()}, {QMargins(key->width() + 20, 3, 0, 0), 0}));
        button->layout()->setAlignment(key, Qt::AlignTop);
        button->layout()->setSizeConstraint(QLayout::SetNoConstraint);
        button->setHidden(!action->isVisible());
        connect(action, &QAction::visibleChanged, button,
                [=] { button->setVisible(action->isVisible()); });
    }
    auto* menu = new QMenu(this);
    menu->addAction(m_actions.back());
    menu->addActions(more);
    menu->addSeparator();
    menu->addAction(tr("Export Accepted…"), this, &ReviewPage::exportAccepted)
        ->setObjectName("exportAccepted");
    add(menuToolButton(iconAction(this, "moreDecisions", "more", tr("More"),
                                  tr("Reopen, preview an edit, or export what you have accepted.")),
                       menu, Qt::ToolButtonTextUnderIcon));
    return row;
}

void ReviewPage::offerGap(bool isOffered)
{
    m_gap->setVisible(isOffered);
}

void ReviewPage::enableActions()
{
    for (QAction* action : std::as_const(m_actions)) {
        action->setEnabled(m_list->view()->selectionModel()->hasSelection());
    }
}

void ReviewPage::startReview()
{
    m_wantsFirstItem = true;
    m_list->view()->setFocus();
    listFilled();
}

void ReviewPage::listFilled()
{
    // The list may still be that of another namespace or set.
    const bool isCurrent = m_session.options() == m_session.result().run.options;
    if (isCurrent && m_list->model().rowCount() > 0 && std::exchange(m_wantsFirstItem, false)) {
        m_list->chosenRows().empty() ? m_list->chooseRow(0) : m_list->announceChoice();
    }
    enableActions();
}

TablePanel* ReviewPage::decidingTable() const
{
    return m_list;
}

Notes ReviewPage::reopenedNotes() const
{
    Notes notes = chosenNotes();
    for (auto& [key, note] : notes) {
        note.status = Note::Status::New;
    }
    return notes;
}

void ReviewPage::decide(Note::Status status)
{
    TablePanel* table = decidingTable();
    const int items = m_list->model().rowCount();
    const int current = table->view()->currentIndex().row();
    Notes notes = chosenNotes();
    for (auto& [key, note] : notes) {
        note.status = status;
    }
    m_session.setNotes(notes);
    showStatus(this, {});
    // If the item has left the list, the next one already stands in its place.
    if (m_list->model().rowCount() == items && current + 1 < table->model().rowCount()) {
        table->chooseRow(current + 1);
    }
}

void ReviewPage::askForNote()
{
    const Notes notes = chosenNotes();
    if (notes.empty()) {
        return;
    }
    const QString first = notes.begin()->second.text;
    // A text that the notes do not share is added to each, so that none is lost.
    const bool isShared =
        std::ranges::all_of(notes, [&](const auto& entry) { return entry.second.text == first; });
    QInputDialog* dialog = textDialog(this, "reviewNote", tr("Note"),
                                      isShared ? tr("Your note") : tr("Add this to each note"));
    // In one line, Enter ends the note and the review goes on.
    if (isShared && first.contains(u'\n')) {
        dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
        dialog->findChild<QPlainTextEdit*>()->setTabChangesFocus(true);
    }
    dialog->setTextValue(isShared ? first : QString());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, notes, isShared](const QString& text) {
                Notes changed = notes;
                for (auto& [key, note] : changed) {
                    note.text = (isShared ? text : note.text + u'\n' + text).trimmed();
                }
                m_session.setNotes(changed);
            });
    dialog->open();
}

void ReviewPage::exportAccepted()
{
    const auto result = m_session.sharedResult();
    const AcceptedEdits accepted(result->study, m_session.notes());
    if (accepted.isEmpty()) {
        showStatus(this, tr("Nothing is accepted yet. Select an item, and press Accept."));
        return;
    }
    FileDialogs::askToSave(
        this, tr("Export Accepted Items"), u"accepted"_s,
        {{tr("Excel workbook"), u"xlsx"_s},
         {tr("Comma-separated values"), u"csv"_s},
         {tr("ROBOT template"), u"tsv"_s},
         {tr("KGCL commands"), u"kgcl"_s}},
        [this, accepted, result](const QString& path) {
            const QString suffix = QFileInfo(path).suffix().toLower();
            const bool holdsCommands = suffix == u"tsv" || suffix == u"kgcl";
            if (const QStringList left = accepted.omissions(suffix == u"kgcl");
                holdsCommands && !left.isEmpty()) {
                constexpr qsizetype shown = 8;
                const QString more =
                    left.size() > shown ? tr("The workbook gives the other reasons.") : QString();
                openMessageBox(this, QMessageBox::Information,
                               (left.mid(0, shown) << more).join(u"\n\n").trimmed(), {},
                               QMessageBox::Ok);
            }
            FileDialogs::saveInBackground(this, path, [=] {
                if (holdsCommands) {
                    return suffix == u"tsv" ? accepted.robotTemplate() : accepted.kgclCommands();
                }
                const Table table = accepted.table();
                return exportedTable(
                    table, table.allRows(), suffix, exportedWarnings(result->inputs, result->study),
                    ExportRecord::text(result->inputs, *result->study.analyses.front()));
            });
        });
}

} // namespace termfield
