// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/tables/table_rows.h"

#include "model/core/strings.h"
#include "model/io/delimited_text.h"
#include "model/support/ascii.h"

namespace termfield {

bool TableRow::isComment() const
{
    const std::string_view first = cellAt(cells, 0);
    return first.starts_with('#') || first.starts_with('!');
}

TableSample::TableSample(std::string_view head)
{
    constexpr std::size_t mostLines = 1000;
    constexpr std::size_t surelyWhole = 1 << 16;
    // The head of a longer file ends inside a line.
    if (const std::size_t end = head.rfind('\n'); head.size() > surelyWhole && end != npos) {
        head = head.substr(0, end);
    }
    for (std::size_t number = 1; !head.empty() && m_lines.size() < mostLines; ++number) {
        const std::string_view line = takeUntil(head, '\n');
        if (!trimmed(line).empty()) {
            m_lines.emplace_back(repairedUtf8(line), number);
        }
    }
}

std::vector<TableRow> TableSample::rows(char delimiter) const
{
    std::vector<TableRow> rows;
    Cells cells;
    for (const auto& [text, number] : m_lines) {
        if (splitCells(text, delimiter, cells) && filledCount(cells) > 0) {
            rows.push_back({cells, number, text});
        }
    }
    return rows;
}

char TableSample::likelyDelimiter() const
{
    std::array<std::size_t, tableDelimiters.size()> divided{};
    std::ranges::transform(tableDelimiters, divided.begin(), [this](char delimiter) {
        return std::ranges::count_if(rows(delimiter), [](const TableRow& row) {
            return row.cells.size() > 1 && !row.isComment();
        });
    });
    const std::size_t most = std::ranges::max(divided);
    const auto good =
        std::ranges::find_if(divided, [most](std::size_t count) { return 10 * count > 6 * most; });
    return good == divided.end() ? '\t' : tableDelimiters[good - divided.begin()];
}

bool TableRows::next(TableRow& row)
{
    while (const auto line = m_file.next()) {
        row.text = *line;
        row.line = m_file.lineNumber();
        while (!splitCells(row.text, m_delimiter, row.cells)) {
            // A stray quote must not swallow the file.
            const auto more = m_file.next();
            if (!more || m_file.lineNumber() - row.line > maxLinesInCell) {
                m_file.fail(row.line, tr("a quote is opened here and not closed."));
            }
            row.text.append(" ").append(*more);
        }
        if (m_file.lineNumber() > row.line) {
            m_file.note(row.line,
                        tr("a quoted cell runs over several lines, which are read as one row."));
        }
        if (filledCount(row.cells) > 0) {
            return true;
        }
    }
    return false;
}

ReadingQuestion columnQuestion(FileFormat format, const Cells& header,
                               std::span<const TableRow> rows, std::vector<ColumnRole> roles)
{
    constexpr std::size_t rowsShown = 20;
    constexpr std::size_t columnsShown = 200;
    roles.resize(std::min(roles.size(), columnsShown));
    const auto shown = [&](const Cells& cells) {
        QStringList texts;
        for (std::size_t column = 0; column < roles.size(); ++column) {
            texts << excerpt(cellAt(cells, column));
        }
        return texts;
    };
    ReadingQuestion question;
    question.format = format;
    question.headings = shown(header);
    for (const TableRow& row : rows.first(std::min(rows.size(), rowsShown))) {
        question.rows.push_back(shown(row.cells));
    }
    question.roles = std::move(roles);
    return question;
}

} // namespace termfield
