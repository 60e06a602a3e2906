// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/comparison.h"

namespace termfield {

/// A RankedScore is one thesaurus's value and rank, on one measure in one corpus.
struct RankedScore {
    std::optional<double> value;
    /// Half the width of the 95% interval. Resampling loses rare pairs, which shifts every
    /// replicate, so only their spread is used: the interval is the value ± 1.96 deviations.
    std::optional<double> margin;
    int rank = 0; ///< From 1; equals share a rank. 0 without a value.
    /// Set if the gap to a neighbour in rank lies within the 95% interval of that gap.
    bool isRankUnsure = false;
};

/// The score and rank of each thesaurus.
std::vector<RankedScore> rankedScoresOf(const CorpusResult& result, Measure measure,
                                        double beta = 1);

/// Whether some two thesauri are in one order in one corpus, and in the other in another.
bool rankingChanges(std::span<const std::vector<RankedScore>> byCorpus);

} // namespace termfield
