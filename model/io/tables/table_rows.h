// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"
#include "model/io/tables/cell_values.h"

#include <array>

namespace termfield {

struct TableRow {
    Cells cells;
    std::size_t line = 0;
    std::string text;

    bool isComment() const;
};

/// The delimiters that a table may have, in the order of preference.
inline constexpr std::array tableDelimiters{'\t', ',', ';', '|', ' '};

/// A TableSample holds the first lines of a file, from which its layout is detected.
class TableSample
{
public:
    explicit TableSample(std::string_view head);

    /// The rows that are not blank, without those that leave a quote open.
    std::vector<TableRow> rows(char delimiter) const;
    /// The first delimiter that divides most rows. It serves when the cells' contents show none.
    char likelyDelimiter() const;

private:
    std::vector<std::pair<std::string, std::size_t>> m_lines;
};

/// TableRows reads a table's rows that are not blank. A quoted cell may run over lines.
class TableRows
{
    Q_DECLARE_TR_FUNCTIONS(TableRows)

public:
    TableRows(LineReader& file, char delimiter) : m_file(file), m_delimiter(delimiter) {}

    /// Reads the next row; false at the end. Throws InputError for a quote that is never closed.
    bool next(TableRow& row);

private:
    LineReader& m_file;
    char m_delimiter;
    std::size_t m_width = 0; ///< That of the row before.
};

/// R writes no heading above its row names. Gives such a header an empty one.
void alignWithRowNames(Cells& header, std::span<const TableRow> rows);

/// Whether the first column only numbers the rows, as R and pandas do.
bool hasRowNumbers(Cells header, std::span<const TableRow> rows);

/// The same for rows that begin with their header, if they have one.
bool hasRowNumbers(std::vector<TableRow> rows);

/// Whether the row is the header again, as in files that were joined.
bool repeatsHeader(const Cells& cells, const Cells& header);

/// A question about columns, with the first of these rows as its preview.
ReadingQuestion columnQuestion(FileFormat format, const Cells& header,
                               std::span<const TableRow> rows, std::vector<ColumnRole> roles);

} // namespace termfield
