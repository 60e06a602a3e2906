// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/corpus_distances.h"
#include "model/thesaurus/overlaps.h"
#include "model/thesaurus/scores.h"

namespace termfield {

using Corpora = std::vector<std::shared_ptr<const Corpus>>;

/// A CorpusResult holds the scores of every thesaurus against one corpus.
struct CorpusResult {
    std::shared_ptr<const Corpus> corpus;
    Profile profile;
    std::vector<Scores> scores; ///< By thesaurus.
    /// The bootstrap scores, by replicate and thesaurus. Empty if the corpus cannot be resampled.
    std::vector<std::vector<Scores>> replicates;
    std::size_t resampledUnits = 0;
    /// The Breadth2 of the fittest thesaurus of 1, 2, 3 ... pairs, up to all that occur.
    std::vector<double> frontier;
    std::size_t importedRowsOutside = 0;

    bool resamplesPassages() const { return corpus->documents.size() < CorpusCounts::minDocuments; }
};

/// A Comparison is the result of scoring thesauri against corpora. It is immutable, and the same
/// for any number of threads.
struct Comparison {
    ScoringOptions options;
    MergedThesaurus merged;
    Overlaps overlaps;
    std::vector<CorpusResult> corpora;
    CorpusDistances distances;

    std::size_t thesaurusCount() const { return merged.thesauri.size(); }
    std::vector<TreeNode> corpusTree(Metric metric) const;
    /// A headword's pairs, by their greatest probability in any corpus.
    std::vector<PairIndex> pairsByProbability(Entry headword) const;
    /// The headwords that every corpus mentions at least `minCount` times and gives a synonym,
    /// those on which the corpora differ most first. An imported table has no counts to test.
    std::vector<Entry> mostDifferentHeadwords(Metric metric, double minCount) const;
};

using ComparisonPointer = std::shared_ptr<const Comparison>;

/// Throws Mismatch and Cancelled.
Comparison compare(const Thesauri& thesauri, const Corpora& corpora, const ScoringOptions& options,
                   const Progress& progress = {});

} // namespace termfield
