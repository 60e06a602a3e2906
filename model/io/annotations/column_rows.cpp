// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_rows.h"

#include "model/io/delimited_text.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

std::string_view cleaned(std::string_view cell)
{
    cell = trimmed(cell);
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
        return trimmed(cell.substr(1, cell.size() - 2));
    }
    return cell;
}

} // namespace

ColumnSplitter::ColumnSplitter(std::string_view head)
{
    const auto commas = std::ranges::count(head, ',');
    const auto semicolons = std::ranges::count(head, ';');
    if (20 * std::ranges::count(head, '\t') < std::max(commas, semicolons) &&
        head.find("\t\t") == std::string_view::npos) {
        m_delimiter = commas > semicolons ? ',' : ';';
    }
}

void ColumnSplitter::split(std::string_view line)
{
    m_cells.clear();
    if (m_delimiter != '\t' && splitCells(line, m_delimiter, m_unquoted) && m_unquoted.size() > 1) {
        m_cells.assign(m_unquoted.begin(), m_unquoted.end());
        return;
    }
    // The line must not be trimmed: that would shift its columns.
    for (;;) {
        const std::size_t tab = line.find('\t');
        m_cells.push_back(cleaned(line.substr(0, tab)));
        if (tab == std::string_view::npos) {
            return;
        }
        line.remove_prefix(tab + 1);
    }
}

bool ColumnSplitter::isBlank() const
{
    return std::ranges::all_of(m_cells, &std::string_view::empty);
}

Cells ColumnSplitter::headings() const
{
    Cells headings;
    for (std::string_view cell : m_cells) {
        // HPO has spelt its tabs out, after "#Format:".
        constexpr std::string_view lead = "#Format:";
        constexpr std::string_view tab = "<tab>";
        cell.remove_prefix(cell.starts_with(lead) ? lead.size() : 0);
        for (std::size_t end = cell.find(tab); end != std::string_view::npos;
             end = cell.find(tab)) {
            headings.push_back(plainHeading(cell.substr(0, end)));
            cell.remove_prefix(end + tab.size());
        }
        headings.push_back(plainHeading(cell));
    }
    return headings;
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

} // namespace termfield
