// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <string>
#include <string_view>
#include <vector>

namespace termfield {

enum class Quotes {
    Sound,
    Loose, ///< Text follows a closing quote, and is kept.
    Open,  ///< A quote is not closed, and is kept as text.
};

/// Splits one line into trimmed cells. A cell may be quoted, with "" for a quote. With a space as
/// the delimiter, a run of spaces is one.
Quotes splitCells(std::string_view line, char delimiter, std::vector<std::string>& cells);

enum class TableFormat { Tsv, Csv };

/// The cell made safe against formula injection: what could start a formula or markup gets an
/// apostrophe in front, and controls other than tabs and line ends become spaces. Numbers must not
/// pass through here.
QString guardedCell(const QString& cell);

/// The bytes before the first row. Without a byte order mark, Excel reads a CSV file in the
/// system's old code page.
inline QByteArray startOfTable(TableFormat format)
{
    return format == TableFormat::Csv ? "\xEF\xBB\xBF" : "";
}

/// One line with its end. CSV follows RFC 4180; in TSV, tabs and line breaks become spaces.
QByteArray delimitedRow(const QStringList& cells, TableFormat format);

} // namespace termfield
