// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/symbol_table.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <ranges>
#include <span>
#include <string>

namespace termfield {

/// The ways in which a row can use a term to qualify its annotation.
enum class QualifyingRole : std::uint8_t { Frequency, Onset, Modifier, Extension };

/// A term id in such a column.
struct QualifyingTerm {
    QualifyingRole role = QualifyingRole::Extension;
    std::string_view id;
};

/// What a file's format says that its objects are.
enum class ObjectKind : std::uint8_t { Unknown, Gene, Disease };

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
    std::uint32_t date = 0;           ///< YYYYMMDD, or 0.
    std::string_view objectName = {}; ///< A gene's symbol, or a disease's name.
    std::span<const QualifyingTerm> qualifyingTerms = {};
};

/// A line of one of the set's files.
struct RowLocation {
    std::size_t file = 0;
    std::size_t line = 0;
};

/// A row that the import report shows.
struct RowExample {
    static constexpr std::size_t kept = 5; ///< Of each kind.

    RowLocation location;
    std::string text;
};

/// Rows that a reader passed over.
struct SkippedRows {
    std::size_t count = 0;
    std::vector<RowExample> examples;
};

/// Annotation rows from one or more files, at 24 bytes each. Term ids are kept as written, so one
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
        std::uint32_t line = 0;
    };

    /// A use of a term that does not count towards f_t, but that an edit of the term would break.
    struct QualifyingUse {
        std::uint32_t row = 0;
        Symbol id = 0; ///< In qualifyingIds().
        QualifyingRole role = QualifyingRole::Extension;
    };

    /// Rows that are known only by their term id and by whether they are negated.
    struct Summed {
        std::size_t affirmed = 0;
        std::size_t negated = 0;
    };

    /// Starts a file, to which the rows that are added from now on belong.
    void beginFile(std::string name, ObjectKind kind = ObjectKind::Unknown);
    void add(const AnnotationRecord& record, std::size_t line = 0);
    /// Adds a row that the analysis will leave out. The first few of each term in a file are kept
    /// as examples, and the rest are only summed.
    void addFilteredOut(const AnnotationRecord& record, std::size_t line);
    /// Adds a row that stands for `count` unnamed objects. A set holds only such rows, or none.
    void addCount(const AnnotationRecord& record, std::uint32_t count, std::size_t line = 0);
    /// Sets the number of objects, |O|, which counts do not reveal.
    void stateObjects(std::uint32_t objects) { m_statedObjects = objects; }
    /// Gives each object's rows to the object at its index, and numbers the objects that are left
    /// anew.
    void mergeObjects(std::span<const Symbol> targets);
    void skipMalformed(std::size_t line, std::string_view text) { skip(m_malformed, line, text); }
    /// Counts a row that the user chose not to read, such as another species'.
    void skipUnwanted(std::size_t line, std::string_view text) { skip(m_unwanted, line, text); }

    const std::vector<std::string>& files() const { return m_files; }
    const std::deque<Row>& rows() const { return m_rows; }
    /// The uses of terms as qualifiers, in the order of their rows.
    const std::deque<QualifyingUse>& qualifyingUses() const { return m_qualifyingUses; }
    const SymbolTable& qualifyingIds() const { return m_qualifyingIds; }
    /// Whether the files are about different kinds of object, whose counts cannot be added.
    bool mixesObjectKinds() const { return m_mixesObjectKinds; }
    /// The count of each row; empty unless the set holds counts.
    const std::vector<std::uint32_t>& counts() const { return m_counts; }
    bool holdsCounts() const { return !m_counts.empty(); }
    std::optional<std::uint32_t> statedObjects() const { return m_statedObjects; }
    const SkippedRows& malformed() const { return m_malformed; }
    const SkippedRows& unwanted() const { return m_unwanted; }
    /// The rows that were only summed, by term id. It ends early if the later ids have none.
    const std::vector<Summed>& summed() const { return m_summed; }
    std::size_t rowsRead() const;
    RowLocation locationOf(std::size_t row) const;
    /// The indexes of one file's rows.
    std::ranges::iota_view<std::size_t, std::size_t> rowsOfFile(std::size_t file) const;
    const std::vector<Provenance>& provenances() const { return m_provenances; }
    RowLocation firstUseOf(Symbol termId) const { return m_firstUses[termId]; }

    const SymbolTable& objects() const { return m_objects; }
    /// The object's symbol or name, from its first row; may be empty.
    std::string_view objectName(Symbol object) const { return m_objectNames[object]; }
    const SymbolTable& termIds() const { return m_termIds; }
    const SymbolTable& evidenceCodes() const { return m_evidenceCodes; }
    const SymbolTable& qualifiers() const { return m_qualifiers; }
    const SymbolTable& taxa() const { return m_taxa; }
    const SymbolTable& sources() const { return m_sources; }
    const SymbolTable& references() const { return m_references; }

private:
    Symbol internProvenance(const AnnotationRecord& record);
    void skip(SkippedRows& rows, std::size_t line, std::string_view text);
    RowLocation inLastFile(std::size_t line) const;

    std::vector<std::string> m_files;
    std::vector<std::size_t> m_firstRowOfFile;
    std::deque<Row> m_rows; // A vector would need twice the memory while it grows.
    std::deque<QualifyingUse> m_qualifyingUses;
    SymbolTable m_qualifyingIds;
    ObjectKind m_objectKind = ObjectKind::Unknown;
    bool m_mixesObjectKinds = false;
    std::vector<std::uint32_t> m_counts;
    std::optional<std::uint32_t> m_statedObjects;
    SkippedRows m_malformed;
    SkippedRows m_unwanted;
    std::vector<Summed> m_summed;
    std::vector<Summed> m_examplesInFile;
    std::vector<Provenance> m_provenances;
    SymbolTable m_provenanceKeys;
    std::string m_keyBuffer;
    std::vector<RowLocation> m_firstUses;
    SymbolTable m_objects;
    TextArena m_nameText;
    std::vector<std::string_view> m_objectNames;
    SymbolTable m_termIds;
    SymbolTable m_evidenceCodes;
    SymbolTable m_qualifiers;
    SymbolTable m_taxa;
    SymbolTable m_sources;
    SymbolTable m_references;
};

} // namespace termfield
