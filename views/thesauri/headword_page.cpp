// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/headword_page.h"

#include "model/core/strings.h"
#include "model/figures/thesauri/dot_figures.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/lexical_report.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "views/common/panes.h"
#include "views/common/report_view.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QSpinBox>
#include <QTableView>

namespace termfield {

HeadwordPage::HeadwordPage(ThesauriDocument& document)
    : ThesauriPage(document), m_search(lineEdit("headword", tr("Type a word and press Enter"))),
      m_metric(makeMetricChooser("headwordMetric", Metric::Manhattan)),
      m_minCount(named(new QSpinBox, "minCount")),
      m_different(new TablePanel("differentHeadwords")), m_synonyms(new TablePanel("synonyms")),
      m_plot(new Plot("synonymDots")), m_examples(new ReportView("examples", tr("Examples"))),
      m_jobs(makeJobRunner())
{
    m_minCount->setRange(1, 1'000'000);
    m_minCount->setValue(static_cast<int>(ComparisonTables::defaultMinCount));
    m_minCount->setKeyboardTracking(false);

    setContent(
        {labelled(tr("Headword:"), m_search, tr("Any headword of these thesauri.")), spacer(),
         labelled(tr("List by:"), m_metric, tr("How the difference between corpora is measured.")),
         labelled(tr("Least mentions:"), m_minCount,
                  tr("The list keeps headwords with so many mentions in every corpus, since rare "
                     "ones differ by chance."))},
        new Panes(
            "headwordPanes", Qt::Horizontal,
            {{new Panes("headwordTables", Qt::Vertical, {{m_synonyms, 50}, {m_different, 50}}), 61},
             {new Panes("headwordExamples", Qt::Vertical, {{m_plot, 62}, {m_examples, 38}}), 39}}));

    connect(m_search, &QLineEdit::returnPressed, this, &HeadwordPage::lookUp);
    connect(m_metric, &QComboBox::currentIndexChanged, this, &HeadwordPage::listHeadwords);
    connect(m_minCount, &QSpinBox::valueChanged, this, &HeadwordPage::listHeadwords);
    connect(m_different, &TablePanel::itemChosen, this, &HeadwordPage::showHeadword);
    connect(m_synonyms, &TablePanel::itemChosen, this, &HeadwordPage::showExamples);
    connect(m_plot, &Plot::picked, this, [this](const std::vector<Item>& items) {
        if (!items.empty()) {
            m_synonyms->chooseItem(items.front());
        }
    });
}

void HeadwordPage::listHeadwords()
{
    const Table table = ComparisonTables::differentHeadwords(
        comparison(), static_cast<Metric>(m_metric->currentIndex()), m_minCount->value());
    const QString summary =
        table.rowCount > 0 ? tr("Where the corpora differ most.")
                           : tr("No headword has enough mentions and a synonym in every corpus.");
    m_different->setTable(table, comparison()->corpora.size() < 2
                                     ? tr("Add a second corpus to see where they differ.")
                                     : summary);
}

void HeadwordPage::refresh()
{
    listHeadwords();
    if (const auto same = ThesaurusLabels::findHeadword(*comparison(), m_search->text())) {
        showHeadword(*same);
    } else if (m_different->model().rowCount() > 0) {
        m_different->view()->selectRow(0);
    } else {
        showNothing(tr("Type a headword above to see its synonyms."));
    }
}

void HeadwordPage::lookUp()
{
    if (const auto headword = ThesaurusLabels::findHeadword(*comparison(), m_search->text())) {
        showHeadword(*headword);
    } else {
        showNothing(tr("“%1” is not a headword of these thesauri, or it is a stop word.")
                        .arg(m_search->text()));
    }
}

void HeadwordPage::showNothing(const QString& message)
{
    m_jobs->cancel();
    m_plot->showMessage(message);
    m_synonyms->setTable({}, {});
    m_examples->showHtml({});
}

void HeadwordPage::showHeadword(Entry headword)
{
    m_headword = headword;
    const QString label = ThesaurusLabels::label(comparison()->merged, headword);
    m_search->setText(label);
    m_plot->draw(std::bind_front(DotFigures::headword, comparison(), headword));
    m_synonyms->clearFilters();
    m_synonyms->setTable(ComparisonTables::synonyms(comparison(), headword),
                         tr("Synonyms of “%1”.").arg(label), m_plot->figure().name + u'_');
    m_synonyms->view()->selectRow(0);
}

void HeadwordPage::showExamples(Entry synonym)
{
    m_jobs->start({}, [this, compared = comparison(), headword = m_headword,
                       synonym](const Progress& progress) {
        return [this, html = LexicalReport::examplesHtml(*compared, headword, synonym, progress)] {
            m_examples->showHtml(html);
        };
    });
}

} // namespace termfield
