// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"

namespace termfield {

/// Reads the asserted axioms of OWL/XML. A syntax error is an InputError.
void readOwlXml(LineReader& file, OntologyDraft& draft);

} // namespace termfield
