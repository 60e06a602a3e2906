// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/commands/command_text.h"

#include "model/results/thesauri/thesaurus_labels.h"
#include "model/settings/example.h"
#include "model/settings/keywords.h"
#include "model/settings/restrictions.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace termfield {
namespace {

QString exactText(double value)
{
    return QString::number(value, value == std::round(value) && std::abs(value) < 1e15 ? 'f' : 'g',
                           QLocale::FloatingPointShortest);
}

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

QString nameOfPath(const QString& path)
{
    return QFileInfo(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).fileName();
}

} // namespace

QString CommandText::pathOf(const QString& path)
{
    if (path.isEmpty() || path.startsWith(u":/")) {
        return path;
    }
    if (!m_files.contains(path)) {
        m_files << path;
    }
    if (m_paths == Paths::Absolute) {
        return QFileInfo(path).absoluteFilePath();
    }
    const QString name = nameOfPath(path);
    // Two releases often have the same name, and must not become one file.
    const auto namesakes =
        std::ranges::count(m_files.first(m_files.indexOf(path)), name, nameOfPath);
    if (namesakes > 0) {
        return u"folder-%1/%2"_s.arg(QString::number(namesakes + 1), name);
    }
    static const QRegularExpression misread(uR"(\A([-[]|(none|english)\z))"_s);
    return name.contains(misread) ? u"./"_s + name : name;
}

ShellCommand CommandText::finish(const Checksums& checksums) const
{
    ShellCommand command{m_words.join(u' '), m_obstacles, {}};
    command.obstacles.removeDuplicates();
    for (const QString& path : m_files) {
        if (checksums.contains(path)) {
            command.checksums[path] = checksums[path];
        }
    }
    return command;
}

QString CommandText::quoted(const QString& word)
{
    static const QRegularExpression plain(uR"(\A[-\w./:,=+@%]+\z)"_s);
    return word.contains(plain)
               ? word
               : u'\'' + withoutControls(word).replace(u'\'', uR"('\'')"_s) + u'\'';
}

void CommandText::add(const QString& word)
{
    if (word != withoutControls(word)) {
        m_obstacles << tr("“%1” holds a control character.").arg(excerpt(word.toStdString()));
    }
    m_words << quoted(word);
}

void CommandText::add(const QString& option, const QString& value)
{
    if (value.startsWith(u'-')) {
        add(option + u'=' + value);
    } else if (!value.isEmpty()) {
        add(option);
        add(value);
    }
}

void CommandText::add(const QString& option, std::span<const std::string> values)
{
    for (const std::string& value : values) {
        if (value.empty()) {
            m_obstacles << tr("%1 cannot name an empty value.").arg(option);
        } else if (value.find(',') != std::string::npos) {
            m_obstacles << tr("%1 would split “%2” at its comma.").arg(option, excerpt(value));
        }
    }
    add(option, toQStringList(values).join(u','));
}

void CommandText::add(const QString& option, std::optional<double> value,
                      std::optional<double> usual)
{
    add(option, value && value != usual ? exactText(*value) : QString());
}

void CommandText::addReading(const SharedReading& reading, const InputRecipe& recipe,
                             const QString& ontologyOption)
{
    m_obstacles << reading.obstacles;
    add(ontologyOption, reading.ontologyFormat ? formatName(*reading.ontologyFormat) : QString());
    add(u"--annotations-as"_s,
        reading.annotationFormat ? formatName(*reading.annotationFormat) : QString());
    QStringList columns;
    for (const ColumnChoice& choice : reading.columns) {
        columns << roleName(choice.role) + u'=' + choice.column;
    }
    add(u"--columns"_s, toStdStrings(columns));
    if (reading.taxa.size() == 1) {
        add(u"--taxon"_s, reading.taxa.front());
    } else {
        add(u"--after-taxon"_s, reading.taxa.back());
        add(u"--before-taxon"_s, reading.taxa.front());
    }
    for (const QString& path : recipe.choices.importPaths) {
        add(u"--import"_s, pathOf(path));
    }
}

