// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/explore_workspace.h"

#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/io/output_file.h"
#include "model/results/commands/command_text.h"
#include "model/results/curation/export_record.h"
#include "model/results/study_warnings.h"
#include "views/common/file_dialogs.h"
#include "views/common/table_panel.h"
#include "views/common/warning_bar.h"
#include "views/common/widgets.h"
#include "views/explore/column_dialog.h"
#include "views/explore/curation/term_actions.h"
#include "views/explore/explore_tool_bar.h"
#include "views/explore/input_page.h"
#include "views/explore/kept_rows_dialog.h"
#include "views/explore/overview_page.h"
#include "views/explore/restriction_bar.h"
#include "views/explore/review_area.h"
#include "views/explore/sheet_dialog.h"
#include "views/explore/taxon_dialog.h"
#include "views/plot/plot.h"
#include "views/plot/report_export.h"

#include <QDir>
#include <QMenu>
#include <QStackedLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>

namespace termfield {

ExploreWorkspace::ExploreWorkspace(Session& session, QWidget* parent)
    : Workspace(parent), m_session(session), m_actions(new TermActions(session, this)),
      m_panels(new QMenu(tr("P&anels"), this))
{
    auto* pages = new QStackedLayout(this);
    pages->addWidget(makeEmptyPage());
    pages->addWidget(makeResultPage());
    connect(&session, &Session::resultChanged, pages, [pages] { pages->setCurrentIndex(1); });
    // The views always have something to show once they have had it, so they start afresh.
    connect(&session, &Session::emptied, this, [this, pages] {
        delete pages->widget(1);
        pages->addWidget(makeResultPage());
    });
    connect(&session, &Session::opened, this, [this] {
        if (m_session.result().inputs.truth) {
            // The model's panel sets the fit of a sample beside its truth.
            showReview();
            m_review->showModel();
        } else if (!m_review->showsInputs()) {
            showOverview();
        }
    });
    connect(&session, &Session::termRevealed, this, &ExploreWorkspace::showReview);
    connect(m_actions, &TermActions::originRequested, this, &ExploreWorkspace::showReview);
    connect(&session, &Session::choiceNeeded, this, &ExploreWorkspace::askHowToRead);
}

void ExploreWorkspace::askHowToRead(const Session::PendingFiles& files)
{
    const auto ask = [&](auto* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [=, this] { m_session.answer(files, dialog->choices()); });
        dialog->open();
    };
    if (!files.question.sheets.isEmpty()) {
        ask(new SheetDialog(files.question, files.choices, window()));
    } else if (files.question.rowsOfTaxon.empty()) {
        ask(new ColumnDialog(files.question, files.choices, window()));
    } else {
        ask(new TaxonDialog(files.question, files.choices, window()));
    }
}

void ExploreWorkspace::askForImports()
{
    m_review->inputPage()->askForImports();
}

void ExploreWorkspace::askToOpenFiltered()
{
    const auto askForFilter = [this](const QStringList& paths) {
        auto* dialog = new KeptRowsDialog(m_session.openingFilter(), window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            ReadingChoices choices;
            choices.streamingFilter = dialog->filter();
            m_session.open(paths, choices);
        });
        dialog->open();
    };
    FileDialogs::askToOpen(window(), tr("Open an Ontology and Huge Annotations"), Choose::Files,
                           askForFilter);
}

void ExploreWorkspace::showOverview()
{
    m_views->setCurrentIndex(0);
}

void ExploreWorkspace::showReview()
{
    m_views->setCurrentIndex(1);
}

void ExploreWorkspace::showFindings()
{
    showReview();
    m_review->showFindings();
}

void ExploreWorkspace::showWorklist()
{
    showReview();
    m_review->showWorklist();
}

void ExploreWorkspace::showData()
{
    showReview();
    m_review->showData();
}

void ExploreWorkspace::resetLayout()
{
    m_review->resetLayout();
}

void ExploreWorkspace::showTarget(const Overview::Target& target)
{
    using enum Overview::Target::Kind;
    showReview();
    if (target.kind == List) {
        m_review->showWorklist(target.name);
    } else if (target.kind == Data) {
        m_review->showData();
    } else if (target.kind == Input) {
        m_review->showInput();
    } else {
        m_review->showFindings();
    }
}

QWidget* ExploreWorkspace::makeEmptyPage()
{
    QLabel* hint =
        plainLabel(tr("Nothing is open. Drop an ontology and its annotations on this window."));
    QPushButton* open =
        pushButton("exploreFiles", tr("Open Files…"), {}, this, &ExploreWorkspace::openRequested);
    QPushButton* example =
        pushButton("exploreExample", tr("Open the Example"), {}, &m_session, &Session::openExample);
    return widgetOf(vbox({spacer(),
                          {hint, 0, Qt::AlignCenter},
                          hbox({spacer(), open, example, spacer()}),
                          spacer()}));
}

/// The overview has every warning, so the review shows the first and leads to the others.
QWidget* ExploreWorkspace::makeWarningBar()
{
    auto* bar = new WarningBar;
    QPushButton* all = pushButton("warnings", {}, {}, m_review, &ReviewArea::showInput);
    bar->layout()->addWidget(all);
    const auto showWarnings = [this, bar, all] {
        const QStringList warnings = m_session.isEmpty() ? QStringList() : exportWarnings();
        bar->setWarnings(warnings.mid(0, 1));
        all->setText(tr("%Ln warning(s)", nullptr, static_cast<int>(warnings.size())));
    };
    connect(&m_session, &Session::resultChanged, bar, showWarnings);
    connect(&m_session.comparison(), &RunComparison::changed, bar, showWarnings);
    return bar;
}

