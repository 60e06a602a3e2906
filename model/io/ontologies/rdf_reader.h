// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"
#include "model/io/ontologies/rdf_parser.h"

namespace termfield {

/// Reads OWL's asserted axioms, RDFS or SKOS from triples.
void readRdf(LineReader& file, RdfSyntax syntax, OntologyDraft& draft);

} // namespace termfield
