// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/annotations/row_sink.h"
#include "model/ontology/ontology.h"

namespace termfield {

/// Adds a row for each object of each set. A set's term is the id in its name or its description,
/// or else the term of that name. The ontology may be null.
void readGmt(LineReader& file, const Ontology* ontology, RowSink& sink);

} // namespace termfield
