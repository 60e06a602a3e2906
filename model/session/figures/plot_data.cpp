// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/figures/plot_data.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/io/input_recipe.h"
#include "model/settings/example.h"

#include <QJsonArray>

namespace termfield {

void failUnknownPlot(const PlotRecipe& recipe)
{
    throw Failure(PlotData::tr("There is no plot called “%1”.").arg(withoutControls(recipe.plot)));
}

QJsonObject runSettings(const QString& run, const Study& study)
{
    QJsonObject settings = scopeSettings(*study.analyses.front());
    settings.insert(u"run", run);
    if (study.pool) {
        settings.insert(u"sets", QJsonArray{toQString(study.name())});
    }
    return settings;
}

QStringList runsOf(const PlotRecipe& recipe)
{
    QStringList names;
    if (recipe.family() == u"explore" || showsOpenOntology(recipe)) {
        names << recipe.settings[u"run"].toString();
    }
    if (const QString baseline = recipe.settings[u"baseline"].toString(); !baseline.isEmpty()) {
        names << baseline;
    }
    return names;
}

std::vector<const Study*> chosenSets(DrawnPlot& plot, const Study& study, bool mayBeSeveral)
{
    QStringList names = plot.recipe.settings.value(u"sets").toVariant().toStringList();
    names.removeAll(QString());
    if (!study.pool && names.isEmpty()) {
        return {&study};
    }
    std::vector<const Study*> all;
    std::ranges::transform(study.sets, std::back_inserter(all),
                           [](auto& set) { return set.get(); });
    all.push_back(&study.whole());
    PlotSetting setting{u"sets"_s,
                        PlotData::tr("Set"),
                        PlotSetting::Kind::Choice,
                        {{{}, PlotData::tr("As in the run")}}};
    if (mayBeSeveral && study.pool) {
        setting = {u"sets"_s, PlotData::tr("Sets"), PlotSetting::Kind::Choices};
        setting.usual = toQString(study.name());
    }
    for (const Study* set : all) {
        if (const QString name = toQString(set->name()); !name.isEmpty()) {
            setting.choices.emplace_back(name, name);
        }
    }
    plot.settings.push_back(setting);
    std::vector<const Study*> chosen;
    for (const QString& name : names.mid(0, mayBeSeveral ? -1 : 1)) {
        const auto set = std::ranges::find(all, name.toStdString(), &Study::name);
        if (set == all.end()) {
            throw Failure(
                PlotData::tr("There is no set called “%1”. Choose another for this panel.")
                    .arg(withoutControls(name)));
        }
        chosen.push_back(*set);
    }
    return chosen.empty() ? std::vector{&study} : chosen;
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
            plot.facts = plot.figure->provenance.simplified().replace(u"= -"_s, u"= −"_s);
        }
    } catch (const Failure& failure) {
        const auto figure = std::make_shared<Figure>();
        figure->emptyMessage = failure.message();
        plot.figure = figure;
    }
    return plot;
}

Run PlotData::runFor(DrawnPlot& plot, const Progress& progress)
{
    PlotSetting choice{
        u"run"_s, tr("Run"), PlotSetting::Kind::Choice, {{{}, tr("Whichever is open in Explore")}}};
    for (const QString& one : runs.names()) {
        choice.choices.emplace_back(one, one);
    }
    choice.choices.emplace_back(exampleRun.toString(), tr("The example"));
    plot.settings.push_back(choice);

    const QJsonObject& settings = plot.recipe.settings;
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
    if (run.inputs->truth) {
        plot.warnings << tr("A project does not keep a simulated sample, so export the panels that "
                            "show one before you close it.");
    }

    choice = {u"namespace"_s, tr("Namespace"), PlotSetting::Kind::Choice};
    choice.usual = toQString(run.options.nameSpace.value_or(""));
    for (const QString& one : toQStringList(separateNamespaces(*run.inputs->dataset.ontology))) {
        choice.choices.emplace_back(one, one);
    }
    if (plot.recipe.plot == u"explore/overview") {
        run.options.nameSpace.reset();
    } else if (!choice.choices.empty() || settings.contains(u"namespace")) {
        plot.settings.push_back(choice);
    }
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
