// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/thesauri/lexical_report.h"

#include "model/qt/json_values.h"
#include "model/qt/number_text.h"
#include "model/qt/thesauri/comparison_tables.h"
#include "model/qt/thesauri/lexical_words.h"

#include <QFileInfo>
#include <QJsonArray>

namespace termfield {
namespace {

using Words = LexicalWords;

QJsonArray scoresJson(const Comparison& comparison, const CorpusResult& result, double beta)
{
    std::vector<QJsonObject> values(result.scores.size());
    std::vector<QJsonObject> intervals(values.size());
    std::vector<QJsonObject> ranks(values.size());
    std::vector<QJsonArray> unsure(values.size());
    for (const Measure measure : allMeasures()) {
        const QLatin1String key(Words::of(measure).key);
        const std::vector<Standing> standings = standingsOf(result, measure, beta);
        for (std::size_t index = 0; index < standings.size(); ++index) {
            const auto& [value, margin, rank, isRankUnsure] = standings[index];
            values[index][key] = jsonNumber(value);
            intervals[index][key] =
                margin ? QJsonArray{std::max(*value - *margin, 0.0), *value + *margin}
                       : QJsonValue();
            ranks[index][key] = rank > 0 ? rank : QJsonValue();
            if (isRankUnsure) {
                unsure[index] << key;
            }
        }
    }
    QJsonArray all;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Scores& scores = result.scores[index];
        all << jsonObject(
            {{"name", Words::thesaurusName(comparison, index)},
             {"headwords", jsonCount(scores.size.headwords)},
             {"pairs", jsonCount(scores.size.pairs)},
             {"tp", jsonCount(scores.truePositives)},
             {"fp", jsonCount(scores.falsePositives())},
             {"fn", jsonCount(scores.falseNegatives())},
             {"tn", jsonCount(scores.trueNegatives())},
             {"joint_breadth_loss_bound", jsonNumber(scores.lossBound(Measure::JointBreadthLoss))},
             {"joint_loss_is_exact", scores.isJointExact()},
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
        overlaps << jsonObject({{"thesauri", namesJson(comparison, chosen, Words::thesaurusName)},
                                {"headwords", jsonCount(shared.headwords)},
                                {"pairs", jsonCount(shared.pairs)}});
    }
    return overlaps;
}

QJsonObject distanceJson(const Distance& distance)
{
    QJsonObject object;
    for (const Metric metric : allMetrics) {
        object[QLatin1String(Words::of(metric).key)] = distance[metric];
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
            all << jsonObject({{"corpora", namesJson(comparison, chosen, Words::corpusName)}},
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
                              Words::corpusName(comparison, texts.size()).replace(u'\'', u"''"_s) +
                              u'\''
                        : u'(' + branches.join(u',') + u')');
        }
        trees[QLatin1String(Words::of(metric).key)] =
            texts.size() > 1 ? texts.back() + u';' : QJsonValue();
    }
    return trees;
}

} // namespace

ReportSection LexicalReport::describe(const ThesaurusFile& file)
{
    const Thesaurus::Size size = file.thesaurus->size();
    ReportSection section{
        tr("%1: a thesaurus, format %2").arg(file.source.name, file.formatName),
        {{tr("Headwords"), countText(size.headwords), tr("In the file, each with a synonym.")},
         {tr("Pairs"), countText(size.pairs), tr("Ordered, without repeats and self-pairs.")}}};
    if (const auto apart = file.thesaurus->sizeByPartOfSpeech()) {
        section.rows.push_back({tr("By part of speech"),
                                tr("%1 headwords, %2 pairs")
                                    .arg(countText(apart->headwords), countText(apart->pairs))});
    }
    return section;
}

ReportSection LexicalReport::describe(const CorpusFiles& files)
{
    const Corpus& corpus = *files.corpus;
    ReportSection section{
        tr("%1: a corpus, format %2").arg(files.source.name, files.formatNames.join(u", ")), {}};
    if (corpus.isImported()) {
        section.rows = {{tr("Rows"), countText(corpus.importedWeights.size())}};
        return section;
    }
    section.rows = {{tr("Files read"), countText(files.filesRead)},
                    {tr("Documents"), countText(corpus.documents.size())},
                    {tr("Sentences"), countText(corpus.sentenceCount)},
                    {tr("Words"), countText(corpus.wordCount())},
                    {tr("Distinct words"), countText(corpus.words.size() - 1)}};
    if (!files.fields.read.isEmpty()) {
        section.rows.push_back({tr("Fields read"), withoutControls(files.fields.read.join(u", "))});
    }
    QMap<QString, QStringList> skippedByCause;
    for (const SkippedFile& file : files.skipped) {
        skippedByCause[file.cause] << withoutControls(QFileInfo(file.name).fileName());
    }
    for (const auto& [cause, names] : skippedByCause.asKeyValueRange()) {
        constexpr qsizetype mostNamed = 3;
        const QString named = names.mid(0, mostNamed).join(u", ");
        const qsizetype more = names.size() - mostNamed;
        section.rows.push_back(
            {tr("Skipped"),
             tr("%1: %2").arg(more > 0 ? tr("%1 and %2 more").arg(named, countText(more)) : named,
                              cause)});
    }
    return section;
}

QJsonObject LexicalReport::json(const ThesaurusFile& file)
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

QJsonObject LexicalReport::json(const CorpusFiles& files)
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

Report LexicalReport::inputs(const LexicalStudy& study)
{
    Report report;
    for (std::size_t index = 0; index < study.thesauri.size(); ++index) {
        const auto [headwords, pairs] = study.comparison->lineUp.sizes[index];
        report.push_back(describe(study.thesauri[index]));
        report.back().rows.push_back(
            {tr("Scored"), tr("%1 headwords, %2 pairs").arg(countText(headwords), countText(pairs)),
             study.comparison->options.estimator == Estimator::Relations
                 ? tr("Its terms with an edge, and its edges in both directions.")
                 : tr("Entries that text cannot tell apart count once.")});
        if (const QString unscored = Words::unscoredRemark(*study.comparison, index);
            !unscored.isEmpty()) {
            report.back().remark = tr("Not scored: %1.").arg(unscored);
        }
    }
    for (std::size_t index = 0; index < study.corpora.size(); ++index) {
        report.push_back(describe(study.corpora[index]));
        report.back().remark = Words::intervalRemark(study.comparison->corpora[index]);
    }
    return report;
}

Report LexicalReport::results(const LexicalStudy& study, double beta)
{
    const Comparison& comparison = *study.comparison;
    const Table scores = ComparisonTables::scores(study.comparison, beta);
    Report report;
    for (std::size_t corpus = 0; corpus < comparison.corpora.size(); ++corpus) {
        const CorpusResult& result = comparison.corpora[corpus];
        ReportSection section{
            tr("Against %1").arg(Words::corpusName(comparison, corpus)),
            {{}},
            Words::verdict(comparison, corpus) + u' ' +
                tr("Entropy: %1 bits.").arg(numberText(result.profile.entropy())) + u' ' +
                Words::intervalRemark(result)};
        for (std::size_t row = corpus; row < scores.rowCount; row += comparison.corpora.size()) {
            section.rows.push_back({scores.columns.front().display(row), {}});
        }
        for (const Column& column : scores.columns) {
            if (column.kind != Column::Kind::Number || column.title.isEmpty()) {
                continue;
            }
            const qsizetype width = std::max<qsizetype>(column.title.size() + 2, 25);
            section.rows.front().value += column.title.rightJustified(width);
            for (std::size_t line = 1; line < section.rows.size(); ++line) {
                section.rows[line].value +=
                    column.display((line - 1) * comparison.corpora.size() + corpus)
                        .rightJustified(width);
            }
        }
        report.push_back(section);
    }
    const Table distances = ComparisonTables::distances(study.comparison);
    report.push_back({distances.rowCount > 0 ? tr("Weighted Manhattan distances") : tr("Note"),
                      {},
                      Words::lineUpRemark()});
    for (std::size_t row = 0; row < distances.rowCount; ++row) {
        report.back().rows.push_back(
            {tr("%1 to %2")
                 .arg(distances.column("a").display(row), distances.column("b").display(row)),
             distances.column("weighted_manhattan").display(row)});
    }
    return report;
}

QJsonObject LexicalReport::json(const LexicalStudy& study, double beta)
{
    const Comparison& comparison = *study.comparison;
    QJsonArray thesauri;
    for (const ThesaurusFile& file : study.thesauri) {
        thesauri << json(file);
    }
    QJsonArray corpora;
    for (std::size_t index = 0; index < study.corpora.size(); ++index) {
        const CorpusResult& result = comparison.corpora[index];
        const QString units = result.resamplesPassages() ? u"passages"_s : u"documents"_s;
        corpora << jsonObject({{"entropy", result.profile.entropy()},
                               {"breadth2_ceiling", result.profile.ceiling()},
                               {"occurring_pairs", jsonCount(result.profile.pairs.size())},
                               {"resampled", result.replicates.empty() ? QJsonValue() : units},
                               {"thesauri", scoresJson(comparison, result, beta)}},
                              json(study.corpora[index]));
    }
    const ScoringOptions& options = comparison.options;
    return jsonObject(
        {{"settings", jsonObject({{"estimator", QLatin1String(Words::of(options.estimator).key)},
                                  {"stop_words", jsonCount(options.stopWords.size())},
                                  {"stem", jsonText(options.stemming)},
                                  {"pos", options.separatesPartsOfSpeech},
                                  {"beta", beta},
                                  {"bootstrap", jsonCount(options.replicates)},
                                  {"seed", jsonCount(options.seed)}})},
         {"thesauri", thesauri},
         {"union_pairs", jsonCount(comparison.lineUp.pairs.size())},
         {"corpora", corpora},
         {"overlaps", overlapsJson(comparison)},
         {"distances", tableJson(ComparisonTables::distances(study.comparison))},
         {"three_way_distances", threeWayJson(comparison)},
         {"trees", newickTrees(comparison)},
         {"warnings", QJsonArray::fromStringList(study.warnings)}});
}

QJsonObject LexicalReport::headwordJson(const Comparison& comparison, Entry headword)
{
    const LineUp& lineUp = comparison.lineUp;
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
        QJsonArray listedBy;
        for (std::size_t thesaurus = 0; thesaurus < comparison.thesaurusCount(); ++thesaurus) {
            if (includes(lineUp.pairs[index].flags, thesaurus)) {
                listedBy << Words::thesaurusName(comparison, thesaurus);
            }
        }
        synonyms << jsonObject({{"synonym", Words::label(lineUp, lineUp.pairs[index].synonym)},
                                {"p", probabilities},
                                {"thesauri", listedBy}});
    }
    return jsonObject({{"headword", Words::label(lineUp, headword)},
                       {"f", frequencies},
                       {"distance", distanceJson(comparison.distances.ofHeadword[headword])},
                       {"synonyms", synonyms}});
}

} // namespace termfield
