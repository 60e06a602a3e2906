// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/lexical_json.h"

#include "model/core/json_values.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"

#include <QJsonArray>

namespace termfield {
namespace {

using Labels = ThesaurusLabels;

QJsonValue intervalOfScore(const RankedScore& score)
{
    return score.margin ? QJsonArray{std::max(*score.value - *score.margin, 0.0),
                                     *score.value + *score.margin}
                        : QJsonValue();
}

QJsonArray scoresJson(const Comparison& comparison, const CorpusResult& result,
                      std::span<const double> betas)
{
    std::vector<QJsonObject> values(result.scores.size());
    std::vector<QJsonObject> intervals(values.size());
    std::vector<QJsonObject> ranks(values.size());
    std::vector<QJsonArray> unsure(values.size());
    for (const Measure measure : allMeasures()) {
        const QLatin1String key(Labels::of(measure).key);
        const std::vector<RankedScore> rankedScores =
            rankedScoresOf(result, measure, betas.front());
        for (std::size_t index = 0; index < rankedScores.size(); ++index) {
            const auto& [value, margin, rank, isRankUnsure] = rankedScores[index];
            values[index][key] = jsonNumber(value);
            intervals[index][key] = intervalOfScore(rankedScores[index]);
            ranks[index][key] = rank > 0 ? rank : QJsonValue();
            if (isRankUnsure) {
                unsure[index] << key;
            }
        }
    }
    std::vector<QJsonArray> depths(values.size());
    for (const double beta : betas) {
        for (std::size_t index = 0;
             const RankedScore& score : rankedScoresOf(result, Measure::DepthBeta, beta)) {
            depths[index++] << jsonObject({{"beta", beta},
                                           {"value", jsonNumber(score.value)},
                                           {"interval", intervalOfScore(score)},
                                           {"rank", score.rank > 0 ? score.rank : QJsonValue()}});
        }
    }
    QJsonArray all;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Scores& scores = result.scores[index];
        all << jsonObject(
            {{"name", Labels::thesaurusName(comparison, index)},
             {"headwords", jsonCount(scores.size.headwords)},
             {"pairs", jsonCount(scores.size.pairs)},
             {"tp", jsonCount(scores.truePositives)},
             {"fp", jsonCount(scores.falsePositives())},
             {"fn", jsonCount(scores.falseNegatives())},
             {"tn", jsonCount(scores.trueNegatives())},
             {"joint_breadth_loss_bound", jsonNumber(scores.lossBound(Measure::JointBreadthLoss))},
             {"joint_loss_is_exact", scores.isJointExact()},
             {"depth_betas", depths[index]},
             {"intervals", intervals[index]},
             {"ranks", ranks[index]},
             {"unsure_ranks", unsure[index]}},
            values[index]);
    }
    return all;
}

QJsonArray namesJson(const Comparison& comparison, std::span<const std::size_t> chosen,
                     QString (*nameOf)(const Comparison&, std::size_t))
{
    QJsonArray names;
    for (const std::size_t index : chosen) {
        names << nameOf(comparison, index);
    }
    return names;
}

QJsonArray overlapsJson(const Comparison& comparison)
{
    QJsonArray overlaps;
    for (const auto& chosen : twosAndThrees(comparison.thesaurusCount())) {
        const Thesaurus::Size shared = comparison.overlaps.sharedBy(setOf(chosen));
        overlaps << jsonObject({{"thesauri", namesJson(comparison, chosen, Labels::thesaurusName)},
                                {"headwords", jsonCount(shared.headwords)},
                                {"pairs", jsonCount(shared.pairs)}});
    }
    return overlaps;
}

QJsonObject distanceJson(const Distance& distance)
{
    QJsonObject object;
    for (const Metric metric : allMetrics) {
        object[QLatin1String(Labels::of(metric).key)] = distance[metric];
    }
    return object;
}

QJsonArray threeWayJson(const Comparison& comparison)
{
    QJsonArray all;
    const auto& between = comparison.distances.between;
    for (const auto& chosen : twosAndThrees(comparison.corpora.size())) {
        if (chosen.size() == 3) {
            Distance sum = between[chosen[0]][chosen[1]];
            (sum += between[chosen[0]][chosen[2]]) += between[chosen[1]][chosen[2]];
            all << jsonObject({{"corpora", namesJson(comparison, chosen, Labels::corpusName)}},
                              distanceJson(sum));
        }
    }
    return all;
}

QJsonObject newickTrees(const Comparison& comparison)
{
    QJsonObject trees;
    for (const Metric metric : allMetrics) {
        const std::vector<TreeNode> tree = comparison.corpusTree(metric);
        QStringList texts;
        for (const TreeNode& node : tree) {
            QStringList branches;
            for (const std::size_t child : node.children) {
                branches << texts[child] + u':' +
                                QString::number(tree[child].branchLength, 'g', 12);
            }
            texts
                << (branches.isEmpty()
                        ? u'\'' +
                              Labels::corpusName(comparison, texts.size()).replace(u'\'', u"''"_s) +
                              u'\''
                        : u'(' + branches.join(u',') + u')');
        }
        trees[QLatin1String(Labels::of(metric).key)] =
            texts.size() > 1 ? texts.back() + u';' : QJsonValue();
    }
    return trees;
}

} // namespace

