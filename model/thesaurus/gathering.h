// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/corpus.h"
#include "model/thesaurus/corpus_counts.h"

namespace termfield {

/// Scans the corpus for the line-up's entries and pairs. Throws Cancelled.
CorpusCounts countCorpus(const MergedThesaurus& merged, const Corpus& corpus,
                         const ScoringOptions& options, const Progress& progress = {});

} // namespace termfield
