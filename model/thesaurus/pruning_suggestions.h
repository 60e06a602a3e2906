// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/comparison.h"

namespace termfield {

/// PruningSuggestions lists what one thesaurus lacks and could lose, by one corpus or their mean.
struct PruningSuggestions {
    struct DeadWeight {
        Entry headword = 0;
        std::size_t pairs = 0;
        std::size_t deadPairs = 0; ///< Those that do not occur.
        double mentions = 0;
    };

    ComparisonPointer comparison;
    std::size_t thesaurus = 0;
    std::optional<std::size_t> corpus;

    /// Occurring pairs that only other thesauri have, the heaviest first.
    std::vector<Profile::Pair> missing;
    /// The headwords with pairs that do not occur, those with the most first.
    std::vector<DeadWeight> deadWeight;
    /// Its own occurring pairs, in ascending order.
    std::vector<Profile::Pair> occurring;
    /// All its pairs, the heaviest first. Of those that do not occur, the ones in use come
    /// first, and then the ones whose words are frequent. The first n are the fittest sub-thesaurus
    /// of n pairs.
    std::vector<PairIndex> ranking;
    /// The Breadth2 of the first 1, 2, 3 ... of those, as far as they occur.
    std::vector<double> breadths;
    /// How many at the start of the ranking are in use. These are the pairs that occur and, in a
    /// Solr file, all whose headword any corpus mentions, since Solr applies a rule on that alone.
    std::size_t usedPairs = 0;

    double breadthAt(std::size_t pairs) const;
};

/// Throws Cancelled.
PruningSuggestions suggestPruning(ComparisonPointer comparison, std::size_t thesaurus,
                                  std::optional<std::size_t> corpus, const Progress& progress = {});

} // namespace termfield
