// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/plot_pages.h"

#include "model/figures/thesauri/dot_figures.h"
#include "model/figures/thesauri/overlap_figures.h"
#include "model/figures/thesauri/score_figures.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "views/common/panes.h"
#include "views/common/table_panel.h"

#include <QComboBox>

namespace termfield {
namespace {

Panes* sideBySide(const char* name, QWidget* left, QWidget* right)
{
    return new Panes(name, Qt::Horizontal, {{left, 50}, {right, 50}});
}

} // namespace

MeasuresPage::MeasuresPage(ThesauriDocument& document) : ThesauriPage(document)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int place = 0; const Measure measure : DotFigures::multiples) {
        m_plots.push_back(new Plot(ThesaurusLabels::of(measure).key));
        grid->addWidget(m_plots.back(), place / 3, place % 3);
        ++place;
    }
}

void MeasuresPage::refresh()
{
    for (std::size_t place = 0; place < m_plots.size(); ++place) {
        drawScores(m_plots[place], std::bind_front(DotFigures::measure, comparison(),
                                                   DotFigures::multiples[place]));
    }
}

FitnessPage::FitnessPage(ThesauriDocument& document)
    : ThesauriPage(document), m_corpus(makeChooser("fitnessCorpus")),
      m_frontier(new Plot("frontier")), m_precision(new Plot("precisionRecall"))
{
    setContent(tr("Corpus:"), m_corpus,
               tr("The closer a thesaurus lies to the curve, the better it has chosen its pairs "
                  "for this text."),
               sideBySide("fitnessPlots", m_frontier, m_precision));
    connect(m_corpus, &QComboBox::currentIndexChanged, this, &FitnessPage::refresh);
}

void FitnessPage::refresh()
{
    offerCorpora(m_corpus);
    const int corpus = m_corpus->currentIndex();
    drawScores(m_frontier, std::bind_front(ScoreFigures::frontier, comparison(), corpus));
    drawScores(m_precision, std::bind_front(ScoreFigures::precisionRecall, comparison(), corpus));
}

OverlapsPage::OverlapsPage(ThesauriDocument& document)
    : ThesauriPage(document), m_plots{new Plot("sharedHeadwords"), new Plot("sharedPairs")},
      m_tables{new TablePanel("headwordOverlaps"), new TablePanel("pairOverlaps")}
{
    setLayout(vbox({new Panes("overlapPanes", Qt::Vertical,
                              {{sideBySide("overlapPlots", m_plots[0], m_plots[1]), 64},
                               {m_tables[0], 18},
                               {m_tables[1], 18}})},
                   flush));
}

void OverlapsPage::refresh()
{
    for (const bool countsPairs : {false, true}) {
        m_plots[countsPairs]->draw(
            std::bind_front(OverlapFigures::overlaps, comparison(), countsPairs));
        m_tables[countsPairs]->setTable(ComparisonTables::overlaps(comparison(), countsPairs),
                                        countsPairs ? tr("Pairs in common.")
                                                    : tr("Headwords in common."));
    }
}

CorporaPage::CorporaPage(ThesauriDocument& document)
    : ThesauriPage(document),
      m_metric(makeMetricChooser("corpusMetric", Metric::WeightedManhattan)),
      m_tree(new Plot("corpusTree")), m_matrix(new Plot("distanceMatrix")),
      m_corpora(new TablePanel("corpusTable")), m_distances(new TablePanel("distanceTable"))
{
    setContent(
        tr("Distance:"), m_metric,
        tr("Corpora lie close together if they choose the same synonyms for the same headwords."),
        new Panes("corpusPanes", Qt::Vertical,
                  {{sideBySide("corpusPlots", m_tree, m_matrix), 48},
                   {m_corpora, 26},
                   {m_distances, 26}}));
    connect(m_metric, &QComboBox::currentIndexChanged, this, &CorporaPage::refresh);
}

void CorporaPage::refresh()
{
    const auto metric = static_cast<Metric>(m_metric->currentIndex());
    m_tree->draw([compared = comparison(), metric](const QLocale&) {
        return OverlapFigures::corpusTree(*compared, metric);
    });
    m_matrix->draw([compared = comparison(), metric](const QLocale& locale) {
        return OverlapFigures::distanceMatrix(*compared, metric, locale);
    });
    m_corpora->setTable(ComparisonTables::corpora(comparison()), tr("Each corpus."));
    m_distances->setTable(ComparisonTables::distances(comparison()), tr("Every two corpora."));
}

} // namespace termfield
