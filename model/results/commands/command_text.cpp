// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/commands/command_text.h"

#include "model/io/list_files.h"
#include "model/settings/example.h"
#include "model/settings/filter_options.h"
#include "model/settings/input_options.h"
#include "model/settings/lexical_options.h"
#include "model/settings/model_options.h"
#include "model/settings/set_options.h"

#include <QFileInfo>

namespace termfield {
namespace {

using CommandInputs = std::vector<CommandWriter::Input>;

/// Whether a command would find the same entries in the list's file.
bool isListAsOnDisk(const ListFromFile& list,
                    const std::function<std::vector<std::string>(const QString&)>& read)
{
    if (list.path.empty()) {
        return list.entries.empty();
    }
    try {
        // A pipe cannot be read twice.
        const QString path = toQString(list.path);
        return QFileInfo(path).isFile() && read(path) == list.entries;
    } catch (const Failure&) {
        return false;
    }
}

/// Gives each option that all the inputs agree on by its own flag.
void addSharedOptions(CommandWriter& line, const CommandInputs& inputs,
                      const std::vector<std::string>& except = {"as"})
{
    for (const Option& option : inputs.front().options) {
        if (std::ranges::count(except, option.flag) == 0) {
            line.addShared(inputs, option.flag, u"--"_s + toQString(option.flag));
        }
    }
}

/// Adds the reading options of one recipe, or of the two sides of a comparison.
void addReading(CommandWriter& line, std::vector<InputRecipe> sides, const QString& ontologyFlag)
{
    CommandInputs ontologies;
    CommandInputs annotations;
    std::vector<CommandInputs> annotationsOfSide(sides.size());
    std::vector<CommandInputs> inputsOfSide(sides.size());
    for (std::size_t side = 0; side < sides.size(); ++side) {
        InputRecipe& recipe = sides[side];
        for (const QString& path :
             recipe.paths + recipe.choices.importPaths + recipe.choices.sets.paths()) {
            FileChoices& choices = recipe.choices.files[path];
            const CommandWriter::Input input{line.pathOf(path), inputOptions(choices)};
            inputsOfSide[side].push_back(input);
            if (path == recipe.paths.front()) {
                choices.taxon.clear();
                ontologies.push_back(input);
            } else if (recipe.paths.contains(path) ||
                       std::ranges::count(recipe.choices.sets.files, path, &SetFile::path) > 0) {
                annotations.push_back(input);
                annotationsOfSide[side].push_back(input);
            }
        }
    }
    line.addShared(ontologies, "as", ontologyFlag);
    line.addShared(annotations, "as", u"--annotations-as"_s);
    annotations.insert(annotations.end(), ontologies.begin(), ontologies.end());
    addSharedOptions(line, annotations);
    for (std::size_t side = sides.size(); side-- > 0;) {
        const QString prefix =
            sides.size() == 1 ? QString()
                              : QStringList{u"before-"_s, u"after-"_s}.at(static_cast<int>(side));
        line.addShared(annotationsOfSide[side], "taxon", u"--%1taxon"_s.arg(prefix));
        line.addSingly(inputsOfSide[side], prefix);
    }
    for (const QString& path : sides.back().choices.importPaths) {
        line.add(u"--import"_s, line.pathOf(path));
    }
    for (std::size_t side = 0; side < sides.size(); ++side) {
        SetChoices sets = sides[side].choices.sets;
        for (SetFile& file : sets.files) {
            file.path = line.pathOf(file.path);
        }
        if (sides.front().choices.sets != sides.back().choices.sets) {
            line.add(setOptions(sets), side == 0 ? u"before-"_s : u"after-"_s);
        } else if (side == 0) {
            line.add(setOptions(sets));
        }
    }
}

void addModel(CommandWriter& line, AnalysisOptions options, const InputRecipe& recipe)
{
    QString classPath;
    if (options.prior == PriorKind::Classes) {
        classPath = recipe.classPath;
        options.objects.reset();
    } else if (!options.objects) {
        options.objects = recipe.choices.objects;
    }
    if (options.model == ModelKind::Paper) {
        options.given.sigma.reset();
    }
    line.add(modelOptionsWithClasses(options, classPath));
    if (options.seed != AnalysisOptions().seed) {
        line.add(u"--seed"_s, QString::number(options.seed));
    }
}

/// Adds the thesauri or the corpora. `pathsOf` gives the files of one.
template <typename Source, typename PathsOf>
void addSources(CommandWriter& line, const QString& flag, std::vector<Source> sources,
                const PathsOf& pathsOf)
{
    CommandInputs inputs;
    for (Source& source : sources) {
        const QStringList paths = pathsOf(source);
        const auto format = std::exchange(source.format, {});
        const QString name = line.pathOf(paths.front());
        line.add(flag, (format ? formatName(*format) + u':' : QString()) + name);
        for (const QString& path : paths.mid(1)) {
            line.add(flag, u'+' + line.pathOf(path));
        }
        inputs.push_back({name, inputOptions(source)});
    }
    // One file may be read twice in different ways, and then only its number tells which is meant.
    const CommandInputs named = inputs;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (std::ranges::count(named, named[index].name, &CommandWriter::Input::name) > 1) {
            inputs[index].name = QString::number(index + 1);
        }
    }
    // Thesauri and corpora have these flags in common, so each input is given its own.
    addSharedOptions(line, inputs, {"as", "sheet", "encoding"});
    line.addSingly(inputs);
}

} // namespace