void CommandText::addModel(const AnalysisOptions& options, const InputRecipe& recipe)
{
    const AnalysisOptions usual;
    add(u"--namespace"_s, toQString(options.nameSpace.value_or("")));
    add(u"--root"_s, toQString(options.root.value_or("")));
    if (options.relations.empty()) {
        add(u"--relations"_s, u"none"_s);
    } else if (options.relations != usual.relations) {
        add(u"--relations"_s, options.relations);
    }
    add(u"--prior"_s, options.prior == usual.prior ? QString() : keyword(options.prior));
    const bool usesClasses = options.prior == PriorKind::Classes;
    add(u"--classes"_s, usesClasses ? pathOf(recipe.classPath) : QString());
    add(u"--model"_s, options.model == usual.model ? QString() : keyword(options.model));
    if (!usesClasses) {
        add(u"--objects"_s, options.objects ? options.objects : recipe.choices.objects);
    }
    add(u"--lambda"_s, options.given.lambda);
    add(u"--log-z"_s, options.given.logZ);
    add(u"--sigma"_s, options.model == ModelKind::Paper ? std::nullopt : options.given.sigma);
    add(u"--alpha"_s, options.alpha, usual.alpha);
    add(u"--omega"_s, options.omega, usual.omega);
    add(u"--xmin"_s, options.xmin);
    add(u"--bootstrap"_s, options.bootstrapReplicates, 0);
    add(u"--seed"_s, options.seed, usual.seed);
}

AnalysisOptions CommandText::expressible(AnalysisOptions options,
                                         const std::vector<const Ontology*>& ontologies)
{
    RowFilter& filter = options.filter;
    MaskOptions& mask = options.mask;
    if (!isListAsOnDisk(filter.objects, readObjectList)) {
        m_obstacles << tr("Its list of objects is no longer what the file “%1” holds.")
                           .arg(QFileInfo(toQString(filter.objects.path)).fileName());
    }
    if (!isListAsOnDisk(mask.list, [&](const QString& path) {
            return readTermList(path, *ontologies.back());
        })) {
        // Systems limit the length of an argument.
        constexpr std::size_t mostIds = 1000;
        if (mask.list.entries.size() > mostIds) {
            m_obstacles << tr("Its list of masked terms is no longer what the file “%1” holds.")
                               .arg(QFileInfo(toQString(mask.list.path)).fileName());
        }
        std::ranges::copy(std::exchange(mask.list, {}).entries, std::back_inserter(mask.termIds));
    }
    // What the ontology lacks does nothing in the window, but a command refuses it.
    for (auto* ids : {&filter.excludedTerms, &mask.branchIds, &mask.termIds}) {
        std::erase_if(*ids, [&](const std::string& id) {
            return std::ranges::all_of(ontologies, [&](const Ontology* ontology) {
                return ontology->resolve(id).term == noTerm;
            });
        });
    }
    std::erase_if(mask.subsets, [&](const std::string& subset) {
        return std::ranges::all_of(
            ontologies, [&](const Ontology* ontology) { return ontology->subset(subset).empty(); });
    });
    for (const auto* codes : {&filter.evidence.only, &filter.evidence.excluded}) {
        if (expandEvidenceGroups(*codes) != *codes) {
            m_obstacles << tr("A command would take one of its evidence values for a group of "
                              "GO's codes.");
        }
    }
    if (filter.until != 0 && filter.since > filter.until) {
        m_obstacles << tr("Its first date is later than its last, which a command refuses.");
    }
    return options;
}

