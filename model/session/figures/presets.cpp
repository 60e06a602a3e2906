// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/figures/presets.h"

#include "model/core/json_values.h"
#include "model/figures/size/size_figures.h"
#include "model/figures/thesauri/dot_figures.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/session/figures/plot_data.h"
#include "model/session/project/project_format.h"
#include "model/settings/example.h"

#include <QJsonArray>

namespace termfield {
namespace {

struct Presets {
    Q_DECLARE_TR_FUNCTIONS(Presets)
};

/// A plot of Optimal size with the usual settings, but for these.
PlotRecipe sizeRecipe(const QString& key,
                      std::initializer_list<std::pair<const char*, QJsonValue>> changes)
{
    return {u"size/"_s + key,
            jsonObject(changes, projectJson({}).value(u"optimal_size").toObject())};
}

SheetPanel insetOf(PlotRecipe recipe, const QRectF& box)
{
    return {.recipe = std::move(recipe),
            .legend = LegendPlace::None,
            .inset = box,
            .showsUsualLabels = false};
}

std::vector<SheetPanel> zipfAndTop(const QJsonObject& data)
{
    return {{{u"explore/zipf"_s, data}}, {{u"explore/top"_s, data}}};
}

std::vector<SheetPanel> treeAndLattice(const QJsonObject& /*data*/)
{
    const QJsonObject gas =
        jsonObject({{"sweeps", 20}}, projectJson({}).value(u"classroom").toObject());
    return {{{u"classroom/tree-of-classes"_s, gas}}, {{u"classroom/lattice-of-classes"_s, gas}}};
}

std::vector<SheetPanel> leavesAndUse(const QJsonObject& data)
{
    SheetPanel regular =
        insetOf(sizeRecipe(u"regular-leaves"_s, {{"reference_depth", 20}}), {0.55, 0, 0.45, 0.45});
    regular.title = u"$b = 2$, $L = 20$"_s;
    regular.x.title = regular.y.title = u" "_s;
    return {{{u"explore/leaves"_s, data}}, regular, {{u"explore/usage"_s, data}}};
}

std::vector<SheetPanel> optimalDepth(const QJsonObject& /*data*/)
{
    QJsonArray efforts;
    std::ranges::copy(SizeFigures::usualEfforts, std::back_inserter(efforts));
    return {{.recipe = sizeRecipe(u"staircase"_s,
                                  {{"pinned_lambdas", QJsonArray{-1, -0.2, 0}}, {"lambda", 0.5}}),
             .showsUsualLabels = false},
            {.recipe = sizeRecipe(u"fixed-information"_s, {{"efforts", efforts}}),
             .showsUsualLabels = false}};
}

std::vector<SheetPanel> approximationError(const QJsonObject& /*data*/)
{
    std::vector<SheetPanel> panels;
    for (const QString& hold : {u"nbar"_s, u"z"_s}) {
        const auto recipe = [&](const QString& key) {
            return sizeRecipe(key, {{"hold", hold},
                                    {"log_objects", std::log(1000)},
                                    {"lambda", 1.5},
                                    {"pinned_lambdas", QJsonArray{-2, -1, -0.5}}});
        };
        panels.push_back(
            {.recipe = recipe(u"approximation-error"_s),
             .title = hold == u"z" ? Presets::tr("$z$ held") : Presets::tr("$\\bar{n}$ held"),
             .showsUsualLabels = false});
        panels.push_back(insetOf(recipe(u"free-energy"_s), {0.36, 0.52, 0.64, 0.47}));
        panels.back().x.title = u"$L$"_s;
    }
    return panels;
}

std::vector<SheetPanel> oneHeadword(const QJsonObject& /*data*/)
{
    return {{{u"thesauri/headword"_s, jsonObject({{"headword", QString()}})}}};
}

std::vector<SheetPanel> smallMultiples(const QJsonObject& /*data*/)
{
    std::vector<SheetPanel> panels;
    for (const Measure measure : DotFigures::multiples) {
        const QLatin1String key(ThesaurusLabels::of(measure).key);
        panels.push_back({{u"thesauri/measure"_s, jsonObject({{"measure", key}})}});
    }
    return panels;
}

} // namespace

QJsonObject exampleSettings()
{
    return jsonObject(
        {{"run", PlotData::exampleRun.toString()}, {"namespace", QLatin1String(exampleNamespace)}});
}

std::vector<Preset> presets()
{
    return {
        {u"hoyle-1"_s, Presets::tr("Fig. 1: Zipf plot and the top of the ontology"), zipfAndTop},
        {u"hoyle-2"_s, Presets::tr("Fig. 2: Tree and lattice"), treeAndLattice},
        {u"hoyle-3"_s, Presets::tr("Fig. 3: Leaf descendants and use"), leavesAndUse},
        {u"hoyle-4"_s, Presets::tr("Fig. 4: Optimal depth and fixed effort"), optimalDepth},
        {u"hoyle-a5"_s, Presets::tr("Fig. A.5: Error of the closed form"), approximationError},
        {u"yao-headword"_s, Presets::tr("One headword's substitutes"), oneHeadword},
        {u"yao-measures"_s, Presets::tr("Measures over thesauri and corpora"), smallMultiples, 2}};
}

} // namespace termfield
