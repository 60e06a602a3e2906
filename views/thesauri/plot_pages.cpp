// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/plot_pages.h"

#include "model/qt/thesauri/comparison_tables.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"
#include "views/thesauri/overlap_figures.h"
#include "views/thesauri/score_figures.h"

#include <QComboBox>

namespace termfield {
namespace {

/// A chooser above the content.
void layOut(QWidget* page, const QString& label, QComboBox* chooser, const QString& help,
            QWidget* content)
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(6);
    addLabelled(bar, label, chooser, help);
    bar->addWidget(quietLabel(help), 1);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(content, 1);
}

QSplitter* sideBySide(QWidget* left, QWidget* right)
{
    return splitter(Qt::Horizontal, {{left, 50}, {right, 50}});
}

} // namespace

FitnessPage::FitnessPage(ThesauriDocument& document)
    : ThesauriPage(document), m_corpus(makeChooser("fitnessCorpus")),
      m_frontier(Workspace::makePlot("frontier")),
      m_precision(Workspace::makePlot("precisionRecall"))
{
    layOut(this, tr("Corpus:"), m_corpus,
           tr("The closer a thesaurus lies to the curve, the better it has chosen its pairs for "
              "this text."),
           sideBySide(m_frontier, m_precision));
    connect(m_corpus, &QComboBox::currentIndexChanged, this, &FitnessPage::refresh);
}

void FitnessPage::refresh()
{
    offerCorpora(m_corpus);
    Figure none;
    none.emptyMessage = tr("This needs a thesaurus and a corpus. Add them on the left.");
    const bool hasScores = document().study().hasScores();
    draw(m_frontier,
         hasScores ? ScoreFigures::frontier(comparison(), m_corpus->currentIndex()) : none);
    draw(m_precision,
         hasScores ? ScoreFigures::precisionRecall(comparison(), m_corpus->currentIndex()) : none);
}

OverlapsPage::OverlapsPage(ThesauriDocument& document)
    : ThesauriPage(document),
      m_plots{Workspace::makePlot("sharedHeadwords"), Workspace::makePlot("sharedPairs")},
      m_tables{new TablePanel, new TablePanel}
{
    m_tables[0]->setObjectName("headwordOverlaps");
    m_tables[1]->setObjectName("pairOverlaps");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(
        splitter(Qt::Vertical,
                 {{sideBySide(m_plots[0], m_plots[1]), 64}, {m_tables[0], 18}, {m_tables[1], 18}}));
}

void OverlapsPage::refresh()
{
    for (const bool countsPairs : {false, true}) {
        draw(m_plots[countsPairs], OverlapFigures::overlaps(comparison(), countsPairs));
        m_tables[countsPairs]->setTable(ComparisonTables::overlaps(comparison(), countsPairs),
                                        countsPairs ? tr("Pairs in common.")
                                                    : tr("Headwords in common."));
    }
}

CorporaPage::CorporaPage(ThesauriDocument& document)
    : ThesauriPage(document),
      m_metric(makeMetricChooser("corpusMetric", Metric::WeightedManhattan)),
      m_tree(Workspace::makePlot("corpusTree")), m_matrix(Workspace::makePlot("distanceMatrix")),
      m_corpora(new TablePanel), m_distances(new TablePanel)
{
    m_corpora->setObjectName("corpusTable");
    m_distances->setObjectName("distanceTable");
    layOut(
        this, tr("Distance:"), m_metric,
        tr("Corpora lie close together if they choose the same synonyms for the same headwords."),
        splitter(Qt::Vertical,
                 {{sideBySide(m_tree, m_matrix), 48}, {m_corpora, 26}, {m_distances, 26}}));
    connect(m_metric, &QComboBox::currentIndexChanged, this, &CorporaPage::refresh);
}

void CorporaPage::refresh()
{
    const auto metric = static_cast<Metric>(m_metric->currentIndex());
    draw(m_tree, OverlapFigures::corpusTree(*comparison(), metric));
    draw(m_matrix, OverlapFigures::distanceMatrix(*comparison(), metric));
    m_corpora->setTable(ComparisonTables::corpora(comparison()), tr("Each corpus."));
    m_distances->setTable(ComparisonTables::distances(comparison()), tr("Every two corpora."));
}

} // namespace termfield
