// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"

namespace termfield {
namespace {

using Kind = Column::Kind;
using Labels = ThesaurusLabels;

Column wordColumn(const char* key, const QString& title, const ComparisonPointer& comparison,
                  const std::function<Entry(std::size_t)>& entryOf)
{
    return {key, title, title, Kind::Text,
            [=](std::size_t row) { return Labels::label(comparison->merged, entryOf(row)); }};
}

} // namespace

Table ComparisonTables::differentHeadwords(const ComparisonPointer& comparison, Metric metric,
                                           double minCount)
{
    const auto rows = std::make_shared<const std::vector<Entry>>(
        comparison->mostDifferentHeadwords(metric, minCount));
    const auto entryOf = [rows](std::size_t row) { return (*rows)[row]; };
    Table table{u"different_headwords"_s, rows->size(), {}, entryOf};
    table.columns.push_back(wordColumn("headword", tr("Headword"), comparison, entryOf));
    table.columns.push_back(
        {"distance", tr("Distance"),
         tr("Summed over every two corpora. %1").arg(Labels::of(metric).help), Kind::Number,
         [=](std::size_t row) { return comparison->distances.ofHeadword[entryOf(row)][metric]; }});
    for (std::size_t corpus = 0; corpus < comparison->corpora.size(); ++corpus) {
        const QString name = Labels::corpusName(*comparison, corpus);
        table.columns.push_back(
            {"likeliest in " + name.toStdString(), name,
             tr("The likeliest synonym in %1.").arg(name), Kind::Text, [=](std::size_t row) {
                 const auto pairs = comparison->corpora[corpus].profile.pairsOf(entryOf(row));
                 const PairIndex likeliest = std::ranges::max(pairs, {}, &Profile::Pair::p).pair;
                 return toQString(
                     comparison->merged.labels[comparison->merged.pairs[likeliest].synonym]);
             }});
    }
    return table;
}

Table ComparisonTables::synonyms(const ComparisonPointer& comparison, Entry headword)
{
    const auto rows =
        std::make_shared<const std::vector<PairIndex>>(comparison->pairsByProbability(headword));
    const auto entryOf = [=](std::size_t row) {
        return comparison->merged.pairs[(*rows)[row]].synonym;
    };
    Table table{u"synonyms"_s, rows->size(), {}, entryOf};
    table.columns.push_back(wordColumn("synonym", tr("Synonym"), comparison, entryOf));
    for (std::size_t corpus = 0; corpus < comparison->corpora.size(); ++corpus) {
        const QString name = Labels::corpusName(*comparison, corpus);
        table.columns.push_back(
            {"p in " + name.toStdString(), name,
             tr("The probability of this synonym, among the headword's, in %1.").arg(name),
             Kind::Number, [=](std::size_t row) {
                 const Profile::Pair* pair = comparison->corpora[corpus].profile.find((*rows)[row]);
                 return pair ? pair->p : 0.0;
             }});
    }
    for (std::size_t thesaurus = 0; thesaurus < comparison->thesaurusCount(); ++thesaurus) {
        const QString name = Labels::thesaurusName(*comparison, thesaurus);
        const auto lists = [=](std::size_t row) {
            return includes(comparison->merged.pairs[(*rows)[row]].flags, thesaurus);
        };
        table.columns.push_back({"in " + name.toStdString(), name,
                                 tr("Whether %1 lists this synonym.").arg(name), Kind::Count,
                                 [=](std::size_t row) { return lists(row) ? 1 : 0; },
                                 [=](std::size_t row) { return lists(row) ? u"✓"_s : u" "_s; }});
        table.columns.back().width = 3;
    }
    return table;
}

Table ComparisonTables::missingPairs(const std::shared_ptr<const PruningSuggestions>& suggestions,
                                     std::size_t mostRows)
{
    const ComparisonPointer& comparison = suggestions->comparison;
    const auto pairOf = [suggestions](std::size_t row) {
        return suggestions->comparison->merged.pairs[suggestions->missing[row].pair];
    };
    const auto headwordOf = [=](std::size_t row) { return pairOf(row).headword; };
    return {
        u"missing_pairs"_s,
        std::min(suggestions->missing.size(), mostRows),
        {wordColumn("headword", tr("Headword"), comparison, headwordOf),
         wordColumn("synonym", tr("Synonym"), comparison,
                    [=](std::size_t row) { return pairOf(row).synonym; }),
         {"gain", tr("Gain"), tr("The Breadth2 that adding this pair would gain."), Kind::Number,
          [suggestions](std::size_t row) { return suggestions->missing[row].weight; }},
         {"probability", tr("Probability"), tr("Of this synonym among the headword's."),
          Kind::Number, [suggestions](std::size_t row) { return suggestions->missing[row].p; }},
         {"listed_by", tr("Listed by"), tr("The thesauri that have this pair."), Kind::Text,
          [=](std::size_t row) { return Labels::thesaurusNames(*comparison, pairOf(row).flags); }}},
        headwordOf};
}

Table ComparisonTables::deadWeight(const std::shared_ptr<const PruningSuggestions>& suggestions)
{
    const auto headwordOf = [suggestions](std::size_t row) {
        return suggestions->deadWeight[row].headword;
    };
    const auto count = [suggestions](auto member) {
        return [=](std::size_t row) {
            return static_cast<double>(suggestions->deadWeight[row].*member);
        };
    };
    return {u"dead_weight"_s,
            suggestions->deadWeight.size(),
            {wordColumn("headword", tr("Headword"), suggestions->comparison, headwordOf),
             {"dead_pairs", tr("Dead pairs"),
              tr("Its pairs that do not occur, and so add size but no breadth."), Kind::Count,
              count(&PruningSuggestions::DeadWeight::deadPairs)},
             {"pairs", tr("All pairs"), tr("Its pairs in this thesaurus."), Kind::Count,
              count(&PruningSuggestions::DeadWeight::pairs)},
             {"mentions", tr("Mentions"), tr("How often the headword itself occurs."), Kind::Count,
              count(&PruningSuggestions::DeadWeight::mentions)}},
            headwordOf};
}

} // namespace termfield
