// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/model_options.h"

#include "model/settings/keywords.h"
#include "model/settings/option_types.h"

namespace termfield {
namespace {

class ModelOptions
{
    Q_DECLARE_TR_FUNCTIONS(ModelOptions)

public:
    static OptionList ofAnalysis(AnalysisOptions& options);
    static OptionList ofSize(SizeSettings& settings);
};

/// No relation at all is spelled "none".
Option relationsOption(std::vector<std::string>& relations, const OptionNames& names)
{
    const QStringList none(u"none"_s);
    Option option = listOption(relations, names);
    option.values = [&relations, none] {
        return relations.empty() ? none : toQStringList(relations);
    };
    option.setValues = [&relations, none](const QStringList& values) {
        relations = toStdStrings(values == none ? QStringList() : values);
    };
    return option;
}

OptionList ModelOptions::ofAnalysis(AnalysisOptions& options)
{
    using enum PriorKind;
    return {
        textOption(options.nameSpace,
                   {"namespace", "namespace", "NAME", tr("Every namespace by default")}),
        textOption(options.root,
                   {"root", "root", "ID", tr("Analyse only this term and its descendants")}),
        textOption(options.set,
                   {"set", "show-set", "NAME", tr("Give the results of this set, or of the pool")}),
        relationsOption(options.relations,
                        {"relations", "relations", "NAME,...", tr("is_a,part_of by default")}),
        choiceOption(options.prior, {keyword(Uniform), keyword(Annotations), keyword(Classes)},
                     {"prior", "prior", "", tr("How leaves are weighted; uniform by default")}),
        choiceOption(options.model, {keyword(ModelKind::RandomField), keyword(ModelKind::Paper)},
                     {"model", "model", "", tr("random-field by default")}),
        choiceOption(options.adjustment, {u"auto"_s, u"age"_s, u"none"_s},
                     {.key = "adjust",
                      .flag = "adjust",
                      .help = tr("Allow for the age of terms; by default where a tenth are dated"),
                      .label = tr("Allow for age"),
                      .choiceTitles = {tr("Automatic"), tr("Yes"), tr("No")}}),
        numberOption(options.objects, {1, 4e9},
                     {"objects", "objects", "N",
                      tr("The number of objects, unannotated ones included; needed with counts"),
                      tr("Number of objects")}),
        choiceOption(options.objectKind,
                     {u"auto"_s, u"genes"_s, u"diseases"_s, u"papers"_s, u"products"_s},
                     {"objects_are", "objects-are", "",
                      tr("What results call the objects; by default what their format says")}),
        numberOption(options.given.lambda, GivenParameters::lambdaLimits,
                     {"lambda", "lambda", "X", tr("Give λ instead of fitting it")}),
        numberOption(options.given.logZ, GivenParameters::logZLimits,
                     {"log_z", "log-z", "Y", tr("Give log z instead of fitting it")}),
        numberOption(options.given.sigma, GivenParameters::sigmaLimits,
                     {"sigma", "sigma", "S", tr("Give σ instead of fitting it")}),
        numberOption(options.alpha, {1e-300, 1},
                     {"alpha", "alpha", "A", tr("The significance level; 0.05 by default")}),
        numberOption(options.omega, {0, 1e12},
                     {"omega", "omega", "W", tr("The price of complexity in βΩ*; 1 by default"),
                      tr("Price of complexity")}),
        numberOption(options.xmin, {1, 4e9},
                     {"xmin", "xmin", "K", tr("Fit the power law from this count up"),
                      tr("Least count of the power law")},
                     true),
        numberOption(options.bootstrapReplicates, {0, 1e7},
                     {"", "bootstrap", "REPLICATES", tr("Test the power law")}),
    };
}

OptionList ModelOptions::ofSize(SizeSettings& settings)
{
    return {
        numberOption(
            settings.branching, SizeSettings::branchingLimits,
            {"branching", "branching", "B", tr("The children of each term; 2 by default")}),
        numberOption(settings.lambda, SizeSettings::lambdaLimits,
                     {"lambda", "lambda", "X", tr("0 by default")}),
        numberOption(settings.nbar, SizeSettings::nbarLimits,
                     {"nbar", "nbar", "N", tr("Terms per object; 25/7 by default")}),
        numberOption(settings.omega, SizeSettings::omegaLimits,
                     {"omega", "omega", "W", tr("The price of complexity; 1 by default")}),
        numberOption(
            settings.referenceDepth, {0, SizeSettings::maxReferenceDepth},
            {"reference_depth", "reference-depth", "L", tr("Where n̄ sets z; 5 by default")}),
        choiceOption(
            settings.hold, {keyword(Hold::Z), keyword(Hold::Nbar), keyword(Hold::NbarLegendre)},
            {"hold", "hold", "", tr("What stays fixed as the depth varies; z by default")}),
    };
}

} // namespace

OptionList modelOptions(AnalysisOptions& options)
{
    return withDefaults(options, ModelOptions::ofAnalysis);
}

OptionList modelOptionsWithClasses(AnalysisOptions& options, QString& classPath)
{
    OptionList all = modelOptions(options);
    all.insert(
        std::ranges::find(all, "prior", &Option::flag) + 1,
        textOption(classPath, {"", "classes", "FILE",
                               ModelOptions::tr("Each object's leaf, for the classes prior")}));
    return all;
}

OptionList sizeOptions(SizeSettings& settings)
{
    return withDefaults(settings, ModelOptions::ofSize);
}

} // namespace termfield
