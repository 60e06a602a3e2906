// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/table_rows.h"
#include "model/io/tables/term_finder.h"

#include <set>

namespace termfield {

/// A ColumnProfile says in how many of a table's first rows a column has cells of each kind.
struct ColumnProfile {
    std::string_view heading;
    /// What the heading says that it holds, or else what all its values are.
    std::optional<ColumnRole> role;
    std::size_t filled = 0;
    std::size_t ids = 0;
    std::size_t names = 0;
    std::size_t lostIds = 0; ///< Of the ontology's kind, but not in it.
    std::size_t lists = 0;
    std::size_t numbers = 0;
    std::size_t fractions = 0;
    std::size_t phrases = 0;
    std::set<std::string_view> distinct;

    std::size_t terms() const { return ids + names; }
    bool isMostly(std::size_t cells) const { return 2 * cells > filled; }
};

/// The profiles refer to the header and the rows.
std::vector<ColumnProfile> profileColumns(const Cells& header, std::span<const TableRow> rows,
                                          TermFinder& finder);

/// TermColumns says how the terms in one column relate to those in another, row by row.
struct TermColumns {
    TermColumns(std::span<const TableRow> sample, std::size_t first, std::size_t second,
                TermFinder& finder);

    std::size_t rows = 0;  ///< Those with terms in both.
    std::size_t alike = 0; ///< The same term comes first in both.
    bool areCopies = true;
    bool secondHoldsAncestors = false;
    bool shareNamespace = false;
};

} // namespace termfield
