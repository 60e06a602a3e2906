// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"

namespace termfield {

/// Whether the path is a folder with NCBI's nodes.dmp, or an archive of such dumps.
bool isTaxonomyDump(const QString& path);

/// Reads nodes.dmp, names.dmp and merged.dmp from that folder or archive. Returns the notes on
/// them.
QStringList readTaxonomyDump(const QString& path, const Progress& progress, OntologyDraft& draft);

/// Reads one of those files, and the others if they lie beside it. Returns the notes on the others.
QStringList readTaxonomyFile(LineReader& file, OntologyDraft& draft);

} // namespace termfield
