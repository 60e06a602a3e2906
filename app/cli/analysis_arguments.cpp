// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/analysis_arguments.h"

#include "model/io/list_files.h"
#include "model/settings/example.h"
#include "model/settings/filter_options.h"
#include "model/settings/model_options.h"
#include "model/settings/set_options.h"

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
    auto [unused, classPath] = model();
    m_options.declare(command, modelOptionsWithClasses(unused, classPath));
    m_options.declare(command, filterOptions(unused), tr("Filters and masks"));
    SetChoices sets;
    m_options.declare(command, setOptions(sets), tr("Sets and taxa"));
    m_reading.declare(command, true);
}

std::pair<AnalysisOptions, QString> AnalysisArguments::model() const
{
    AnalysisOptions options;
    QString classPath;
    m_options.applyTo(modelOptionsWithClasses(options, classPath));
    if (!classPath.isEmpty() && !m_options.given().contains("prior")) {
        options.prior = PriorKind::Classes;
    }
    return {options, classPath};
}

void AnalysisArguments::checkUsage() const
{
    const auto [options, classPath] = model();
    if (options.prior == PriorKind::Classes && classPath.isEmpty()) {
        throw UsageError(tr("--prior classes needs --classes."));
    }
    if (!classPath.isEmpty() && options.prior != PriorKind::Classes) {
        throw UsageError(tr("--classes is used only by --prior classes."));
    }
    if (!classPath.isEmpty() && options.objects) {
        throw UsageError(
            tr("--objects cannot be given with --classes, whose table sets that number."));
    }
    if (options.model == ModelKind::Paper && options.given.sigma.value_or(0) != 0) {
        throw UsageError(tr("--sigma cannot be given with --model paper, in which σ is 0."));
    }
}

QStringList AnalysisArguments::paths() const
{
    const SetChoices named = sets();
    if (!m_example && m_files.size() < (named.files.empty() ? 2U : 1U)) {
        throw UsageError(tr("Give an ontology and at least one annotation file, or --example. "
                            "“termfield inspect” describes an ontology alone."));
    }
    QStringList paths = m_example ? examplePaths() : toPaths(m_files);
    m_reading.checkInputs(paths, named);
    return paths;
}

SetChoices AnalysisArguments::sets(const OptionArguments& side) const
{
    SetChoices chosen;
    m_options.applyTo(setOptions(chosen));
    side.applyTo(setOptions(chosen));
    chosen.files.insert(chosen.files.begin(), m_example ? 1 : 0, exampleSet());
    return chosen;
}

InputRecipe AnalysisArguments::recipeFor(const QStringList& paths,
                                         const OptionArguments& side) const
{
    const auto [options, classPath] = model();
    InputRecipe recipe{paths, m_reading.choicesFor(paths, sets(side), side), classPath};
    recipe.choices.objects = options.objects;
    return recipe;
}

InputRecipe AnalysisArguments::filteredRecipeFor(const QStringList& paths) const
{
    InputRecipe recipe = recipeFor(paths);
    if (filtered().filter != RowFilter()) {
        recipe.choices.streamingFilter = filtered().filter;
    }
    return recipe;
}

RowFilter AnalysisArguments::filterOf(const OptionArguments& side) const
{
    AnalysisOptions options = filtered();
    applyFilters(side, options);
    return options.filter;
}

Inputs AnalysisArguments::read(const InputRecipe& recipe, bool withChecksums,
                               const Progress& progress) const
{
    Inputs inputs = withChecksums ? loadRecipe(recipe, nullptr, progress)
                                  : loadInputs(recipe.paths, nullptr, progress, recipe.choices);
    const auto isTable = [](const SourceFile& file) {
        return file.question && !file.question->roles.empty();
    };
    if (m_reading.choosesColumns() && !isTable(inputs.ontologyFile) &&
        std::ranges::none_of(inputs.annotationFiles, isTable)) {
        throw UsageError(tr("--columns is for tables, but these files have fixed columns. Add "
                            "--annotations-as table to read them as tables."));
    }
    return recipe.classPath.isEmpty() || withChecksums
               ? inputs
               : withClasses(std::move(inputs), recipe.classPath);
}

void AnalysisArguments::applyFilters(const OptionArguments& arguments, AnalysisOptions& options)
{
    const auto& given = arguments.given();
    if (given.contains("mask") && given.contains("mask-list") &&
        !QStringList{u"default"_s, u"none"_s}.contains(given.at("mask").front())) {
        throw UsageError(tr("Give one list of terms: --mask FILE replaces the default masks, and "
                            "--mask-list adds to them."));
    }
    arguments.applyTo(filterOptions(options));
    if (options.filter.until != 0 && options.filter.since > options.filter.until) {
        throw UsageError(tr("--since is later than --until."));
    }
}

const AnalysisOptions& AnalysisArguments::filtered() const
{
    if (!m_filtered) {
        applyFilters(m_options, m_filtered.emplace(model().first));
    }
    return *m_filtered;
}

void AnalysisArguments::checkNames(const AnalysisOptions& options,
                                   const std::vector<const Ontology*>& ontologies)
{
    AnalysisOptions known = options;
    const UnknownNames unknown = removeUnknownNames(known, ontologies);
    if (!unknown.terms.empty()) {
        throw UsageError(
            tr("“%1” is not a current term of the ontology.").arg(excerpt(unknown.terms.front())));
    }
    if (!unknown.subsets.empty()) {
        throw UsageError(
            tr("The ontology has no subset “%1”.").arg(excerpt(unknown.subsets.front())));
    }
}

AnalysisOptions AnalysisArguments::options(const CommonOptions& common,
                                           const std::vector<const Ontology*>& ontologies,
                                           const OptionArguments& side) const
{
    AnalysisOptions options = filtered();
    applyFilters(side, options);
    checkNames(options, ontologies);
    if (ListFromFile& list = options.mask.list; !list.path.empty()) {
        list.entries = readTermList(toQString(list.path), *ontologies.back());
    }
    options.seed = common.seed;
    options.threads = common.threads;
    return options;
}

} // namespace termfield
