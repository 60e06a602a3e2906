// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/worklist_page.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "views/common/layouts.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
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
        panel.chooseRow(std::min(current, panel.model().rowCount() - 1));
    }
}

} // namespace

WorklistPage::WorklistPage(Session& session, const TermActions& actions)
    : ReviewPage(session, new TablePanel("candidates", "reasons"), "name"),
      m_kind(narrowComboBox("candidateKind", tr("Kind of candidate"))),
      m_showsDismissed(new QAction(tr("Show Dismissed Items"), this)),
      m_details(new TablePanel("candidateDetails"))
{
    for (const CandidateList& one : CandidateList::all()) {
        m_kind->addItem(one.title, one.key);
    }
    m_showsDismissed->setObjectName("showDismissed");
    m_showsDismissed->setCheckable(true);
    list()->view()->addActions(actions.all());
    addKeysTo(m_details->view());
    setLayout(vbox({hbox({m_kind}, {QMargins(6, 6, 3, 0)}),
                    {list(), 1},
                    makeButtons(QList{m_showsDismissed} + actions.previews())},
                   flush));

    for (const JobRunner* jobs : {&m_jobs, &m_evidenceJobs}) {
        connect(jobs, &JobRunner::failed, &session.jobs(), &JobRunner::failed);
    }
    connect(m_kind, &QComboBox::currentIndexChanged, this, &LazyPage::invalidate);
    connect(m_kind, &QComboBox::activated, this, &ReviewPage::startReview);
    connect(m_showsDismissed, &QAction::toggled, this, &WorklistPage::showItems);
    connect(&session, &Session::resultChanged, this, [this] {
        m_seeksSelectedTerm |= !chosenItems().empty();
        m_worklist.reset();
        invalidate();
    });
    connect(&session, &Session::notesChanged, this, &WorklistPage::showItems);
    const auto select = [&session](Node node) { session.selection().select({node}); };
    connect(list(), &TablePanel::itemChosen, this, [this, select](Node node) {
        if (!m_isRefilling) {
            select(node);
        }
    });
    connect(m_details, &TablePanel::itemActivated, this, select);
    connect(list()->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_details->view()->clearSelection();
        showDetails();
        Q_EMIT itemsChosen();
    });
}

void WorklistPage::showList(const QString& key)
{
    m_kind->setCurrentIndex(m_kind->findData(key));
}

bool WorklistPage::hasSelectedTerm() const
{
    return isVisible() && std::ranges::any_of(chosenItems(), [this](std::uint32_t item) {
               return m_worklist->candidates().item(item) == session().selection().single();
           });
}

void WorklistPage::refresh()
{
    if (session().isEmpty()) {
        return;
    }
    m_worklist.reset();
    list()->setTable({}, tr("Searching…"));
    showDetails();
    m_jobs.start({}, [this, kind = CandidateList::all().at(m_kind->currentIndex()),
                      result = session().sharedResult()](const Progress&) {
        return [this, result,
                found = Worklist(kind, std::make_shared<const SetAnalyses>(result->study, 0), {})] {
            if (result == session().sharedResult()) {
                m_worklist = found;
                m_evidenceItem.reset();
                showItems();
            }
        };
    });
}

void WorklistPage::showItems()
{
    if (!m_worklist || session().isEmpty()) {
        return;
    }
    const std::vector<std::uint32_t> before = chosenItems();
    const bool leadsSelection = hasSelectedTerm();
    const QItemSelection rows = m_details->view()->selectionModel()->selection();
    const int currentRow = rows.isEmpty() ? -1 : rows.front().top();
    m_worklist->setNotes(session().notes());
    m_items = m_worklist->items(m_showsDismissed->isChecked());
    const bool needsSets =
        m_items.empty() && m_worklist->list().key == u"specific" && !session().result().study.pool;
    // The selection may have gone elsewhere, and a note that is typed there must not lose it.
    m_isRefilling = !leadsSelection;
    replaceTable(*list(), m_worklist->table(m_items),
                 needsSets ? tr("This list needs two or more sets. Add them in the Data panel.")
                           : m_worklist->list().summary.arg(countText(m_items.size())),
                 filePrefixOf(*session().analysis()));
    m_isRefilling = false;
    if (const Node node = session().selection().single();
        std::exchange(m_seeksSelectedTerm, false) && node != noNode) {
        list()->chooseItem(node);
    }
    showDetails();
    if (currentRow >= 0 && chosenItems() == before) {
        m_details->chooseRow(currentRow);
    }
    listFilled();
}

