// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontology_file.h"

namespace termfield {

/// Reads a file of taxon constraints, a taxonomy or unions of taxa: in any ontology format, or as
/// one of GO's tables, whose name says whether its rows mean "only in" or "never in".
/// Throws InputError and Cancelled.
LoadedOntology loadConstraints(const QString& path, const FileChoices& choices,
                               const Progress& progress);

/// Whether the file is in an ontology format, or is named as a table of constraints is. It is false
/// for a file that cannot be opened, so that reading it reports why.
bool mayHoldConstraints(const QString& path);

} // namespace termfield
