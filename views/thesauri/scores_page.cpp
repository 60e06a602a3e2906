// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/scores_page.h"

#include "model/core/strings.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "views/common/parameter_slider.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QScrollBar>
#include <QTableView>

namespace termfield {

ScoresPage::ScoresPage(ThesauriDocument& document)
    : ThesauriPage(document), m_verdicts(named(wrappedLabel(), "verdicts")),
      m_table(new TablePanel("scores")), m_explanation(named(wrappedLabel(), "explanation"))
{
    m_verdicts->setTextFormat(Qt::RichText);
    m_verdicts->setMargin(6);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 8, 0);
    m_beta = new ParameterSlider({"beta",
                                  tr("Size penalty β"),
                                  ThesaurusLabels::of(Measure::DepthBeta).help,
                                  {0, 2},
                                  {0, 2}},
                                 grid, [&document](double beta) { document.setBeta(beta); });
    m_table->addControl(widgetOf(grid, 290));
    QLayout* below = vbox({m_explanation, quietLabel(ThesaurusLabels::mergeRemark())},
                          {QMargins(6, 4, 6, 4), 2});
    setLayout(vbox({m_verdicts, {m_table, 1}, below}, flush));

    connect(&document, &ThesauriDocument::betaChanged, this, [this] {
        showTable();
        explain(Measure::DepthBeta);
    });
    connect(m_table, &TablePanel::itemChosen, this,
            [this](std::uint32_t item) { explain(static_cast<Measure>(item)); });
    explain(Measure::Breadth2);
}

void ScoresPage::explain(Measure measure)
{
    const auto [key, title, help] = ThesaurusLabels::of(measure);
    m_explanation->setText(tr("%1: %2").arg(title, help));
}

void ScoresPage::showTable()
{
    const int position = m_table->view()->verticalScrollBar()->value();
    m_beta->setValue(document().beta());
    m_table->setTable(
        document().study().hasScores() ? ComparisonTables::scores(comparison(), document().beta())
                                       : Table(),
        tr("± is the 95% interval and # the rank, with ? if chance could change it."));
    m_table->view()->verticalScrollBar()->setValue(position);
}

void ScoresPage::refresh()
{
    constexpr std::size_t mostVerdicts = 6;
    QStringList lines;
    const LexicalStudy& study = document().study();
    if (!study.hasScores()) {
        lines << (study.thesauri.empty()
                      ? tr("Now add a thesaurus, on the left.")
                      : tr("Now add a corpus, on the left: some text of your field."));
    }
    for (std::size_t corpus = 0;
         study.hasScores() && corpus < std::min(study.corpora.size(), mostVerdicts); ++corpus) {
        lines << u"<b>%1.</b> %2"_s.arg(
            ThesaurusLabels::corpusName(*comparison(), corpus).toHtmlEscaped(),
            ThesaurusLabels::verdict(*comparison(), corpus).toHtmlEscaped());
    }
    m_verdicts->setText(lines.join(u"<br>"));
    showTable();
}

} // namespace termfield
