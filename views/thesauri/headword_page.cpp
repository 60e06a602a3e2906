// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/headword_page.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/thesauri/score_figures.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/thesaurus/concordance.h"
#include "views/common/panes.h"
#include "views/common/report_view.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>

namespace termfield {
namespace {

QString quoteHtml(const Quote& quote, int spaceBelow)
{
    const auto text = [](const std::string& part) {
        return withoutControls(toQString(part)).toHtmlEscaped();
    };
    return u"<p style='margin:0 0 %5px 0'>%1<b>%2</b>%3 <span class='quiet'>— %4</span></p>"_s.arg(
        text(quote.before), text(quote.mention), text(quote.after), text(quote.document),
        QString::number(spaceBelow));
}

QString examplesHtml(const Comparison& comparison, Entry headword, Entry synonym,
                     const Progress& progress)
{
    const std::array labels{ThesaurusLabels::label(comparison.merged, headword),
                            ThesaurusLabels::label(comparison.merged, synonym)};
    QString html;
    for (std::size_t corpus = 0; corpus < comparison.corpora.size(); ++corpus) {
        const CorpusResult& result = comparison.corpora[corpus];
        if (result.corpus->isImported()) {
            continue;
        }
        const Concordance found = concordanceOf(comparison, corpus, headword, synonym, 2, progress);
        QString counts = HeadwordPage::tr("“%1” %2×, “%3” %4×")
                             .arg(labels[0], countText(result.profile.word(headword).count),
                                  labels[1], countText(result.profile.word(synonym).count));
        if (found.shared.empty()) {
            counts = HeadwordPage::tr("%1, never in the same context").arg(counts);
        }
        html += u"<p style='margin:4px 0 4px 0; background:#18808080'><b>%1:</b> %2</p>"_s.arg(
            ThesaurusLabels::corpusName(comparison, corpus).toHtmlEscaped(),
            counts.toHtmlEscaped());
        for (const auto& [own, other] : found.shared) {
            html += quoteHtml(own, 1) + quoteHtml(other, 9);
        }
        for (const auto* quotes : {&found.ofHeadword, &found.ofSynonym}) {
            for (const Quote& quote : *quotes) {
                html += quoteHtml(quote, 3);
            }
        }
    }
    return html.isEmpty() ? HeadwordPage::tr("Examples need a corpus of text.").toHtmlEscaped()
                          : html;
}

} // namespace

HeadwordPage::HeadwordPage(ThesauriDocument& document)
    : ThesauriPage(document), m_search(new QLineEdit),
      m_metric(makeMetricChooser("headwordMetric", Metric::Manhattan)), m_minCount(new QSpinBox),
      m_different(new TablePanel), m_synonyms(new TablePanel),
      m_plot(Workspace::makePlot("synonymBars")),
      m_examples(new ReportView("examples", tr("Examples"))), m_jobs(makeJobRunner())
{
    m_search->setObjectName("headword");
    m_search->setPlaceholderText(tr("Type a word and press Enter"));
    m_minCount->setObjectName("minCount");
    m_minCount->setRange(1, 1'000'000);
    m_minCount->setValue(static_cast<int>(ComparisonTables::defaultMinCount));
    m_minCount->setKeyboardTracking(false);
    m_different->setObjectName("differentHeadwords");
    m_synonyms->setObjectName("synonyms");

    QBoxLayout* bar = addBar();
    addLabelled(bar, tr("Headword:"), m_search, tr("Any headword of these thesauri."));
    bar->addStretch();
    addLabelled(bar, tr("List by:"), m_metric,
                tr("How the difference between corpora is measured."));
    addLabelled(bar, tr("Least mentions:"), m_minCount,
                tr("The list keeps headwords with so many mentions in every corpus, since rare "
                   "ones differ by chance."));
    addContent(new Panes(
        "headwordPanes", Qt::Horizontal,
        {{new Panes("headwordTables", Qt::Vertical, {{m_synonyms, 50}, {m_different, 50}}), 61},
         {new Panes("headwordExamples", Qt::Vertical, {{m_plot, 50}, {m_examples, 50}}), 39}}));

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
    m_different->setTable(
        ComparisonTables::differentHeadwords(
            comparison(), static_cast<Metric>(m_metric->currentIndex()), m_minCount->value()),
        comparison()->corpora.size() < 2 ? tr("Add a second corpus to see where they differ.")
                                         : tr("Where the corpora differ most."));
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
    m_plot->draw([compared = comparison(), headword](const QLocale&) {
        return ScoreFigures::headword(compared, headword);
    });
    m_synonyms->clearFilters();
    m_synonyms->setTable(ComparisonTables::synonyms(comparison(), headword),
                         tr("Synonyms of “%1”.").arg(label), m_plot->figure().name + u'_');
    m_synonyms->view()->selectRow(0);
}

void HeadwordPage::showExamples(Entry synonym)
{
    m_jobs->start({}, [this, compared = comparison(), headword = m_headword,
                       synonym](const Progress& progress) {
        return [this, html = examplesHtml(*compared, headword, synonym, progress)] {
            m_examples->showHtml(html);
        };
    });
}

} // namespace termfield
