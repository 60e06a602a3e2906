// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/symbol_table.h"

#include <cstdint>
#include <deque>
#include <string>

namespace termfield {

/// One row of an annotation file, as a reader found it.
struct AnnotationRecord {
    std::string_view object;
    std::string_view term;
    bool negated = false;
    std::string_view evidence;
    std::string_view qualifier;
    std::string_view taxon;
    std::string_view source;
    std::string_view reference;
    std::uint32_t date = 0; ///< YYYYMMDD, or 0.
};

/// A line of one of the set's files.
struct RowLocation {
    std::size_t file = 0;
    std::size_t line = 0;
};

/// Annotation rows from one or more files, at 20 bytes each. Term ids are kept as written, so one
/// set can be counted against any ontology and under any filter.
class AnnotationSet
{
public:
    /// The columns with few distinct values, which rows share.
    struct Provenance {
        bool negated = false;
        Symbol evidence = 0;
        Symbol qualifier = 0;
        Symbol taxon = 0;
        Symbol source = 0;
    };
    struct Row {
        Symbol object = 0;
        Symbol termId = 0;
        Symbol provenance = 0;
        Symbol reference = 0;
        std::uint32_t date = 0;
    };

    /// Rows that are added from now on belong to this file.
    void beginFile(std::string name) { m_files.push_back(std::move(name)); }
    void add(const AnnotationRecord& record, std::size_t line = 0);
    void countMalformedRow() { ++m_malformedRows; }

    const std::vector<std::string>& files() const { return m_files; }
    const std::deque<Row>& rows() const { return m_rows; }
    std::size_t malformedRows() const { return m_malformedRows; }
    const std::vector<Provenance>& provenances() const { return m_provenances; }
    RowLocation firstUseOf(Symbol termId) const { return m_firstUses[termId]; }

    const SymbolTable& objects() const { return m_objects; }
    const SymbolTable& termIds() const { return m_termIds; }
    const SymbolTable& evidenceCodes() const { return m_evidenceCodes; }
    const SymbolTable& qualifiers() const { return m_qualifiers; }
    const SymbolTable& taxa() const { return m_taxa; }
    const SymbolTable& sources() const { return m_sources; }
    const SymbolTable& references() const { return m_references; }

private:
    Symbol internProvenance(const AnnotationRecord& record);

    std::vector<std::string> m_files;
    std::deque<Row> m_rows; // A vector would need twice the memory while it grows.
    std::size_t m_malformedRows = 0;
    std::vector<Provenance> m_provenances;
    SymbolTable m_provenanceKeys;
    std::string m_keyBuffer;
    std::vector<RowLocation> m_firstUses;
    SymbolTable m_objects;
    SymbolTable m_termIds;
    SymbolTable m_evidenceCodes;
    SymbolTable m_qualifiers;
    SymbolTable m_taxa;
    SymbolTable m_sources;
    SymbolTable m_references;
};

} // namespace termfield
