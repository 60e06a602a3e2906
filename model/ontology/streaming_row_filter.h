// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/row_filter.h"

#include <set>

namespace termfield {

/// A StreamingRowFilter applies a filter while rows are read, so that a huge file needs only the
/// memory for what is kept. The set then tallies as the whole would, but only under that filter or
/// a stricter one. Its objects may be numbered in another order, and take their symbol from the
/// first row kept.
class StreamingRowFilter
{
public:
    /// Sets of up to `freeRows` rows stay whole, since filtering them early would only take time.
    explicit StreamingRowFilter(const RowFilter& filter, std::size_t freeRows = 1'000'000);

    /// Adds the row, or only counts it.
    void add(AnnotationSet& annotations, const AnnotationRecord& record, std::size_t line);

private:
    /// Whether a row need not be kept. Some filtered rows must stay: those that the filter's
    /// warnings speak of, and those with qualifying terms, which no filter makes unused.
    bool canDrop(const AnnotationRecord& record);
    bool isListed(const AnnotationRecord& record);

    struct KnownValues {
        SymbolTable cells;
        std::vector<bool> isAdmitted;
    };

    std::shared_ptr<const RowFilter> m_filter;
    std::size_t m_freeRows;
    std::array<KnownValues, standardFacets.size()> m_values;
    std::set<std::string, std::less<>> m_listedNames;
    std::string m_latestObject;
    bool m_latestIsListed = false;
};

/// Whether the set has kept every row that the filter admits.
bool hasRowsFor(const AnnotationSet& annotations, const RowFilter& filter);

} // namespace termfield
