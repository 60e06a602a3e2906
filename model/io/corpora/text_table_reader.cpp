// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/corpora/text_table_layout.h"

namespace termfield {
namespace {

auto countInCell(const LineReader& file, std::string cell, char delimiter)
{
    // Where commas part the cells, none is a decimal sign.
    if (delimiter == ',' && cell.size() > 4 && cell.find(',') == cell.size() - 4) {
        std::erase(cell, ',');
    }
    const auto count = parseCount(cell);
    if (!count) {
        file.fail(Io::tr("the count “%1” is not a whole number from 0 up. Write it like 1234, or "
                         "choose another count column.")
                      .arg(excerpt(cell)));
    }
    return *count;
}

/// CountedRows holds the rows until all are read, so that counts past the limit are refused at
/// once.
class CountedRows
{
public:
    void add(LineReader& file, std::string_view text, std::size_t count)
    {
        constexpr std::size_t mostRows = 20'000'000;
        constexpr std::size_t mostBytes = 1'000'000'000;
        const QString key = text.size() < 12 ? nameKey(text) : QString();
        if (count == m_sum && m_rows.size() > 1 && (key == u"total" || key == u"grand total")) {
            file.note(Io::tr("the sum of the rows above it, so skipped."));
            return;
        }
        m_sum += count;
        m_bytes += count * text.size();
        if (m_sum > mostRows || m_bytes > mostBytes) {
            file.fail(Io::tr("the counts add up to more than %L1 rows or 1 GB of text, the most "
                             "that Termfield takes. Divide them all by one number and round up to "
                             "whole numbers, or give the count column as “none”.")
                          .arg(mostRows));
        }
        m_rows.emplace_back(text, file.lineNumber(), count);
    }

    void moveInto(CorpusBuilder& corpus, const LineReader& file)
    {
        for (const auto& [text, line, count] : std::exchange(m_rows, {})) {
            for (std::size_t repeat = 0; repeat < count; ++repeat) {
                file.progress().throwIfCancelled(repeat);
                corpus.beginDocument(repeat == 0 ? documentName(file, std::to_string(line)) : "");
                corpus.addParagraph(text);
            }
        }
    }

private:
    std::vector<std::tuple<std::string, std::size_t, std::size_t>> m_rows;
    std::size_t m_sum = 0;
    std::size_t m_bytes = 0;
};

/// A blank line parts the cells, so that each ends its sentence.
std::string textOfRow(const TableRow& row, std::span<const std::size_t> columns)
{
    std::string text;
    for (const std::size_t column : columns) {
        if (const std::string_view cell = cellAt(row.cells, column); !cell.empty()) {
            text.append(text.empty() ? "" : "\n\n").append(cell);
        }
    }
    return text;
}

} // namespace

void readTextTable(CorpusReading& reading)
{
    LineReader& file = reading.file;
    const TextTableLayout table = detectTextTable(file, reading.columns);
    CountedRows counted;
    // In a single column, the heading's word may come again as a query.
    const TableFrame frame = table.usualWidth > 1 ? TableFrame(table) : TableFrame{table.delimiter};
    TableRows rows(file, frame);
    // A query may well start with #.
    for (TableRow row; rows.nextOrComment(row);) {
        if (row.line < table.firstLine ||
            (row.text.starts_with("# ") && row.cells.size() < table.usualWidth)) {
            continue;
        }
        if (usedWidth(row.cells) > table.usualWidth) {
            file.fail(Io::tr("this row has more cells than the others. Put a text with a "
                             "separator in quotes."));
        }
        if (const std::string text = textOfRow(row, table.text); text.empty()) {
            file.note(Io::tr("a row without text, so skipped."));
        } else if (table.count) {
            counted.add(
                file, text,
                countInCell(file, std::string(cellAt(row.cells, *table.count)), table.delimiter));
        } else {
            reading.corpus.beginDocument(documentName(file, std::to_string(row.line)));
            reading.corpus.addParagraph(text);
        }
    }
    counted.moveInto(reading.corpus, file);
}

} // namespace termfield
