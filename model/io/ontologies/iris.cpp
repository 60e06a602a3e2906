// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/iris.h"

#include "model/support/ascii.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace termfield {

std::string shortId(std::string_view iri)
{
    constexpr std::string_view library = "http://purl.obolibrary.org/obo/";
    if (!iri.starts_with(library)) {
        return std::string(iri);
    }
    const std::string_view local = iri.substr(library.size());
    const std::size_t underscore = local.find('_');
    // One search for each sign is much faster than find_first_of, which searches at each byte.
    if (underscore == npos || local.find('.') < underscore || local.find('/') != npos ||
        local.find('#') != npos) {
        return std::string(iri);
    }
    // A prefix may hold an underscore itself, as in APOLLO_SV_1.
    const std::size_t last = local.rfind('_');
    const bool endsInNumber = local.find_first_not_of("0123456789", last + 1) == npos;
    std::string id(local);
    id[endsInNumber ? last : underscore] = ':';
    return id;
}

bool isBuiltInClass(std::string_view id)
{
    return std::ranges::any_of(
        std::array{"http://www.w3.org/2002/07/owl#", "http://www.w3.org/2000/01/rdf-schema#",
                   "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
                   "http://www.w3.org/2004/02/skos/core#",
                   "http://www.geneontology.org/formats/oboInOwl#", "owl:", "rdfs:", "oboInOwl:"},
        [id](const char* start) { return id.starts_with(start); });
}

std::string_view localName(std::string_view iri)
{
    const auto separator = std::ranges::find_if(
        iri | std::views::reverse, [](char c) { return c == '#' || c == '/' || c == ':'; });
    return iri.starts_with("IAO:") ? iri : iri.substr(separator.base() - iri.begin());
}

} // namespace termfield
