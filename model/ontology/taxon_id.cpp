// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/taxon_id.h"

#include "model/support/ascii.h"

#include <array>

namespace termfield {
namespace {

std::string_view endOfIri(std::string_view text)
{
    return text.substr(text.find_last_of("/#") + 1);
}

} // namespace

std::optional<std::string> canonicalTaxon(std::string_view text)
{
    text = endOfIri(trimmed(text));
    const std::size_t start = text.find_last_not_of("0123456789") + 1;
    const std::string number(text.substr(start));
    std::string prefix = asciiLowered(text.substr(0, start));
    std::erase_if(prefix, [](char c) { return c == ':' || c == '_'; });
    if (number.empty()) {
        return std::nullopt;
    }
    if (prefix == "ncbitaxonunion") {
        constexpr std::size_t digits = 7;
        return "NCBITaxon_Union:" + std::string(digits - std::min(digits, number.size()), '0') +
               number;
    }
    return prefix.empty() || prefix == "taxon" || prefix == "ncbitaxon"
               ? std::optional("NCBITaxon:" + number)
               : std::nullopt;
}

bool isTaxonTerm(std::string_view id)
{
    return id.find("NCBITaxon") != npos && canonicalTaxon(id);
}

std::optional<TaxonConstraint::Kind> constraintOfRelation(std::string_view relation)
{
    using enum TaxonConstraint::Kind;
    constexpr std::array spellings{
        std::pair("RO:0002160", OnlyIn),     std::pair("RO_0002160", OnlyIn),
        std::pair("only_in_taxon", OnlyIn),  std::pair("RO:0002162", OnlyIn),
        std::pair("RO_0002162", OnlyIn),     std::pair("in_taxon", OnlyIn),
        std::pair("RO:0002161", NeverIn),    std::pair("RO_0002161", NeverIn),
        std::pair("never_in_taxon", NeverIn)};
    relation = endOfIri(relation);
    for (const auto& [spelling, kind] : spellings) {
        if (relation == spelling) {
            return kind;
        }
    }
    return std::nullopt;
}

std::optional<TaxonConstraint::Kind> constraintInParent(std::string_view parentId)
{
    if (parentId.starts_with("onlyin:")) {
        return TaxonConstraint::Kind::OnlyIn;
    }
    return parentId.starts_with("neverin:") ? std::optional(TaxonConstraint::Kind::NeverIn)
                                            : std::nullopt;
}

} // namespace termfield
