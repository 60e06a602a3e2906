// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string>
#include <string_view>

namespace termfield {

/// The CURIE, such as "GO:1", for an IRI of the OBO library. Any other id is returned as it is.
std::string shortId(std::string_view iri);
/// Whether the id is a class such as owl:Thing, which is no term of an ontology that mentions it.
bool isBuiltInClass(std::string_view id);
/// The last part of an IRI: "label" for rdfs:label. Properties are matched by it, since
/// vocabularies have moved between namespaces, and JSON abbreviates them.
std::string_view localName(std::string_view iri);

} // namespace termfield
