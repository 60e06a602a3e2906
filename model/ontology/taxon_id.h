// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"

namespace termfield {

/// The usual id of a taxon: "NCBITaxon:9606" for that, its IRI, "taxon:9606" or "9606", and
/// "NCBITaxon_Union:0000004" for any spelling of one of GO's unions. Nothing for other texts.
std::optional<std::string> canonicalTaxon(std::string_view text);
/// Whether the id of a term is a taxon's. Unlike in canonicalTaxon(), a bare number is not.
bool isTaxonTerm(std::string_view id);

/// The constraint that a relation or an annotation property states, by its id, IRI or name.
std::optional<TaxonConstraint::Kind> constraintOfRelation(std::string_view relation);
/// The constraint that a parent such as "onlyin:33213" or "neverin:4896" stands for.
std::optional<TaxonConstraint::Kind> constraintInParent(std::string_view parentId);

} // namespace termfield
