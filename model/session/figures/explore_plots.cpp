// SPDX-License-Identifier: GPL-3.0-only
// The panels that show a run of Explore.
#include "model/core/failure.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/analysis_diff.h"
#include "model/figures/explore/icicle_figures.h"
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
    void offerRuns();
    ExplorePlot entry() const;
    /// The studies of the sets that the settings name, or else the run's own.
    std::vector<const Study*> chosenSets(const Study& study, bool mayBeSeveral);
    Figure comparison(const ExplorePlot& entry, const RunResult& after);
    static QString factsOf(const Analysis& analysis);
    static QString sourceOf(const Inputs& inputs, const Study& study);

    DrawnPlot& m_plot;
    const QJsonObject m_settings;
    PlotData& m_data;
    const Progress& m_progress;
};

void ExplorePanel::offerRuns()
{
    PlotSetting setting{
        u"run"_s, tr("Run"), PlotSetting::Kind::Choice, {{{}, tr("Whichever is open in Explore")}}};
    for (const QString& name : m_data.runs.names()) {
        setting.choices.emplace_back(name, name);
    }
    setting.choices.emplace_back(PlotData::exampleRun.toString(), tr("The example"));
    m_plot.settings.push_back(setting);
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

std::vector<const Study*> ExplorePanel::chosenSets(const Study& study, bool mayBeSeveral)
{
    QStringList names = m_settings[u"sets"].toVariant().toStringList();
    names.removeAll(QString());
    if (!study.pool) {
        return {&study};
    }
    auto all = study.sets;
    all.push_back(study.pool);
    PlotSetting setting{u"sets"_s, mayBeSeveral ? tr("Sets") : tr("Set"),
                        mayBeSeveral ? PlotSetting::Kind::Choices : PlotSetting::Kind::Choice};
    if (!mayBeSeveral) {
        setting.choices.emplace_back(QString(), tr("As in the run"));
    }
    for (const auto& set : all) {
        setting.choices.emplace_back(toQString(set->name()), toQString(set->name()));
    }
    m_plot.settings.push_back(setting);
    std::vector<const Study*> chosen;
    for (const QString& name : names.mid(0, mayBeSeveral ? -1 : 1)) {
        const auto set = std::ranges::find(all, name.toStdString(), &Study::name);
        if (set == all.end()) {
            throw Failure(tr("There is no set called “%1”. Choose another for this panel.")
                              .arg(withoutControls(name)));
        }
        chosen.push_back(set->get());
    }
    return chosen.empty() ? std::vector{&study} : chosen;
}

Figure ExplorePanel::comparison(const ExplorePlot& entry, const RunResult& after)
{
    const Run* run = m_data.runs.find(m_data.runs.baseline);
    if (!run) {
        throw Failure(tr("This panel needs a baseline. Choose one in Explore's Compare panel."));
    }
    Run earlier = *run;
    earlier.options = baselineOptions(after.run.options, run->options, run->inputs->dataset);
    const auto before = m_data.resultOf(earlier, m_progress);
    const auto change = std::make_shared<const AnalysisDiff>(
        compareAnalyses(before->study, before->study.analyses.front(), after.study,
                        after.study.analyses.front(), m_progress));
    m_plot.dataSource += u' ' + tr("Baseline: %1").arg(sourceOf(before->inputs, before->study));
    m_plot.warnings << withoutFolders(before->warnings, before->inputs);
    return entry.figure(
        {change->after, after.inputs, fileLocale(), noNode, change, &before->inputs});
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

QString ExplorePanel::sourceOf(const Inputs& inputs, const Study& study)
{
    const auto named = [](const SourceFile& file, const QString& version) {
        const QString name = QFileInfo(file.name).fileName();
        return withoutControls(version.isEmpty() ? name : tr("%1 (version %2)").arg(name, version));
    };
    QStringList files{named(inputs.ontologyFile, toQString(inputs.dataset.ontology->version()))};
    for (const SourceFile& file : inputs.annotationFiles) {
        files << named(file, file.version);
    }
    const Analysis& analysis = *study.analyses.front();
    return tr("Data: %1. Filters and masks: %2.")
        .arg(files.join(u", "),
             Restrictions::summary(analysis.options, *analysis.ontology, analysis.hasEvidence));
}

Figure ExplorePanel::draw()
{
    offerRuns();
    Run run = m_data.runFor(m_settings, m_progress);
    const bool isOverview = m_plot.recipe.key() == u"overview";
    PlotSetting namespaces{u"namespace"_s, tr("Namespace"), PlotSetting::Kind::Choice};
    for (const QString& name : toQStringList(separateNamespaces(*run.inputs->dataset.ontology))) {
        namespaces.choices.emplace_back(name, name);
    }
    if (isOverview) {
        run.options.nameSpace.reset();
    } else if (!namespaces.choices.empty() || m_settings.contains(u"namespace")) {
        m_plot.settings.push_back(namespaces);
    }
    const auto result = m_data.resultOf(run, m_progress);
    m_plot.warnings = withoutFolders(result->warnings, result->inputs);
    m_plot.dataSource = sourceOf(result->inputs, result->study);
    if (isOverview) {
        return IcicleFigures::ofStudy(*chosenSets(result->study, false).front(), result->inputs,
                                      fileLocale());
    }

    const ExplorePlot plot = entry();
    const Analysis& own = *result->study.analyses.front();
    m_plot.selected =
        own.dag.node(own.ontology->resolve(m_settings[u"term"].toString().toStdString()).term);
    if (plot.subject == ExplorePlot::Subject::Comparison) {
        m_plot.facts = factsOf(own) + u'.';
        return comparison(plot, *result);
    }
    std::vector<Figure> figures;
    QStringList names;
    QStringList facts;
    for (const Study* set : chosenSets(result->study, plot.overlaysSets)) {
        const auto& analysis = set->analyses.front();
        figures.push_back(plot.figure({analysis,
                                       result->inputs,
                                       fileLocale(),
                                       m_plot.selected,
                                       {},
                                       nullptr,
                                       &result->study}));
        names << withoutControls(toQString(set->name()));
        const auto inSet = [&](const QString& text) {
            return result->study.pool ? tr("Set “%1”: %2").arg(names.back(), text) : text;
        };
        if (!figures.back().emptyMessage.isEmpty()) {
            throw Failure(inSet(figures.back().emptyMessage));
        }
        facts << inSet(factsOf(*analysis));
    }
    if (hasNumbers(figures.front().x) || hasNumbers(figures.front().y)) {
        m_plot.facts = facts.join(u". ") + u'.';
    }
    return figures.size() == 1 ? figures.front() : overlaid(figures, names);
}

} // namespace

void drawExplorePlot(DrawnPlot& plot, PlotData& data, const Progress& progress)
{
    plot.figure = std::make_shared<Figure>(ExplorePanel(plot, data, progress).draw());
}

} // namespace termfield
