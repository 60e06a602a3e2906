// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/worklist_page.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/results/curation/accepted_edits.h"
#include "model/results/curation/export_record.h"
#include "model/results/study_warnings.h"
#include "model/results/table_export.h"
#include "views/common/file_dialogs.h"
#include "views/common/layouts.h"
#include "views/common/panes.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QInputDialog>
#include <QScrollBar>
#include <QTableView>

namespace termfield {
namespace {

/// Fills the table again, and selects the row that now stands where the current one stood.
void replaceTable(TablePanel& panel, Table table, const QString& summary, const QString& filePrefix)
{
    QTableView* view = panel.view();
    const int current = view->selectionModel()->hasSelection() ? view->currentIndex().row() : -1;
    const int position = view->verticalScrollBar()->value();
    panel.setTable(std::move(table), summary, filePrefix);
    view->verticalScrollBar()->setValue(position);
    if (current >= 0) {
        view->selectRow(std::min(current, panel.model().rowCount() - 1));
    }
}

} // namespace

WorklistPage::WorklistPage(Session& session, const TermActions& actions)
    : m_session(session), m_kind(comboBox("candidateKind", {}, tr("Kind of candidate"))),
      m_showsDismissed(named(new QCheckBox(tr("Dismissed too")), "showDismissed")),
      m_list(new TablePanel("candidates", "reasons")), m_details(new TablePanel("candidateDetails"))
{
    for (const CandidateList& list : CandidateList::all()) {
        m_kind->addItem(list.title);
    }
    m_list->view()->addActions(actions.all());
    setLayout(
        vbox({makeButtons(actions),
              {new Panes("worklistPanes", Qt::Horizontal, {{m_list, 62}, {m_details, 38}}), 1}},
             flush));

    connect(&m_jobs, &JobRunner::failed, &session.jobs(), &JobRunner::failed);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &LazyPage::invalidate);
    connect(m_showsDismissed, &QCheckBox::toggled, this, &WorklistPage::showItems);
    connect(&session, &Session::resultChanged, this, [this] {
        m_worklist.reset();
        invalidate();
    });
    connect(&session, &Session::notesChanged, this, &WorklistPage::showItems);
    connect(m_list, &TablePanel::itemChosen, this,
            [this](Node node) { m_session.selection().select({node}); });
    connect(m_list->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_details->view()->clearSelection();
        showDetails();
    });
    connect(m_details, &TablePanel::itemActivated, this,
            [this](Node node) { m_session.selection().select({node}); });
}

QLayout* WorklistPage::makeButtons(const TermActions& actions)
{
    const auto decision = [this](const char* name, const QString& text, const QString& help,
                                 Note::Status status) {
        return pushButton(name, text, help, this, [this, status] { decide(status); });
    };
    m_gap = decision("markGap", tr("It Is a Gap"),
                     tr("The branch applies to this set, which lacks annotations to it."),
                     Note::Status::Gap);
    m_needItem = {
        decision("accept", tr("Accept"),
                 tr("Agree with the selected items or rows. Accepted ones can be exported."),
                 Note::Status::Accepted),
        m_gap,
        decision("dismiss", tr("Dismiss"),
                 tr("Hide the selected items or rows, also in later releases of the data."),
                 Note::Status::Dismissed),
        decision("reopen", tr("Reopen"), tr("Take the decision back."), Note::Status::New),
        pushButton("annotate", tr("Note…"), tr("Write a note on the selected items or rows."), this,
                   &WorklistPage::askForNote),
        pushButton("worklistTicket", tr("Copy Ticket"),
                   tr("One ticket in Markdown for the selected items or rows."), this,
                   &WorklistPage::copyTicket),
        menuButton("whatIf", tr("What If…"),
                   tr("Preview an edit of the selected term. No file is changed."),
                   actions.previews())};
    std::vector<BoxItem> row{m_kind};
    row.insert(row.end(), m_needItem.begin(), m_needItem.end());
    row.insert(
        row.end(),
        {spacer(1), m_showsDismissed,
         pushButton(
             "exportAccepted", tr("Export Accepted…"),
             tr("All that you have accepted, as a table, a ROBOT template or KGCL commands."), this,
             &WorklistPage::exportAccepted)});
    return hbox(row, {QMargins(6, 3, 4, 0), 3});
}

void WorklistPage::refresh()
{
    if (m_session.isEmpty()) {
        return;
    }
    m_worklist.reset();
    m_list->setTable({}, tr("Searching…"));
    showDetails();
    m_jobs.start({}, [this, list = CandidateList::all().at(m_kind->currentIndex()),
                      result = m_session.sharedResult()](const Progress&) {
        return [this, result,
                found = Worklist(list, std::make_shared<const SetAnalyses>(result->study, 0), {})] {
            if (result == m_session.sharedResult()) {
                m_worklist = found;
                showItems();
            }
        };
    });
}

