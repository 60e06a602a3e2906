// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/workbench/command_text.h"

#include "model/qt/example.h"
#include "model/qt/keywords.h"
#include "model/qt/thesauri/lexical_words.h"
#include "model/qt/workbench/restrictions.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace termfield {
namespace {

QString exactText(double value)
{
    return QString::number(value, value == std::round(value) && std::abs(value) < 1e15 ? 'f' : 'g',
                           QLocale::FloatingPointShortest);
}

} // namespace

QString CommandText::pathOf(const QString& path) const
{
    if (path.isEmpty() || path.startsWith(u":/")) {
        return path;
    }
    return m_paths == Paths::Absolute ? QFileInfo(path).absoluteFilePath()
                                      : QFileInfo(path).fileName();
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
    add(option, toQStringList(values).join(u','));
}

void CommandText::add(const QString& option, std::optional<double> value,
                      std::optional<double> usual)
{
    add(option, value && value != usual ? exactText(*value) : QString());
}

void CommandText::addReading(const InputRecipe& recipe, const QString& taxonOption)
{
    // The command line makes one choice for all the files.
    QStringList columns;
    QString taxon;
    QString annotationFormat;
    for (const QString& path : recipe.paths) {
        const FileChoices choices = recipe.choices.of(path);
        for (const ColumnChoice& choice : choices.columns) {
            columns << roleName(choice.role) + u'=' + choice.column;
        }
        taxon = choices.taxon.isEmpty() ? taxon : choices.taxon;
        annotationFormat = choices.format && path != recipe.paths.front()
                               ? formatName(*choices.format)
                               : annotationFormat;
    }
    columns.removeDuplicates();
    const auto ontologyFormat = recipe.choices.of(recipe.paths.front()).format;
    const auto addOnce = [this](const QString& option, const QString& value) {
        add(option, m_words.contains(option) ? QString() : value);
    };
    addOnce(u"--ontology-as"_s, ontologyFormat ? formatName(*ontologyFormat) : QString());
    addOnce(u"--annotations-as"_s, annotationFormat);
    addOnce(u"--columns"_s, columns.join(u','));
    add(taxonOption, taxon);
    for (const QString& path :
         m_words.contains(u"--import") ? QStringList() : recipe.choices.importPaths) {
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

QString CommandText::analyze(const Inputs& inputs, const AnalysisOptions& options, Paths paths,
                             const QString& command)
{
    const auto recipe = recipeOf(inputs);
    if (!recipe) {
        return {};
    }
    CommandText line(recipe->paths.size() > 1 ? command : u"inspect"_s, paths);
    for (const QString& path :
         recipe->paths == examplePaths() ? QStringList(u"--example"_s) : recipe->paths) {
        line.add(path == u"--example" ? path : line.pathOf(path));
    }
    if (recipe->paths.size() > 1) {
        line.addReading(*recipe, u"--taxon"_s);
        line.addModel(options, *recipe);
        line.addFilters(options, u"--"_s);
    }
    return line.text();
}

QString CommandText::compare(const Inputs& before, const AnalysisOptions& optionsBefore,
                             const Inputs& after, const AnalysisOptions& optionsAfter, Paths paths)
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
    line.addReading(*later, u"--after-taxon"_s);
    line.addReading(*earlier, u"--before-taxon"_s);
    line.addModel(optionsAfter, *later);
    if (optionsBefore.filter == optionsAfter.filter && optionsBefore.mask == optionsAfter.mask) {
        line.addFilters(optionsAfter, u"--"_s);
    } else {
        line.addFilters(optionsBefore, u"--before-"_s);
        line.addFilters(optionsAfter, u"--after-"_s);
    }
    return line.text();
}

QString CommandText::optimalSize(const SizeDocument& document)
{
    const SizeSettings& settings = document.settings();
    const SizeSettings usual;
    CommandText line(u"optimal-size"_s, Paths::Absolute);
    line.add(u"--log-objects"_s, document.study().logObjects);
    line.add(u"--branching"_s, settings.branching, usual.branching);
    line.add(u"--lambda"_s, settings.lambda, usual.lambda);
    line.add(u"--nbar"_s, settings.nbar, usual.nbar);
    line.add(u"--omega"_s, settings.omega, usual.omega);
    line.add(u"--reference-depth"_s, settings.referenceDepth, usual.referenceDepth);
    line.add(u"--hold"_s, settings.hold == usual.hold ? QString() : keyword(settings.hold));
    for (const double lambda : document.pinnedLambdas()) {
        line.add(u"--compare-lambda"_s, lambda);
    }
    return line.text();
}

QString CommandText::thesauri(const LexicalRequest& request, double beta, Paths paths)
{
    CommandText line(u"thesauri"_s, paths);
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
            for (const QString& pattern : source.patterns) {
                line.add(u"--include"_s, pattern);
            }
            line.add(u"--field"_s, source.fields.join(u','));
        }
    }
    const ScoringOptions& options = request.options;
    for (const auto& [flag, isSet] :
         {std::pair(u"--loose-synonyms"_s,
                    std::ranges::any_of(request.thesauri, &ThesaurusSource::includesLooser)),
          std::pair(u"--no-expand"_s,
                    !std::ranges::all_of(request.thesauri, &ThesaurusSource::expandsSolrLists)),
          std::pair(u"--pos"_s, options.separatesPartsOfSpeech)}) {
        if (isSet) {
            line.add(flag);
        }
    }
    line.add(u"--estimator"_s, options.estimator == Estimator::Context
                                   ? QString()
                                   : QLatin1String(LexicalWords::of(options.estimator).key));
    line.add(u"--stop-words"_s, options.stopWords.empty() && request.stopWordFile.isEmpty()
                                    ? u"none"_s
                                    : line.pathOf(request.stopWordFile));
    line.add(u"--stem"_s, toQString(options.stemming));
    line.add(u"--beta"_s, beta, defaultBeta);
    return line.text();
}

} // namespace termfield
