// SPDX-License-Identifier: GPL-3.0-only
// The panels of the Thesauri workspace. They name their inputs, whose order may change.
#include "model/core/failure.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/thesauri/dot_figures.h"
#include "model/figures/thesauri/overlap_figures.h"
#include "model/figures/thesauri/score_figures.h"
#include "model/results/study_warnings.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/session/figures/plot_data.h"

namespace termfield {
namespace {

class ThesauriPanel
{
    Q_DECLARE_TR_FUNCTIONS(ThesauriPanel)

public:
    ThesauriPanel(DrawnPlot& plot, ComparisonPointer comparison)
        : m_plot(plot), m_comparison(std::move(comparison))
    {
    }
    Figure draw(const Progress& progress);
    /// Writes the panel's part of the caption, once it has its figure.
    void describe();

private:
    QString setting(QStringView key) const
    {
        return std::as_const(m_plot.recipe.settings)[key].toString();
    }
    /// Offers the choices, and returns the index of the one that the settings have.
    std::size_t choose(PlotSetting choice);
    std::size_t chooseInput(const QString& key, const QString& title, const QStringList& names);
    template <typename Values>
    auto chooseAmong(const QString& key, const QString& title, const Values& values)
    {
        PlotSetting choice{key, title, PlotSetting::Kind::Choice};
        for (const auto one : values) {
            choice.choices.emplace_back(QLatin1String(ThesaurusLabels::of(one).key),
                                        ThesaurusLabels::of(one).title);
        }
        return values[choose(choice)];
    }
    std::size_t corpus();
    Metric metric() { return chooseAmong(u"metric"_s, tr("Distance"), allMetrics); }
    Measure measure();
    Entry headword();

