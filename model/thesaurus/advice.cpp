// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/advice.h"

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

double Advice::breadthAt(std::size_t pairs) const
{
    return pairs == 0 || breadths.empty() ? 0 : breadths[std::min(pairs, breadths.size()) - 1];
}

Advice adviseOn(ComparisonPointer comparison, std::size_t thesaurus,
                std::optional<std::size_t> corpus, const Progress& progress)
{
    const LineUp& lineUp = comparison->lineUp;
    const std::span<const CorpusResult> all = comparison->corpora;
    const Profile profile =
        meanProfile(corpus ? all.subspan(*corpus, 1) : all, lineUp.entryCount());

    Advice advice;
    std::vector<bool> occurs(lineUp.pairs.size());
    for (const Profile::Pair& pair : profile.pairs) {
        occurs[pair.pair] = true;
        (includes(pair.listedBy, thesaurus) ? advice.occurring : advice.missing).push_back(pair);
    }
    sortByWeight(advice.missing, progress);
    std::vector<Profile::Pair> heaviest = advice.occurring;
    sortByWeight(heaviest, progress);
    for (const Profile::Pair& pair : heaviest) {
        advice.breadths.push_back(advice.breadthAt(advice.ranking.size()) + pair.weight);
        advice.ranking.push_back(pair.pair);
    }
    progress.report(0.4);

    std::vector<std::pair<double, PairIndex>> dead;
    for (Entry headword = 0; headword < lineUp.entryCount(); ++headword) {
        progress.throwIfCancelled();
        Advice::DeadWeight row{headword, 0, 0, profile.words[headword].count};
        for (const PairIndex pair : lineUp.pairsOf(headword)) {
            if (!includes(lineUp.pairs[pair].flags, thesaurus)) {
                continue;
            }
            ++row.pairs;
            if (!occurs[pair]) {
                ++row.deadPairs;
                dead.emplace_back(
                    -row.mentions * (profile.words[lineUp.pairs[pair].synonym].count + 0.5), pair);
            }
        }
        if (row.deadPairs > 0) {
            advice.deadWeight.push_back(row);
        }
    }
    progress.report(0.6);
    std::ranges::stable_sort(advice.deadWeight, std::greater(), &Advice::DeadWeight::deadPairs);
    std::ranges::sort(dead, progress.cancellable());
    for (const auto& [negatedPromise, pair] : dead) {
        advice.ranking.push_back(pair);
    }
    advice.comparison = std::move(comparison);
    advice.thesaurus = thesaurus;
    advice.corpus = corpus;
    return advice;
}

} // namespace termfield
