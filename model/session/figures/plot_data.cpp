// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/figures/plot_data.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/io/input_recipe.h"
#include "model/settings/example.h"

namespace termfield {

void failUnknownPlot(const PlotRecipe& recipe)
{
    throw Failure(PlotData::tr("There is no plot called “%1”.").arg(withoutControls(recipe.plot)));
}

DrawnPlot PlotData::draw(const PlotRecipe& recipe, const Progress& progress)
{
    static const std::map<QString, decltype(&drawExplorePlot)> families{
        {u"explore"_s, drawExplorePlot},
        {u"size"_s, drawSizePlot},
        {u"classroom"_s, drawClassroomPlot},
        {u"thesauri"_s, drawThesauriPlot}};
    DrawnPlot plot{recipe};
    try {
        if (!families.contains(recipe.family())) {
            failUnknownPlot(recipe);
        }
        families.at(recipe.family())(plot, *this, progress);
        if (plot.facts.isEmpty() && plot.dataSource.isEmpty()) {
            plot.facts = plot.figure->provenance.simplified();
        }
    } catch (const Failure& failure) {
        const auto figure = std::make_shared<Figure>();
        figure->emptyMessage = failure.message();
        plot.figure = figure;
    }
    return plot;
}

Run PlotData::runFor(const QJsonObject& settings, const Progress& progress)
{
    const QString name = settings[u"run"].toString();
    if (name == exampleRun && !example) {
        AnalysisOptions options;
        options.nameSpace = exampleNamespace;
        example.emplace(loadRecipe(exampleRecipe(), nullptr, progress), options);
    }
    const Run* named =
        name == exampleRun ? &*example : runs.find(name.isEmpty() ? runs.current : name);
    if (!named) {
        throw Failure(name.isEmpty()
                          ? tr("This panel needs an ontology. Open one in Explore.")
                          : tr("There is no run called “%1”. Choose another for this panel.")
                                .arg(withoutControls(name)));
    }
    Run run = *named;
    const auto text = [&](QStringView key) {
        return settings[key].isString() ? std::optional(settings[key].toString().toStdString())
                                        : std::nullopt;
    };
    run.options.nameSpace = text(u"namespace") ? text(u"namespace") : run.options.nameSpace;
    run.options.root = text(u"root");
    return run;
}

std::shared_ptr<const RunResult> PlotData::resultOf(const Run& run, const Progress& progress)
{
    for (const auto& result : results) {
        if (result->run == run) {
            return result;
        }
    }
    return results.emplace_back(analyseRun(run, progress));
}

} // namespace termfield
