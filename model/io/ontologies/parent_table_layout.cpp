// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/parent_table_layout.h"

#include "model/io/format_registry.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <set>

namespace termfield {
namespace {

bool namesChildAndParent(const TableRow& row)
{
    const std::vector<ColumnRole> roles = parentTableRoles(row.cells);
    return columnOf(roles, ColumnRole::Child) != npos &&
           columnOf(roles, ColumnRole::Parent) != npos;
}

/// The distinct values in the first two columns.
struct ValueSets {
    explicit ValueSets(std::span<const TableRow> rows)
    {
        for (const TableRow& row : rows) {
            const std::string_view left = cellAt(row.cells, 0);
            const std::string_view right = cellAt(row.cells, 1);
            if (!row.isComment() && !left.empty() && !right.empty()) {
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

std::optional<TableRow> findParentTableHeader(const TableSample& sample, char& delimiter)
{
    for (const char candidate : tableDelimiters) {
        std::vector<TableRow> rows = sample.rows(candidate);
        rows.resize(std::min(rows.size(), mostTitleRows));
        // Between spaces, only a row of nothing but headings is a header and not a sentence.
        const auto header = std::ranges::find_if(rows, [&](const TableRow& row) {
            return namesChildAndParent(row) &&
                   (candidate != ' ' ||
                    std::ranges::count(parentTableRoles(row.cells), ColumnRole::Ignored) == 0);
        });
        if (header != rows.end()) {
            delimiter = candidate;
            return *header;
        }
    }
    return std::nullopt;
}

std::size_t likelyChildColumn(std::span<const TableRow> rows)
{
    // A hierarchy has more leaves than roots, and so more distinct children than parents.
    const ValueSets values(rows);
    return values.second.size() > values.first.size() ? 1 : 0;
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
    const ValueSets values(rows);
    return values.areIds() && values.overlap() > 0;
}

double likenessToParentTable(std::string_view head)
{
    const TableSample sample(head);
    const std::vector<TableRow> rows = sample.rows(sample.likelyDelimiter());
    const ValueSets values(rows);
    return values.areIds() ? 1 : values.overlap();
}

} // namespace termfield