AnalysisOptions CommandText::expressible(CommandWriter& line, AnalysisOptions options,
                                         const std::vector<const Ontology*>& ontologies)
{
    RowFilter& filter = options.filter;
    MaskOptions& mask = options.mask;
    if (!isListAsOnDisk(filter.objects, readObjectList)) {
        line.addObstacle(tr("Its list of objects is no longer what the file “%1” holds.")
                             .arg(QFileInfo(toQString(filter.objects.path)).fileName()));
    }
    if (!isListAsOnDisk(mask.list, [&](const QString& path) {
            return readTermList(path, *ontologies.back());
        })) {
        // Systems limit the length of an argument.
        constexpr std::size_t mostIds = 1000;
        if (mask.list.entries.size() > mostIds) {
            line.addObstacle(tr("Its list of masked terms is no longer what the file “%1” holds.")
                                 .arg(QFileInfo(toQString(mask.list.path)).fileName()));
        }
        std::ranges::copy(std::exchange(mask.list, {}).entries, std::back_inserter(mask.termIds));
    }
    removeUnknownNames(options, ontologies);
    for (const auto* codes : {&filter.evidence.only, &filter.evidence.excluded}) {
        if (expandEvidenceGroups(*codes) != *codes) {
            line.addObstacle(tr("A command would take one of its evidence values for a group of "
                                "GO's codes."));
        }
    }
    if (filter.until != 0 && filter.since > filter.until) {
        line.addObstacle(tr("Its first date is later than its last, which a command refuses."));
    }
    return options;
}

ShellCommand CommandText::inspect(const Inputs& inputs, AnalysisOptions options, Paths paths)
{
    CommandWriter line(u"inspect"_s, paths);
    line.addWord(line.pathOf(inputs.ontologyFile.path));
    InputRecipe recipe = *recipeOf(inputs);
    if (inputs.ontologyFile.format == FileFormat::ParentTable) {
        recipe.choices.files[inputs.ontologyFile.path].format = FileFormat::ParentTable;
    }
    addReading(line, {recipe}, u"--as"_s);
    line.add({optionWithFlag(modelOptions(options), "relations")});
    if (options.root || options.relations.empty()) {
        line.addObstacle(tr("Without annotations, a command describes only the whole ontology, "
                            "by at least one relation."));
    }
    return line.finish(inputs.checksums);
}

ShellCommand CommandText::analyze(const Inputs& inputs, const AnalysisOptions& options, Paths paths,
                                  const QString& command, const QStringList& more)
{
    auto recipe = recipeOf(inputs);
    if (!recipe) {
        return {};
    }
    if (inputs.annotationFiles.empty()) {
        ShellCommand inspection = inspect(inputs, options, paths);
        if (!more.isEmpty()) {
            inspection.obstacles << tr("The command for it needs annotations.");
        }
        return inspection;
    }
    CommandWriter line(command, paths);
    std::vector<SetFile>& sets = recipe->choices.sets.files;
    const bool isExample =
        recipe->paths == examplePaths() && !sets.empty() && sets.front() == exampleSet();
    sets.erase(sets.begin(), sets.begin() + (isExample ? 1 : 0));
    for (const QString& path : isExample ? QStringList(u"--example"_s) : recipe->paths) {
        line.addWord(path == u"--example" ? path : line.pathOf(path));
    }
    addReading(line, {*recipe}, u"--ontology-as"_s);
    addModel(line, options, *recipe);
    AnalysisOptions filtered = expressible(line, options, {inputs.dataset.ontology.get()});
    line.add(filterOptions(filtered));
    for (const QString& word : more) {
        line.addWord(word);
    }
    return line.finish(inputs.checksums);
}

