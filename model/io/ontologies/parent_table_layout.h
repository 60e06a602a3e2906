// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"

namespace termfield {

/// The frame of a table of children and parents. It has a header if that names the parents.
TableFrame frameParentTable(std::string_view head);

/// The role of each column of a table with all its rows, whose titles are dropped if it has no
/// header yet. Throws ChoiceNeeded if the children and the parents are not clear.
std::vector<ColumnRole> parentTableRoles(TableFrame& table, std::span<const ColumnChoice> chosen,
                                         LineReader& file);

/// A score from 0 to 1 for how much the values in a table's first two columns are of one kind.
double likenessToParentTable(std::string_view head);

} // namespace termfield
