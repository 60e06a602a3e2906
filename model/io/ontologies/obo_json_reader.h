// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"

namespace termfield {

/// Reads OBO Graphs JSON, with all its graphs as one. A syntax error is an InputError.
void readOboJson(LineReader& file, OntologyDraft& draft);

} // namespace termfield