void WorklistPage::showDetails()
{
    const std::vector<std::uint32_t> items = chosenItems();
    if (items.size() == 1) {
        const QString reasons = m_worklist->candidates().column("reasons").display(items.front());
        const QString note = m_worklist->note(items.front(), {}).text.simplified().left(300);
        gatherEvidence(items.front());
        m_details->setTable(m_evidence ? m_worklist->withDecisions(items.front(), *m_evidence)
                                       : Table(),
                            note.isEmpty() ? reasons : tr("%1 Your note: %2").arg(reasons, note));
    } else {
        m_details->setTable({}, items.empty() ? tr("Select an item to see what stands behind it.")
                                              : tr("%Ln item(s) are selected.", nullptr,
                                                   static_cast<int>(items.size())));
    }
    offerGap(m_worklist && m_worklist->list().key == u"specific");
}

void WorklistPage::gatherEvidence(std::uint32_t item)
{
    if (std::exchange(m_evidenceItem, item) == item) {
        return;
    }
    m_evidence.reset();
    m_evidenceJobs.start({}, [this, item, worklist = *m_worklist](const Progress&) {
        return [this, evidence = worklist.evidence(item)] {
            m_evidence = evidence;
            showDetails();
        };
    });
}

std::vector<std::uint32_t> WorklistPage::chosenItems() const
{
    std::vector<std::uint32_t> items =
        m_worklist ? list()->chosenRows() : std::vector<std::uint32_t>();
    std::ranges::transform(items, items.begin(),
                           [this](std::uint32_t row) { return m_items[row]; });
    return items;
}

QStringList WorklistPage::chosenObjects() const
{
    QStringList objects;
    if (const Table& table = m_details->model().table();
        m_details->isVisible() && table.hasColumn("object")) {
        for (const std::uint32_t row : m_details->chosenRows()) {
            objects << table.column("object").text(row);
        }
    }
    return objects;
}

TablePanel* WorklistPage::decidingTable() const
{
    return chosenObjects().isEmpty() ? list() : m_details;
}

Notes WorklistPage::collectNotes(bool reopens) const
{
    const QStringList objects = chosenObjects();
    Notes notes;
    for (const std::uint32_t item : chosenItems()) {
        for (const QString& object : objects.isEmpty() ? QStringList(QString()) : objects) {
            Note& note = notes[m_worklist->noteKey(item, object)] = m_worklist->note(item, object);
            note.status = reopens ? m_worklist->reopenedStatus(item, object) : note.status;
        }
    }
    return notes;
}

Notes WorklistPage::chosenNotes() const
{
    return collectNotes(false);
}

Notes WorklistPage::reopenedNotes() const
{
    return collectNotes(true);
}

void WorklistPage::copyTicket()
{
    if (!m_worklist) {
        return;
    }
    m_jobs.start({}, [this, worklist = *m_worklist, items = chosenItems(),
                      objects = chosenObjects(), known = session().reportData()](const Progress&) {
        return [this, text = known.framedTicket(0, worklist.ticket(items, objects),
                                                worklist.scopeOf(items), {u"--candidates"_s})] {
            QApplication::clipboard()->setText(text);
            showStatus(this, tr("Copied a ticket in Markdown. Paste it into your tracker."));
        };
    });
}

} // namespace termfield