QWidget* ExploreWorkspace::makeResultPage()
{
    m_overview = new OverviewPage(m_session);
    m_review = new ReviewArea(m_session, *m_actions);
    m_panels->addActions(m_review->panelActions());
    m_panels->insertSeparator(m_panels->actions().back());
    for (const QAction* action : m_review->panelActions()) {
        connect(action, &QAction::triggered, m_review, [this, action] {
            // From the overview, a panel is asked for even if it was open.
            if (!m_review->isVisible()) {
                showReview();
                m_review->showPanelOf(action);
            }
        });
    }

    auto* pages = new QStackedWidget;
    pages->addWidget(m_overview);
    pages->addWidget(widgetOf(vbox({makeWarningBar(), {m_review, 1}}, flush)));
    m_views = named(new QTabBar, "exploreViews", tr("View"));
    m_views->setDrawBase(false);
    m_views->setUsesScrollButtons(false);
    m_views->addTab(tr("Overview"));
    m_views->addTab(tr("Review"));
    connect(m_views, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_overview, &OverviewPage::targetChosen, this, &ExploreWorkspace::showTarget);

    m_toolBar = new ExploreToolBar(m_session, m_views, m_panels);
    connect(m_toolBar, &ExploreToolBar::dataRequested, this, &ExploreWorkspace::showData);
    connect(m_toolBar, &ExploreToolBar::modelRequested, this, [this] {
        showReview();
        m_review->showModel();
    });
    return widgetOf(vbox({m_toolBar, new RestrictionBar(m_session), {pages, 1}}, flush));
}

Plot* ExploreWorkspace::currentPlot() const
{
    if (m_session.isEmpty()) {
        return nullptr;
    }
    auto* large = findChild<Plot*>(u"largePlot"_s);
    return large && large->isVisible()
               ? large
               : (m_overview->isVisible() ? m_overview->plot() : m_review->currentPlot());
}

TablePanel* ExploreWorkspace::currentTable() const
{
    TablePanel* shown = Workspace::currentTable();
    return m_session.isEmpty() || (shown && shown->isAncestorOf(focusWidget()))
               ? shown
               : m_review->mainTable();
}

const AnalysisDiff* ExploreWorkspace::shownDiff() const
{
    return m_review->showsComparison() ? m_session.comparison().diff().get() : nullptr;
}

ShellCommand ExploreWorkspace::command() const
{
    if (m_session.isEmpty()) {
        return {};
    }
    const Inputs& inputs = m_session.result().inputs;
    if (const AnalysisDiff* diff = shownDiff()) {
        return CommandText::compare(*m_session.baseline()->inputs, diff->before->options, inputs,
                                    diff->after->options, CommandText::Paths::Absolute);
    }
    const Analysis& analysis = *m_session.analysis();
    QStringList more;
    if (const Node node = m_session.selection().single();
        node != noNode && m_review->showsOrigin()) {
        more << u"--origin="_s + toQString(analysis.term(node).id);
    }
    if (m_review->showsCandidates()) {
        more << u"--candidates"_s;
    }
    return CommandText::analyze(inputs, analysis.options, CommandText::Paths::Absolute,
                                u"analyze"_s, more);
}

QString ExploreWorkspace::exportRecord() const
{
    const Inputs& inputs = m_session.result().inputs;
    const AnalysisDiff* diff = shownDiff();
    return diff ? ExportRecord::text(*m_session.baseline()->inputs, inputs, *diff)
                : ExportRecord::text(inputs, *m_session.analysis());
}

QStringList ExploreWorkspace::exportWarnings() const
{
    const RunResult& result = m_session.result();
    return withoutFolders(result.warnings, result.inputs) + m_session.comparison().warnings();
}

QString ExploreWorkspace::manualPage() const
{
    if (m_review->showsComparison()) {
        return u"docs/workbench.md"_s;
    }
    return m_review->showsCandidates() || m_review->showsData() ? u"docs/worklist.md"_s
                                                                : u"docs/explore.md"_s;
}

void ExploreWorkspace::exportReport()
{
    FileDialogs::askToSave(this, tr("Export Report"), u"report"_s,
                           {{tr("Web page"), u"html"_s},
                            {tr("PDF"), u"pdf"_s},
                            {tr("A ticket for each finding, in Markdown"), u"md"_s}},
                           [this, known = m_session.reportData()](const QString& path) {
                               const QString suffix = QFileInfo(path).suffix().toLower();
                               m_reportJobs.start(
                                   tr("Writing the report…"), [=, this](const Progress& progress) {
                                       ReportData reportData = known;
                                       if (suffix != u"md") {
                                           reportData.coverEverything(progress.part(0, 0.5));
                                       }
                                       reportData.testFindings(progress.part(0.5, 1));
                                       return [=, this] { writeReport(reportData, path); };
                                   });
                           });
}

/// The pictures are drawn here, on the GUI thread, and the rest is done in the background.
void ExploreWorkspace::writeReport(const ReportData& reportData, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    m_reportJobs.start(
        tr("Writing the report…"),
        [=, this, images = drawReportImages(reportData, suffix)](const Progress& progress) {
            const QByteArray content = renderReport(reportData, images, suffix);
            progress.throwIfCancelled();
            writeFile(path, content);
            return
                [=, this] { showStatus(this, tr("Saved %1").arg(QDir::toNativeSeparators(path))); };
        });
}

void ExploreWorkspace::focusSearch()
{
    m_toolBar->focusSearch();
}

} // namespace termfield
