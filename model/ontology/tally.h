// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/annotation_set.h"
#include "model/ontology/ontology.h"
#include "model/support/progress.h"

namespace termfield {

/// Which rows are left out.
struct RowFilter {
    std::vector<std::string> excludedEvidence{"ND"};

    bool excludes(std::string_view evidence) const;
    bool operator==(const RowFilter&) const = default;
};

/// The fate of every row. Those from counted to filtered add up to read; remapped overlaps them.
struct RowCounts {
    std::size_t read = 0;
    std::size_t counted = 0;
    std::size_t duplicate = 0;
    std::size_t negated = 0;
    std::size_t obsoleteDropped = 0;
    std::size_t unknownTerm = 0;
    std::size_t malformed = 0;
    std::size_t filtered = 0;
    std::size_t remapped = 0;
};

/// The distinct object-term pairs that an annotation set gives under one ontology and filter.
struct Tally {
    RowCounts rows;
    Adjacency termsOfObject; ///< Rows are the set's objects, entries are TermIndex.
    // Term ids of the set that lost rows, in the order of their first use.
    std::vector<Symbol> unknownIds;
    std::vector<Symbol> obsoleteIds;
};

Tally tallyAnnotations(const Ontology& ontology, const AnnotationSet& annotations,
                       const RowFilter& filter, const Progress& progress = {});

} // namespace termfield