    DrawnPlot& m_plot;
    ComparisonPointer m_comparison;
};

std::size_t ThesauriPanel::choose(PlotSetting choice)
{
    const auto& choices = m_plot.settings.emplace_back(std::move(choice)).choices;
    const QString value = setting(m_plot.settings.back().key);
    const auto found = std::ranges::find(choices, value, &std::pair<QString, QString>::first);
    if (found == choices.end()) {
        throw Failure(tr("“%1” is not open in Thesauri. Choose another for this panel.")
                          .arg(withoutControls(value)));
    }
    return found - choices.begin();
}

std::size_t ThesauriPanel::chooseInput(const QString& key, const QString& title,
                                       const QStringList& names)
{
    PlotSetting choice{key, title, PlotSetting::Kind::Choice};
    for (const QString& name : names) {
        choice.choices.emplace_back(name, name);
    }
    return choose(choice);
}

std::size_t ThesauriPanel::corpus()
{
    return chooseInput(u"corpus"_s, tr("Corpus"), ThesaurusLabels::corpusList(*m_comparison));
}

Measure ThesauriPanel::measure()
{
    std::vector<Measure> measures = allMeasures();
    std::erase(measures, Measure::DepthBeta);
    return chooseAmong(u"measure"_s, tr("Measure"), measures);
}

/// The panel's own, or else the one on which the corpora differ most. It offers the next ones too.
Entry ThesauriPanel::headword()
{
    constexpr std::size_t mostOffered = 50;
    std::vector<Entry> offered =
        m_comparison->mostDifferentHeadwords(Metric::Manhattan, ComparisonTables::defaultMinCount);
    if (offered.empty()) {
        offered = m_comparison->mostDifferentHeadwords(Metric::Manhattan, 1);
    }
    const QString own = setting(u"headword");
    PlotSetting& choice = m_plot.settings.emplace_back(
        PlotSetting{u"headword"_s, tr("Headword"), PlotSetting::Kind::Choice});
    choice.choices.emplace_back(own, own.isEmpty() ? tr("The most different") : own);
    for (const Entry entry : offered | std::views::take(mostOffered)) {
        if (const QString label = ThesaurusLabels::label(m_comparison->merged, entry);
            label != own) {
            choice.choices.emplace_back(label, label);
        }
    }
    if (own.isEmpty() && !offered.empty()) {
        return offered.front();
    }
    const auto found = ThesaurusLabels::findHeadword(*m_comparison, own);
    if (!found) {
        throw Failure(own.isEmpty()
                          ? tr("No headword has a synonym in every corpus. Add this panel from the "
                               "Headwords tab of Thesauri.")
                          : tr("No thesaurus has the headword “%1”.").arg(withoutControls(own)));
    }
    return *found;
}

Figure ThesauriPanel::draw(const Progress& progress)
{
    const QString key = m_plot.recipe.key();
    const QLocale locale = fileLocale();
    if (m_comparison->thesaurusCount() == 0) {
        throw Failure(tr("This panel needs a thesaurus. Add one in Thesauri."));
    }
    if (key == u"breadth_and_size") {
        return ScoreFigures::frontier(m_comparison, corpus(), locale);
    }
    if (key == u"precision_and_recall") {
        return ScoreFigures::precisionRecall(m_comparison, corpus(), locale);
    }
    if (key == u"overlaps_of_pairs" || key == u"overlaps_of_headwords") {
        return OverlapFigures::overlaps(m_comparison, key == u"overlaps_of_pairs", locale);
    }
    if (key == u"corpus_tree") {
        return OverlapFigures::corpusTree(*m_comparison, metric());
    }
    if (key == u"distance_matrix") {
        return OverlapFigures::distanceMatrix(*m_comparison, metric(), locale);
    }
    if (key == u"headword") {
        return DotFigures::headword(m_comparison, headword(), locale);
    }
    if (key == u"measure") {
        return DotFigures::measure(m_comparison, measure(), locale);
    }
    if (key != u"pruning") {
        failUnknownPlot(m_plot.recipe);
    }
    const std::size_t pruned =
        chooseInput(u"thesaurus"_s, tr("Thesaurus"), ThesaurusLabels::thesaurusList(*m_comparison));
    const auto suggestions = std::make_shared<const PruningSuggestions>(suggestPruning(
        m_comparison, pruned, setting(u"corpus").isEmpty() ? std::nullopt : std::optional(corpus()),
        progress));
    const int pairs = std::max(m_plot.recipe.settings.value(u"pairs").toInt(), 1);
    return ScoreFigures::pruning(*suggestions, Pruning(suggestions, pairs), locale);
}

void ThesauriPanel::describe()
{
    const ScoringOptions& options = m_comparison->options;
    const auto isErrorBar = [](const Curve& link) {
        return link.style.series.startsWith(u"corpus ") ||
               link.style.series.startsWith(u"thesaurus ");
    };
    if (std::ranges::any_of(m_plot.figure->links, isErrorBar)) {
        m_plot.facts = tr("Error bars are 95% intervals from %1 resamples of each corpus.")
                           .arg(countText(options.replicates, fileLocale()));
    }
    QStringList sentences{tr("Thesauri: %1. Corpora: %2. Weights of the pairs: %3.")
                              .arg(ThesaurusLabels::thesaurusNames(*m_comparison, ~0U),
                                   ThesaurusLabels::corpusList(*m_comparison).join(u", "),
                                   ThesaurusLabels::of(options.estimator).title)};
    if (!options.stopWords.empty()) {
        sentences << tr("Stop words are left out of the thesauri.");
    }
    if (!options.stemming.empty()) {
        sentences << tr("Words are reduced to their stems.");
    }
    m_plot.dataSource = sentences.join(u' ');
}

} // namespace

void drawThesauriPlot(DrawnPlot& plot, PlotData& data, const Progress& progress)
{
    ThesauriPanel panel(plot, data.thesauri->comparison);
    plot.figure = std::make_shared<Figure>(panel.draw(progress));
    panel.describe();
    plot.warnings = withoutFolders(data.thesauri->warnings, data.thesauri->request.paths());
}

} // namespace termfield
