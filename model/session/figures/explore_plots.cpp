// SPDX-License-Identifier: GPL-3.0-only
// The panels that show a run of Explore.
#include "model/core/failure.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/analysis_diff.h"
#include "model/figures/explore/icicle_figures.h"
#include "model/figures/figure_table.h"
#include "model/figures/sheet/axis_scales.h"
#include "model/figures/sheet/layers.h"
#include "model/figures/sheet/paper_figures.h"
#include "model/results/sentences.h"
#include "model/results/study_warnings.h"
#include "model/session/figures/plot_data.h"
#include "model/settings/restrictions.h"

#include <QFileInfo>

namespace termfield {
namespace {

class ExplorePanel
{
    Q_DECLARE_TR_FUNCTIONS(ExplorePanel)

public:
    ExplorePanel(DrawnPlot& plot, PlotData& data, const Progress& progress)
        : m_plot(plot), m_settings(plot.recipe.settings), m_data(data), m_progress(progress)
    {
    }
    Figure draw();

private:
    ExplorePlot entry() const;
    const Run& baseline();
    Figure comparison(const ExplorePlot& entry, const Run& baseline, const RunResult& after,
                      const Study& set);
    /// The plot for one set, whose facts and curves it adds to the caption.
    Figure ofSet(const ExplorePlot& entry, const RunResult& result, const Study& set);
    /// Adds the files, the filters and the warnings of these sets, and of no others.
    void describe(const RunResult& result, const std::vector<const Study*>& sets,
                  const QString& format);
    static QString inSet(const RunResult& result, const Study& set, const QString& text);
    static QString factsOf(const Analysis& analysis);

