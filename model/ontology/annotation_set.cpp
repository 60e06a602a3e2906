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

void AnnotationSet::addFilteredOut(const AnnotationRecord& record, std::size_t line)
{
    const Symbol termId = m_termIds.intern(record.term);
    m_summed.resize(m_termIds.size());
    m_examplesInFile.resize(m_termIds.size());
    const auto kind = record.negated ? &Summed::negated : &Summed::affirmed;
    if ((m_examplesInFile[termId].*kind)++ < RowExample::kept) {
        add(record, line);
    } else {
        ++(m_summed[termId].*kind);
    }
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
    std::vector<std::optional<Symbol>> objects(other.m_objects.size());
    std::vector<QualifyingTerm> qualifying;
    std::vector<FurtherCell> further;
    auto use = other.m_qualifyingUses.begin();
    for (std::size_t file = 0; file < other.m_files.size(); ++file) {
        beginFile(other.m_files[file]);
        for (const std::size_t index : other.rowsOfFile(file)) {
            progress.throwIfCancelled(index);
            for (qualifying.clear(); use != other.m_qualifyingUses.end() && use->row == index;
                 ++use) {
                qualifying.push_back({use->role, other.m_qualifyingIds[use->id]});
            }
            if (!isWanted(index)) {
                continue;
            }
            const Row& row = other.m_rows[index];
            const Provenance& shared = other.m_provenances[row.provenance];
            std::optional<Symbol>& object = objects[row.object];
            if (!object) {
                object = m_objects.addDistinct(other.m_objects[row.object]);
            }
            further.clear();
            std::ranges::transform(other.m_furtherColumns, std::back_inserter(further),
                                   [&](const FurtherColumn& column) {
                                       return FurtherCell{
                                           column.heading,
                                           column.values[column.valueOf(row.provenance)]};
                                   });
            addRow({{},
                    other.m_termIds[row.termId],
                    shared.negated,
                    other.m_evidenceCodes[shared.evidence],
                    other.m_qualifiers[shared.qualifier],
                    other.m_taxa[shared.taxon],
                    other.m_sources[shared.source],
                    other.m_references[row.reference],
                    row.date,
                    other.m_objectNames[row.object],
                    qualifying,
                    other.withFrom(index),
                    further},
                   *object, row.line);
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
    for (const auto skipped : {&AnnotationSet::m_malformed, &AnnotationSet::m_unwanted}) {
        if (withSkippedRows) {
            (this->*skipped).count += (other.*skipped).count;
            for (const auto& [location, text] : (other.*skipped).examples) {
                (this->*skipped)
                    .examples.push_back({{firstFile + location.file, location.line}, text});
            }
        }
    }
}

void AnnotationSet::add(const AnnotationRecord& record, std::size_t line)
{
    addRow(record, m_objects.intern(record.object), line);
}

void AnnotationSet::addRow(const AnnotationRecord& record, Symbol object, std::size_t line)
{
    if (!record.withFrom.empty()) {
        m_withFrom.emplace_back(m_rows.size(), m_nameText.keep(record.withFrom));
    }
    const Symbol termId = m_termIds.intern(record.term);
    if (termId == m_firstUses.size()) {
        m_firstUses.push_back(inLastFile(line));
    }
    for (const auto& [role, id] : record.qualifyingTerms) {
        m_qualifyingUses.push_back(
            {static_cast<std::uint32_t>(m_rows.size()), m_qualifyingIds.intern(id), role});
    }
    m_rows.push_back({object, termId, internProvenance(record),
                      m_references.intern(record.reference), record.date,
                      static_cast<std::uint32_t>(line)});
    if (m_rows.back().object == m_objectNames.size()) {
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
