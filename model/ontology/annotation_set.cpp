// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/annotation_set.h"

#include "model/support/ascii.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace termfield {
namespace {

AnnotationSet::FurtherColumn emptyColumn(std::string_view heading)
{
    AnnotationSet::FurtherColumn column{std::string(heading), {}, {}};
    column.values.intern({});
    return column;
}

template <typename Columns>
auto findColumnHeaded(Columns& columns, std::string_view heading)
{
    return std::ranges::find_if(
        columns, [&](const auto& column) { return equalIgnoringCase(column.heading, heading); });
}

void appendSkipped(SkippedRows& rows, const SkippedRows& more, std::size_t firstFile)
{
    rows.count += more.count;
    for (const auto& [location, text] : more.examples) {
        rows.examples.push_back({{firstFile + location.file, location.line}, text});
    }
}

/// A Renumbering turns one set's symbols into another's, and looks each up only once.
class Renumbering
{
public:
    template <typename LookUp>
    void apply(Symbol& symbol, const LookUp& lookUp)
    {
        if (symbol >= m_known.size()) {
            m_known.resize(symbol + 1);
        }
        if (!m_known[symbol]) {
            m_known[symbol] = lookUp();
        }
        symbol = *m_known[symbol];
    }

private:
    std::vector<std::optional<Symbol>> m_known;
};

} // namespace

void AnnotationSet::beginFile(std::string name, ObjectKind kind)
{
    if (kind != ObjectKind::Unknown) {
        const ObjectKind earlier = std::exchange(m_objectKind, kind);
        m_mixesObjectKinds |= earlier != ObjectKind::Unknown && earlier != kind;
    }
    m_files.push_back(std::move(name));
    m_firstRowOfFile.push_back(m_rows.size());
    m_examplesInFile.assign(m_summed.size(), {});
}

std::size_t AnnotationSet::rowsRead() const
{
    std::size_t count = m_rows.size() + m_malformed.count + m_unwanted.count;
    for (const Summed& rows : m_summed) {
        count += rows.affirmed + rows.negated;
    }
    return count;
}

void AnnotationSet::addFilteredOut(const AnnotationRecord& record, std::size_t line,
                                   const std::shared_ptr<const RowFilter>& filter)
{
    const Symbol termId = m_termIds.intern(record.term);
    m_summed.resize(m_termIds.size());
    m_examplesInFile.resize(m_termIds.size());
    const auto kind = record.negated ? &Summed::negated : &Summed::affirmed;
    if ((m_examplesInFile[termId].*kind)++ < RowExample::kept) {
        add(record, line);
        return;
    }
    ++(m_summed[termId].*kind);
    m_readingFilter = filter;
    const auto count = [](std::vector<std::size_t>& rows, SymbolTable& values,
                          std::string_view value) {
        const Symbol symbol = values.intern(value);
        rows.resize(values.size());
        ++rows[symbol];
    };
    count(m_summedByValue.taxon, m_taxa, record.taxon);
    count(m_summedByValue.source, m_sources, record.source);
    count(m_summedByValue.reference, m_references, record.reference);
    m_summedByValue.undated += record.date == 0 ? 1 : 0;
}

RowLocation AnnotationSet::inLastFile(std::size_t line) const
{
    return {m_files.empty() ? 0 : m_files.size() - 1, line};
}

RowLocation AnnotationSet::locationOf(std::size_t row) const
{
    const std::size_t begun =
        std::ranges::upper_bound(m_firstRowOfFile, row) - m_firstRowOfFile.begin();
    return {begun == 0 ? 0 : begun - 1, m_rows[row].line};
}

std::ranges::iota_view<std::size_t, std::size_t> AnnotationSet::rowsOfFile(std::size_t file) const
{
    return {m_firstRowOfFile[file],
            file + 1 < m_files.size() ? m_firstRowOfFile[file + 1] : m_rows.size()};
}