ShellCommand CommandText::compare(const Inputs& before, const AnalysisOptions& optionsBefore,
                                  const Inputs& after, const AnalysisOptions& optionsAfter,
                                  Paths paths)
{
    const auto earlier = recipeOf(before);
    const auto later = recipeOf(after);
    if (!earlier || !later) {
        return {};
    }
    CommandWriter line(u"compare"_s, paths);
    for (const auto& [option, recipe] :
         {std::pair(u"--before"_s, *earlier), std::pair(u"--after"_s, *later)}) {
        line.addWord(option);
        for (const QString& path : recipe.paths) {
            line.addWord(line.pathOf(path));
        }
    }
    addReading(line, {*earlier, *later}, u"--ontology-as"_s);
    addModel(line, optionsAfter, *later);
    if (earlier->choices.importPaths != later->choices.importPaths) {
        line.addObstacle(
            tr("Its ontologies have different imports, and a command gives the same to both."));
    }
    if (before.annotationFiles.empty() || after.annotationFiles.empty()) {
        line.addObstacle(tr("The command for it needs annotations."));
    }
    if (!optionsAfter.objects && earlier->choices.objects != later->choices.objects) {
        line.addObstacle(tr("Its sides have different numbers of objects, and a command gives "
                            "one to both."));
    }
    if (optionsAfter.prior == PriorKind::Classes && earlier->classPath != later->classPath) {
        line.addObstacle(tr("Its sides have different classes, and a command gives the same to "
                            "both."));
    }
    const Ontology* first = before.dataset.ontology.get();
    const Ontology* second = after.dataset.ontology.get();
    AnalysisOptions left = expressible(line, optionsBefore, {second, first});
    AnalysisOptions right = expressible(line, optionsAfter, {first, second});
    if (left.filter == right.filter && left.mask == right.mask) {
        line.add(filterOptions(right));
    } else {
        line.add(filterOptions(left), u"before-"_s);
        line.add(filterOptions(right), u"after-"_s);
    }
    Checksums checksums = before.checksums;
    for (const QString& path : later->allPaths()) {
        if (after.checksums.contains(path)) {
            if (earlier->allPaths().contains(path) &&
                before.checksums.value(path, after.checksums[path]) != after.checksums[path]) {
                line.addObstacle(tr("Its sides hold two versions of the file “%1”.")
                                     .arg(QFileInfo(path).fileName()));
            }
            checksums[path] = after.checksums[path];
        }
    }
    return line.finish(checksums);
}

ShellCommand CommandText::optimalSize(SizeSettings settings, double logObjects,
                                      std::span<const double> pinnedLambdas)
{
    CommandWriter line(u"optimal-size"_s, Paths::Absolute);
    line.add(u"--log-objects"_s, exactText(logObjects));
    line.add(sizeOptions(settings));
    for (const double lambda : pinnedLambdas) {
        line.add(u"--compare-lambda"_s, exactText(lambda));
    }
    return line.finish();
}

ShellCommand CommandText::thesauri(const LexicalStudy& study, std::vector<double> betas,
                                   Paths paths)
{
    if (!study.hasScores()) {
        return {};
    }
    LexicalRequest request = study.request;
    CommandWriter line(u"thesauri"_s, paths);
    const LexicalRequest example = lexicalExample();
    if (request.thesauri == example.thesauri && request.corpora == example.corpora) {
        line.addWord(u"--example"_s);
    } else {
        addSources(line, u"--thesaurus"_s, request.thesauri,
                   [](const ThesaurusSource& source) { return QStringList(source.path); });
        addSources(line, u"--corpus"_s, request.corpora,
                   [](const CorpusSource& source) { return source.paths; });
    }
    line.add(lexicalOptions(request.options, request.stopWordFile, betas));
    return line.finish(study.checksums);
}

} // namespace termfield
