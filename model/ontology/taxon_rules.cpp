// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/taxon_rules.h"

#include "model/ontology/taxon_id.h"
#include "model/support/visit_marks.h"

namespace termfield {
namespace {

/// Each term's children over the relations that pass constraints down, whichever are analysed.
Adjacency heirsOf(const Ontology& ontology)
{
    std::vector<bool> passesDown;
    for (const std::string_view name : ontology.relations()) {
        constexpr std::array<std::string_view, 8> inheriting{isARelation,
                                                             partOfRelation,
                                                             "regulates",
                                                             "positively_regulates",
                                                             "negatively_regulates",
                                                             "RO:0002211",
                                                             "RO:0002212",
                                                             "RO:0002213"};
        passesDown.push_back(std::ranges::count(inheriting, name) > 0);
    }
    return Adjacency::collect(ontology.size(), [&](const auto& add) {
        for (const Link& link : ontology.links()) {
            if (passesDown[link.relation]) {
                add(link.parent, link.child);
            }
        }
    });
}

/// The term and its heirs, as far as they are not yet marked. It marks them.
std::vector<TermIndex> markHeirs(const Adjacency& heirs, TermIndex top, VisitMarks& marks)
{
    std::vector<TermIndex> terms(marks.insert(top) ? 1 : 0, top);
    for (std::size_t next = 0; next < terms.size(); ++next) {
        std::ranges::copy_if(heirs[terms[next]], std::back_inserter(terms),
                             [&](TermIndex heir) { return marks.insert(heir); });
    }
    return terms;
}

bool isUnionOfTaxa(const std::string& taxon)
{
    return taxon.starts_with("NCBITaxon_Union");
}

} // namespace

TaxonRules::TaxonRules(const Dataset& dataset)
    : m_dataset(dataset), m_sources{dataset.ontology.get()}
{
    for (const auto& source : dataset.constraints) {
        m_sources.push_back(source.get());
    }
    for (const Ontology* source : m_sources) {
        m_unions.insert(source->unionsOfTaxa().begin(), source->unionsOfTaxa().end());
        for (const auto& [term, kind, taxon] : source->taxonConstraints()) {
            // A replacement may be broader than the term for which the constraint was true.
            if (const Resolution found = dataset.ontology->resolve((*source)[term].id);
                found.route == Resolution::Route::Direct) {
                m_constraints.push_back({found.term, kind, taxon});
            } else {
                ++m_strayConstraints;
            }
        }
    }
}

std::vector<std::string> TaxonRules::widerTaxa(const std::string& taxon) const
{
    std::vector<std::string> wider;
    for (auto [entry, end] = m_unions.equal_range(taxon); entry != end; ++entry) {
        wider.push_back(entry->second);
    }
    for (const Ontology* source : m_sources) {
        // A merged id is in no lineage, so it must not pass for a known taxon.
        const auto [term, route] = source->resolve(taxon);
        for (const Link& link : route == Resolution::Route::Direct ? source->linksFrom(term)
                                                                   : std::span<const Link>()) {
            if (const std::string_view id = (*source)[link.parent].id;
                source->relations()[link.relation] == isARelation && isTaxonTerm(id)) {
                wider.push_back(*canonicalTaxon(id));
            }
        }
    }
    return wider;
}

std::set<std::string> TaxonRules::lineageOf(const std::string& species) const
{
    std::set<std::string> lineage;
    for (std::vector open{species}; !open.empty();) {
        const std::string taxon = std::move(open.back());
        open.pop_back();
        if (lineage.insert(taxon).second) {
            std::ranges::move(widerTaxa(taxon), std::back_inserter(open));
        }
    }
    return lineage;
}

bool TaxonRules::knowsLineage(const std::string& species) const
{
    return !std::ranges::all_of(widerTaxa(species), isUnionOfTaxa);
}

std::vector<std::string> TaxonRules::unknownTaxa() const
{
    std::set<std::string> taxa;
    for (const TaxonConstraint& constraint : m_constraints) {
        taxa.insert(constraint.taxon);
    }
    // These have nothing above them.
    taxa.erase("NCBITaxon:1");
    for (const auto& [member, whole] : m_unions) {
        taxa.erase(whole);
    }
    std::vector<std::string> lacking;
    std::ranges::copy_if(taxa, std::back_inserter(lacking), [this](const std::string& taxon) {
        const auto isAbove = [&](const NamedSet& set) {
            return lineageOf(set.taxon).contains(taxon);
        };
        return widerTaxa(taxon).empty() && std::ranges::none_of(m_dataset.sets, isAbove);
    });
    return lacking;
}

std::string TaxonRules::nameOf(const std::string& taxon) const
{
    for (const Ontology* source : m_sources) {
        if (const TermIndex term = source->resolve(taxon).term;
            term != noTerm && !(*source)[term].name.empty()) {
            return std::string((*source)[term].name);
        }
    }
    return taxon;
}

std::vector<Exclusion> TaxonRules::exclusionsFor(const std::string& species,
                                                 const Adjacency& heirs) const
{
    if (!knowsLineage(species)) {
        return {};
    }
    const std::set<std::string> lineage = lineageOf(species);
    const std::vector<std::string> lacking = unknownTaxa();
    std::vector<TaxonConstraint> broken;
    std::ranges::copy_if(
        m_constraints, std::back_inserter(broken), [&](const TaxonConstraint& one) {
            return lineage.contains(one.taxon) == (one.kind == TaxonConstraint::Kind::NeverIn) &&
                   !std::ranges::binary_search(lacking, one.taxon);
        });

    // Computed files repeat a constraint on every heir, but it is the top one that explains.
    VisitMarks inherits(heirs.size());
    for (const TaxonConstraint& constraint : broken) {
        for (const TermIndex heir : heirs[constraint.term]) {
            markHeirs(heirs, heir, inherits);
        }
    }
    std::ranges::stable_partition(broken,
                                  [&](const auto& one) { return !inherits.contains(one.term); });

    std::vector<Exclusion> exclusions;
    VisitMarks taken(heirs.size());
    for (const TaxonConstraint& constraint : broken) {
        if (auto terms = markHeirs(heirs, constraint.term, taken); !terms.empty()) {
            exclusions.push_back({constraint, nameOf(constraint.taxon), std::move(terms)});
        }
    }
    return exclusions;
}

std::vector<Exclusion> TaxonRules::exclusions() const
{
    if (isEmpty() || m_dataset.sets.empty()) {
        return {};
    }
    const Adjacency heirs = heirsOf(*m_dataset.ontology);
    std::vector<Exclusion> common = exclusionsFor(m_dataset.sets.front().taxon, heirs);
    for (const NamedSet& set : std::span(m_dataset.sets).subspan(1)) {
        VisitMarks excluded(heirs.size());
        for (const Exclusion& exclusion : exclusionsFor(set.taxon, heirs)) {
            markHeirs(heirs, exclusion.constraint.term, excluded);
        }
        for (Exclusion& exclusion : common) {
            std::erase_if(exclusion.terms,
                          [&](TermIndex term) { return !excluded.contains(term); });
        }
    }
    std::erase_if(common, [](const Exclusion& exclusion) { return exclusion.terms.empty(); });
    return common;
}

} // namespace termfield
