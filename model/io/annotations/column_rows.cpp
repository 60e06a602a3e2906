// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_rows.h"

#include "model/io/delimited_text.h"
#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"
#include "model/support/ascii.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>

namespace termfield {
namespace {

/// Bit n is set if the n-th of the first 64 bytes is a tab. Cells are short, so this is several
/// times as fast as a search for each.
std::uint64_t tabsIn(std::string_view text)
{
    std::array<char, 64> bytes{};
    text.copy(bytes.data(), bytes.size());
    constexpr std::uint64_t lowBits = 0x7F7F7F7F7F7F7F7F;
    std::uint64_t tabs = 0;
    for (std::size_t first = 0; first < bytes.size(); first += 8) {
        const std::uint64_t word = qFromLittleEndian<quint64>(&bytes[first]) ^ 0x0909090909090909;
        // The top bit of each byte that is now zero; the product gathers the eight of them.
        const std::uint64_t zeros = ~(((word & lowBits) + lowBits) | word | lowBits);
        tabs |= ((zeros * 0x0002040810204081) >> 56) << first;
    }
    return tabs;
}

} // namespace

std::string_view ColumnSplitter::withoutPadding(std::string_view cell)
{
    cell = trimmed(cell);
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
        return trimmed(cell.substr(1, cell.size() - 2));
    }
    return cell;
}

std::vector<std::string_view> firstLines(std::string_view head)
{
    constexpr std::size_t most = 300;
    std::vector<std::string_view> lines;
    while (!head.empty() && lines.size() < most) {
        lines.push_back(takeUntil(head, '\n'));
    }
    return lines;
}

ColumnSplitter::ColumnSplitter(std::string_view head)
{
    const auto commas = std::ranges::count(head, ',');
    const auto semicolons = std::ranges::count(head, ';');
    if (20 * std::ranges::count(head, '\t') < std::max(commas, semicolons) &&
        head.find("\t\t") == npos) {
        m_delimiter = commas > semicolons ? ',' : ';';
    }
    // R and pandas write no comments, so the first few lines show it.
    m_hasRowNumbers = TableSample(head, 10).frame(m_delimiter).firstColumn > 0;
}

void ColumnSplitter::split(std::string_view line)
{
    splitWhole(line);
    if (m_hasRowNumbers && size() > 1 && ((*this)[0].empty() || isDigits((*this)[0]))) {
        m_cells.erase(m_cells.begin());
    }
}

void ColumnSplitter::splitWhole(std::string_view line)
{
    m_cells.clear();
    m_cellsAreClean = m_delimiter != '\t' &&
                      splitCells(line, m_delimiter, m_unquoted) != Quotes::Open &&
                      m_unquoted.size() > 1;
    if (m_cellsAreClean) {
        m_cells.assign(m_unquoted.begin(), m_unquoted.end());
        return;
    }
    // The line must not be trimmed: that would shift its columns.
    std::size_t begin = 0;
    for (std::size_t block = 0; block < line.size(); block += 64) {
        for (std::uint64_t tabs = tabsIn(line.substr(block)); tabs != 0; tabs &= tabs - 1) {
            const std::size_t tab = block + std::countr_zero(tabs);
            m_cells.emplace_back(line.data() + begin, tab - begin);
            begin = tab + 1;
        }
    }
    m_cells.push_back(line.substr(begin));
}

bool ColumnSplitter::isBlank() const
{
    return std::ranges::all_of(m_cells,
                               [this](std::string_view cell) { return cleaned(cell).empty(); });
}

bool ColumnSplitter::isTitleOrHeader() const
{
    return std::ranges::none_of(
        m_cells, [this](std::string_view cell) { return looksLikeId(cleaned(cell)); });
}

Cells ColumnSplitter::headings() const
{
    Cells headings;
    for (std::size_t column = 0; column < size(); ++column) {
        std::string_view cell = (*this)[column];
        // HPO has spelt its tabs out, after "#Format:".
        constexpr std::string_view lead = "#Format:";
        constexpr std::string_view tab = "<tab>";
        cell.remove_prefix(cell.starts_with(lead) ? lead.size() : 0);
        for (std::size_t end = cell.find(tab); end != npos; end = cell.find(tab)) {
            headings.push_back(plainHeading(cell.substr(0, end)));
            cell.remove_prefix(end + tab.size());
        }
        headings.push_back(plainHeading(cell));
    }
    return headings;
}

bool ColumnSplitter::isAspect(std::size_t column) const
{
    const std::string_view cell = (*this)[column];
    return cell.size() == 1 && !isDigits(cell) && cell != "-";
}

bool ColumnSplitter::isLaidOutLikeGaf() const
{
    const std::string_view evidence = (*this)[6];
    return looksLikeId((*this)[4]) && evidence.size() >= 2 && evidence.size() <= 3 &&
           !isDigits(evidence) && (isAspect(8) || isAspect(10) || isAspect(11));
}

bool ColumnRows::next()
{
    while (const auto line = m_file.next()) {
        m_text = *line;
        split(m_text);
        if (isBlank()) {
            continue;
        }
        const bool isBeforeData = m_lastWidth == 0;
        if (isComment() || (isBeforeData && isTitleOrHeader())) {
            const Cells found = isBeforeData ? headings() : Cells();
            m_header = filledCount(found) >= filledCount(m_header) ? found : m_header;
            if (!isComment() && std::ranges::none_of(found, [](const std::string& heading) {
                    return annotationRoleOf(heading).has_value();
                })) {
                m_file.note(tr("taken as a title or header, not as data."));
            }
            continue;
        }
        // Files that were joined repeat their header.
        if (size() == m_header.size() && plainHeading((*this)[0]) == m_header.front() &&
            headings() == m_header) {
            continue;
        }
        if (m_file.endedMidLine() && size() < m_lastWidth) {
            m_file.note(
                tr("the last row is short and has no line end, so the file may be cut off."));
        }
        m_lastWidth = size();
        return true;
    }
    return false;
}

void appendQualifyingTerms(std::string_view cell, QualifyingRole role,
                           std::vector<QualifyingTerm>& terms)
{
    const auto separates = [](char c) {
        return c == '(' || c == ')' || c == ',' || c == ';' || c == '|' || c == ' ';
    };
    while (!cell.empty()) {
        const std::string_view word =
            cell.substr(0, std::ranges::find_if(cell, separates) - cell.begin());
        cell.remove_prefix(word.size());
        // GPAD 2.0 writes the relation before the bracket as an id too.
        if (word.find(':') != npos && !cell.starts_with('(')) {
            terms.push_back({role, word});
        }
        cell.remove_prefix(cell.empty() ? 0 : 1);
    }
}

} // namespace termfield
