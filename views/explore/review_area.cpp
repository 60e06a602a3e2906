// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/review_area.h"

#include "model/core/strings.h"
#include "views/common/layouts.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"
#include "views/explore/curation/compare_page.h"
#include "views/explore/curation/findings_page.h"
#include "views/explore/curation/note_editor.h"
#include "views/explore/curation/origin_page.h"
#include "views/explore/curation/runs_page.h"
#include "views/explore/curation/term_actions.h"
#include "views/explore/curation/worklist_page.h"
#include "views/explore/data_panel.h"
#include "views/explore/input_page.h"
#include "views/explore/inspector.h"
#include "views/explore/model_panel.h"
#include "views/explore/plot_tabs.h"
#include "views/explore/result_pages.h"
#include "views/explore/term_tree.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QStackedWidget>

namespace termfield {

ReviewArea::ReviewArea(Session& session, TermActions& actions)
    : DockArea("review", {{Qt::LeftDockWidgetArea, 0.27},
                          {Qt::RightDockWidgetArea, 0.235},
                          {Qt::BottomDockWidgetArea, 0.41}}),
      m_session(session), m_plots(new PlotTabs(session)),
      m_findings(new FindingsPage(session, actions)),
      m_worklist(new WorklistPage(session, actions)), m_origin(new OriginPage(session)),
      m_evidence(new QStackedWidget), m_compare(new ComparePage(session)),
      m_notes(ResultPage::notes(session)), m_input(new InputPage(session))
{
    m_evidence->addWidget(m_origin);
    m_evidence->addWidget(m_worklist->details());
    QWidget* inspector =
        widgetOf(vbox({{new Inspector(session), 1}, new NoteEditor(session, actions)}, flush));
    QWidget* fit = ResultPage::fit(session);
    auto* runs = new RunsPage(session);
    auto* dataPanel = new DataPanel(session);
    auto* model = new ModelPanel(session);
    m_data = dataPanel;
    m_model = model;

    setCentralWidget(m_plots);
    addPanel("findings", tr("Findings"), m_findings, Qt::LeftDockWidgetArea);
    addPanel("worklist", tr("Worklist"), m_worklist, Qt::LeftDockWidgetArea);
    addPanel("evidence", tr("Evidence"), m_evidence, Qt::BottomDockWidgetArea);
    addPanel("tree", tr("Tree"), makeTreePane(actions), Qt::BottomDockWidgetArea);
    addPanel("compare", tr("Compare"), m_compare, Qt::BottomDockWidgetArea);
    addPanel("runs", tr("Runs"), runs, Qt::BottomDockWidgetArea);
    addPanel("notes", tr("Notes"), m_notes, Qt::BottomDockWidgetArea);
    for (const auto& [name, title, page] :
         {std::tuple<const char*, QString, QWidget*>("sets", tr("Branches by set"),
                                                     ResultPage::sets(session, actions)),
          {"subtrees", tr("Subtrees"), ResultPage::subtrees(session, actions)},
          {"terms", tr("Terms"), ResultPage::terms(session, actions)}}) {
        addPanel(name, title, page, Qt::BottomDockWidgetArea, false);
        m_tablePages << page;
    }
    addPanel("fit", tr("Fit"), fit, Qt::BottomDockWidgetArea, false);
    addPanel("input", tr("Input"), m_input, Qt::BottomDockWidgetArea, false);
    addPanel("inspector", tr("Inspector"), inspector, Qt::RightDockWidgetArea);
    addPanel("data", tr("Data"), m_data, Qt::RightDockWidgetArea);
    addPanel("model", tr("Model"), m_model, Qt::RightDockWidgetArea);

    connect(dataPanel, &DataPanel::inputRequested, this, &ReviewArea::showInput);
    connect(model, &ModelPanel::detailsRequested, this, [this, fit] { showPanel(fit); });
    connect(&actions, &TermActions::originRequested, this, [this] {
        showPanel(m_evidence);
        m_evidence->setCurrentWidget(m_origin);
    });
    connect(&actions, &TermActions::ticketRequested, this, [this, &actions](Node node) {
        m_worklist->hasSelectedTerm() ? m_worklist->copyTicket() : actions.copyTicket({node});
    });
    connect(m_worklist, &WorklistPage::itemsChosen, this, &ReviewArea::showEvidence);
    connect(&session.selection(), &Selection::changed, this, [this, inspector] {
        showEvidence();
        // The model's panel offers the selected term as the root.
        if (!m_session.selection().nodes().empty() && !m_model->isVisible()) {
            raisePanel(inspector);
        }
    });
    connect(&session, &Session::resultChanged, this, &ReviewArea::showCounts);
    connect(&session, &Session::notesChanged, this, &ReviewArea::showCounts);

    const auto showChange = [this] {
        if (showsComparison()) {
            m_plots->showChange();
        }
    };
    connect(this, &DockArea::panelsChanged, this, &ReviewArea::showEvidence);
    connect(this, &QMainWindow::tabifiedDockWidgetActivated, this,
            [this, showChange](const QDockWidget* dock) {
                if (dock->isAncestorOf(m_compare)) {
                    showChange();
                }
            });
    connect(runs, &RunsPage::comparisonRequested, this, [this] {
        showPanel(m_compare);
        m_plots->showChange();
    });
    connect(&session.baselineJobs(), &JobRunner::becameIdle, m_plots, showChange);
}

QWidget* ReviewArea::makeTreePane(const TermActions& actions)
{
    auto* tree = new TermTree(m_session);
    tree->insertActions(tree->actions().back(), actions.all());
    QCheckBox* onlyFindings =
        named(new QCheckBox(tr("Only &branches with findings")), "onlyFindings");
    withHelp(onlyFindings, tr("Keep the findings, what is under them, and the paths to them."));
    connect(onlyFindings, &QCheckBox::toggled, &tree->treeModel(), &TermTreeModel::setOnlyFindings);
    connect(tree, &TermTree::revealNeedsWholeTree, onlyFindings,
            [onlyFindings] { onlyFindings->setChecked(false); });
    connect(&m_session, &Session::resultChanged, onlyFindings, [this, onlyFindings] {
        const bool hasFindings = !m_session.analysis()->subtrees.findings.empty();
        onlyFindings->setEnabled(hasFindings);
        onlyFindings->setChecked(onlyFindings->isChecked() && hasFindings);
    });

    return widgetOf(vbox({hbox({onlyFindings}, {QMargins(6, 4, 6, 4)}), {tree, 1}}, flush));
}

/// An item of the worklist has evidence of its own. Any other term has its origin.
void ReviewArea::showEvidence()
{
    const bool isOfItem = m_worklist->hasSelectedTerm() ||
                          (showsCandidates() && m_session.selection().nodes().empty());
    m_evidence->setCurrentIndex(isOfItem ? 1 : 0);
}

void ReviewArea::showCounts()
{
    if (!m_session.isEmpty()) {
        const std::size_t notes = m_session.notes().size();
        setPanelTitle(m_findings,
                      tr("Findings (%L1)").arg(m_session.analysis()->subtrees.findings.size()));
        setPanelTitle(m_notes, notes == 0 ? tr("Notes") : tr("Notes (%L1)").arg(notes));
    }
}

void ReviewArea::showFindings()
{
    showPanel(m_findings);
    m_findings->startReview();
}

void ReviewArea::showWorklist(const QString& key)
{
    if (!key.isEmpty()) {
        m_worklist->showList(key);
    }
    showPanel(m_worklist);
    raisePanel(m_evidence);
    m_worklist->startReview();
}

void ReviewArea::showInput()
{
    showPanel(m_input);
}

bool ReviewArea::showsOrigin() const
{
    return m_origin->isVisible();
}

bool ReviewArea::showsCandidates() const
{
    return m_worklist->isVisible();
}

Plot* ReviewArea::currentPlot() const
{
    return m_plots->currentPlot();
}

TablePanel* ReviewArea::mainTable() const
{
    for (const QWidget* page : m_tablePages) {
        if (page->isVisible()) {
            return page->findChild<TablePanel*>();
        }
    }
    if (showsCandidates()) {
        return m_worklist->list();
    }
    m_findings->bringUpToDate();
    return m_findings->list();
}

bool ReviewArea::showsInputs() const
{
    return m_data->isVisible() || m_input->isVisible();
}

} // namespace termfield
