// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/output.h"
#include "app/cli/thesauri_arguments.h"
#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/figures/thesauri/dot_figures.h"
#include "model/figures/thesauri/overlap_figures.h"
#include "model/figures/thesauri/score_figures.h"
#include "model/io/output_file.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/lexical_json.h"
#include "model/results/thesauri/lexical_report.h"
#include "model/results/thesauri/suggestion_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/thesaurus/fittest_corpus.h"

#include <QJsonArray>

namespace termfield {
namespace {

class CompareThesauri
{
    Q_DECLARE_TR_FUNCTIONS(CompareThesauri)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    Metric metricOr(Metric usual) const;
    void writeComparison(Output& output, const ComparisonPointer& comparison,
                         const std::vector<double>& betas) const;
    QJsonArray showHeadwords(Output& output, const ComparisonPointer& comparison,
                             Report& report) const;
    QJsonArray prune(Output& output, const ComparisonPointer& comparison, Report& report) const;
    QJsonArray suggest(Output& output, const ComparisonPointer& comparison, Report& report) const;

    CommonOptions m_common;
    ThesauriArguments m_arguments;
    std::string m_metric;
    double m_minCount = ComparisonTables::defaultMinCount;
    std::vector<std::string> m_headwords;
    std::optional<std::size_t> m_prunedPairs;
    std::optional<std::size_t> m_prunedHeadwords;
    std::size_t m_suggestedPairs = 0;
    std::size_t m_fittestCorpusPairs = 0;
};

void CompareThesauri::declareOptions(CLI::App& command)
{
    m_arguments.declare(command);
    addOption(command, "--headword", m_headwords, "WORD", tr("Also give this headword's synonyms"));
    addOption(command, "--distance", m_metric, "",
              tr("By default manhattan between headwords, and weighted_manhattan in figures"))
        ->check(
            CLI::IsMember({"manhattan", "euclidean", "weighted_manhattan", "weighted_euclidean"}));
    addOption(command, "--min-count", m_minCount, "N",
              tr("Mentions that such a headword needs in every corpus; 20 by default"), {0, 1e15});
    addOption(command, "--suggest", m_suggestedPairs, "N",
              tr("Suggest so many new pairs for each thesaurus and corpus"), {1, 1e6});
    auto* pruned = addOption(command, "--prune", m_prunedPairs, "PAIRS",
                             tr("Cut each thesaurus to its fittest pairs"), {1, 1e15});
    addOption(command, "--prune-headwords", m_prunedHeadwords, "N",
              tr("And to at most so many headwords"), {1, 1e15})
        ->needs(pruned);
    auto* generate = addOption(command, "--fittest-corpus", m_fittestCorpusPairs, "PAIRS",
                               tr("Write nonsense text that suits each thesaurus"), {1, 1e6});
    addCommonOptions(command, m_common);
    generate->needs("--out");
}

Metric CompareThesauri::metricOr(Metric usual) const
{
    const auto* named = std::ranges::find(allMetrics, m_metric,
                                          [](Metric one) { return ThesaurusLabels::of(one).key; });
    return named == allMetrics.end() ? usual : *named;
}

void CompareThesauri::writeComparison(Output& output, const ComparisonPointer& comparison,
                                      const std::vector<double>& betas) const
{
    output.writeTable({}, ComparisonTables::scores(comparison, {betas, true, true}));
    output.writeTable({}, ComparisonTables::scores(comparison, {betas}));
    for (const Measure measure : DotFigures::multiples) {
        output.writeFigure(std::bind_front(DotFigures::measure, comparison, measure));
    }
    output.writeTable({}, ComparisonTables::corpora(comparison));
    for (std::size_t corpus = 0; corpus < comparison->corpora.size(); ++corpus) {
        output.writeFile(
            corpusFilePrefix(*comparison, corpus) + u"probabilities.tsv"_s,
            tableText(ComparisonTables::probabilities(comparison, corpus), TableFormat::Tsv));
        output.writeFigure([&](const QLocale& locale) {
            return ScoreFigures::frontier(comparison, corpus, locale);
        });
        output.writeFigure([&](const QLocale& locale) {
            return ScoreFigures::precisionRecall(comparison, corpus, locale);
        });
    }
    for (const bool countsPairs : {false, true}) {
        if (comparison->thesaurusCount() > 1) {
            output.writeTable({}, ComparisonTables::overlaps(comparison, countsPairs));
            output.writeFigure([&](const QLocale& locale) {
                return OverlapFigures::overlaps(comparison, countsPairs, locale);
            });
        }
    }
    if (comparison->corpora.size() > 1) {
        output.writeTable({}, ComparisonTables::distances(comparison));
        output.writeTable({}, ComparisonTables::differentHeadwords(
                                  comparison, metricOr(Metric::Manhattan), m_minCount));
        const Metric metric = metricOr(Metric::WeightedManhattan);
        output.writeFigure(
            [&](const QLocale&) { return OverlapFigures::corpusTree(*comparison, metric); });
        output.writeFigure([&](const QLocale& locale) {
            return OverlapFigures::distanceMatrix(*comparison, metric, locale);
        });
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
        output.writeFigure(std::bind_front(DotFigures::headword, comparison, *headword));
        shown << headwordJson(*comparison, *headword);
        report.push_back({tr("The likeliest synonyms of “%1”, by corpus").arg(label),
                          {{}},
                          DotFigures::headword(comparison, *headword, {}).emptyMessage});
        const auto columns = std::span(table.columns).subspan(1, comparison->corpora.size());
        const auto padded = [](const Column& column, const QString& cell) {
            return cell.rightJustified(std::max<qsizetype>(column.title.size() + 2, 8));
        };
        for (const Column& column : columns) {
            report.back().rows.front().value += padded(column, column.title);
        }
        for (std::size_t row = 0; row < std::min<std::size_t>(table.rowCount, 8); ++row) {
            QString probabilities;
            for (const Column& column : columns) {
                probabilities += padded(column, fixedText(column.value(row).toDouble(), 3));
            }
            report.back().rows.push_back({table.columns.front().display(row), probabilities});
        }
    }
    return shown;
}

QJsonArray CompareThesauri::suggest(Output& output, const ComparisonPointer& comparison,
                                    Report& report) const
{
    std::vector<std::vector<SynonymSuggestions>> byCorpus(comparison->corpora.size());
    for (std::size_t corpus = 0; corpus < byCorpus.size(); ++corpus) {
        byCorpus[corpus] =
            suggestSynonyms(*comparison, corpus, m_suggestedPairs, output.progress());
    }
    QJsonArray all;
    for (std::size_t thesaurus = 0; thesaurus < comparison->thesaurusCount(); ++thesaurus) {
        for (std::size_t corpus = 0; corpus < byCorpus.size(); ++corpus) {
            const SynonymSuggestions& found = byCorpus[corpus][thesaurus];
            const Table table = SuggestionTables::of(comparison, found);
            output.writeTable(thesaurusFilePrefix(*comparison, thesaurus) +
                                  corpusFilePrefix(*comparison, corpus),
                              table);
            const QString name = ThesaurusLabels::thesaurusName(*comparison, thesaurus);
            const QString text = ThesaurusLabels::corpusName(*comparison, corpus);
            all << jsonObject({{"thesaurus", name}, {"corpus", text}, {"pairs", tableJson(table)}});
            report.push_back(
                {tr("Suggestions for %1 from %2").arg(name, text),
                 {},
                 found.empty() ? tr("None. They need text with words that recur.") : QString()});
            for (const SynonymSuggestion& one : found) {
                report.back().rows.push_back(
                    {excerpt(one.headword) + u", "_s + excerpt(one.synonym),
                     fixedText(one.score, 3) + u"  "_s +
                         SuggestionTables::reason(*comparison, one)});
            }
        }
    }
    return all;
}

QJsonArray CompareThesauri::prune(Output& output, const ComparisonPointer& comparison,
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
        const Pruning pruning(suggestions, m_prunedPairs.value_or(suggestions->usedPairs),
                              m_prunedHeadwords);
        output.writeFigure([&](const QLocale& locale) {
            return ScoreFigures::pruning(*suggestions, pruning, locale);
        });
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
    const auto [chosen, betas] = m_arguments.request(m_common);
    if (m_suggestedPairs > 0 && chosen.options.estimator == Estimator::Relations) {
        throw UsageError(
            tr("Suggestions are synonyms, so they need another estimator than relations."));
    }
    Output output(m_common);
    const LexicalStudy study = runLexicalStudy(chosen, {}, output.progress());
    const ComparisonPointer& comparison = study.comparison;
    output.warn(study.warnings);
    Report report = LexicalReport::inputs(study);
    std::ranges::copy(LexicalReport::results(study, betas), std::back_inserter(report));
    const QJsonArray headwords = showHeadwords(output, comparison, report);
    if (output.writesFiles()) {
        writeComparison(output, comparison, betas);
    }
    const QJsonArray pruned =
        output.writesFiles() || m_prunedPairs ? prune(output, comparison, report) : QJsonArray();

    constexpr std::size_t mostListed = 20;
    const Metric metric = metricOr(Metric::Manhattan);
    QJsonArray different;
    for (const Entry headword :
         comparison->mostDifferentHeadwords(metric, m_minCount) | std::views::take(mostListed)) {
        different << jsonObject({{"headword", ThesaurusLabels::label(comparison->merged, headword)},
                                 {"distance", comparison->distances.ofHeadword[headword][metric]}});
    }
    QJsonObject summary = jsonObject(
        {{"headwords", headwords}, {"different_headwords", different}, {"pruned", pruned}},
        lexicalStudyJson(study, betas));
    if (m_suggestedPairs > 0) {
        summary.insert(u"suggestions", suggest(output, comparison, report));
    }
    output.finish(summary, reportAsText(report));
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
