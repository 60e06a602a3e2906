// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/explore_workspace.h"

#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/io/output_file.h"
#include "model/results/commands/command_text.h"
#include "model/results/curation/export_record.h"
#include "model/results/study_warnings.h"
#include "views/common/file_dialogs.h"
#include "views/common/panes.h"
#include "views/common/warning_bar.h"
#include "views/common/widgets.h"
#include "views/explore/column_dialog.h"
#include "views/explore/curation/note_editor.h"
#include "views/explore/curation/restriction_bar.h"
#include "views/explore/curation/set_bar.h"
#include "views/explore/curation/term_actions.h"
#include "views/explore/fit_bar.h"
#include "views/explore/options_bar.h"
#include "views/explore/plot_tabs.h"
#include "views/explore/result_tabs.h"
#include "views/explore/search_box.h"
#include "views/explore/taxon_dialog.h"
#include "views/explore/term_panel.h"
#include "views/explore/term_tree.h"
#include "views/plot/report_export.h"

#include <QCheckBox>
#include <QDir>
#include <QStackedLayout>

namespace termfield {

ExploreWorkspace::ExploreWorkspace(Session& session, QWidget* parent)
    : Workspace(parent), m_session(session), m_actions(new TermActions(session, this))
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
    connect(&session, &Session::choiceNeeded, this, &ExploreWorkspace::askHowToRead);
}

void ExploreWorkspace::askHowToRead(const Session::PendingFiles& files)
{
    const auto ask = [&](auto* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            files.areBaseline ? m_session.openBaseline(files.paths, dialog->choices())
                              : m_session.open(files.paths, dialog->choices());
        });
        dialog->open();
    };
    if (files.question.rowsOfTaxon.empty()) {
        ask(new ColumnDialog(files.question, files.choices, window()));
    } else {
        ask(new TaxonDialog(files.question, files.choices, window()));
    }
}

void ExploreWorkspace::askForImports()
{
    m_results->inputPage()->askForImports();
}

void ExploreWorkspace::askForSets()
{
    m_sets->askForSets();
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

QWidget* ExploreWorkspace::makeTreePane()
{
    m_search = new SearchBox(m_session);
    auto* tree = new TermTree(m_session);
    tree->insertActions(tree->actions().back(), m_actions->all());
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

    return widgetOf(vbox({m_search, onlyFindings, {tree, 1}}, {QMargins(6, 0, 0, 0), 4}));
}

QWidget* ExploreWorkspace::makeResultPage()
{
    m_sets = new SetBar(m_session);
    m_plots = new PlotTabs(m_session);
    m_results = new ResultTabs(m_session, *m_actions);
    connect(m_actions, &TermActions::originRequested, m_results, &ResultTabs::showOrigin);
    const auto showChange = [this] {
        if (m_results->showsComparison()) {
            m_plots->showChange();
        }
    };
    connect(m_results, &QTabWidget::currentChanged, m_plots, showChange);
    connect(&m_session.baselineJobs(), &JobRunner::becameIdle, m_plots, showChange);

    QWidget* termPane = widgetOf(
        vbox({{new TermPanel(m_session), 1}, new NoteEditor(m_session, *m_actions)}, flush));

    auto* warnings = new WarningBar;
    const auto showWarnings = [this, warnings] {
        warnings->setWarnings(m_session.isEmpty() ? QStringList() : exportWarnings());
    };
    connect(&m_session, &Session::resultChanged, warnings, showWarnings);
    connect(&m_session.comparison(), &RunComparison::changed, warnings, showWarnings);
    auto* fit = new FitBar(m_session);
    connect(fit, &FitBar::warningsRequested, m_results, &ResultTabs::showWarnings);

    auto* upper = new Panes("exploreUpper", Qt::Horizontal,
                            {{makeTreePane(), 36}, {m_plots, 44}, {termPane, 20}});
    auto* panes = new Panes("explorePanes", Qt::Vertical, {{upper, 64}, {m_results, 36}});
    return widgetOf(vbox({new OptionsBar(m_session),
                          hbox({m_sets, {new RestrictionBar(m_session), 1}}, flush),
                          fit,
                          warnings,
                          {panes, 1}},
                         flush));
}

Plot* ExploreWorkspace::currentPlot() const
{
    return m_session.isEmpty() ? nullptr : m_plots->currentPlot();
}

TablePanel* ExploreWorkspace::currentTable() const
{
    TablePanel* shown = Workspace::currentTable();
    return shown || m_session.isEmpty() ? shown : m_results->findings();
}

const AnalysisDiff* ExploreWorkspace::shownDiff() const
{
    return m_results->showsComparison() ? m_session.comparison().diff().get() : nullptr;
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
        node != noNode && m_results->showsOrigin()) {
        more << u"--origin="_s + toQString(analysis.term(node).id);
    } else if (m_results->showsCandidates()) {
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
    const bool isCurating =
        m_results->showsOrigin() || m_results->showsComparison() || m_results->showsCandidates();
    return isCurating ? u"docs/workbench.md"_s : u"docs/explore.md"_s;
}

void ExploreWorkspace::exportReport()
{
    FileDialogs::askToSave(this, tr("Export Report"), u"report"_s,
                           {{tr("Web page"), u"html"_s},
                            {tr("PDF"), u"pdf"_s},
                            {tr("A ticket for each finding, in Markdown"), u"md"_s}},
                           [this, known = m_session.reportData()](const QString& path) {
                               const QString suffix = QFileInfo(path).suffix().toLower();
                               m_actions->jobs().start(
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
    m_actions->jobs().start(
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
    m_search->focusAndSelect();
}

} // namespace termfield
