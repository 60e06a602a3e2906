// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/table_rows.h"
#include "model/io/tables/term_finder.h"

namespace termfield {

/// What the user has said about a table of terms with their objects or counts.
struct TermTableChoices {
    std::vector<ColumnChoice> columns;
    /// Nothing: the headings and the cells decide between objects and counts.
    std::optional<bool> holdsCounts;
    std::optional<std::uint32_t> objects;
};

struct TermTableLayout {
    char delimiter = '\t';
    Cells header;
    std::size_t firstDataLine = 0;
    /// Nothing for a column that neither a heading nor most of the rows account for.
    std::vector<std::optional<ColumnRole>> roles;
    bool listsObjects = false;            ///< Each term has one row, with its objects in one cell.
    std::optional<std::uint32_t> objects; ///< |O|, which is set exactly if it holds counts.
    ReadingQuestion question;

    /// The first with that role, or beyond any row's last.
    std::size_t columnOf(ColumnRole role) const;
};

/// Tells the layout from the first rows: the delimiter and the columns under which most cells are
/// terms. Throws ChoiceNeeded where several layouts fit, and InputError where none does.
TermTableLayout detectTermTable(LineReader& file, TermFinder& finder,
                                const TermTableChoices& choices);

} // namespace termfield
