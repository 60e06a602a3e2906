// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/corpus.h"
#include "model/thesaurus/evidence.h"

namespace termfield {

/// Scans the corpus for the line-up's entries and pairs. Throws Cancelled.
Evidence gatherEvidence(const LineUp& lineUp, const Corpus& corpus, const ScoringOptions& options,
                        const Progress& progress = {});

} // namespace termfield
