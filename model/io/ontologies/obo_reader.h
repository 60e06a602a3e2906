// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"

namespace termfield {

/// Reads OBO 1.2 or 1.4. Lines that cannot be understood are noted in `file` and skipped.
void readObo(LineReader& file, OntologyDraft& draft);

} // namespace termfield
