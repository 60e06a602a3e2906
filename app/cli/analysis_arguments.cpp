// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/analysis_arguments.h"

#include "model/core/strings.h"
#include "model/io/ontology_file.h"
#include "model/settings/example.h"

namespace termfield {

void AnalysisArguments::declareFiles(CLI::App& command)
{
    auto* files = command.add_option(
        "files", m_files, tr("An ontology and its annotations, in any order").toStdString());
    files->type_name("FILE");
    command
        .add_flag("--example", m_example,
                  tr("Use the built-in GO and human annotations").toStdString())
        ->excludes(files);
}

void AnalysisArguments::declare(CLI::App& command)
{
    addOption(command, "--namespace", m_options.nameSpace, "NAME",
              tr("Every namespace by default"));
    addOption(command, "--root", m_options.root, "ID",
              tr("Analyse only this term and its descendants"));
    addOption(command, "--relations", m_options.relations, "NAME,...",
              tr("is_a,part_of by default"))
        ->delimiter(',');
    addOption(command, "--prior", m_prior, "", tr("How leaves are weighted; uniform by default"))
        ->check(CLI::IsMember({"uniform", "annotations", "classes"}));
    addOption(command, "--classes", m_classes, "FILE",
              tr("Each object's leaf, for the classes prior"));
    addOption(command, "--model", m_model, "", tr("random-field by default"))
        ->check(CLI::IsMember({"random-field", "paper"}));
    addOption(command, "--objects", m_options.objects, "N",
              tr("The number of objects, unannotated ones included; needed with counts"))
        ->check(between({1, 4e9}));
    addOption(command, "--lambda", m_options.given.lambda, "X", tr("Give λ instead of fitting it"))
        ->check(between(GivenParameters::lambdaLimits));
    addOption(command, "--log-z", m_options.given.logZ, "Y", tr("Give log z instead of fitting it"))
        ->check(between(GivenParameters::logZLimits));
    addOption(command, "--sigma", m_options.given.sigma, "S", tr("Give σ instead of fitting it"))
        ->check(between(GivenParameters::sigmaLimits));
    addOption(command, "--alpha", m_options.alpha, "A",
              tr("The significance level; 0.05 by default"))
        ->check(between({1e-300, 1}));
    addOption(command, "--omega", m_options.omega, "W",
              tr("The price of complexity in βΩ*; 1 by default"))
        ->check(between({0, 1e12}));
    addOption(command, "--xmin", m_xmin, "K", tr("Fit the power law from this count up"))
        ->check(between({1, 4e9}));
    addOption(command, "--bootstrap", m_options.bootstrapReplicates, "REPLICATES",
              tr("Test the power law"))
        ->check(between({0, 1e7}));
    m_filters.declare(command);
    addReadingOptions(command, m_reading);
    QStringList ontologyFormats = formatNames();
    QStringList annotationFormats = formatNames();
    ontologyFormats.removeIf(
        [](const QString& name) { return !isOntologyFormat(*formatNamed(name)); });
    annotationFormats.removeIf([&](const QString& name) { return ontologyFormats.contains(name); });
    addOption(command, "--ontology-as", m_ontologyFormat, "", tr("The format of the first file"))
        ->check(CLI::IsMember(toStdStrings(ontologyFormats)))
        ->group(command.get_option("--import")->get_group());
    addOption(command, "--annotations-as", m_annotationFormat, "", tr("The format of the others"))
        ->check(CLI::IsMember(toStdStrings(annotationFormats)))
        ->group(command.get_option("--import")->get_group());
}

void AnalysisArguments::checkUsage() const
{
    if (m_prior == "classes" && !m_classes) {
        throw UsageError(tr("--prior classes needs --classes."));
    }
    if (m_classes && !m_prior.empty() && m_prior != "classes") {
        throw UsageError(tr("--classes is used only by --prior classes."));
    }
    if (m_classes && m_options.objects) {
        throw UsageError(
            tr("--objects cannot be given with --classes, whose table sets that number."));
    }
    if (m_model == "paper" && m_options.given.sigma.value_or(0) != 0) {
        throw UsageError(tr("--sigma cannot be given with --model paper, in which σ is 0."));
    }
}

QStringList AnalysisArguments::paths() const
{
    if (!m_example && m_files.size() < 2) {
        throw UsageError(tr("Give an ontology and at least one annotation file, or --example. "
                            "“termfield inspect” describes an ontology alone."));
    }
    return m_example ? examplePaths() : toPaths(m_files);
}

InputRecipe AnalysisArguments::recipeFor(const QStringList& paths) const
{
    ReadingChoices choices = m_reading.choicesFor(paths);
    choices.objects = m_options.objects;
    for (auto& [path, file] : choices.files) {
        file.format =
            formatNamed(toQString(path == paths.front() ? m_ontologyFormat : m_annotationFormat));
    }
    return {paths, choices, m_classes ? toPaths({*m_classes}).front() : QString()};
}

InputRecipe AnalysisArguments::filteredRecipeFor(const QStringList& paths) const
{
    InputRecipe recipe = recipeFor(paths);
    RowFilter filter;
    m_filters.applyTo(filter);
    if (filter != RowFilter()) {
        recipe.choices.streamingFilter = filter;
    }
    return recipe;
}

Inputs AnalysisArguments::read(const InputRecipe& recipe, bool withChecksums,
                               const Progress& progress) const
{
    Inputs inputs = withChecksums ? loadRecipe(recipe, nullptr, progress)
                                  : loadInputs(recipe.paths, nullptr, progress, recipe.choices);
    const auto isTable = [](const SourceFile& file) {
        return file.question && !file.question->roles.empty();
    };
    if (!m_reading.columns.empty() && !isTable(inputs.ontologyFile) &&
        std::ranges::none_of(inputs.annotationFiles, isTable)) {
        throw UsageError(tr("--columns is for tables, but these files have fixed columns. Add "
                            "--annotations-as table to read them as tables."));
    }
    return m_classes && !withChecksums ? withClasses(std::move(inputs), recipe.classPath) : inputs;
}

AnalysisOptions AnalysisArguments::options(const CommonOptions& common,
                                           const std::vector<const Ontology*>& ontologies) const
{
    AnalysisOptions options = m_options;
    if (m_classes) {
        options.prior = PriorKind::Classes;
    } else if (m_prior == "annotations") {
        options.prior = PriorKind::Annotations;
    }
    options.model = m_model == "paper" ? ModelKind::Paper : ModelKind::RandomField;
    if (options.relations == std::vector<std::string>{"none"}) {
        options.relations.clear();
    }
    m_filters.applyTo(options, ontologies);
    options.xmin = m_xmin;
    options.seed = common.seed;
    options.threads = common.threads;
    return options;
}

} // namespace termfield