RowExample AnnotationSet::exampleAt(std::size_t line, std::string_view text) const
{
    constexpr std::size_t longestText = 400;
    return {inLastFile(line), std::string(text.substr(0, longestText))};
}

void AnnotationSet::skipMalformed(std::size_t line, std::string_view text)
{
    ++m_malformed.count;
    m_malformed.examples.push_back(exampleAt(line, text));
}

void AnnotationSet::skipUnwanted(std::size_t line, std::string_view text)
{
    if (++m_unwanted.count <= RowExample::kept) {
        m_unwanted.examples.push_back(exampleAt(line, text));
    }
}

std::string_view AnnotationSet::withFrom(std::size_t row) const
{
    const auto found = std::ranges::lower_bound(
        m_withFrom, row, {}, [](const auto& entry) { return std::size_t{entry.first}; });
    return found != m_withFrom.end() && found->first == row ? found->second : std::string_view();
}

void AnnotationSet::addCount(const AnnotationRecord& record, std::uint32_t count, std::size_t line)
{
    add(record, line);
    m_counts.resize(m_rows.size());
    m_counts.back() = count;
}

void AnnotationSet::append(const AnnotationSet& other,
                           const std::function<bool(std::size_t)>& isWanted, bool withSkippedRows,
                           const Progress& progress)
{
    const std::size_t firstFile = m_files.size();
    Renumbering objects;
    Renumbering termIds;
    Renumbering provenances;
    Renumbering references;
    std::vector<QualifyingTerm> qualifying;
    auto use = other.m_qualifyingUses.begin();
    auto withFrom = other.m_withFrom.begin();
    for (std::size_t file = 0; file < other.m_files.size(); ++file) {
        beginFile(other.m_files[file]);
        for (const std::size_t index : other.rowsOfFile(file)) {
            progress.throwIfCancelled(index);
            for (qualifying.clear(); use != other.m_qualifyingUses.end() && use->row == index;
                 ++use) {
                qualifying.push_back({use->role, other.m_qualifyingIds[use->id]});
            }
            AnnotationRecord rest;
            if (withFrom != other.m_withFrom.end() && withFrom->first == index) {
                rest.withFrom = withFrom++->second;
            }
            if (!isWanted(index)) {
                continue;
            }
            Row row = other.m_rows[index];
            rest.objectName = other.m_objectNames[row.object];
            rest.qualifyingTerms = qualifying;
            objects.apply(row.object,
                          [&] { return m_objects.addDistinct(other.m_objects[row.object]); });
            termIds.apply(row.termId,
                          [&] { return m_termIds.intern(other.m_termIds[row.termId]); });
            provenances.apply(row.provenance,
                              [&] { return adoptProvenance(other, row.provenance); });
            references.apply(row.reference, [&] {
                return m_references.intern(other.m_references[row.reference]);
            });
            addRow(row, rest);
            if (const auto count = other.countOf(index)) {
                m_counts.resize(m_rows.size());
                m_counts.back() = count;
            }
        }
    }
    m_mixesObjectKinds |= other.m_mixesObjectKinds;
    m_objectKind = firstFile == 0 || m_objectKind == other.m_objectKind ? other.m_objectKind
                                                                        : ObjectKind::Unknown;
    if (other.m_statedObjects) {
        m_statedObjects = std::min<std::uint64_t>(std::uint64_t{m_statedObjects.value_or(0)} +
                                                      *other.m_statedObjects,
                                                  std::numeric_limits<std::uint32_t>::max());
    }
    if (withSkippedRows) {
        appendSkipped(m_malformed, other.m_malformed, firstFile);
        appendSkipped(m_unwanted, other.m_unwanted, firstFile);
    }
}

