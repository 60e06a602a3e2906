// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"
#include "model/io/tables/cell_values.h"

#include <functional>

namespace termfield {

struct TableRow {
    Cells cells;
    std::size_t line = 0;
    std::string text;

    /// The fence of a Markdown code block, which comes with pasted text, counts as one.
    bool isComment() const;
};

/// The delimiters that a table may have, in the order of preference.
inline constexpr std::string_view tableDelimiters = "\t,;| ";

/// How far down a taxonomy may have its header, or begin its data.
inline constexpr std::size_t mostTitleRows = 20;

/// A TableFrame says how a table divides into cells, and where its data begin.
struct TableFrame {
    char delimiter = '\t';
    std::vector<TableRow> rows = {}; ///< The first of the data.
    Cells header = {};
    std::size_t firstLine = 0;   ///< The lines above hold titles and the header.
    std::size_t firstColumn = 0; ///< 1 if a column only numbers the rows, as R and pandas do.

    /// Takes that row for the header, and starts the data below it.
    void takeHeader(std::size_t row);
    /// Starts the data at that row.
    void dropRowsAbove(std::size_t row);
    /// The number of cells in the header or the longest row.
    std::size_t width() const;
};

/// A TableSample holds the first lines of a file, from which its layout is detected.
class TableSample
{
public:
    explicit TableSample(std::string_view head, std::size_t mostLines = 1000);

    /// The rows that are not blank, without those that leave a quote open.
    std::vector<TableRow> rows(char delimiter) const;
    /// The first delimiter that divides most rows.
    char likelyDelimiter() const;
    /// The frame without comments. It has a header only if that shows the rows to be numbered.
    TableFrame frame(char delimiter) const;
    TableFrame frame() const { return frame(likelyDelimiter()); }
    /// The frame below the first row that passes the test under one of the delimiters. The test is
    /// given the rows from that one on.
    std::optional<TableFrame>
    frameBelow(std::string_view delimiters,
               const std::function<bool(std::span<const TableRow>, char)>& isHeader) const;

private:
    std::vector<std::pair<std::string, std::size_t>> m_lines;
};

/// TableRows reads a table's data, and notes its titles. A quoted cell may run over lines.
class TableRows
{
    Q_DECLARE_TR_FUNCTIONS(TableRows)

public:
    TableRows(LineReader& file, const TableFrame& frame) : m_file(file), m_frame(frame) {}

    /// Reads the next row; false at the end. Throws InputError for a quote that is never closed.
    bool next(TableRow& row);
    /// The same, with the comments among the data.
    bool nextOrComment(TableRow& row);

private:
    LineReader& m_file;
    const TableFrame& m_frame;
    std::size_t m_width = 0; ///< That of the row before.
};

/// The number of different cells in that column, among the first 1,000 rows.
std::size_t distinctCells(std::span<const TableRow> rows, std::size_t column);

/// A question about columns, with the first rows as its preview.
ReadingQuestion columnQuestion(FileFormat format, const TableFrame& frame,
                               std::vector<ColumnRole> roles);

} // namespace termfield
