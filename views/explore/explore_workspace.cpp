// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/explore_workspace.h"

#include "model/qt/item_roles.h"
#include "views/common/widgets.h"
#include "views/explore/column_dialog.h"
#include "views/explore/fit_bar.h"
#include "views/explore/input_page.h"
#include "views/explore/options_bar.h"
#include "views/explore/plot_tabs.h"
#include "views/explore/result_tabs.h"
#include "views/explore/search_box.h"
#include "views/explore/taxon_dialog.h"
#include "views/explore/term_panel.h"
#include "views/explore/term_tree.h"

#include <QCheckBox>
#include <QPushButton>
#include <QStackedLayout>

namespace termfield {

ExploreWorkspace::ExploreWorkspace(ExploreDocument& document, QWidget* parent)
    : Workspace(parent), m_document(document), m_search(new SearchBox(document)),
      m_plots(new PlotTabs(document)), m_results(new ResultTabs(document))
{
    auto* pages = new QStackedLayout(this);
    pages->addWidget(makeEmptyPage());
    pages->addWidget(makeContentPage());
    connect(&document, &ExploreDocument::contentChanged, pages,
            [pages] { pages->setCurrentIndex(1); });
    connect(&document, &ExploreDocument::choiceNeeded, this, &ExploreWorkspace::askHowToRead);
}

void ExploreWorkspace::askHowToRead(const ExploreDocument::PendingFiles& files)
{
    const auto ask = [&](auto* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog, paths = files.paths] {
            m_document.openWith(paths, dialog->choices());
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

QWidget* ExploreWorkspace::makeEmptyPage()
{
    auto* open = new QPushButton(tr("Open Files…"));
    auto* example = new QPushButton(tr("Open the Example"));
    connect(open, &QPushButton::clicked, this, &ExploreWorkspace::openRequested);
    connect(example, &QPushButton::clicked, &m_document, &ExploreDocument::openExample);

    auto* page = new QWidget;
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(open);
    buttons->addWidget(example);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(
        plainLabel(tr("Nothing is open. Drop an ontology and its annotations on this window.")), 0,
        Qt::AlignCenter);
    layout->addLayout(buttons);
    layout->addStretch();
    return page;
}

QWidget* ExploreWorkspace::makeTreePane()
{
    auto* tree = new TermTree(m_document);
    auto* onlyFindings = new QCheckBox(tr("Only &branches with findings"));
    onlyFindings->setObjectName("onlyFindings");
    onlyFindings->setToolTip(
        plainToolTip(tr("Keep the findings, what is under them, and the paths to them.")));
    connect(onlyFindings, &QCheckBox::toggled, tree, &TermTree::setOnlyFindings);
    connect(tree, &TermTree::revealNeedsWholeTree, onlyFindings,
            [onlyFindings] { onlyFindings->setChecked(false); });
    connect(&m_document, &ExploreDocument::contentChanged, onlyFindings, [this, onlyFindings] {
        const bool hasFindings = !m_document.analysis()->subtrees.findings.empty();
        onlyFindings->setEnabled(hasFindings);
        onlyFindings->setChecked(onlyFindings->isChecked() && hasFindings);
    });

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_search);
    layout->addWidget(onlyFindings);
    layout->addWidget(tree, 1);
    return pane;
}

QWidget* ExploreWorkspace::makeContentPage()
{
    auto* fit = new FitBar(m_document);
    connect(fit, &FitBar::warningsRequested, m_results, &ResultTabs::showWarnings);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new OptionsBar(m_document));
    layout->addWidget(fit);
    QSplitter* upper = splitter(
        Qt::Horizontal, {{makeTreePane(), 39}, {m_plots, 41}, {new TermPanel(m_document), 20}});
    layout->addWidget(splitter(Qt::Vertical, {{upper, 64}, {m_results, 36}}), 1);
    return page;
}

Plot* ExploreWorkspace::currentPlot() const
{
    return m_document.isEmpty() ? nullptr : m_plots->currentPlot();
}

void ExploreWorkspace::exportTable()
{
    m_results->currentTable()->exportTable();
}

void ExploreWorkspace::focusSearch()
{
    m_search->focusAndSelect();
}

} // namespace termfield