    DrawnPlot& m_plot;
    const QJsonObject m_settings;
    PlotData& m_data;
    const Progress& m_progress;
};

/// The inputs with only those annotation files from which these sets have rows.
Inputs inputsOfSets(Inputs inputs, const std::vector<const Study*>& sets)
{
    const std::vector<SourceFile> all = inputs.annotationFiles;
    std::erase_if(inputs.annotationFiles, [&](const SourceFile& file) {
        return std::ranges::none_of(sets, [&](const Study* set) {
            const QString name = toQString(set->name());
            const bool hasDefaultFiles =
                std::ranges::count(all, name, &SourceFile::set) == 0 ||
                std::ranges::any_of(set->dataset.sets, &NamedSet::isDefault);
            return set->dataset.sets.size() > 1 || file.set == name ||
                   (file.set.isEmpty() && hasDefaultFiles);
        });
    });
    return inputs;
}

ExplorePlot ExplorePanel::entry() const
{
    std::vector<ExplorePlot> plots = explorePlots();
    plots.push_back(
        {.key = u"top"_s,
         .title = {},
         .help = {},
         .draw =
             [](const PlotSource& source) { return PaperFigures::topOfOntology(*source.analysis); },
         .subject = ExplorePlot::Subject::Ontology});
    const auto found = std::ranges::find(plots, m_plot.recipe.key(), &ExplorePlot::key);
    if (found == plots.end()) {
        failUnknownPlot(m_plot.recipe);
    }
    return *found;
}

const Run& ExplorePanel::baseline()
{
    PlotSetting setting{u"baseline"_s, tr("Baseline"), PlotSetting::Kind::Choice};
    for (const QString& name : m_data.runs.names()) {
        setting.choices.emplace_back(name, name);
    }
    m_plot.settings.push_back(setting);
    const Run* run = m_data.runs.find(m_settings[u"baseline"].toString());
    if (!run) {
        throw Failure(tr("This panel needs a baseline. Choose one of the runs."));
    }
    if (const QString own = m_settings[u"run"].toString();
        run == m_data.runs.find(own.isEmpty() ? m_data.runs.current : own)) {
        throw Failure(tr("A run cannot be its own baseline. Choose another for this panel."));
    }
    return *run;
}

Figure ExplorePanel::comparison(const ExplorePlot& entry, const Run& baseline,
                                const RunResult& after, const Study& set)
{
    AnalysisOptions options = after.run.options;
    if (after.study.pool) {
        options.set = set.name();
    }
    Run earlier = baseline;
    earlier.options = baselineOptions(options, baseline.options, baseline.inputs->dataset);
    const auto before = m_data.resultOf(earlier, m_progress);
    const Study later = after.study.seenFrom(set);
    const auto change = std::make_shared<const AnalysisDiff>(explainingErrors(before->inputs, [&] {
        return compareAnalyses(before->study, before->study.analyses.front(), later,
                               later.analyses.front(), m_progress);
    }));
    m_plot.facts = inSet(after, set, factsOf(*set.analyses.front())) + u'.';
    const QStringList own = std::exchange(m_plot.warnings, {});
    describe(*before, {&before->study}, tr("Baseline: %1. Its filters and masks: %2."));
    for (const QString& warning : std::exchange(m_plot.warnings, own)) {
        m_plot.warnings << tr("Baseline: %1").arg(warning);
    }
    return entry.figure(
        {change->after, after.inputs, fileLocale(), noNode, change, &before->inputs});
}

QString ExplorePanel::inSet(const RunResult& result, const Study& set, const QString& text)
{
    return result.study.pool ? tr("Set “%1”: %2").arg(withoutControls(toQString(set.name())), text)
                             : text;
}

QString ExplorePanel::factsOf(const Analysis& analysis)
{
    const QLocale locale = fileLocale();
    QString facts = tr("n = %1 terms").arg(countText(analysis.dag.size(), locale));
    if (analysis.usage.annotations() > 0) {
        facts = tr("%1, of which %2 are used, in %3 annotations of %4 objects")
                    .arg(facts, countText(analysis.usedTerms(), locale),
                         countText(analysis.usage.annotations(), locale),
                         countText(analysis.objects, locale));
    }
    return analysis.fit()
               ? tr("%1. Fit, with 95% intervals: %2")
                     .arg(facts,
                          Sentences::fitLine(analysis, nullptr, locale).split(u"   "_s).join(u"; "))
               : facts;
}

void ExplorePanel::describe(const RunResult& result, const std::vector<const Study*>& sets,
                            const QString& format)
{
    const Inputs inputs = inputsOfSets(result.inputs, sets);
    const auto named = [](const SourceFile& file, const QString& version) {
        const QString name = QFileInfo(file.name).fileName();
        return withoutControls(version.isEmpty() ? name : tr("%1 (version %2)").arg(name, version));
    };
    QStringList files{named(inputs.ontologyFile, toQString(inputs.dataset.ontology->version()))};
    for (const SourceFile& file : inputs.annotationFiles) {
        files << named(file, file.version);
    }
    const Analysis& first = *sets.front()->analyses.front();
    const bool hasEvidence = std::ranges::any_of(
        sets, [](const Study* set) { return set->analyses.front()->hasEvidence; });
    m_plot.dataSource +=
        (m_plot.dataSource.isEmpty() ? u""_s : u"\n"_s) +
        format.arg(files.join(u", "),
                   Restrictions::summary(first.options, *first.ontology, hasEvidence));

    const auto warningsOf = [&](Study set) {
        set.sets.clear();
        set.pool.reset();
        return exportedWarnings(inputs, set);
    };
    for (const Study* set : sets) {
        for (const QString& warning : warningsOf(*set)) {
            const bool isOfAll = std::ranges::all_of(result.study.sets, [&](const auto& other) {
                return warningsOf(*other).contains(warning);
            });
            m_plot.warnings << (isOfAll ? warning : inSet(result, *set, warning));
        }
    }
    m_plot.warnings.removeDuplicates();
}

Figure ExplorePanel::ofSet(const ExplorePlot& entry, const RunResult& result, const Study& set)
{
    Study study = set;
    study.sets = result.study.sets;
    study.pool = result.study.pool;
    Figure figure = entry.figure(
        {set.analyses.front(), result.inputs, fileLocale(), m_plot.selected, {}, nullptr, &study});
    if (!figure.emptyMessage.isEmpty()) {
        throw Failure(inSet(result, set, figure.emptyMessage));
    }
    if (hasNumbers(figure.x) || hasNumbers(figure.y)) {
        m_plot.facts += inSet(result, set, factsOf(*set.analyses.front())) + u".\n"_s;
    }
    // The line of a distribution is a fit of its own, which the model's does not give.
    for (KeyEntry line : figure.key) {
        if (line.line && (entry.overlaysSets || entry.key == u"leaves")) {
            const QString text = plainTextOf(line.labelHtml.replace(u"<sub>"_s, u"_<sub>"_s));
            m_plot.curves += inSet(result, set, text) + u". "_s;
        }
    }
    if (entry.overlaysSets && result.study.pool) {
        assignToSet(figure, toQString(set.name()));
    }
    return figure;
}

Figure ExplorePanel::draw()
{
    const QString format = tr("Data: %1. Filters and masks: %2.");
    const auto result = m_data.resultOf(m_data.runFor(m_plot, m_progress), m_progress);
    const Study& study = result->study;
    if (m_plot.recipe.key() == u"overview") {
        const auto sets = chosenSets(m_plot, study, false);
        describe(*result, sets, format);
        return IcicleFigures::ofStudy(*sets.front(), result->inputs, fileLocale());
    }

    const ExplorePlot plot = entry();
    const Analysis& own = *study.analyses.front();
    m_plot.selected =
        own.dag.node(own.ontology->resolve(m_settings[u"term"].toString().toStdString()).term);
    if (plot.key == u"sets") {
        // It shows every set, and so offers no choice.
        std::vector<const Study*> all;
        std::ranges::transform(study.sets, std::back_inserter(all),
                               [](const auto& set) { return set.get(); });
        describe(*result, all.empty() ? std::vector{&study} : all, format);
        return ofSet(plot, *result, study.whole());
    }
    const auto sets = chosenSets(m_plot, study, plot.overlaysSets);
    describe(*result, sets, format);
    if (plot.subject == ExplorePlot::Subject::Comparison) {
        return comparison(plot, baseline(), *result, *sets.front());
    }
    std::vector<Figure> figures;
    QStringList names;
    for (const Study* set : sets) {
        figures.push_back(ofSet(plot, *result, *set));
        names << withoutControls(toQString(set->name()));
    }
    return figures.size() == 1 ? figures.front() : overlaid(figures, names);
}

} // namespace

void drawExplorePlot(DrawnPlot& plot, PlotData& data, const Progress& progress)
{
    plot.figure = std::make_shared<Figure>(ExplorePanel(plot, data, progress).draw());
}

} // namespace termfield
