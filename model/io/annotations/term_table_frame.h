// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/table_rows.h"
#include "model/io/tables/term_finder.h"

namespace termfield {

/// How a table of terms divides into cells, and where its data begin.
struct TermTableFrame {
    char delimiter = '\t';
    /// False if no term of the ontology occurs, so that only the shape of ids was a guide.
    bool knowsTerms = true;
    Cells header;
    std::size_t firstDataLine = 0;
    std::vector<TableRow> rows;                 ///< The first of the data; never empty.
    std::optional<std::uint32_t> statedObjects; ///< From a line such as "# objects: 120".
};

/// Notes the titles that it passes over. Throws InputError if no row has a term.
TermTableFrame frameTermTable(LineReader& file, TermFinder& finder,
                              std::span<const ColumnChoice> chosen);

} // namespace termfield
