// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/comparison.h"

#include "model/support/parallel.h"
#include "model/support/random.h"
#include "model/thesaurus/corpus_counts.h"
#include "model/thesaurus/merged_thesaurus.h"

#include <atomic>

namespace termfield {
namespace {

void resample(CorpusResult& result, const MergedThesaurus& merged, const CorpusCounts& corpusCounts,
              const ScoringOptions& options, const Progress& progress)
{
    result.resampledUnits = corpusCounts.units;
    result.replicates.resize(options.replicates);
    std::atomic<unsigned> done = 0;
    parallelFor(options.replicates, options.threads, [&](std::size_t replicate) {
        RandomEngine random = randomStream(options.seed, replicate);
        std::vector<std::uint32_t> multiplicities(corpusCounts.units);
        for (std::size_t draw = 0; draw < corpusCounts.units; ++draw) {
            ++multiplicities[drawIndex(random, corpusCounts.units)];
        }
        result.replicates[replicate] =
            scoreAll(merged, profileOf(merged, corpusCounts, multiplicities, progress));
        progress.report(static_cast<double>(++done) / options.replicates);
    });
}

CorpusResult scoreCorpus(const MergedThesaurus& merged, const std::shared_ptr<const Corpus>& corpus,
                         const ScoringOptions& options, const Progress& progress)
{
    CorpusResult result;
    result.corpus = corpus;
    if (corpus->isImported()) {
        ImportedProfile imported = importProfile(merged, *corpus, options);
        result.profile = std::move(imported.profile);
        result.importedRowsOutside = imported.rowsOutside;
    } else {
        const CorpusCounts corpusCounts =
            countCorpus(merged, *corpus, options, progress.part(0, 0.5));
        result.profile = profileOf(merged, corpusCounts,
                                   std::vector<std::uint32_t>(corpusCounts.units, 1), progress);
        if (corpusCounts.units >= CorpusCounts::minDocuments && options.replicates > 1) {
            resample(result, merged, corpusCounts, options, progress.part(0.5, 1));
        }
    }
    progress.throwIfCancelled();
    result.scores = scoreAll(merged, result.profile);
    for (Scores& scores : result.scores) {
        progress.throwIfCancelled();
        addJointLimits(scores, result.profile, progress);
    }
    result.frontier.resize(result.profile.pairs.size());
    std::ranges::transform(result.profile.pairs, result.frontier.begin(), &Profile::Pair::weight);
    std::ranges::sort(result.frontier, progress.cancellable(std::greater()));
    std::partial_sum(result.frontier.begin(), result.frontier.end(), result.frontier.begin());
    return result;
}

bool isTagged(const Corpus& corpus)
{
    return !corpus.tags.empty() ||
           std::ranges::any_of(corpus.importedWeights, [](const ImportedWeight& row) {
               return row.part != PartOfSpeech::Unknown;
           });
}

} // namespace

std::vector<TreeNode> Comparison::corpusTree(Metric metric) const
{
    std::vector<std::vector<double>> matrix;
    for (const auto& row : distances.between) {
        matrix.emplace_back();
        for (const Distance& distance : row) {
            matrix.back().push_back(distance[metric]);
        }
    }
    return joinNeighbours(std::move(matrix));
}

std::vector<PairIndex> Comparison::pairsByProbability(Entry headword) const
{
    const PairIndex first = merged.firstPairs[headword];
    std::vector<double> greatest(merged.pairsOf(headword).size());
    for (const CorpusResult& result : corpora) {
        for (const Profile::Pair& pair : result.profile.pairsOf(headword)) {
            greatest[pair.pair - first] = std::max(greatest[pair.pair - first], pair.p);
        }
    }
    std::vector<PairIndex> pairs(greatest.size());
    std::iota(pairs.begin(), pairs.end(), first);
    std::ranges::sort(pairs, {}, [&](PairIndex pair) {
        return std::tuple(-greatest[pair - first], merged.labels[merged.pairs[pair].synonym], pair);
    });
    return pairs;
}

std::vector<Entry> Comparison::mostDifferentHeadwords(Metric metric, double minCount) const
{
    std::vector<Entry> headwords;
    if (corpora.size() < 2) {
        return headwords;
    }
    for (const Profile::Word& word : corpora.front().profile.words) {
        if (std::ranges::all_of(corpora, [&](const CorpusResult& result) {
                return (result.corpus->isImported() ||
                        result.profile.word(word.entry).count >= minCount) &&
                       !result.profile.pairsOf(word.entry).empty();
            })) {
            headwords.push_back(word.entry);
        }
    }
    // Many headwords reach the greatest distance there is. Of those, the frequent ones come first.
    std::ranges::stable_sort(headwords, std::greater(), [&](Entry headword) {
        const Distance& distance = distances.ofHeadword[headword];
        return std::pair(static_cast<float>(distance[metric]), distance[Metric::WeightedManhattan]);
    });
    return headwords;
}

Comparison compare(const Thesauri& thesauri, const Corpora& corpora, const ScoringOptions& options,
                   const Progress& progress)
{
    if (thesauri.size() > maxThesauri) {
        throw Mismatch(Mismatch::Kind::TooManyThesauri);
    }
    const bool scoresConcepts = options.estimator == Estimator::Relations;
    for (const auto& corpus : corpora) {
        if (options.separatesPartsOfSpeech && !scoresConcepts && !isTagged(*corpus)) {
            throw Mismatch(Mismatch::Kind::NotTagged, corpus->name);
        }
    }
    Comparison comparison;
    comparison.options = options;
    comparison.merged =
        (scoresConcepts ? mergeConcepts : mergeWords)(thesauri, options, progress.part(0, 0.2));
    comparison.overlaps = Overlaps(comparison.merged);

    const Progress scoring = progress.part(0.2, 1);
    std::vector<const Profile*> profiles;
    comparison.corpora.reserve(corpora.size());
    for (const auto& corpus : corpora) {
        const double done = profiles.size();
        comparison.corpora.push_back(
            scoreCorpus(comparison.merged, corpus, options,
                        scoring.part(done / corpora.size(), (done + 1) / corpora.size())));
        profiles.push_back(&comparison.corpora.back().profile);
    }
    comparison.distances = measureDistances(comparison.merged, profiles, progress);
    return comparison;
}

} // namespace termfield
