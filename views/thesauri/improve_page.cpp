// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/improve_page.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/thesauri/score_figures.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/thesaurus/fittest_corpus.h"
#include "views/common/file_dialogs.h"
#include "views/common/panes.h"
#include "views/common/parameter_slider.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QFileInfo>

namespace termfield {

ImprovePage::ImprovePage(ThesauriDocument& document)
    : ThesauriPage(document), m_thesaurus(makeChooser("improvedThesaurus")),
      m_corpus(makeChooser("improvedFor")), m_missing(new TablePanel("missingPairs")),
      m_dead(new TablePanel("deadWeight")), m_plot(new Plot("pruning")),
      m_summary(named(wrappedLabel(), "pruningSummary")), m_jobs(makeJobRunner())
{
    setContent(
        {labelled(tr("Thesaurus:"), m_thesaurus,
                  tr("The one to improve. Its file is never changed.")),
         labelled(tr("For:"), m_corpus,
                  tr("The text that it should suit. For all corpora, their weights are averaged.")),
         {quietLabel(tr("Double-click a row to see its headword in use.")), 1}},
        new Panes("improvePanes", Qt::Horizontal,
                  {{new Panes("improveTables", Qt::Vertical, {{m_missing, 55}, {m_dead, 45}}), 58},
                   {makePruningPane(), 42}}));

    for (const QComboBox* box : {m_thesaurus, m_corpus}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ImprovePage::refresh);
    }
    for (TablePanel* table : {m_missing, m_dead}) {
        connect(table, &TablePanel::itemActivated, this, [this](Entry headword) {
            if (m_suggestions && m_suggestions->comparison == comparison()) {
                Q_EMIT headwordRequested(headword);
            }
        });
    }
}

QWidget* ImprovePage::makePruningPane()
{
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMinimumHeight(5 * fontMetrics().lineSpacing());
    m_controls = new QWidget;
    auto* grid = new QGridLayout(m_controls);
    m_size = new ParameterSlider({"prunedSize",
                                  tr("Pairs to keep"),
                                  tr("The heaviest pairs are kept, and the other scored pairs cut, "
                                     "unless you have protected them in Review."),
                                  {1, 10},
                                  {1, 10},
                                  ParameterSlider::Scale::Log},
                                 grid, [this](double pairs) { prune(pairs); });
    QPushButton* save = pushButton("savePruned", tr("Save Pruned…"),
                                   tr("As a table of pairs, or as a Solr synonym file."), this,
                                   &ImprovePage::savePruned);
    QPushButton* generate =
        pushButton("saveFittestCorpus", tr("Fittest Corpus…"),
                   tr("Save nonsense text that suits this thesaurus perfectly."), this,
                   &ImprovePage::saveFittestCorpus);
    grid->addWidget(m_summary, grid->rowCount(), 0, 1, 3);
    grid->addLayout(hbox({save, spacer(), generate}), grid->rowCount(), 0, 1, 3);
    return widgetOf(vbox({{m_plot, 1}, m_controls}, flush));
}

void ImprovePage::refresh()
{
    offerThesauri(m_thesaurus);
    offerCorpora(m_corpus, tr("All corpora"));
    showSuggestions(nullptr);
    if (!document().study().hasScores()) {
        return;
    }
    const auto corpus = static_cast<std::size_t>(m_corpus->currentIndex());
    m_jobs->start({}, [this, compared = comparison(), thesaurus = m_thesaurus->currentIndex(),
                       corpus](const Progress& progress) {
        const auto suggestions = std::make_shared<const PruningSuggestions>(suggestPruning(
            compared, thesaurus,
            corpus < compared->corpora.size() ? std::optional(corpus) : std::nullopt, progress));
        return [this, suggestions] { showSuggestions(suggestions); };
    });
}

