// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"

#include <QString>

namespace termfield {

/// Reads the id at the start of each line, without a header. Ids that the ontology lacks are kept,
/// so that the analysis can report them. Throws InputError if it has none of them.
std::vector<std::string> readTermList(const QString& path, const Ontology& ontology);

/// Reads the first cell of each line. Throws InputError.
std::vector<std::string> readObjectList(const QString& path);

} // namespace termfield
