// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/annotations/row_sink.h"
#include "model/io/annotations/term_table_layout.h"

namespace termfield {

/// Adds the rows of a table of terms with their objects or their counts, as people save them. A
/// cell with several terms gives a row for each.
void readTermTable(LineReader& file, TermFinder& finder, const TermTableLayout& layout,
                   RowSink& sink);

} // namespace termfield
