// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/hierarchy.h"
#include "model/ontology/tally.h"

namespace termfield {

/// Which rows dropRedundant() looks at.
struct RedundancyScope {
    /// Only the rows of these files can go. Empty stands for all files.
    std::vector<std::size_t> files;
    /// Rows on these terms make their ancestors redundant although the filter leaves them out.
    std::vector<TermIndex> excludedTerms;
};

/// Takes out each object's terms that lie above another of its terms, and counts their rows as
/// filtered.
void dropRedundant(Tally& tally, const AnnotationSet& annotations, const Hierarchy& hierarchy,
                   const RedundancyScope& scope, const Progress& progress = {});

} // namespace termfield
