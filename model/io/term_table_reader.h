// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/ontology/ontology.h"

#include <functional>

namespace termfield {

struct TermTableSink {
    std::function<void(std::string_view object, std::string_view term, std::size_t line)> row;
    std::function<void()> malformedRow;
};

/// Reads a table of objects and terms, as people save them: tabs, commas, semicolons, bars or
/// spaces, the columns in either order, with or without titles and a header. The layout is the one
/// under which most cells are terms of the ontology, or without one, look like ids.
/// Throws InputError where no layout fits, or more than one.
void readTermTable(LineReader& file, const Ontology* ontology, const TermTableSink& sink);

} // namespace termfield
