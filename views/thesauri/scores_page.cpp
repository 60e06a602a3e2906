// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/scores_page.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/settings/lexical_options.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"
#include "views/thesauri/score_delegate.h"

#include <QCheckBox>
#include <QScrollBar>
#include <QTableView>

namespace termfield {

ScoresPage::ScoresPage(ThesauriDocument& document)
    : ThesauriPage(document), m_verdicts(named(wrappedLabel(), "verdicts")),
      m_table(new TablePanel("scores")), m_explanation(named(wrappedLabel(), "explanation")),
      m_betas(named(new QLineEdit, "betas")),
      m_showsAll(named(new QCheckBox(tr("All measures")), "allMeasures")),
      m_showsIntervals(named(new QCheckBox(tr("Intervals")), "intervals"))
{
    m_verdicts->setTextFormat(Qt::RichText);
    m_verdicts->setMargin(6);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(2 * fontMetrics().lineSpacing());

    m_betas->setFixedWidth(120);
    m_table->hideFilter();
    m_table->addControl(widgetOf(hbox(
        {labelled(u"β:"_s, m_betas,
                  tr("The size penalties of Depth β: one or more numbers from 0 to 2, with spaces "
                     "between them.")),
         withHelp(m_showsAll, tr("Also show the measures of headwords, precision and recall.")),
         withHelp(m_showsIntervals, tr("Show each score with its 95% interval."))},
        {QMargins(0, 0, 6, 0), 8})));
    QTableView* view = m_table->view();
    // The rows of a measure must stay together.
    view->setSortingEnabled(false);
    view->setAlternatingRowColors(false);
    view->setItemDelegate(new ScoreDelegate(m_table->model(), view));
    QLayout* below = vbox({m_explanation, quietLabel(ThesaurusLabels::mergeRemark())},
                          {QMargins(6, 4, 6, 4), 2});
    setLayout(vbox({m_verdicts, {m_table, 1}, below}, flush));

    connect(&document, &ThesauriDocument::betasChanged, this, &ScoresPage::showTable);
    connect(m_betas, &QLineEdit::editingFinished, this, &ScoresPage::takeBetas);
    for (const QCheckBox* box : {m_showsAll, m_showsIntervals}) {
        connect(box, &QCheckBox::toggled, this, &ScoresPage::showTable);
    }
    connect(m_table, &TablePanel::itemChosen, this,
            [this](std::uint32_t item) { explain(static_cast<Measure>(item)); });
    explain(Measure::Breadth2);
}

void ScoresPage::takeBetas()
{
    if (!m_betas->isModified()) {
        return;
    }
    std::vector<double> betas;
    for (const QString& word : numberWords(m_betas->text())) {
        if (const double beta = typedNumber(word).value_or(-1);
            std::ranges::count(betas, beta) == 0) {
            betas.push_back(beta);
        }
    }
    if (betas.empty() || betas.size() > mostBetas ||
        !std::ranges::all_of(betas, [](double beta) { return beta >= 0 && beta <= 2; })) {
        showStatus(
            this,
            tr("Give up to %1 numbers from 0 to 2, with spaces between them.").arg(mostBetas));
        showTable();
        return;
    }
    document().setBetas(betas);
    explain(Measure::DepthBeta);
}

void ScoresPage::explain(Measure measure)
{
    const auto [key, title, help] = ThesaurusLabels::of(measure);
    m_explanation->setText(tr("%1: %2").arg(title, help));
}

void ScoresPage::showTable()
{
    const int position = m_table->view()->verticalScrollBar()->value();
    QStringList betas;
    for (const double beta : document().betas()) {
        betas << QLocale().toString(beta, 'g', QLocale::FloatingPointShortest);
    }
    m_betas->setText(betas.join(numberSeparator().trimmed() + u' '));
    m_table->setTable(
        document().study().hasScores()
            ? ComparisonTables::scores(comparison(), {document().betas(), m_showsAll->isChecked(),
                                                      m_showsIntervals->isChecked()})
            : Table(),
        tr("Bold is the best, and italic is too close to tell. For a loss, less is better."));
    widenColumns();
    m_table->view()->verticalScrollBar()->setValue(position);
}

/// The headings of the measures are bold, and the bars take what room there is.
void ScoresPage::widenColumns()
{
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; row < m_table->model().rowCount(); ++row) {
        const int needed =
            cellWidth(m_table->model().index(row, 0).data().toString(), QFontMetrics(bold));
        m_table->view()->setColumnWidth(0, std::max(m_table->view()->columnWidth(0), needed));
    }
    for (int column = 2; column < m_table->model().columnCount(); ++column) {
        constexpr int roomForBar = 170;
        const int room =
            std::min(roomForBar, (width() - m_table->view()->columnViewportPosition(2) - 24) /
                                     (m_table->model().columnCount() - 2));
        m_table->view()->setColumnWidth(column,
                                        std::max(m_table->view()->columnWidth(column), room));
    }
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
            ThesaurusLabels::readable(ThesaurusLabels::corpusName(*comparison(), corpus))
                .toHtmlEscaped(),
            ThesaurusLabels::verdict(*comparison(), corpus).toHtmlEscaped());
    }
    m_verdicts->setText(lines.join(u"<br>"));
    showTable();
}

} // namespace termfield
