// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/row_filter.h"

#include "model/support/ascii.h"

#include <map>

namespace termfield {
namespace {

constexpr std::array facetMembers{&RowFilter::evidence, &RowFilter::qualifier, &RowFilter::taxon,
                                  &RowFilter::source, &RowFilter::reference};

} // namespace

bool Facet::operator<(const Facet& other) const
{
    return std::pair(kind, asciiLowered(heading)) <
           std::pair(other.kind, asciiLowered(other.heading));
}

bool hasFacet(const AnnotationSet& annotations, const Facet& facet)
{
    return !std::ranges::all_of(valuesOf(annotations, facet), &std::string_view::empty);
}

std::vector<Facet> facetsOf(const AnnotationSet& annotations)
{
    std::vector<Facet> facets(standardFacets.begin(), standardFacets.end());
    for (const AnnotationSet::FurtherColumn& column : annotations.furtherColumns()) {
        facets.emplace_back(column.heading);
    }
    std::erase_if(facets, [&](const Facet& facet) { return !hasFacet(annotations, facet); });
    return facets;
}

const SymbolTable& valuesOf(const AnnotationSet& annotations, const Facet& facet)
{
    if (facet.kind == Facet::Further) {
        return annotations.furtherColumn(facet.heading).values;
    }
    constexpr std::array tables{&AnnotationSet::evidenceCodes, &AnnotationSet::qualifiers,
                                &AnnotationSet::taxa, &AnnotationSet::sources,
                                &AnnotationSet::references};
    return (annotations.*tables[facet.kind])();
}

Symbol valueOf(const AnnotationSet& annotations, const AnnotationSet::Row& row, const Facet& facet)
{
    if (facet.kind == Facet::Further) {
        return annotations.furtherColumn(facet.heading).valueOf(row.provenance);
    }
    const auto& shared = annotations.provenances()[row.provenance];
    return std::array{shared.evidence, shared.qualifier, shared.taxon, shared.source,
                      row.reference}[facet.kind];
}

std::vector<std::size_t> rowsByValue(const AnnotationSet& annotations, const Facet& facet)
{
    const auto& [taxon, source, reference, undated] = annotations.summedByValue();
    std::vector<std::size_t> rows;
    if (facet == Facet::Taxon) {
        rows = taxon;
    } else if (facet == Facet::Source) {
        rows = source;
    } else if (facet == Facet::Reference) {
        rows = reference;
    }
    rows.resize(valuesOf(annotations, facet).size());
    for (const AnnotationSet::Row& row : annotations.rows()) {
        ++rows[valueOf(annotations, row, facet)];
    }
    return rows;
}

bool bearsName(std::string_view cell, std::string_view name)
{
    constexpr std::string_view taxonPrefix = "taxon:";
    for (std::string_view rest = cell; !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find('|'));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        if (equalIgnoringCase(part, name) ||
            (part.starts_with(taxonPrefix) && part.substr(taxonPrefix.size()) == name)) {
            return true;
        }
    }
    return equalIgnoringCase(cell, name);
}

bool ValueFilter::admits(std::string_view cell) const
{
    const auto matches = [cell](const std::string& name) { return bearsName(cell, name); };
    return (only.empty() || std::ranges::any_of(only, matches)) &&
           std::ranges::none_of(excluded, matches);
}

void ValueFilter::exclude(std::string_view value)
{
    if (admits(value)) {
        excluded.emplace_back(value);
    }
}

ValueFilter& RowFilter::operator[](const Facet& facet)
{
    return facet.kind == Facet::Further ? further[facet] : this->*facetMembers[facet.kind];
}

const ValueFilter& RowFilter::operator[](const Facet& facet) const
{
    if (facet.kind == Facet::Further) {
        static const ValueFilter none;
        const auto found = further.find(facet);
        return found == further.end() ? none : found->second;
    }
    return this->*facetMembers[facet.kind];
}

std::array<std::string_view, 4> namesOfObject(std::string_view id, std::string_view symbol)
{
    return {id, id.substr(id.find(':') + 1), id.substr(id.rfind(':') + 1), symbol};
}

ObjectMatch matchObjects(const AnnotationSet& annotations, std::span<const std::string> list,
                         const Progress& progress)
{
    std::map<std::string, bool, std::less<>> wasFound;
    for (const std::string& entry : list) {
        wasFound[asciiLowered(entry)] = false;
    }
    ObjectMatch match{std::vector<bool>(annotations.objects().size()), {}};
    for (Symbol object = 0; object < annotations.objects().size(); ++object) {
        progress.throwIfCancelled();
        for (const std::string_view name :
             namesOfObject(annotations.objects()[object], annotations.objectName(object))) {
            if (const auto entry = wasFound.find(asciiLowered(name)); entry != wasFound.end()) {
                entry->second = true;
                match.isListed[object] = true;
            }
        }
    }
    std::ranges::copy_if(list, std::back_inserter(match.unmatched),
                         [&](const std::string& entry) { return !wasFound[asciiLowered(entry)]; });
    return match;
}

const std::vector<EvidenceGroup>& evidenceGroups()
{
    static const std::vector<EvidenceGroup> groups{
        {"experimental", {"EXP", "IDA", "IPI", "IMP", "IGI", "IEP"}},
        {"high-throughput", {"HTP", "HDA", "HMP", "HGI", "HEP"}},
        {"phylogenetic", {"IBA", "IBD", "IKR", "IRD"}},
        {"computational", {"ISS", "ISO", "ISA", "ISM", "IGC", "RCA"}},
        {"electronic", {"IEA"}}};
    return groups;
}

std::vector<std::string> expandEvidenceGroups(std::span<const std::string> names)
{
    std::vector<std::string> codes;
    for (const std::string& name : names) {
        const auto group =
            std::ranges::find(evidenceGroups(), asciiLowered(name), &EvidenceGroup::name);
        if (group == evidenceGroups().end()) {
            codes.push_back(name);
        } else {
            codes.insert(codes.end(), group->codes.begin(), group->codes.end());
        }
    }
    return codes;
}

} // namespace termfield
