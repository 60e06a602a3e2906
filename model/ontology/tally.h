// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"
#include "model/ontology/row_filter.h"
#include "model/support/progress.h"

namespace termfield {

/// PerRowStatus holds a value for each status that a row can have. Every row has one of those from
/// `counted` to `filtered`, and may also be `remapped`.
template <typename Value>
struct PerRowStatus {
    Value counted{};
    Value duplicate{};
    Value negated{};
    Value obsoleteDropped{};
    Value unknownTerm{};
    Value malformed{};
    Value filtered{};
    Value remapped{};
};

struct RowCounts : PerRowStatus<std::size_t> {
    std::size_t read = 0;
};

using RowExamples = PerRowStatus<std::vector<RowExample>>;

/// The distinct object-term pairs that an annotation set gives under one ontology and filter.
struct Tally {
    RowCounts rows;
    Adjacency termsOfObject; ///< Rows are the set's objects, entries are TermIndex.
    /// The count of each TermIndex, which replaces termsOfObject if the set holds counts.
    std::vector<std::uint64_t> countOfTerm;
    /// By row: whether it is counted, or a duplicate of one that is.
    std::vector<bool> isAdmitted;
    std::vector<TermIndex> termOfId; ///< By the set's term id; noTerm if it leads nowhere.
    std::vector<TermIndex> termOfQualifyingId; ///< Likewise by the set's qualifying id.
    /// By TermIndex: its qualifying uses, whatever the filter. Empty if the set has none.
    std::vector<std::uint32_t> qualifyingUses;

    /// The files whose rows seem to include the ancestors of their terms, by index.
    std::vector<std::size_t> propagatedFiles;
    /// The rows that were left out for that reason alone. They are among the filtered.
    std::size_t ancestorRows = 0;

    RowExamples examples;
    // Term ids of the set that lost rows, in the order of their first use.
    std::vector<Symbol> unknownIds;
    std::vector<Symbol> obsoleteIds;
};

Tally tallyAnnotations(const Ontology& ontology, const AnnotationSet& annotations,
                       const RowFilter& filter, const Progress& progress = {});

} // namespace termfield
