// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/corpus_counts.h"

namespace termfield {

/// A Filler is a mention of an entry in its context, which is the words before and after it.
struct Filler {
    Symbol after = 0;
    Entry entry = 0;
    std::uint32_t unit = 0;
};

/// The fillers of one stretch of a corpus, by the word before them.
using FillersByWord = std::vector<std::vector<Filler>>;

/// Adds the sum over contexts of n(i, c) n(j, c) / n(c) to the counts. Throws Cancelled.
void weighByContext(CorpusCounts& corpusCounts, const MergedThesaurus& merged,
                    std::vector<FillersByWord> stretches, unsigned threads,
                    const Progress& progress);

} // namespace termfield
