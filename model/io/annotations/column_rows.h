// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/io/tables/cell_values.h"
#include "model/ontology/annotation_set.h"

namespace termfield {

/// The lines from which a format is detected.
std::vector<std::string_view> firstLines(std::string_view head);

/// A ColumnSplitter splits the lines of a format with fixed columns. These have tabs and no
/// quoting, unless the file has been through a spreadsheet.
class ColumnSplitter
{
public:
    explicit ColumnSplitter(std::string_view head);

    /// Splits a line. The cells last as long as the line, and until the next call.
    void split(std::string_view line);
    std::size_t size() const { return m_cells.size(); }
    /// The trimmed cell; empty beyond the last.
    std::string_view operator[](std::size_t column) const
    {
        return column < size() ? cleaned(m_cells[column]) : std::string_view();
    }

    bool isBlank() const;
    bool isComment() const { return (*this)[0].starts_with('!') || (*this)[0].starts_with('#'); }
    /// Whether the row has no id, as every data row of these formats does.
    bool isTitleOrHeader() const;
    /// The cells as plainHeading() spells them.
    Cells headings() const;
    /// Whether the cell is one letter, as GO and HPO abbreviate their namespaces.
    bool isAspect(std::size_t column) const;
    /// Whether the term and the evidence stand where GAF has them, as in HPO's old table too.
    bool isLaidOutLikeGaf() const;

private:
    std::string_view cleaned(std::string_view cell) const
    {
        // The bytes of spaces, quotes and no-break spaces are all outside this range.
        const auto isPlain = [](char c) { return static_cast<signed char>(c) > '"'; };
        return cell.empty() || m_cellsAreClean || (isPlain(cell.front()) && isPlain(cell.back()))
                   ? cell
                   : withoutPadding(cell);
    }
    static std::string_view withoutPadding(std::string_view cell);
    void splitWhole(std::string_view line);

    char m_delimiter = '\t';
    bool m_hasRowNumbers = false;
    std::vector<std::string_view> m_cells; ///< Most are never asked for, so they are cleaned late.
    bool m_cellsAreClean = false;
    Cells m_unquoted;
};

/// ColumnRows reads the data rows of such a file, without its comments, titles and header.
class ColumnRows : public ColumnSplitter
{
    Q_DECLARE_TR_FUNCTIONS(ColumnRows)

public:
    explicit ColumnRows(LineReader& file) : ColumnSplitter(file.head()), m_file(file) {}

    /// Moves to the next row; false at the end.
    bool next();
    /// The cell, or empty for the dash that NCBI and HPO write where there is no value.
    std::string_view value(std::size_t column) const
    {
        const std::string_view cell = (*this)[column];
        return cell == "-" ? std::string_view() : cell;
    }
    std::string_view text() const { return m_text; }
    std::size_t line() const { return m_file.lineNumber(); }
    /// The headings of the widest comment or header before the first row.
    const Cells& header() const { return m_header; }

private:
    LineReader& m_file;
    std::string_view m_text;
    Cells m_header;
    std::size_t m_lastWidth = 0;
};

/// Appends the term ids of a cell such as "HP:0012828;HP:0031796" or
/// "part_of(CL:0000576),occurs_in(GO:0005634)". A cell such as "3/7" has none.
void appendQualifyingTerms(std::string_view cell, QualifyingRole role,
                           std::vector<QualifyingTerm>& terms);

} // namespace termfield
