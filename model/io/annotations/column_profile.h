// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/table_rows.h"
#include "model/io/tables/term_finder.h"

#include <set>

namespace termfield {

/// A ColumnProfile describes a column by its first cells.
struct ColumnProfile {
    std::size_t column = 0;
    std::string_view heading;
    /// What the heading says that it holds, or else what all its values are.
    std::optional<ColumnRole> role;
    std::map<std::size_t, std::string_view> cells; ///< Those that hold something, by their rows.
    std::set<std::string_view> distinct;
    std::set<Symbol> namespaces;
    std::size_t ids = 0;     ///< The cells with ids of the ontology.
    std::size_t names = 0;   ///< Those with only its names.
    std::size_t lostIds = 0; ///< Those with ids of the ontology's kind that are not in it.
    bool hasLists = false;   ///< Of terms.

    std::size_t filled() const { return cells.size(); }
    std::size_t terms() const { return ids + names; }
    bool holdsIds() const { return ids > names; }
    /// Whether more than half of the cells pass the test.
    bool isMostly(const std::function<bool(std::string_view)>& test) const;
};

/// The profiles refer to the frame.
std::vector<ColumnProfile> profileColumns(const TableFrame& frame, TermFinder& finder);

/// Whether each of the terms is among the others, or among their ancestors over any relation.
bool areImplied(const std::vector<TermIndex>& terms, std::vector<TermIndex> others,
                const Ontology& ontology);

/// The share of a column's cells that hold only the terms beside them in the other column, or
/// ancestors of those.
double shareImplied(const ColumnProfile& column, const ColumnProfile& other, TermFinder& finder);

} // namespace termfield
