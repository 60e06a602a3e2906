// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/result_tabs.h"

#include "model/io/text.h"
#include "model/qt/analysis_tables.h"
#include "model/qt/item_roles.h"
#include "model/qt/sentences.h"
#include "model/qt/study_report.h"
#include "views/common/widgets.h"
#include "views/explore/explore_figures.h"
#include "views/explore/input_page.h"

#include <QPushButton>
#include <QTextBrowser>

namespace termfield {
namespace {

/// Enough for a p-value that is good to about 0.01 (Clauset, Shalizi and Newman).
constexpr std::size_t bootstrapReplicates = 2500;

} // namespace

ResultTabs::ResultTabs(ExploreDocument& document, QWidget* parent)
    : QTabWidget(parent), m_document(document),
      m_findings(new TablePage(document.selection(), "summary")),
      m_subtrees(new TablePage(document.selection(), "name")),
      m_terms(new TablePage(document.selection(), "name")), m_fit(new QTextBrowser),
      m_input(new InputPage(document)), m_bootstrap(new QPushButton(tr("Test the Power Law"))),
      m_fitPage(makeFitPage())
{
    setDocumentMode(true);
    m_findings->setObjectName("findings");
    m_subtrees->setObjectName("subtrees");
    m_terms->setObjectName("terms");
    m_fit->setObjectName("fitReport");
    addTab(m_findings, tr("Findings"));
    addTab(m_subtrees, tr("Subtrees"));
    addTab(m_terms, tr("Terms"));
    addTab(m_fitPage, tr("Fit"));
    addTab(m_input, tr("Input"));

    connect(&document, &ExploreDocument::contentChanged, this, &ResultTabs::onContentChanged);
    for (const TablePage* table : {m_findings, m_subtrees, m_terms}) {
        connect(&document, &ExploreDocument::opened, table, &TablePage::clearFilters);
    }
    connect(this, &QTabWidget::currentChanged, this, &ResultTabs::refreshCurrent);
}

QWidget* ResultTabs::makeFitPage()
{
    m_bootstrap->setObjectName("bootstrap");
    m_bootstrap->setToolTip(plainToolTip(
        tr("Draw %L1 data sets from the fitted power law, and count how many fit it worse than "
           "these counts do.")
            .arg(bootstrapReplicates)));
    connect(m_bootstrap, &QPushButton::clicked, this, [this] {
        m_document.changeOptions(
            [](auto& options) { options.bootstrapReplicates = bootstrapReplicates; });
    });

    auto* page = new QWidget;
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 3, 3);
    bar->addWidget(
        plainLabel(tr("The model, the distribution of counts, and what follows from them.")), 1);
    bar->addWidget(m_bootstrap);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_fit);
    return page;
}

TablePage* ResultTabs::currentTable() const
{
    auto* table = qobject_cast<TablePage*>(currentWidget());
    return table ? table : m_findings;
}

void ResultTabs::showWarnings()
{
    setCurrentWidget(m_input);
}

void ResultTabs::onContentChanged()
{
    const auto& analysis = m_document.analysis();
    const QString prefix = filePrefixOf(*analysis);
    const bool hasAnnotations = !m_document.content().inputs.annotationFiles.empty();
    m_findings->setTable(AnalysisTables::findings(analysis),
                         hasAnnotations
                             ? Sentences::findingsSummary(*analysis)
                             : tr("Findings need annotations: drop a file on the window."),
                         prefix);
    m_subtrees->setTable(AnalysisTables::subtrees(analysis),
                         tr("Every term with its descendants, tested on its own."), prefix);
    m_terms->setTable(AnalysisTables::terms(analysis),
                      tr("%Ln term(s).", nullptr, static_cast<int>(analysis->dag.size())), prefix);
    setTabText(indexOf(m_findings), tr("Findings (%L1)").arg(analysis->subtrees.findings.size()));
    m_bootstrap->setEnabled(analysis->counts.law && analysis->options.bootstrapReplicates == 0);
    refreshCurrent();
    if (analysis->counts.bootstrapP) {
        m_fit->find(tr("Bootstrap"));
    }
}

void ResultTabs::refreshCurrent()
{
    if (m_document.isEmpty()) {
        return;
    }
    const ExploreDocument::Content& content = m_document.content();
    const QString quiet = quietColour(palette()).name();
    if (currentWidget() == m_fitPage) {
        Report report = StudyReport::analysis(*m_document.analysis());
        if (content.inputs.truth) {
            report.insert(report.begin(),
                          StudyReport::truth(*m_document.analysis(), *content.inputs.truth));
        }
        replaceHtml(m_fit, reportAsHtml(report, quiet));
    }
}

} // namespace termfield
