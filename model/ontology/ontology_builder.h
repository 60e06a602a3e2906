// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"
#include "model/support/progress.h"

#include <map>
#include <set>

namespace termfield {

/// Collects statements about terms in any order, as every ontology format allows.
class OntologyBuilder
{
public:
    OntologyBuilder();

    void setKind(Ontology::Kind kind) { m_ontology.m_kind = kind; }
    void setVersion(std::string_view version);
    void addImport(std::string_view location);
    /// Lets "prefix:x" find the id `expansion` + "x". The empty prefix serves for a bare "x".
    void addPrefix(std::string_view prefix, std::string_view expansion);
    /// For terms that are given no namespace of their own, until endFile().
    void setDefaultNamespace(std::string_view name);
    /// Ends the reach of a file's version and default namespace, if another file follows.
    void endFile();
    /// Links over the relation `id` are filed under `name`, whenever they were added.
    void nameRelation(std::string_view id, std::string_view name);

    /// Links over the relation `id` remark on a term, and make no edge. Taxon constraints still
    /// hold.
    void dropLinksOver(std::string_view id) { m_remarkingRelations.emplace(id); }

    /// Declaring an id again returns the same handle, so that statements merge.
    Symbol declareTerm(std::string_view id);
    std::string_view idOf(Symbol term) const { return m_entries[term].term.id; }
    bool isDeclared(std::string_view id) const;
    /// A hint that the id will soon be looked up.
    void prefetchId(std::string_view id) const { m_ontology.m_ids.prefetch(id); }
    void setName(Symbol term, std::string_view name);
    void setDefinition(Symbol term, std::string_view definition);
    void setNamespace(Symbol term, std::string_view name);
    /// The earliest date stands, since dc:date may be that of a later edit. 0 is no date.
    void setCreated(Symbol term, std::uint32_t date);
    void markObsolete(Symbol term);
    void addSecondaryId(Symbol term, std::string_view id);
    void addReplacement(Symbol term, std::string_view id);
    /// A term to consider instead of this obsolete one.
    void addAlternative(Symbol term, std::string_view id);
    // These two pass over whatever is no taxon.
    void addTaxonConstraint(Symbol term, TaxonConstraint::Kind kind, std::string_view taxon);
    void addUnionMember(std::string_view unionId, std::string_view member);
    void addSynonym(Symbol term, std::string_view text, SynonymScope scope);
    void addToSubset(Symbol term, std::string_view subset);
    void addLink(Symbol child, std::string_view relation, std::string_view parentId,
                 std::size_t line = 0);
    /// An id that proves to be no live term is passed over.
    void addAxiomReference(Symbol subject, std::string_view targetId);

    /// Throws Cancelled.
    Ontology build(const Progress& progress = {}) &&;

private:
    /// What is known of one id, which need not be declared.
    struct Entry {
        Term term;
        bool declared = false;
        bool replacementIsAmbiguous = false;
        std::optional<Symbol> primary;
        std::optional<Symbol> replacement;
        TermIndex index = noTerm;
    };
    struct StatedLink {
        Symbol child;
        Symbol parent;
        Symbol relation;
        std::size_t line;
    };

    Symbol mention(std::string_view id);
    void applyDefaultNamespace();
    void numberTerms(const Progress& progress);
    std::optional<Symbol> successorOf(Symbol id) const;
    void resolveIds();
    void resolveLinks(const Progress& progress);
    void resolveAxiomReferences();
    void resolveTaxonConstraints();

    Ontology m_ontology;
    std::vector<Entry> m_entries;
    std::string m_defaultNamespace;
    SymbolTable m_statedRelations;
    std::map<std::string, std::string, std::less<>> m_relationNames;
    std::set<std::string, std::less<>> m_remarkingRelations;
    std::vector<StatedLink> m_statedLinks;
    std::vector<std::pair<Symbol, std::string>> m_statedReferences;
    std::vector<Adjacency::Pair> m_subsetMembers;
};

} // namespace termfield
