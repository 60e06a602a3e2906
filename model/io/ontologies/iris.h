// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string>
#include <string_view>

namespace termfield {

/// "GO:1" for an IRI of the OBO library; any other id as it is.
std::string shortId(std::string_view iri);
/// Such as owl:Thing, which is no term of an ontology that mentions it.
bool isBuiltInClass(std::string_view id);
/// "label" for rdfs:label. Vocabularies have moved between namespaces, and JSON abbreviates them,
/// so this is what counts.
std::string_view localName(std::string_view iri);

} // namespace termfield
