// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/parent_table_layout.h"

#include "model/io/format_registry.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <ranges>
#include <set>

namespace termfield {
namespace {

/// Whether the first row is a header of children and parents.
bool isParentTableHeader(std::span<const TableRow> rows)
{
    const std::vector<ColumnRole> roles = parentTableRoles(rows.front().cells);
    return columnOf(roles, ColumnRole::Parent) != npos &&
           (columnOf(roles, ColumnRole::Child) != npos ||
            columnNamedByParents(rows.subspan(1), roles, 0) != npos);
}

/// The distinct values in two neighbouring columns.
struct ValueSets {
    ValueSets(std::span<const TableRow> rows, std::size_t column)
    {
        for (const TableRow& row : rows) {
            const std::string_view left = cellAt(row.cells, column);
            const std::string_view right = cellAt(row.cells, column + 1);
            if (!row.isComment() && !left.empty() && !right.empty() && left != right) {
                first.insert(left);
                second.insert(right);
                ++pairs;
                idPairs += areIdsOfOneKind(left, right) ? 1 : 0;
            }
        }
    }

    /// The share of the smaller set that is in the other.
    double overlap() const
    {
        const auto shared =
            std::ranges::count_if(first, [this](auto value) { return second.contains(value); });
        return pairs == 0 ? 0 : static_cast<double>(shared) / std::min(first.size(), second.size());
    }
    bool areIds() const { return 3 * idPairs >= 2 * pairs && pairs > 0; }

    std::set<std::string_view> first;
    std::set<std::string_view> second;
    std::size_t pairs = 0;
    std::size_t idPairs = 0;
};

} // namespace

std::vector<ColumnRole> parentTableRoles(const Cells& headings)
{
    std::vector<ColumnRole> roles;
    for (const std::string& heading : headings) {
        const ColumnRole role = ontologyRoleOf(heading).value_or(ColumnRole::Ignored);
        roles.push_back(columnOf(roles, role) == npos ? role : ColumnRole::Ignored);
    }
    if (columnOf(roles, ColumnRole::Child) == npos) {
        std::ranges::replace(roles, ColumnRole::Name, ColumnRole::Child);
    }
    return roles;
}

std::size_t columnNamedByParents(std::span<const TableRow> rows,
                                 const std::vector<ColumnRole>& roles, std::size_t first)
{
    const std::size_t parents = columnOf(roles, ColumnRole::Parent);
    std::set<std::string_view> wanted;
    for (const TableRow& row : rows.first(std::min<std::size_t>(rows.size(), 1000))) {
        const std::string_view cell = cellAt(row.cells, parents);
        std::ranges::copy(partsOf(cell, "|;,"), std::inserter(wanted, wanted.end()));
        wanted.insert(cell);
    }
    std::erase_if(wanted,
                  [](std::string_view value) { return value.empty() || isPlaceholder(value); });
    std::vector<std::set<std::string_view>> found(roles.size());
    std::vector<std::ptrdiff_t> repeats(roles.size());
    for (const TableRow& row : rows) {
        for (std::size_t column = first; column < std::min(roles.size(), row.cells.size());
             ++column) {
            if (column != parents && wanted.contains(row.cells[column])) {
                repeats[column] += found[column].insert(row.cells[column]).second ? 0 : 1;
            }
        }
    }
    // A column with a heading that fits gives way only to one that names twice as many.
    const auto score = [&](std::size_t column) {
        const bool fits = roles[column] == ColumnRole::Child || roles[column] == ColumnRole::Name;
        return std::tuple(found[column].size() * (fits ? 2 : 1), fits, -repeats[column]);
    };
    const std::size_t best =
        std::ranges::max(std::views::iota(std::size_t{0}, roles.size()), {}, score);
    return found[best].empty() ? npos : best;
}

std::optional<TableRow> findParentTableHeader(const TableSample& sample, char& delimiter)
{
    for (const char candidate : tableDelimiters) {
        const std::vector<TableRow> rows = sample.rows(candidate);
        for (std::size_t place = 0; place < std::min(rows.size(), mostTitleRows); ++place) {
            // Between spaces, only a row of nothing but headings is a header and not a sentence.
            if (isParentTableHeader(std::span(rows).subspan(place)) &&
                (candidate != ' ' || std::ranges::count(parentTableRoles(rows[place].cells),
                                                        ColumnRole::Ignored) == 0)) {
                delimiter = candidate;
                return rows[place];
            }
        }
    }
    return std::nullopt;
}

std::size_t likelyChildColumn(std::span<const TableRow> rows, std::size_t first)
{
    // A hierarchy has more leaves than roots, and so more distinct children than parents.
    const ValueSets values(rows, first);
    return values.second.size() > values.first.size() ? first + 1 : first;
}

bool isPlainlyParentTable(std::string_view head)
{
    const TableSample sample(head.substr(0, (1 << 16) + 1));
    char delimiter = sample.likelyDelimiter();
    if (const auto header = findParentTableHeader(sample, delimiter)) {
        // Annotations may give each term's parent beside it.
        return std::ranges::none_of(header->cells, [](const std::string& heading) {
            return annotationRoleOf(heading) == ColumnRole::Object &&
                   ontologyRoleOf(heading) != ColumnRole::Child;
        });
    }
    const std::vector<TableRow> rows = sample.rows(delimiter);
    const ValueSets values(rows, hasRowNumbers(rows) ? 1 : 0);
    return values.areIds() && values.overlap() > 0;
}

double likenessToParentTable(std::string_view head)
{
    const TableSample sample(head);
    const std::vector<TableRow> rows = sample.rows(sample.likelyDelimiter());
    const ValueSets values(rows, hasRowNumbers(rows) ? 1 : 0);
    return values.areIds() ? 1 : values.overlap();
}

} // namespace termfield
