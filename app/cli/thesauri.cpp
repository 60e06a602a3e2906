// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/output.h"
#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/figures/thesauri/overlap_figures.h"
#include "model/figures/thesauri/score_figures.h"
#include "model/io/output_file.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/lexical_json.h"
#include "model/results/thesauri/lexical_report.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/thesaurus/fittest_corpus.h"

#include <QFileInfo>
#include <QJsonArray>

namespace termfield {
namespace {

/// "moby:words.txt" names a format, unless a file has that whole name.
template <typename Format>
std::pair<QString, std::optional<Format>>
splitFormat(const QString& argument, std::optional<Format> (*formatNamed)(const QString&))
{
    const auto format = QFileInfo::exists(argument) || !argument.contains(u':')
                            ? std::nullopt
                            : formatNamed(argument.section(u':', 0, 0));
    return {format ? argument.section(u':', 1) : argument, format};
}

class CompareThesauri
{
    Q_DECLARE_TR_FUNCTIONS(CompareThesauri)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    void declareInputOptions(CLI::App& command);
    LexicalRequest request() const;
    Metric metricOr(Metric usual) const;
    void writeComparison(Output& output, const ComparisonPointer& comparison) const;
    QJsonArray showHeadwords(Output& output, const ComparisonPointer& comparison,
                             Report& report) const;
    QJsonArray suggest(Output& output, const ComparisonPointer& comparison, Report& report) const;

