// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/pruning_suggestions.h"

namespace termfield {
namespace {

/// A profile with the summed counts and the mean f and weights of several.
Profile meanProfile(std::span<const CorpusResult> corpora, Entry entryCount)
{
    Profile mean;
    mean.words.resize(entryCount);
    for (const CorpusResult& result : corpora) {
        for (const Profile::Word& word : result.profile.words) {
            mean.words[word.entry].count += result.corpus->isImported() ? 0 : word.count;
            mean.words[word.entry].f += word.f / corpora.size();
        }
        const auto added = mean.pairs.insert(mean.pairs.end(), result.profile.pairs.begin(),
                                             result.profile.pairs.end());
        std::ranges::inplace_merge(mean.pairs, added, {}, &Profile::Pair::pair);
    }
    std::vector<Profile::Pair> merged;
    for (const Profile::Pair& pair : mean.pairs) {
        if (merged.empty() || merged.back().pair != pair.pair) {
            merged.push_back({pair.pair, pair.headword, pair.listedBy});
        }
        merged.back().weight += pair.weight / corpora.size();
        merged.back().p = merged.back().weight / mean.words[pair.headword].f;
    }
    mean.pairs = std::move(merged);
    return mean;
}

void sortByWeight(std::vector<Profile::Pair>& pairs, const Progress& progress)
{
    std::ranges::stable_sort(pairs, progress.cancellable(std::greater()), &Profile::Pair::weight);
}

} // namespace

double PruningSuggestions::breadthAt(std::size_t pairs) const
{
    return pairs == 0 || breadths.empty() ? 0 : breadths[std::min(pairs, breadths.size()) - 1];
}

PruningSuggestions suggestPruning(ComparisonPointer comparison, std::size_t thesaurus,
                                  std::optional<std::size_t> corpus, const Progress& progress)
{
    const MergedThesaurus& merged = comparison->merged;
    const std::span<const CorpusResult> all = comparison->corpora;
    const Profile profile =
        meanProfile(corpus ? all.subspan(*corpus, 1) : all, merged.entryCount());

    PruningSuggestions suggestions;
    std::vector<bool> occurs(merged.pairs.size());
    for (const Profile::Pair& pair : profile.pairs) {
        occurs[pair.pair] = true;
        (includes(pair.listedBy, thesaurus) ? suggestions.occurring : suggestions.missing)
            .push_back(pair);
    }
    sortByWeight(suggestions.missing, progress);
    std::vector<Profile::Pair> heaviest = suggestions.occurring;
    sortByWeight(heaviest, progress);
    for (const Profile::Pair& pair : heaviest) {
        suggestions.breadths.push_back(suggestions.breadthAt(suggestions.ranking.size()) +
                                       pair.weight);
        suggestions.ranking.push_back(pair.pair);
    }
    progress.report(0.4);

    const bool isSolr = merged.thesauri[thesaurus]->solrFile.has_value();
    std::vector<std::tuple<bool, double, PairIndex>> dead;
    for (Entry headword = 0; headword < merged.entryCount(); ++headword) {
        progress.throwIfCancelled();
        PruningSuggestions::DeadWeight row{headword, 0, 0, profile.words[headword].count};
        const bool applies = isSolr && std::ranges::any_of(all, [&](const CorpusResult& result) {
                                 return result.profile.word(headword).f > 0;
                             });
        for (const PairIndex pair : merged.pairsOf(headword)) {
            if (!includes(merged.pairs[pair].flags, thesaurus)) {
                continue;
            }
            ++row.pairs;
            if (!occurs[pair]) {
                ++row.deadPairs;
                dead.emplace_back(
                    !applies,
                    -row.mentions * (profile.words[merged.pairs[pair].synonym].count + 0.5), pair);
            }
        }
        if (row.deadPairs > 0) {
            suggestions.deadWeight.push_back(row);
        }
    }
    progress.report(0.6);
    std::ranges::stable_sort(suggestions.deadWeight, std::greater(),
                             &PruningSuggestions::DeadWeight::deadPairs);
    std::ranges::sort(dead, progress.cancellable());
    suggestions.usedPairs = suggestions.ranking.size();
    for (const auto& [isUnused, negatedPromise, pair] : dead) {
        suggestions.usedPairs += isUnused ? 0 : 1;
        suggestions.ranking.push_back(pair);
    }
    suggestions.comparison = std::move(comparison);
    suggestions.thesaurus = thesaurus;
    suggestions.corpus = corpus;
    return suggestions;
}

} // namespace termfield
