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
#include "views/thesauri/scores_page.h"

#include <QPushButton>
#include <QStackedLayout>
#include <QTabWidget>

namespace termfield {

ThesauriWorkspace::ThesauriWorkspace(ThesauriDocument& document, QWidget* parent)
    : Workspace(parent), m_document(document), m_stack(new QStackedLayout), m_pages(new QTabWidget),
      m_input(new ReportView("lexicalInputReport", tr("Input"))), m_warnings(new WarningBar)
{
    auto* headwords = new HeadwordPage(document);
    auto* improve = new ImprovePage(document);

    m_pages->setDocumentMode(true);
    m_pages->addTab(new ScoresPage(document), tr("Scores"));
    m_pages->addTab(new FitnessPage(document), tr("Plots"));
    m_pages->addTab(new OverlapsPage(document), tr("Overlaps"));
    m_pages->addTab(new CorporaPage(document), tr("Corpora"));
    m_pages->addTab(headwords, tr("Headwords"));
    m_pages->addTab(improve, tr("Improve"));
    m_pages->addTab(m_input, tr("Input"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new InputsPanel(document));
    auto* results = new QVBoxLayout;
    layout->addLayout(results, 1);
    results->addWidget(m_warnings);
    results->addLayout(m_stack, 1);
    m_stack->addWidget(makeEmptyPage());
    m_stack->addWidget(m_pages);

    connect(&document, &ThesauriDocument::studyChanged, this, &ThesauriWorkspace::showStudy);
    connect(m_pages, &QTabWidget::currentChanged, this, &ThesauriWorkspace::pageChanged);
    connect(improve, &ImprovePage::headwordRequested, this, [this, headwords](Entry headword) {
        m_pages->setCurrentWidget(headwords);
        headwords->showHeadword(headword);
    });
}

ShellCommand ThesauriWorkspace::command() const
{
    return CommandText::thesauri(m_document.study(), m_document.beta(),
                                 CommandText::Paths::Absolute);
}

QString ThesauriWorkspace::exportRecord() const
{
    const LexicalStudy& study = m_document.study();
    return (ExportRecord::fileLines(study.checksums)
            << CommandText::thesauri(study, m_document.beta(), CommandText::Paths::NamesOnly))
        .join(u'\n');
}

QStringList ThesauriWorkspace::exportWarnings() const
{
    return withoutFolders(m_document.study().warnings, m_document.study().checksums.keys());
}

QWidget* ThesauriWorkspace::makeEmptyPage()
{
    QLabel* invitation = plainLabel(tr(
        "Which thesaurus fits your text, what does it lack, and what can be cut?\n\nAdd some "
        "thesauri and some text on the left, or drop them here. A thesaurus can be WordNet, "
        "MyThes, "
        "Moby, Aiksaurus, OpenThesaurus, a Solr synonym file, a table of pairs or an ontology. A "
        "corpus is files, a folder or an archive of text."));
    invitation->setWordWrap(true);
    QPushButton* example = pushButton("openThesauriExample", tr("Open the Example"), {});
    connect(example, &QPushButton::clicked, &m_document, &ThesauriDocument::openExample);

    auto* column = new QWidget;
    column->setFixedWidth(520);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(16);
    layout->addStretch(2);
    layout->addWidget(invitation);
    layout->addWidget(example, 0, Qt::AlignLeft);
    layout->addWidget(quietLabel(lexicalExampleCredit()));
    layout->addStretch(3);
    auto* page = new QWidget;
    (new QHBoxLayout(page))->addWidget(column);
    return page;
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