    CommonOptions m_common;
    std::vector<std::string> m_thesauri;
    std::vector<std::string> m_ontologies;
    std::vector<std::string> m_corpora;
    bool m_usesExample = false;
    bool m_includesLooser = false;
    bool m_contractsSolrLists = false;
    std::vector<std::string> m_patterns;
    std::vector<std::string> m_fields;
    ScoringOptions m_options;
    std::string m_estimator = "context";
    std::string m_stopWords = "english";
    std::string m_metric;
    double m_beta = defaultBeta;
    double m_minCount = ComparisonTables::defaultMinCount;
    std::vector<std::string> m_headwords;
    std::optional<std::size_t> m_prunedPairs;
    std::optional<std::size_t> m_prunedHeadwords;
    std::size_t m_fittestCorpusPairs = 0;
};

void CompareThesauri::declareInputOptions(CLI::App& command)
{
    auto* thesauri = addOption(command, "--thesaurus", m_thesauri, "[FORMAT:]PATH",
                               tr("A thesaurus, or an ontology for its synonyms. Formats: %1")
                                   .arg(thesaurusFormatNames().join(u", ")));
    auto* ontologies = addOption(command, "--ontology", m_ontologies, "PATH",
                                 tr("An ontology, for its terms and edges"))
                           ->excludes(thesauri);
    auto* corpora =
        addOption(command, "--corpus", m_corpora, "[FORMAT:]PATH",
                  tr("A file, folder or archive; +PATH joins the one before. Formats: %1")
                      .arg(corpusFormatNames().join(u", ")));
    command
        .add_flag("--example", m_usesExample,
                  tr("Use the built-in thesauri and corpora").toStdString())
        ->excludes(thesauri, ontologies, corpora);
    addOption(command, "--include", m_patterns, "PATTERN",
              tr("Of folders and archives, keep the files like '*.txt'"));
    addOption(command, "--field", m_fields, "NAME,...",
              tr("Of JSON; by default those with sentences"))
        ->delimiter(',');
    command.add_flag("--loose-synonyms", m_includesLooser,
                     tr("Also read generic, similar, broad and narrow terms").toStdString());
    command.add_flag("--no-expand", m_contractsSolrLists,
                     tr("Map a Solr list to its first word only").toStdString());
    addOption(command, "--estimator", m_estimator, "",
              tr("How text weighs a pair; context by default"))
        ->check(CLI::IsMember({"context", "frequency", "relations"}))
        ->excludes(ontologies);
}

void CompareThesauri::declareOptions(CLI::App& command)
{
    declareInputOptions(command);
    addOption(command, "--relations", m_options.relations, "NAME,...",
              tr("An ontology's edges; is_a,part_of by default"))
        ->delimiter(',');
    addOption(command, "--stop-words", m_stopWords, "english|none|FILE", tr("english by default"));
    addOption(command, "--stem", m_options.stemming, "LANGUAGE",
              tr("Stem thesauri and text; off by default"))
        ->transform(CLI::IsMember(stemmingLanguages(), CLI::ignore_case).description(""));
    command.add_flag("--pos", m_options.separatesPartsOfSpeech,
                     tr("Keep parts of speech apart; needs tagged text").toStdString());
    addOption(command, "--beta", m_beta, "X", tr("Of depth_beta; 0.5 by default"))
        ->check(between({0, 2}));
    addOption(command, "--bootstrap", m_options.replicates, "REPLICATES",
              tr("For intervals; 100 by default, 0 for none"))
        ->check(between({0, 10'000}));
    addOption(command, "--headword", m_headwords, "WORD", tr("Also give this headword's synonyms"));
    addOption(command, "--distance", m_metric, "",
              tr("By default manhattan between headwords, and weighted_manhattan in figures"))
        ->check(
            CLI::IsMember({"manhattan", "euclidean", "weighted_manhattan", "weighted_euclidean"}));
    addOption(command, "--min-count", m_minCount, "N",
              tr("Mentions that such a headword needs in every corpus; 20 by default"))
        ->check(between({0, 1e15}));
    auto* prune = addOption(command, "--prune", m_prunedPairs, "PAIRS",
                            tr("Cut each thesaurus to its fittest pairs"))
                      ->check(between({1, 1e15}));
    addOption(command, "--prune-headwords", m_prunedHeadwords, "N",
              tr("And to at most so many headwords"))
        ->check(between({1, 1e15}))
        ->needs(prune);
    auto* generate = addOption(command, "--fittest-corpus", m_fittestCorpusPairs, "PAIRS",
                               tr("Write nonsense text that suits each thesaurus"))
                         ->check(between({1, 1e6}));
    addCommonOptions(command, m_common);
    generate->needs("--out");
}

LexicalRequest CompareThesauri::request() const
{
    LexicalRequest request = m_usesExample ? lexicalExample() : LexicalRequest();
    for (const QString& argument : toPaths(m_thesauri) + toPaths(m_ontologies)) {
        const auto [path, format] = splitFormat(argument, thesaurusFormatNamed);
        request.thesauri.push_back({path, {}, format, m_includesLooser, !m_contractsSolrLists});
    }
    for (const QString& argument : toPaths(m_corpora)) {
        if (argument.startsWith(u'+') && !request.corpora.empty() && !QFileInfo::exists(argument)) {
            request.corpora.back().paths << argument.mid(1);
            continue;
        }
        const auto [path, format] = splitFormat(argument, corpusFormatNamed);
        request.corpora.push_back(
            {{path}, {}, format, toQStringList(m_patterns), toQStringList(m_fields)});
    }
    if (request.thesauri.empty() || request.corpora.empty()) {
        throw UsageError(
            tr("Give at least one --thesaurus or --ontology and one --corpus, or else --example."));
    }
    request.options = m_options;
    request.options.seed = m_common.seed;
    request.options.threads = m_common.threads;
    if (m_estimator == "relations" || !m_ontologies.empty()) {
        request.options.estimator = Estimator::Relations;
    } else if (m_estimator == "frequency") {
        request.options.estimator = Estimator::Frequency;
    }
    if (m_stopWords == "none") {
        request.options.stopWords.clear();
    } else if (m_stopWords != "english") {
        request.stopWordFile = toPaths({m_stopWords}).front();
        if (std::ranges::count(stemmingLanguages(), m_stopWords) > 0 &&
            !QFileInfo::exists(request.stopWordFile)) {
            throw UsageError(
                tr("Only English stop words are built in. Give a file with one to a line."));
        }
    }
    return request;
}

Metric CompareThesauri::metricOr(Metric usual) const
{
    const auto* named = std::ranges::find(allMetrics, m_metric,
                                          [](Metric one) { return ThesaurusLabels::of(one).key; });
    return named == allMetrics.end() ? usual : *named;
}

void CompareThesauri::writeComparison(Output& output, const ComparisonPointer& comparison) const
{
    output.writeTable({}, ComparisonTables::scores(comparison, m_beta));
    output.writeTable({}, ComparisonTables::corpora(comparison));
    for (std::size_t corpus = 0; corpus < comparison->corpora.size(); ++corpus) {
        output.writeFile(
            corpusFilePrefix(*comparison, corpus) + u"probabilities.tsv"_s,
            tableText(ComparisonTables::probabilities(comparison, corpus), TableFormat::Tsv));
        output.writeFigure([&] { return ScoreFigures::frontier(comparison, corpus); });
        output.writeFigure([&] { return ScoreFigures::precisionRecall(comparison, corpus); });
    }
    for (const bool countsPairs : {false, true}) {
        if (comparison->thesaurusCount() > 1) {
            output.writeTable({}, ComparisonTables::overlaps(comparison, countsPairs));
            output.writeFigure([&] { return OverlapFigures::overlaps(comparison, countsPairs); });
        }
    }
    if (comparison->corpora.size() > 1) {
        output.writeTable({}, ComparisonTables::distances(comparison));
        output.writeTable({}, ComparisonTables::differentHeadwords(
                                  comparison, metricOr(Metric::Manhattan), m_minCount));
        const Metric metric = metricOr(Metric::WeightedManhattan);
        output.writeFigure([&] { return OverlapFigures::corpusTree(*comparison, metric); });
        output.writeFigure([&] { return OverlapFigures::distanceMatrix(*comparison, metric); });
    }
}

QJsonArray CompareThesauri::showHeadwords(Output& output, const ComparisonPointer& comparison,
                                          Report& report) const
{
    QJsonArray shown;
    for (const QString& text : toQStringList(m_headwords)) {
        const auto headword = ThesaurusLabels::findHeadword(*comparison, text);
        if (!headword) {
            throw UsageError(
                tr("“%1” is not a headword of these thesauri, or it is a stop word.").arg(text));
        }
        const QString label = ThesaurusLabels::label(comparison->merged, *headword);
        const Table table = ComparisonTables::synonyms(comparison, *headword);
        output.writeTable(u"headword_%1_"_s.arg(safeFileName(label)), table);
        output.writeFigure([&] { return ScoreFigures::headword(comparison, *headword); });
        shown << headwordJson(*comparison, *headword);
        report.push_back({tr("The likeliest synonyms of “%1”, by corpus").arg(label), {}});
        for (std::size_t row = 0; row < std::min<std::size_t>(table.rowCount, 8); ++row) {
            QString probabilities;
            for (const Column& column :
                 std::span(table.columns).subspan(1, comparison->corpora.size())) {
                probabilities += fixedText(column.value(row).toDouble(), 3).rightJustified(8);
            }
            report.back().rows.push_back({table.columns.front().display(row), probabilities});
        }
    }
    return shown;
}

QJsonArray CompareThesauri::suggest(Output& output, const ComparisonPointer& comparison,
                                    Report& report) const
{
    QJsonArray pruned;
    for (std::size_t index = 0; index < comparison->thesaurusCount(); ++index) {
        const auto suggestions = std::make_shared<const PruningSuggestions>(
            suggestPruning(comparison, index, std::nullopt));
        const QString prefix = thesaurusFilePrefix(*comparison, index);
        output.writeTable(prefix,
                          ComparisonTables::missingPairs(suggestions, suggestions->missing.size()));
        output.writeTable(prefix, ComparisonTables::deadWeight(suggestions));
        const Pruning pruning(suggestions, m_prunedPairs.value_or(suggestions->breadths.size()),
                              m_prunedHeadwords);
        output.writeFigure([&] { return ScoreFigures::pruning(*suggestions, pruning); });
        if (m_fittestCorpusPairs > 0) {
            output.writeFile(
                prefix + u"fittest_corpus.txt"_s,
                withoutControls(toQString(fittestCorpus(*comparison, index, m_fittestCorpusPairs,
                                                        m_common.seed)),
                                u"\n")
                    .toUtf8());
        }
        if (!m_prunedPairs) {
            continue;
        }
        if (output.writesFiles()) {
            output.writeFile(prefix + u"pruned.tsv"_s, pruning.fileContent(u"tsv"_s));
        }
        // An ontology's edges are no synonyms.
        if (output.writesFiles() && comparison->options.estimator != Estimator::Relations) {
            output.writeFile(prefix + u"pruned_solr.txt"_s, pruning.fileContent(u"txt"_s));
        }
        const QString name = ThesaurusLabels::thesaurusName(*comparison, index);
        report.push_back({tr("Pruning %1").arg(name), {}, pruning.summary()});
        pruned << jsonObject({{"name", name},
                              {"pairs", jsonCount(pruning.size())},
                              {"breadth2", pruning.breadth()}});
    }
    return pruned;
}

void CompareThesauri::run() const
{
    const LexicalRequest chosen = request();
    Output output(m_common);
    const LexicalStudy study = runLexicalStudy(chosen, {}, output.progress());
    const ComparisonPointer& comparison = study.comparison;
    output.warn(study.warnings);
    Report report = LexicalReport::inputs(study);
    std::ranges::copy(LexicalReport::results(study, m_beta), std::back_inserter(report));
    const QJsonArray headwords = showHeadwords(output, comparison, report);
    if (output.writesFiles()) {
        writeComparison(output, comparison);
    }
    const QJsonArray pruned =
        output.writesFiles() || m_prunedPairs ? suggest(output, comparison, report) : QJsonArray();

    constexpr std::size_t mostListed = 20;
    const Metric metric = metricOr(Metric::Manhattan);
    QJsonArray different;
    for (const Entry headword :
         comparison->mostDifferentHeadwords(metric, m_minCount) | std::views::take(mostListed)) {
        different << jsonObject({{"headword", ThesaurusLabels::label(comparison->merged, headword)},
                                 {"distance", comparison->distances.ofHeadword[headword][metric]}});
    }
    output.finish(
        jsonObject(
            {{"headwords", headwords}, {"different_headwords", different}, {"pruned", pruned}},
            lexicalStudyJson(study, m_beta)),
        reportAsText(report));
}

} // namespace

void addThesauriCommand(CLI::App& app, Command& chosen)
{
    addCommand<CompareThesauri>(
        app, "thesauri",
        CompareThesauri::tr("Score thesauri or ontologies against text, and compare corpora"),
        chosen);
}

} // namespace termfield
