// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"

namespace termfield {

/// Reads WordNet's nouns and verbs as terms, with their hypernyms as parents. The path is its
/// folder or a file in it. Returns the notes on its files.
QStringList readHypernyms(const QString& path, const Progress& progress, OntologyDraft& draft);

} // namespace termfield
