// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/streaming_row_filter.h"

#include "model/support/ascii.h"

#include <algorithm>

namespace termfield {

StreamingRowFilter::StreamingRowFilter(const RowFilter& filter, std::size_t freeRows)
    : m_filter(std::make_shared<const RowFilter>(filter)), m_freeRows(freeRows)
{
    for (const std::string& entry : filter.objects.entries) {
        m_listedNames.insert(asciiLowered(entry));
    }
}

void StreamingRowFilter::add(AnnotationSet& annotations, const AnnotationRecord& record,
                             std::size_t line)
{
    if (annotations.rows().size() < m_freeRows) {
        annotations.add(record, line);
        return;
    }
    // The set goes by an object's first symbol, which need not be on this row.
    if (!canDrop(record) || (!m_listedNames.empty() && annotations.objects().find(record.object))) {
        annotations.add(record, line);
    } else {
        annotations.addFilteredOut(record, line, m_filter);
    }
}

bool StreamingRowFilter::isListed(const AnnotationRecord& record)
{
    if (record.object != m_latestObject) {
        m_latestObject = record.object;
        m_latestIsListed = std::ranges::any_of(
            namesOfObject(record.object, record.objectName),
            [this](std::string_view name) { return m_listedNames.contains(asciiLowered(name)); });
    }
    return m_latestIsListed;
}

bool StreamingRowFilter::canDrop(const AnnotationRecord& record)
{
    const std::array cells{record.evidence, record.qualifier, record.taxon, record.source,
                           record.reference};
    bool passesValueFilters = true;
    bool hasNewValue = false;
    for (const Facet::Kind facet : standardFacets) {
        if ((*m_filter)[facet].isEmpty()) {
            continue;
        }
        const auto index = std::size_t{facet};
        KnownValues& known = m_values[index];
        const Symbol value = known.cells.intern(cells[index]);
        if (value == known.isAdmitted.size()) {
            known.isAdmitted.push_back((*m_filter)[facet].admits(cells[index]));
            hasNewValue = true;
        }
        passesValueFilters = passesValueFilters && known.isAdmitted[value];
    }
    const bool lacksNeededDate = record.date == 0 && !m_filter->admitsDate(0);
    return !hasNewValue && !lacksNeededDate && record.qualifyingTerms.empty() &&
           m_filter->further.empty() &&
           (m_listedNames.empty() ? !m_filter->admits(record, passesValueFilters)
                                  : !isListed(record));
}

bool hasRowsFor(const AnnotationSet& annotations, const RowFilter& filter)
{
    const RowFilter* read = annotations.readingFilter();
    if (!read) {
        return true;
    }
    // The first row with each value is kept, so the set knows them all.
    const auto admitsMore = [&](Facet::Kind facet) {
        return !(*read)[facet].isEmpty() &&
               std::ranges::any_of(valuesOf(annotations, facet), [&](std::string_view value) {
                   return filter[facet].admits(value) && !(*read)[facet].admits(value);
               });
    };
    const std::vector<std::string>& listed = filter.objects.entries;
    const std::set<std::string_view> kept(read->objects.entries.begin(),
                                          read->objects.entries.end());
    const auto wasListed = [&](const std::string& entry) { return kept.contains(entry); };
    return std::ranges::none_of(standardFacets, admitsMore) && filter.since >= read->since &&
           (read->until == 0 || (filter.until != 0 && filter.until <= read->until)) &&
           (read->objects.entries.empty() ||
            (!listed.empty() && std::ranges::all_of(listed, wasListed)));
}

} // namespace termfield