void CommandText::addFilters(const AnalysisOptions& options, const QString& start)
{
    const RowFilter& filter = options.filter;
    for (const Facet facet : allFacets) {
        std::vector<std::string> excluded = filter[facet].excluded;
        std::erase_if(excluded, [facet](const std::string& value) {
            return !RowFilter()[facet].admits(value);
        });
        add(start + u"only-"_s + Restrictions::keyword(facet), filter[facet].only);
        add(start + u"exclude-"_s + Restrictions::keyword(facet), excluded);
    }
    if (ValueFilter{{}, filter.evidence.excluded}.admits("ND")) {
        add(start + u"keep-nd"_s);
    }
    add(start + u"since"_s, Restrictions::dateText(filter.since));
    add(start + u"until"_s, Restrictions::dateText(filter.until));
    add(start + u"only-objects"_s, pathOf(toQString(filter.objects.path)));
    add(start + u"exclude-term"_s, filter.excludedTerms);
    if (filter.keepsRedundant) {
        add(start + u"keep-redundant"_s);
    }
    if (filter.dropsRedundant) {
        add(start + u"drop-redundant"_s);
    }
    add(start + u"mask"_s, options.mask.standardSubsets ? QString() : u"none"_s);
    add(start + u"mask-list"_s, pathOf(toQString(options.mask.list.path)));
    add(start + u"mask-subset"_s, options.mask.subsets);
    add(start + u"mask-branch"_s, options.mask.branchIds);
    add(start + u"mask-term"_s, options.mask.termIds);
}

ShellCommand CommandText::inspect(const Inputs& inputs, const AnalysisOptions& options, Paths paths)
{
    CommandText line(u"inspect"_s, paths);
    line.add(line.pathOf(inputs.ontologyFile.path));
    SharedReading reading = sharedReading({&inputs});
    if (inputs.ontologyFile.format == FileFormat::ParentTable) {
        reading.ontologyFormat = FileFormat::ParentTable;
    }
    line.addReading(reading, *recipeOf(inputs), u"--as"_s);
    if (options.relations != defaultRelations()) {
        line.add(u"--relations"_s, options.relations);
    }
    if (options.root || options.relations.empty()) {
        line.m_obstacles << tr("Without annotations, a command describes only the whole ontology, "
                               "by at least one relation.");
    }
    return line.finish(inputs.checksums);
}

