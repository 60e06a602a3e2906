// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"

namespace termfield {

/// How far down a table of children and parents may have its header, or begin its data.
inline constexpr std::size_t mostTitleRows = 20;

/// Each role goes to the first heading that has it.
std::vector<ColumnRole> parentTableRoles(const Cells& headings);
/// A row that names the children and the parents. If there is one, `delimiter` becomes its own.
std::optional<TableRow> findParentTableHeader(const TableSample& sample, char& delimiter);
/// 0 or 1, for two columns without known headings.
std::size_t likelyChildColumn(std::span<const TableRow> rows);

/// From 0 to 1: how much the values in a table's first two columns are of one kind.
double likenessToParentTable(std::string_view head);

} // namespace termfield
