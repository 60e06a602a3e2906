// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/ontology_builder.h"

#include "model/ontology/taxon_id.h"
#include "model/support/ascii.h"

#include <algorithm>

namespace termfield {

OntologyBuilder::OntologyBuilder()
{
    // Symbol 0, the default of Term::nameSpace, stands for none.
    m_ontology.m_namespaces.intern({});
    m_ontology.m_relations.intern(isARelation);
}

void OntologyBuilder::setVersion(std::string_view version)
{
    m_ontology.m_version = version;
}

void OntologyBuilder::addImport(std::string_view location)
{
    m_ontology.m_imports.emplace_back(location);
}

void OntologyBuilder::setDefaultNamespace(std::string_view name)
{
    m_defaultNamespace = name;
}

void OntologyBuilder::addPrefix(std::string_view prefix, std::string_view expansion)
{
    m_ontology.m_prefixes.insert_or_assign(asciiLowered(prefix), std::string(expansion));
}

void OntologyBuilder::applyDefaultNamespace()
{
    for (Entry& entry : m_entries) {
        if (entry.declared && entry.term.nameSpace == 0) {
            entry.term.nameSpace = m_ontology.m_namespaces.intern(m_defaultNamespace);
        }
    }
}

void OntologyBuilder::endFile()
{
    applyDefaultNamespace();
    m_defaultNamespace.clear();
    m_ontology.m_version.clear();
}

void OntologyBuilder::nameRelation(std::string_view id, std::string_view name)
{
    m_relationNames.emplace(id, name);
}

Symbol OntologyBuilder::mention(std::string_view id)
{
    const Symbol symbol = m_ontology.m_ids.intern(id);
    if (symbol == m_entries.size()) {
        m_entries.emplace_back().term.id = m_ontology.m_ids[symbol];
    }
    return symbol;
}

Symbol OntologyBuilder::declareTerm(std::string_view id)
{
    const Symbol term = mention(id);
    m_entries[term].declared = true;
    return term;
}

bool OntologyBuilder::isDeclared(std::string_view id) const
{
    const auto symbol = m_ontology.m_ids.find(id);
    return symbol && m_entries[*symbol].declared;
}

void OntologyBuilder::setName(Symbol term, std::string_view name)
{
    m_entries[term].term.name = m_ontology.m_text.keep(name);
}

void OntologyBuilder::setDefinition(Symbol term, std::string_view definition)
{
    m_entries[term].term.definition = m_ontology.m_text.keep(definition);
}

void OntologyBuilder::setNamespace(Symbol term, std::string_view name)
{
    m_entries[term].term.nameSpace = m_ontology.m_namespaces.intern(name);
}

void OntologyBuilder::markObsolete(Symbol term)
{
    m_entries[term].term.obsolete = true;
}

void OntologyBuilder::addSecondaryId(Symbol term, std::string_view id)
{
    const Symbol secondary = mention(id);
    m_entries[secondary].primary = term;
}

void OntologyBuilder::addReplacement(Symbol term, std::string_view id)
{
    const Symbol replacement = mention(id);
    Entry& entry = m_entries[term];
    entry.replacementIsAmbiguous |= entry.replacement.value_or(replacement) != replacement;
    entry.replacement = replacement;
    addAlternative(term, id);
}

void OntologyBuilder::addAlternative(Symbol term, std::string_view id)
{
    m_ontology.m_alternatives.emplace(term, m_ontology.m_text.keep(id));
}

void OntologyBuilder::setCreated(Symbol term, std::uint32_t date)
{
    std::uint32_t& created = m_entries[term].term.created;
    created = created == 0 || (date != 0 && date < created) ? date : created;
}

void OntologyBuilder::addTaxonConstraint(Symbol term, TaxonConstraint::Kind kind,
                                         std::string_view taxon)
{
    // Taxonomies say of each taxon that it is in itself.
    if (const auto id = canonicalTaxon(taxon); id && !isTaxonTerm(m_entries[term].term.id)) {
        m_ontology.m_taxonConstraints.push_back({term, kind, *id});
    }
}

void OntologyBuilder::addUnionMember(std::string_view unionId, std::string_view member)
{
    if (isTaxonTerm(unionId) && isTaxonTerm(member)) {
        m_ontology.m_unionsOfTaxa.emplace(*canonicalTaxon(member), *canonicalTaxon(unionId));
    }
}

void OntologyBuilder::resolveTaxonConstraints()
{
    std::vector<TaxonConstraint>& constraints = m_ontology.m_taxonConstraints;
    std::erase_if(constraints,
                  [this](const auto& one) { return m_entries[one.term].term.obsolete; });
    for (TaxonConstraint& constraint : constraints) {
        constraint.term = m_entries[constraint.term].index;
    }
    std::ranges::sort(constraints);
    constraints.erase(std::ranges::unique(constraints).begin(), constraints.end());
}

void OntologyBuilder::addSynonym(Symbol term, std::string_view text, SynonymScope scope)
{
    m_ontology.m_synonyms.push_back({term, scope, m_ontology.m_text.keep(text)});
}

void OntologyBuilder::addToSubset(Symbol term, std::string_view subset)
{
    m_subsetMembers.emplace_back(m_ontology.m_subsetNames.intern(subset), term);
}

void OntologyBuilder::addLink(Symbol child, std::string_view relation, std::string_view parentId,
                              std::size_t line)
{
    // GO's editors write constraints as if they were parents.
    if (const auto kind = constraintInParent(parentId)) {
        return addTaxonConstraint(child, *kind,
                                  "NCBITaxon" + std::string(parentId.substr(parentId.find(':'))));
    }
    m_statedLinks.push_back({child, mention(parentId), m_statedRelations.intern(relation), line});
}

void OntologyBuilder::addAxiomReference(Symbol subject, std::string_view targetId)
{
    m_statedReferences.emplace_back(subject, targetId);
}

void OntologyBuilder::resolveAxiomReferences()
{
    std::vector<AxiomReference>& references = m_ontology.m_axiomReferences;
    for (const auto& [subject, targetId] : m_statedReferences) {
        const Entry& entry = m_entries[subject];
        const auto id = m_ontology.m_ids.find(targetId);
        const TermIndex target = id ? m_ontology.m_resolutionOfId[*id].term : noTerm;
        if (target != noTerm && target != entry.index && !entry.term.obsolete) {
            references.push_back({entry.index, target});
        }
    }
    std::ranges::sort(references);
    references.erase(std::ranges::unique(references).begin(), references.end());
}

Ontology OntologyBuilder::build(const Progress& progress) &&
{
    applyDefaultNamespace();
    numberTerms(progress);
    resolveIds();
    resolveLinks(progress);
    resolveAxiomReferences();
    resolveTaxonConstraints();

    for (Synonym& synonym : m_ontology.m_synonyms) {
        synonym.term = m_entries[synonym.term].index;
    }
    std::ranges::stable_sort(m_ontology.m_synonyms, {}, &Synonym::term);
    for (auto& [subset, term] : m_subsetMembers) {
        term = m_entries[term].index;
    }
    m_ontology.m_subsets = Adjacency(m_ontology.m_subsetNames.size(), m_subsetMembers);
    return std::move(m_ontology);
}

void OntologyBuilder::numberTerms(const Progress& progress)
{
    std::vector<Entry*> declared;
    for (Entry& entry : m_entries) {
        entry.term.obsolete |= constraintInParent(entry.term.id).has_value();
        if (entry.declared) {
            declared.push_back(&entry);
        }
    }
    std::ranges::sort(declared, progress.cancellable(),
                      [](const Entry* entry) { return entry->term.id; });
    m_ontology.m_terms.reserve(declared.size());
    for (Entry* entry : declared) {
        entry->index = m_ontology.size();
        m_ontology.m_terms.push_back(entry->term);
    }
}

/// The id that stands in for one which is not a live term.
std::optional<Symbol> OntologyBuilder::successorOf(Symbol id) const
{
    const Entry& entry = m_entries[id];
    if (entry.primary && *entry.primary != id) {
        return entry.primary;
    }
    return entry.replacementIsAmbiguous ? std::nullopt : entry.replacement;
}

void OntologyBuilder::resolveIds()
{
    using Route = Resolution::Route;
    std::vector<Resolution>& resolutions = m_ontology.m_resolutionOfId;
    resolutions.resize(m_entries.size());
    std::vector<bool> settled(m_entries.size());
    for (Symbol id = 0; id < m_entries.size(); ++id) {
        if (m_entries[id].declared && !m_entries[id].term.obsolete) {
            resolutions[id] = {m_entries[id].index, Route::Direct};
            settled[id] = true;
        }
    }

    // Each id is walked once. A chain that loops meets an id of its own, which has no term yet.
    std::vector<Symbol> chain;
    for (Symbol start = 0; start < m_entries.size(); ++start) {
        chain.clear();
        std::optional<Symbol> id = start;
        for (; id && !settled[*id]; id = successorOf(*id)) {
            settled[*id] = true;
            chain.push_back(*id);
        }
        const TermIndex target = id ? resolutions[*id].term : noTerm;
        for (const Symbol passed : chain) {
            const bool known = m_entries[passed].declared || m_entries[passed].primary;
            const Route deadEnd = known ? Route::Obsolete : Route::Unknown;
            resolutions[passed] = {target, target == noTerm ? deadEnd : Route::Remapped};
        }
    }
}

void OntologyBuilder::resolveLinks(const Progress& progress)
{
    std::vector<Symbol> relationOfStated;
    std::vector<std::optional<TaxonConstraint::Kind>> constraintOfStated;
    for (const std::string_view stated : m_statedRelations) {
        const auto named = m_relationNames.find(stated);
        const std::string_view name = named == m_relationNames.end() ? stated : named->second;
        relationOfStated.push_back(m_ontology.m_relations.intern(name));
        constraintOfStated.push_back(constraintOfRelation(stated));
    }

    std::vector<Link>& links = m_ontology.m_links;
    for (const StatedLink& stated : m_statedLinks) {
        progress.throwIfCancelled();
        const Entry& child = m_entries[stated.child];
        const Entry& target = m_entries[stated.parent];
        if (child.term.obsolete) {
            continue;
        }
        if (const auto kind = constraintOfStated[stated.relation]) {
            addTaxonConstraint(stated.child, *kind, target.term.id);
        }
        if (m_remarkingRelations.contains(m_statedRelations[stated.relation])) {
            continue;
        }
        // A replacement is advice for annotations; only a merged id moves an edge.
        const bool isRetired = target.term.obsolete && !target.primary;
        const TermIndex parent =
            isRetired ? noTerm : m_ontology.m_resolutionOfId[stated.parent].term;
        const Symbol relation = relationOfStated[stated.relation];
        if (parent == noTerm) {
            m_ontology.m_danglingLinks.push_back(
                {child.index, target.term.id, relation, stated.line});
        } else if (parent != child.index) {
            links.push_back({child.index, parent, relation});
        }
    }
    std::ranges::sort(links, progress.cancellable());
    links.erase(std::ranges::unique(links).begin(), links.end());
}

} // namespace termfield