ShellCommand CommandText::analyze(const Inputs& inputs, const AnalysisOptions& options, Paths paths,
                                  const QString& command, const QStringList& more)
{
    const auto recipe = recipeOf(inputs);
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
    CommandText line(command, paths);
    for (const QString& path :
         recipe->paths == examplePaths() ? QStringList(u"--example"_s) : recipe->paths) {
        line.add(path == u"--example" ? path : line.pathOf(path));
    }
    line.addReading(sharedReading({&inputs}), *recipe, u"--ontology-as"_s);
    line.addModel(options, *recipe);
    line.addFilters(line.expressible(options, {inputs.dataset.ontology.get()}), u"--"_s);
    for (const QString& word : more) {
        line.add(word);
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
    CommandText line(u"compare"_s, paths);
    for (const auto& [option, recipe] :
         {std::pair(u"--before"_s, *earlier), std::pair(u"--after"_s, *later)}) {
        line.add(option);
        for (const QString& path : recipe.paths) {
            line.add(line.pathOf(path));
        }
    }
    line.addReading(sharedReading({&before, &after}), *later, u"--ontology-as"_s);
    line.addModel(optionsAfter, *later);
    if (before.annotationFiles.empty() || after.annotationFiles.empty()) {
        line.m_obstacles << tr("The command for it needs annotations.");
    }
    if (!optionsAfter.objects && earlier->choices.objects != later->choices.objects) {
        line.m_obstacles << tr("Its sides have different numbers of objects, and a command gives "
                               "one to both.");
    }
    if (optionsAfter.prior == PriorKind::Classes && earlier->classPath != later->classPath) {
        line.m_obstacles << tr("Its sides have different classes, and a command gives the same to "
                               "both.");
    }
    const Ontology* first = before.dataset.ontology.get();
    const Ontology* second = after.dataset.ontology.get();
    const AnalysisOptions left = line.expressible(optionsBefore, {second, first});
    const AnalysisOptions right = line.expressible(optionsAfter, {first, second});
    if (left.filter == right.filter && left.mask == right.mask) {
        line.addFilters(right, u"--"_s);
    } else {
        line.addFilters(left, u"--before-"_s);
        line.addFilters(right, u"--after-"_s);
    }
    Checksums checksums = before.checksums;
    for (const QString& path : later->allPaths()) {
        if (after.checksums.contains(path)) {
            if (earlier->allPaths().contains(path) &&
                before.checksums.value(path, after.checksums[path]) != after.checksums[path]) {
                line.m_obstacles << tr("Its sides hold two versions of the file “%1”.")
                                        .arg(QFileInfo(path).fileName());
            }
            checksums[path] = after.checksums[path];
        }
    }
    return line.finish(checksums);
}

ShellCommand CommandText::optimalSize(const SizeStudy& study, std::span<const double> pinnedLambdas)
{
    const SizeSettings& settings = study.settings();
    const SizeSettings usual;
    CommandText line(u"optimal-size"_s, Paths::Absolute);
    line.add(u"--log-objects"_s, study.logObjects);
    line.add(u"--branching"_s, settings.branching, usual.branching);
    line.add(u"--lambda"_s, settings.lambda, usual.lambda);
    line.add(u"--nbar"_s, settings.nbar, usual.nbar);
    line.add(u"--omega"_s, settings.omega, usual.omega);
    line.add(u"--reference-depth"_s, settings.referenceDepth, usual.referenceDepth);
    line.add(u"--hold"_s, settings.hold == usual.hold ? QString() : keyword(settings.hold));
    for (const double lambda : pinnedLambdas) {
        line.add(u"--compare-lambda"_s, lambda);
    }
    return line.finish();
}

ShellCommand CommandText::thesauri(const LexicalStudy& study, double beta, Paths paths)
{
    if (!study.hasScores()) {
        return {};
    }
    const LexicalRequest& request = study.request;
    const SharedLexicalReading reading = sharedReading(study);
    CommandText line(u"thesauri"_s, paths);
    line.m_obstacles = reading.obstacles;
    const auto addPath = [&](const QString& option, const auto& format, const QString& path) {
        line.add(option, (format ? formatName(*format) + u':' : QString()) + line.pathOf(path));
    };
    const LexicalRequest example = lexicalExample();
    if (request.thesauri == example.thesauri && request.corpora == example.corpora) {
        line.add(u"--example"_s);
    } else {
        for (const ThesaurusSource& source : request.thesauri) {
            addPath(u"--thesaurus"_s, source.format, source.path);
        }
        for (const CorpusSource& source : request.corpora) {
            addPath(u"--corpus"_s, source.format, source.paths.front());
            for (const QString& path : source.paths.mid(1)) {
                line.add(u"--corpus"_s, u'+' + line.pathOf(path));
            }
        }
        for (const QString& pattern : reading.patterns) {
            line.add(u"--include"_s, pattern);
        }
        line.add(u"--field"_s, toStdStrings(reading.fields));
    }
    const ScoringOptions& options = request.options;
    for (const auto& [flag, isSet] : {std::pair(u"--loose-synonyms"_s, reading.includesLooser),
                                      std::pair(u"--no-expand"_s, !reading.expandsSolrLists),
                                      std::pair(u"--pos"_s, options.separatesPartsOfSpeech)}) {
        if (isSet) {
            line.add(flag);
        }
    }
    line.add(u"--estimator"_s, options.estimator == Estimator::Context
                                   ? QString()
                                   : QLatin1String(ThesaurusLabels::of(options.estimator).key));
    line.add(u"--stop-words"_s, options.stopWords.empty() && request.stopWordFile.isEmpty()
                                    ? u"none"_s
                                    : line.pathOf(request.stopWordFile));
    line.add(u"--stem"_s, toQString(options.stemming));
    line.add(u"--beta"_s, beta, defaultBeta);
    return line.finish(study.checksums);
}

} // namespace termfield
