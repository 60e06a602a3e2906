// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/delimited_text.h"

#include "model/core/strings.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

/// Moves the quoted text at the start of `line` into `cell`. False if the quote is not closed.
bool takeQuoted(std::string_view& line, std::string& cell)
{
    do {
        const std::size_t close = line.find('"', 1);
        if (close == npos) {
            return false;
        }
        cell += line.substr(1, close - 1);
        line.remove_prefix(close + 1);
        cell += line.starts_with('"') ? "\"" : "";
    } while (line.starts_with('"'));
    return true;
}

} // namespace

Quotes splitCells(std::string_view line, char delimiter, std::vector<std::string>& cells)
{
    Quotes quotes = Quotes::Sound;
    cells.clear();
    for (;;) {
        line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
        std::string cell;
        if (std::string_view rest = line; line.starts_with('"') && quotes != Quotes::Open) {
            if (!takeQuoted(rest, cell)) {
                quotes = Quotes::Open;
                cell.clear();
            } else {
                line = rest;
                quotes =
                    trimmed(rest.substr(0, rest.find(delimiter))).empty() ? quotes : Quotes::Loose;
            }
        }
        const std::size_t end = line.find(delimiter);
        cell += line.substr(0, end);
        cells.emplace_back(trimmed(cell));
        if (end == npos) {
            return quotes;
        }
        line.remove_prefix(end + 1);
    }
}

QString guardedCell(const QString& cell)
{
    const QString text = withoutControls(cell, u"\t\n\r");
    // Spreadsheets skip leading blanks, and some accept the full-width forms.
    constexpr QStringView starters = u"=+-@<＝＋－＠";
    const QStringView content = QStringView(text).trimmed();
    return !content.isEmpty() && starters.contains(content.front()) ? u'\'' + text : text;
}

QByteArray delimitedRow(const QStringList& cells, TableFormat format)
{
    const bool isCsv = format == TableFormat::Csv;
    QByteArray row;
    for (const QString& text : cells) {
        QByteArray cell = text.toUtf8();
        if (!isCsv) {
            cell.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
        }
        // A semicolon separates cells in many locales, and could start a new cell with "=".
        const std::string_view special = isCsv ? "\",;\t\n\r" : "\"";
        if (std::string_view(cell.constData(), cell.size()).find_first_of(special) != npos) {
            cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        row += cell + (isCsv ? ',' : '\t');
    }
    row.chop(1);
    return row + (isCsv ? "\r\n" : "\n");
}

} // namespace termfield