QJsonObject thesaurusJson(const ThesaurusFile& file)
{
    const Thesaurus::Size size = file.thesaurus->size();
    const auto apart = file.thesaurus->sizeByPartOfSpeech();
    return jsonObject({{"name", file.source.name},
                       {"file", file.source.path},
                       {"format", file.formatName},
                       {"headwords", jsonCount(size.headwords)},
                       {"pairs", jsonCount(size.pairs)},
                       {"headwords_with_pos", apart ? jsonCount(apart->headwords) : QJsonValue()},
                       {"pairs_with_pos", apart ? jsonCount(apart->pairs) : QJsonValue()}});
}

QJsonObject corpusJson(const CorpusFiles& files)
{
    const Corpus& corpus = *files.corpus;
    QJsonArray skipped;
    for (const SkippedFile& file : files.skipped) {
        skipped << jsonObject({{"file", file.name}, {"cause", file.cause}});
    }
    const auto ofText = [&](std::size_t count) {
        return corpus.isImported() ? QJsonValue() : jsonCount(count);
    };
    return jsonObject({{"name", files.source.name},
                       {"file", files.source.paths.front()},
                       {"format", files.formatNames.join(u',')},
                       {"files", jsonCount(files.filesRead)},
                       {"documents", ofText(corpus.documents.size())},
                       {"sentences", ofText(corpus.sentenceCount)},
                       {"tokens", ofText(corpus.wordCount())},
                       {"distinct_words", ofText(corpus.words.size() - 1)},
                       {"tagged", !corpus.tags.empty()},
                       {"fields", QJsonArray::fromStringList(files.fields.read)},
                       {"skipped", skipped}});
}

QJsonObject lexicalStudyJson(const LexicalStudy& study, std::span<const double> betas)
{
    const Comparison& comparison = *study.comparison;
    QJsonArray thesauri;
    for (const ThesaurusFile& file : study.thesauri) {
        thesauri << thesaurusJson(file);
    }
    QJsonArray corpora;
    for (std::size_t index = 0; index < study.corpora.size(); ++index) {
        const CorpusResult& result = comparison.corpora[index];
        const QString units = result.resamplesPassages() ? u"passages"_s : u"documents"_s;
        corpora << jsonObject({{"entropy", result.profile.entropy()},
                               {"breadth2_ceiling", result.profile.ceiling()},
                               {"occurring_pairs", jsonCount(result.profile.pairs.size())},
                               {"resampled", result.replicates.empty() ? QJsonValue() : units},
                               {"thesauri", scoresJson(comparison, result, betas)}},
                              corpusJson(study.corpora[index]));
    }
    const ScoringOptions& options = comparison.options;
    return jsonObject(
        {{"settings", jsonObject({{"estimator", QLatin1String(Labels::of(options.estimator).key)},
                                  {"stop_words", jsonCount(options.stopWords.size())},
                                  {"stem", jsonText(options.stemming)},
                                  {"pos", options.separatesPartsOfSpeech},
                                  {"beta", betas.front()},
                                  {"bootstrap", jsonCount(options.replicates)},
                                  {"seed", jsonCount(options.seed)}})},
         {"thesauri", thesauri},
         {"union_pairs", jsonCount(comparison.merged.pairs.size())},
         {"corpora", corpora},
         {"overlaps", overlapsJson(comparison)},
         {"distances", tableJson(ComparisonTables::distances(study.comparison))},
         {"three_way_distances", threeWayJson(comparison)},
         {"trees", newickTrees(comparison)},
         {"warnings", QJsonArray::fromStringList(study.warnings)}});
}

QJsonObject headwordJson(const Comparison& comparison, Entry headword)
{
    const MergedThesaurus& merged = comparison.merged;
    QJsonArray frequencies;
    for (const CorpusResult& result : comparison.corpora) {
        frequencies << result.profile.word(headword).f;
    }
    QJsonArray synonyms;
    for (const PairIndex index : comparison.pairsByProbability(headword)) {
        QJsonArray probabilities;
        for (const CorpusResult& result : comparison.corpora) {
            const Profile::Pair* pair = result.profile.find(index);
            probabilities << (pair ? pair->p : 0.0);
        }
        const auto listedBy = QJsonArray::fromStringList(
            Labels::thesaurusList(comparison, merged.pairs[index].flags));
        synonyms << jsonObject({{"synonym", Labels::label(merged, merged.pairs[index].synonym)},
                                {"p", probabilities},
                                {"thesauri", listedBy}});
    }
    return jsonObject({{"headword", Labels::label(merged, headword)},
                       {"f", frequencies},
                       {"distance", distanceJson(comparison.distances.ofHeadword[headword])},
                       {"synonyms", synonyms}});
}

} // namespace termfield
