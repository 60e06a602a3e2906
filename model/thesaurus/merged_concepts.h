// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/merged_thesaurus.h"

namespace termfield {

/// Ontologies as a line-up: entries are terms, spelt by their names and exact synonyms, and pairs
/// are edges in both directions. Terms of different ontologies are one concept when their ids or
/// their folded names agree. Throws Mismatch and Cancelled.
MergedThesaurus mergeConcepts(const Thesauri& ontologies, const ScoringOptions& options,
                              const Progress& progress = {});

} // namespace termfield
