// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/thesauri_workspace.h"

#include "model/core/strings.h"
#include "model/results/commands/command_text.h"
#include "model/results/curation/export_record.h"
#include "model/results/study_warnings.h"
#include "model/results/thesauri/lexical_report.h"
#include "views/common/report_view.h"
#include "views/common/warning_bar.h"
#include "views/common/widgets.h"
#include "views/thesauri/headword_page.h"
#include "views/thesauri/improve_page.h"
#include "views/thesauri/inputs_panel.h"
#include "views/thesauri/plot_pages.h"
#include "views/thesauri/rule_review_page.h"
#include "views/thesauri/scores_page.h"

#include <QStackedLayout>
#include <QTabWidget>

namespace termfield {

ThesauriWorkspace::ThesauriWorkspace(ThesauriDocument& document, QWidget* parent)
    : Workspace(parent), m_document(document), m_stack(new QStackedLayout), m_pages(new QTabWidget),
      m_input(new ReportView("lexicalInputReport", tr("Input"))), m_warnings(new WarningBar)
{
    auto* headwords = new HeadwordPage(document);
    auto* improve = new ImprovePage(document);
    auto* review = new RuleReviewPage(document);

    m_pages->setDocumentMode(true);
    m_pages->addTab(new ScoresPage(document), tr("Scores"));
    m_pages->addTab(new MeasuresPage(document), tr("Measures"));
    m_pages->addTab(new FitnessPage(document), tr("Plots"));
    m_pages->addTab(new OverlapsPage(document), tr("Overlaps"));
    m_pages->addTab(new CorporaPage(document), tr("Corpora"));
    m_pages->addTab(headwords, tr("Headwords"));
    m_pages->addTab(improve, tr("Improve"));
    m_pages->addTab(review, tr("Review"));
    m_pages->addTab(m_input, tr("Input"));

    setLayout(hbox({new InputsPanel(document), {vbox({m_warnings, {m_stack, 1}}), 1}},
                   {QMargins(0, 4, 0, 0), 0}));
    m_stack->addWidget(makeEmptyPage());
    m_stack->addWidget(m_pages);

    connect(&document, &ThesauriDocument::studyChanged, this, &ThesauriWorkspace::showStudy);
    connect(m_pages, &QTabWidget::currentChanged, this, &ThesauriWorkspace::pageChanged);
    connect(review, &RuleReviewPage::attentionNeeded, this,
            [this, review] { m_pages->setCurrentWidget(review); });
    connect(improve, &ImprovePage::headwordRequested, this, [this, headwords](Entry headword) {
        m_pages->setCurrentWidget(headwords);
        headwords->showHeadword(headword);
    });
}

ShellCommand ThesauriWorkspace::command() const
{
    return CommandText::thesauri(m_document.study(), m_document.betas(),
                                 CommandText::Paths::Absolute);
}

QString ThesauriWorkspace::exportRecord() const
{
    const LexicalStudy& study = m_document.study();
    return (ExportRecord::fileLines(study.checksums)
            << CommandText::thesauri(study, m_document.betas(), CommandText::Paths::NamesOnly))
        .join(u'\n');
}

QStringList ThesauriWorkspace::exportWarnings() const
{
    return withoutFolders(m_document.study().warnings, m_document.study().checksums.keys());
}

QWidget* ThesauriWorkspace::makeEmptyPage()
{
    QLabel* invitation = wrappedLabel(tr(
        "Which thesaurus fits your text, what does it lack, and what can be cut?\n\nAdd some "
        "thesauri and some text on the left, or drop them here. A thesaurus can be WordNet, "
        "MyThes, "
        "Moby, Aiksaurus, OpenThesaurus, a Solr synonym file, a table of pairs or an ontology. A "
        "corpus is files, a folder or an archive of text."));
    QPushButton* example = pushButton("openThesauriExample", tr("Open the Example"), {},
                                      &m_document, &ThesauriDocument::openExample);
    QLayout* column = vbox({spacer(2),
                            invitation,
                            {example, 0, Qt::AlignLeft},
                            quietLabel(lexicalExampleCredit()),
                            spacer(3)},
                           {.between = 16});
    return widgetOf(hbox({widgetOf(column, 520)}));
}

void ThesauriWorkspace::showStudy()
{
    const LexicalStudy& study = m_document.study();
    m_stack->setCurrentIndex(study.isEmpty() ? 0 : 1);
    m_warnings->setWarnings(exportWarnings());
    m_pages->setTabText(m_pages->indexOf(m_input),
                        study.warnings.isEmpty() ? tr("Input")
                                                 : tr("Input (%Ln note(s))", nullptr,
                                                      static_cast<int>(study.warnings.size())));
    m_input->replaceHtml(listAsHtml(tr("Notes"), study.warnings) +
                         reportAsHtml(LexicalReport::inputs(study)));
    Q_EMIT pageChanged();
}

} // namespace termfield