void ImprovePage::showSuggestions(std::shared_ptr<const PruningSuggestions> suggestions)
{
    m_suggestions = std::move(suggestions);
    m_controls->setEnabled(m_suggestions && !m_suggestions->breadths.empty());
    if (!m_suggestions) {
        m_plot->showMessage(document().study().hasScores() ? tr("Weighing its pairs…")
                                                           : inputsNeeded());
        m_missing->setTable({}, {});
        m_dead->setTable({}, {});
        m_summary->clear();
        return;
    }
    constexpr std::size_t mostRows = 20'000;
    const QString prefix = thesaurusFilePrefix(*comparison(), m_suggestions->thesaurus);
    const QString missing = countText(m_suggestions->missing.size());
    QString lacks =
        m_suggestions->missing.size() > mostRows
            ? tr("It lacks %1 pairs that occur. The heaviest %2:").arg(missing, countText(mostRows))
            : tr("Pairs that occur and that it lacks: %1.").arg(missing);
    if (comparison()->thesaurusCount() == 1) {
        lacks =
            tr("These pairs come from other thesauri. Add one, or see the suggestions in Review.");
    }
    m_missing->setTable(ComparisonTables::missingPairs(m_suggestions, mostRows), lacks, prefix);
    m_dead->setTable(
        ComparisonTables::deadWeight(m_suggestions),
        tr("Dead weight, or its pairs that never occur: %1 of %2.")
            .arg(countText(m_suggestions->ranking.size() - m_suggestions->breadths.size()),
                 countText(m_suggestions->ranking.size())),
        prefix);
    m_size->setRange({1, std::max<double>(m_suggestions->ranking.size(), 2)});
    prune(m_suggestions->usedPairs);
}

void ImprovePage::prune(double pairs)
{
    const Pruning pruning(m_suggestions,
                          static_cast<std::size_t>(std::max(std::round(pairs), 1.0)));
    m_keptPairs = pruning.size();
    m_size->setValue(m_keptPairs);
    m_summary->setText(pruning.summary());
    m_plot->draw([suggestions = m_suggestions, pruning](const QLocale& locale) {
        return ScoreFigures::pruning(*suggestions, pruning, locale);
    });
}

void ImprovePage::savePruned()
{
    QList<FileDialogs::FileType> types{{tr("Pairs, tab-separated"), u"tsv"_s},
                                       {tr("Pairs, comma-separated"), u"csv"_s}};
    const ThesaurusFile file = document().study().thesauri[m_suggestions->thesaurus];
    // An ontology's edges are no synonyms. A Solr file comes first, since only that format keeps
    // the kinds of its rules.
    if (comparison()->options.estimator != Estimator::Relations) {
        types.insert(file.thesaurus->solrFile ? 0 : types.size(),
                     {tr("Solr or Elasticsearch synonyms"), u"txt"_s});
    }
    FileDialogs::askToSave(
        this, tr("Save the Pruned Thesaurus"),
        thesaurusFilePrefix(*comparison(), m_suggestions->thesaurus) + u"pruned"_s, types,
        [this, file, rules = DecidedRules(document().decisions(), file.source),
         pruning = Pruning(m_suggestions, m_keptPairs)](const QString& path) {
            FileDialogs::saveInBackground(this, path, [=] {
                return pruning.fileContent(QFileInfo(path).suffix().toLower(),
                                           *latestVersionOf(file), rules.spared);
            });
        });
}

void ImprovePage::saveFittestCorpus()
{
    FileDialogs::askToSave(
        this, tr("Save a Fittest Corpus"),
        thesaurusFilePrefix(*comparison(), m_suggestions->thesaurus) + u"fittest_corpus"_s,
        {{tr("Text"), u"txt"_s}}, [this, suggestions = m_suggestions](const QString& path) {
            FileDialogs::saveInBackground(this, path, [suggestions] {
                constexpr std::size_t pairs = 1000;
                const Comparison& compared = *suggestions->comparison;
                const std::string text =
                    fittestCorpus(compared, suggestions->thesaurus, pairs, compared.options.seed);
                return withoutControls(toQString(text), u"\n").toUtf8();
            });
        });
}

} // namespace termfield
