// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/progress.h"
#include "model/support/symbol_table.h"

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <ranges>
#include <span>
#include <string>

namespace termfield {

struct RowFilter;

/// The ways in which a row can use a term to qualify its annotation.
enum class QualifyingRole : std::uint8_t { Frequency, Onset, Modifier, Extension };

/// A term id in such a column.
struct QualifyingTerm {
    QualifyingRole role = QualifyingRole::Extension;
    std::string_view id;
};

/// What the objects are. A file's format may say so, and so may the user.
enum class ObjectKind : std::uint8_t { Unknown, Gene, Disease, Paper, Product };

/// A cell of a table's column that has no standard role, such as a journal.
struct FurtherCell {
    std::string_view heading;
    std::string_view value;
};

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
    std::string_view withFrom = {}; ///< What the evidence rests on, such as an orthologue.
    std::span<const FurtherCell> further = {};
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
    std::vector<RowExample> examples; ///< Every malformed row, but only the first unwanted ones.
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

    /// A column without a standard role. Its first value is the empty one.
    struct FurtherColumn {
        std::string heading;
        SymbolTable values;
        std::vector<Symbol> ofProvenance; ///< It ends early if the later ones have no value.

        Symbol valueOf(Symbol provenance) const
        {
            return provenance < ofProvenance.size() ? ofProvenance[provenance] : 0;
        }
    };

    /// Rows that are known only by their term id and by whether they are negated.
    struct Summed {
        std::size_t affirmed = 0;
        std::size_t negated = 0;
    };

    /// The numbers of those rows by the Symbol of some other columns. Each list may end early.
    struct SummedByValue {
        std::vector<std::size_t> taxon;
        std::vector<std::size_t> source;
        std::vector<std::size_t> reference;
        std::size_t undated = 0;
    };

    /// Starts a file, to which the rows that are added from now on belong.
    void beginFile(std::string name, ObjectKind kind = ObjectKind::Unknown);
    void add(const AnnotationRecord& record, std::size_t line = 0);
    /// Adds a row that the filter leaves out. The first few of each term in a file are kept
    /// as examples, and the rest are only summed.
    void addFilteredOut(const AnnotationRecord& record, std::size_t line,
                        const std::shared_ptr<const RowFilter>& filter);
    /// A row that stands for `count` unnamed objects. Only a pool has both these and other rows.
    void addCount(const AnnotationRecord& record, std::uint32_t count, std::size_t line = 0);
    /// Sets the number of objects, |O|, which counts do not reveal.
    void stateObjects(std::uint32_t objects) { m_statedObjects = objects; }
    /// Gives each object's rows to the object at its index, and numbers the objects that are left
    /// anew.
    void mergeObjects(std::span<const Symbol> targets);
    /// Adds the files of another set, with those of its rows that `isWanted` by index. Its objects
    /// stay apart from those that are here, even where their ids are the same.
    void append(const AnnotationSet& other, const std::function<bool(std::size_t)>& isWanted,
                bool withSkippedRows, const Progress& progress = {});
    void skipMalformed(std::size_t line, std::string_view text);
    /// For a row that the user chose not to read, such as another species'.
    void skipUnwanted(std::size_t line, std::string_view text);

    const std::vector<std::string>& files() const { return m_files; }
    const std::deque<Row>& rows() const { return m_rows; }
    /// The uses of terms as qualifiers, in the order of their rows.
    const std::deque<QualifyingUse>& qualifyingUses() const { return m_qualifyingUses; }
    const SymbolTable& qualifyingIds() const { return m_qualifyingIds; }
    ObjectKind objectKind() const { return m_objectKind; }
    /// Whether the files are about different kinds of object, whose counts cannot be added.
    bool mixesObjectKinds() const { return m_mixesObjectKinds; }
    /// The number of objects that a row of counts stands for; nothing for a row with an object.
    std::optional<std::uint32_t> countOf(std::size_t row) const
    {
        return row < m_counts.size() ? m_counts[row] : std::nullopt;
    }
    std::string_view withFrom(std::size_t row) const;
    bool holdsCounts() const { return !m_counts.empty(); }
    bool holdsCounts(std::size_t file) const
    {
        return !rowsOfFile(file).empty() && countOf(rowsOfFile(file).front());
    }
    std::optional<std::uint32_t> statedObjects() const { return m_statedObjects; }
    const SkippedRows& malformed() const { return m_malformed; }
    const SkippedRows& unwanted() const { return m_unwanted; }
    /// The rows that were only summed, by term id. It ends early if the later ids have none.
    const std::vector<Summed>& summed() const { return m_summed; }
    const SummedByValue& summedByValue() const { return m_summedByValue; }
    /// The filter under which rows were only summed; null if every row is kept.
    const RowFilter* readingFilter() const { return m_readingFilter.get(); }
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
    const std::vector<FurtherColumn>& furtherColumns() const { return m_furtherColumns; }
    /// The column with that heading, in any letter case, or else an empty one.
    const FurtherColumn& furtherColumn(std::string_view heading) const;

private:
    Symbol internProvenance(const AnnotationRecord& record);
    void addFurtherCell(const FurtherCell& cell, Symbol provenance);
    /// The provenance that stands here for one of another set.
    Symbol adoptProvenance(const AnnotationSet& other, Symbol provenance);
    /// Adds a row whose symbols are this set's. The record gives what is kept beside the row.
    void addRow(const Row& row, const AnnotationRecord& record);
    RowExample exampleAt(std::size_t line, std::string_view text) const;
    RowLocation inLastFile(std::size_t line) const;

    std::vector<std::string> m_files;
    std::vector<std::size_t> m_firstRowOfFile;
    std::deque<Row> m_rows; // A vector would need twice the memory while it grows.
    std::deque<QualifyingUse> m_qualifyingUses;
    SymbolTable m_qualifyingIds;
    ObjectKind m_objectKind = ObjectKind::Unknown;
    bool m_mixesObjectKinds = false;
    std::vector<std::optional<std::uint32_t>> m_counts;
    std::deque<std::pair<std::uint32_t, std::string_view>> m_withFrom; ///< By row, ascending.
    std::optional<std::uint32_t> m_statedObjects;
    SkippedRows m_malformed;
    SkippedRows m_unwanted;
    std::vector<Summed> m_summed;
    SummedByValue m_summedByValue;
    std::vector<Summed> m_examplesInFile;
    std::shared_ptr<const RowFilter> m_readingFilter;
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
    std::vector<FurtherColumn> m_furtherColumns;
};

} // namespace termfield