Symbol AnnotationSet::adoptProvenance(const AnnotationSet& other, Symbol provenance)
{
    std::vector<FurtherCell> further;
    further.reserve(other.m_furtherColumns.size());
    for (const FurtherColumn& column : other.m_furtherColumns) {
        further.push_back({column.heading, column.values[column.valueOf(provenance)]});
    }
    const Provenance& shared = other.m_provenances[provenance];
    AnnotationRecord record;
    record.negated = shared.negated;
    record.evidence = other.m_evidenceCodes[shared.evidence];
    record.qualifier = other.m_qualifiers[shared.qualifier];
    record.taxon = other.m_taxa[shared.taxon];
    record.source = other.m_sources[shared.source];
    record.further = further;
    return internProvenance(record);
}

void AnnotationSet::add(const AnnotationRecord& record, std::size_t line)
{
    // These two tables outgrow the cache, so the other look-ups fill the wait for them.
    m_termIds.prefetch(record.term);
    m_references.prefetch(record.reference);
    const Symbol provenance = internProvenance(record);
    addRow({m_objects.intern(record.object), m_termIds.intern(record.term), provenance,
            m_references.intern(record.reference), record.date, static_cast<std::uint32_t>(line)},
           record);
}

void AnnotationSet::addRow(const Row& row, const AnnotationRecord& record)
{
    if (!record.withFrom.empty()) {
        m_withFrom.emplace_back(m_rows.size(), m_nameText.keep(record.withFrom));
    }
    if (row.termId == m_firstUses.size()) {
        m_firstUses.push_back(inLastFile(row.line));
    }
    for (const auto& [role, id] : record.qualifyingTerms) {
        m_qualifyingUses.push_back(
            {static_cast<std::uint32_t>(m_rows.size()), m_qualifyingIds.intern(id), role});
    }
    m_rows.push_back(row);
    if (row.object == m_objectNames.size()) {
        m_objectNames.push_back(m_nameText.keep(record.objectName));
    }
}

void AnnotationSet::mergeObjects(std::span<const Symbol> targets)
{
    SymbolTable objects;
    std::vector<std::string_view> names;
    std::vector<Symbol> renumbered;
    for (const Symbol target : targets) {
        renumbered.push_back(objects.intern(m_objects[target]));
        names.resize(objects.size(), m_objectNames[target]);
    }
    for (Row& row : m_rows) {
        row.object = renumbered[row.object];
    }
    m_objects = std::move(objects);
    m_objectNames = std::move(names);
}

Symbol AnnotationSet::internProvenance(const AnnotationRecord& record)
{
    // One look-up of the joined columns is cheaper than one for each.
    m_keyBuffer.assign(1, record.negated ? '-' : '+');
    for (const auto column : {record.evidence, record.qualifier, record.taxon, record.source}) {
        m_keyBuffer.append(column).push_back('\0');
    }
    for (const auto& [heading, value] : record.further) {
        m_keyBuffer.append(heading).append(1, '\0').append(value).push_back('\0');
    }
    const Symbol provenance = m_provenanceKeys.intern(m_keyBuffer);
    if (provenance == m_provenances.size()) {
        m_provenances.push_back({record.negated, m_evidenceCodes.intern(record.evidence),
                                 m_qualifiers.intern(record.qualifier), m_taxa.intern(record.taxon),
                                 m_sources.intern(record.source)});
        for (const FurtherCell& cell : record.further) {
            addFurtherCell(cell, provenance);
        }
    }
    return provenance;
}

void AnnotationSet::addFurtherCell(const FurtherCell& cell, Symbol provenance)
{
    const auto known = findColumnHeaded(m_furtherColumns, cell.heading);
    FurtherColumn& column = known != m_furtherColumns.end()
                                ? *known
                                : m_furtherColumns.emplace_back(emptyColumn(cell.heading));
    column.ofProvenance.resize(provenance + 1);
    column.ofProvenance.back() = column.values.intern(cell.value);
}

const AnnotationSet::FurtherColumn& AnnotationSet::furtherColumn(std::string_view heading) const
{
    static const FurtherColumn absent = emptyColumn({});
    const auto found = findColumnHeaded(m_furtherColumns, heading);
    return found == m_furtherColumns.end() ? absent : *found;
}

} // namespace termfield