void WorklistPage::showItems()
{
    if (!m_worklist || m_session.isEmpty()) {
        return;
    }
    const std::vector<std::uint32_t> before = chosenItems();
    const QItemSelection rows = m_details->view()->selectionModel()->selection();
    const int currentRow = rows.isEmpty() ? -1 : rows.front().top();
    m_worklist->setNotes(m_session.notes());
    m_items = m_worklist->items(m_showsDismissed->isChecked());
    const bool needsSets =
        m_items.empty() && m_worklist->list().key == u"specific" && !m_session.result().study.pool;
    replaceTable(*m_list, m_worklist->table(m_items),
                 needsSets
                     ? tr("This list needs two or more sets. Add them with Sets and Constraints.")
                     : m_worklist->list().summary.arg(countText(m_items.size())),
                 filePrefixOf(*m_session.analysis()));
    showDetails();
    if (currentRow >= 0 && chosenItems() == before) {
        m_details->view()->selectRow(currentRow);
    }
}

void WorklistPage::showDetails()
{
    const std::vector<std::uint32_t> items = chosenItems();
    if (items.size() == 1) {
        m_details->setTable(m_worklist->details(items.front()),
                            m_worklist->candidates().column("reasons").display(items.front()));
    } else {
        m_details->setTable({}, items.empty() ? tr("Select an item to see what stands behind it.")
                                              : tr("%Ln item(s) are selected.", nullptr,
                                                   static_cast<int>(items.size())));
    }
    enableButtons();
}

void WorklistPage::enableButtons()
{
    for (QWidget* button : std::as_const(m_needItem)) {
        button->setEnabled(!chosenItems().empty());
    }
    m_gap->setVisible(m_worklist && m_worklist->list().key == u"specific");
}

std::vector<std::uint32_t> WorklistPage::chosenItems() const
{
    std::vector<std::uint32_t> items =
        m_worklist ? m_list->chosenRows() : std::vector<std::uint32_t>();
    std::ranges::transform(items, items.begin(),
                           [this](std::uint32_t row) { return m_items[row]; });
    return items;
}

QStringList WorklistPage::chosenObjects() const
{
    QStringList objects;
    if (const Table& table = m_details->model().table(); table.hasColumn("object")) {
        for (const std::uint32_t row : m_details->chosenRows()) {
            objects << table.column("object").text(row);
        }
    }
    return objects;
}

Notes WorklistPage::chosenNotes() const
{
    const QStringList objects = chosenObjects();
    Notes notes;
    for (const std::uint32_t item : chosenItems()) {
        for (const QString& object : objects.isEmpty() ? QStringList(QString()) : objects) {
            notes[m_worklist->noteKey(item, object)] = m_worklist->note(item, object);
        }
    }
    return notes;
}

void WorklistPage::decide(Note::Status status)
{
    Notes notes = chosenNotes();
    for (auto& [key, note] : notes) {
        note.status = status;
    }
    // An item that is hidden by another decision needs a status of its own to come back.
    for (const std::uint32_t item :
         chosenObjects().isEmpty() ? chosenItems() : std::vector<std::uint32_t>()) {
        if (status == Note::Status::New && m_worklist->isCovered(item)) {
            notes[m_worklist->noteKey(item)].status = Note::Status::Looking;
        }
    }
    m_session.setNotes(notes);
}

void WorklistPage::askForNote()
{
    const Notes notes = chosenNotes();
    const QString first = notes.begin()->second.text;
    // A text that the notes do not share is added to each, so that none is lost.
    const bool isShared =
        std::ranges::all_of(notes, [&](const auto& entry) { return entry.second.text == first; });
    QInputDialog* dialog = named(new QInputDialog(this), "worklistNote");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Note"));
    dialog->setLabelText(isShared ? tr("Your note") : tr("Add this to each note"));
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

void WorklistPage::copyTicket()
{
    m_jobs.start({}, [this, worklist = *m_worklist, items = chosenItems(),
                      objects = chosenObjects(), known = m_session.reportData()](const Progress&) {
        return [this, text = known.framedTicket(0, worklist.ticket(items, objects))] {
            QApplication::clipboard()->setText(text);
            showStatus(this, tr("Copied as Markdown."));
        };
    });
}

void WorklistPage::exportAccepted()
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
            FileDialogs::saveInBackground(this, path, [=] {
                const QString suffix = QFileInfo(path).suffix().toLower();
                if (suffix == u"tsv" || suffix == u"kgcl") {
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
