// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"

namespace termfield {

/// How far down a table of children and parents may have its header, or begin its data.
inline constexpr std::size_t mostTitleRows = 20;

/// The role of each column. A role that several headings suggest goes to the first.
std::vector<ColumnRole> parentTableRoles(const Cells& headings);
/// Finds the row that names the child and parent columns, and sets `delimiter` to that row's.
std::optional<TableRow> findParentTableHeader(const TableSample& sample, char& delimiter);
/// The column from `first` on whose values the parents name; npos if there is none.
std::size_t columnNamedByParents(std::span<const TableRow> rows,
                                 const std::vector<ColumnRole>& roles, std::size_t first);

/// Which of two columns without known headings holds the children: `first`, or the one after it.
std::size_t likelyChildColumn(std::span<const TableRow> rows, std::size_t first);

/// A score from 0 to 1 for how much the values in a table's first two columns are of one kind.
double likenessToParentTable(std::string_view head);

} // namespace termfield
