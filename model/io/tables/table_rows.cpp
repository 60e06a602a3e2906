// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/tables/table_rows.h"

#include "model/core/strings.h"
#include "model/io/delimited_text.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <ranges>
#include <set>

namespace termfield {
namespace {

/// Splits the row's text, and adds further lines while a quoted cell is open. Returns false if it
/// does not end as RFC 4180 says, so that a stray quote cannot swallow rows.
template <typename NextLine>
bool splitRow(TableRow& row, char delimiter, std::size_t usualWidth, const NextLine& nextLine)
{
    if (splitCells(row.text, delimiter, row.cells) != Quotes::Open) {
        return true;
    }
    // Programs that write tabs seldom quote, and a cell that ran on would leave its line short.
    if (delimiter == '\t' && row.cells.size() == usualWidth && !row.cells.back().starts_with('"')) {
        return true;
    }
    for (auto line = nextLine(); line && row.text.size() <= LineReader::maxLineBytes;
         line = nextLine()) {
        row.text.append(" ").append(*line);
        if (std::ranges::count(*line, '"') % 2 == 1) {
            return splitCells(row.text, delimiter, row.cells) == Quotes::Sound;
        }
    }
    return false;
}

/// Whether the first cells all differ, and all pass the test.
bool hasDistinctFirstCells(std::span<const TableRow> rows, const auto& test)
{
    std::set<std::string_view> seen;
    return !rows.empty() &&
           std::ranges::all_of(rows | std::views::take(1000), [&](const TableRow& row) {
               return row.isComment() || (test(row) && seen.insert(row.cells.front()).second);
           });
}

/// R writes no heading above its row names. Gives such a header an empty one.
void alignWithRowNames(Cells& header, std::span<const TableRow> rows)
{
    // Row names are numbers, or are quoted, or repeat the column that they were taken from, or
    // have pushed the terms from under their heading.
    const auto holdsIds = [&](std::size_t column) {
        return std::ranges::any_of(rows | std::views::take(1000), [&](const TableRow& row) {
            return std::ranges::any_of(partsOf(cellAt(row.cells, column), ",;| "), looksLikeId);
        });
    };
    const std::size_t terms =
        std::ranges::find(header, ColumnRole::Term, annotationRoleOf) - header.begin();
    const bool isShifted = terms < header.size() && !holdsIds(terms) && holdsIds(terms + 1);
    const auto hasRowName = [&](const TableRow& row) {
        return row.cells.size() == header.size() + 1 &&
               (isShifted || isDigits(row.cells[0]) || row.text.starts_with('"') ||
                std::ranges::count(row.cells, row.cells[0]) > 1);
    };
    if (!header.empty() && hasDistinctFirstCells(rows, hasRowName) &&
        std::ranges::any_of(rows, [](const TableRow& row) { return !row.cells.back().empty(); })) {
        header.insert(header.begin(), std::string());
    }
}

/// Whether the row is the header again, as in files that were joined.
bool repeatsHeader(const Cells& cells, const Cells& header)
{
    return cells == header || (!header.empty() && header.front().empty() &&
                               std::ranges::equal(cells, std::span(header).subspan(1)));
}

} // namespace

bool TableRow::isComment() const
{
    const std::string_view first = cellAt(cells, 0);
    return first.starts_with('#') || first.starts_with('!') || first.starts_with("```");
}

void TableFrame::takeHeader(std::size_t row)
{
    header = rows[row].cells;
    dropRowsAbove(row + 1);
    std::erase_if(rows, [this](const TableRow& one) { return one.cells == header; });
    alignWithRowNames(header, rows);
    // The last two are what pandas and readr call that column once they have read it back.
    const bool isUntitled = header[0].empty() || header[0] == "Unnamed: 0" || header[0] == "...1";
    const auto isNumbered = [](const TableRow& one) { return isDigits(one.cells[0]); };
    firstColumn = isUntitled && hasDistinctFirstCells(rows, isNumbered) ? 1 : 0;
}

void TableFrame::dropRowsAbove(std::size_t row)
{
    firstLine = row == 0 ? firstLine : rows[row - 1].line + 1;
    rows.erase(rows.begin(), rows.begin() + row);
}

std::size_t TableFrame::width() const
{
    std::size_t width = header.size();
    for (const TableRow& row : rows) {
        width = std::max(width, row.cells.size());
    }
    return width;
}

TableSample::TableSample(std::string_view head, std::size_t mostLines)
{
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
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        TableRow row{{}, m_lines[index].second, m_lines[index].first};
        std::size_t last = index;
        const auto nextLine = [&] {
            return ++last < m_lines.size() ? std::optional<std::string_view>(m_lines[last].first)
                                           : std::nullopt;
        };
        if (splitRow(row, delimiter, rows.empty() ? 0 : rows.back().cells.size(), nextLine) &&
            filledCount(row.cells) > 0) {
            index = last;
            rows.push_back(std::move(row));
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

TableFrame TableSample::frame(char delimiter) const
{
    TableFrame plain{delimiter, rows(delimiter)};
    std::erase_if(plain.rows, std::mem_fn(&TableRow::isComment));
    TableFrame headed = plain;
    if (!headed.rows.empty()) {
        headed.takeHeader(0);
    }
    return headed.firstColumn > 0 ? headed : plain;
}

std::optional<TableFrame>
TableSample::frameBelow(std::string_view delimiters,
                        const std::function<bool(std::span<const TableRow>, char)>& isHeader) const
{
    for (const char delimiter : delimiters) {
        TableFrame frame{delimiter, rows(delimiter)};
        for (std::size_t row = 0, titles = 0; row < frame.rows.size() && titles < mostTitleRows;
             ++row) {
            if (isHeader(std::span(frame.rows).subspan(row), delimiter)) {
                frame.takeHeader(row);
                return frame;
            }
            titles += frame.rows[row].isComment() ? 0 : 1;
        }
    }
    return std::nullopt;
}

bool TableRows::nextOrComment(TableRow& row)
{
    while (const auto line = m_file.next()) {
        row.text = *line;
        row.line = m_file.lineNumber();
        if (!splitRow(row, m_frame.delimiter, m_width, [this] { return m_file.next(); })) {
            m_file.fail(row.line, tr("a quote is opened here and not closed."));
        }
        if (m_file.lineNumber() > row.line) {
            m_file.note(row.line,
                        tr("a quoted cell runs over several lines, which are read as one row."));
        }
        if (filledCount(row.cells) == 0) {
            continue;
        }
        m_width = row.cells.size();
        if (repeatsHeader(row.cells, m_frame.header)) {
            continue;
        }
        if (row.line >= m_frame.firstLine) {
            return true;
        }
        if (!row.isComment()) {
            m_file.note(row.line, Io::tr("taken as a title or header, not as data."));
        }
    }
    return false;
}

bool TableRows::next(TableRow& row)
{
    while (nextOrComment(row)) {
        if (!row.isComment()) {
            return true;
        }
    }
    return false;
}

std::size_t distinctCells(std::span<const TableRow> rows, std::size_t column)
{
    std::set<std::string_view> cells;
    for (const TableRow& row : rows | std::views::take(1000)) {
        cells.insert(cellAt(row.cells, column));
    }
    return cells.size();
}

ReadingQuestion columnQuestion(FileFormat format, const TableFrame& frame,
                               std::vector<ColumnRole> roles)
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
    question.headings = shown(frame.header);
    for (const TableRow& row : frame.rows | std::views::take(rowsShown)) {
        question.rows.push_back(shown(row.cells));
    }
    question.roles = std::move(roles);
    return question;
}

} // namespace termfield
