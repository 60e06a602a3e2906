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

/// In the order of preference.
inline constexpr std::array tableDelimiters{'\t', ',', ';', '|', ' '};

/// The first lines of a file, from which its layout is told.
class TableSample
{
public:
    explicit TableSample(std::string_view head);

    /// Without the blank ones, and those that leave a quote open.
    std::vector<TableRow> rows(char delimiter) const;
    /// The first that divides most rows, for when no cell's meaning shows it.
    char likelyDelimiter() const;

private:
    std::vector<std::pair<std::string, std::size_t>> m_lines;
};

/// A table's rows that are not blank. A quoted cell may run over a few lines.
class TableRows
{
    Q_DECLARE_TR_FUNCTIONS(TableRows)

public:
    static constexpr std::size_t maxLinesInCell = 10;

    TableRows(LineReader& file, char delimiter) : m_file(file), m_delimiter(delimiter) {}

    /// False at the end. Throws InputError for a quote that is never closed.
    bool next(TableRow& row);

private:
    LineReader& m_file;
    char m_delimiter;
};

/// A question about columns, with the first of these rows as its preview.
ReadingQuestion columnQuestion(FileFormat format, const Cells& header,
                               std::span<const TableRow> rows, std::vector<ColumnRole> roles);

} // namespace termfield
