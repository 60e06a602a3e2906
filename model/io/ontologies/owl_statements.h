// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"
#include "model/io/ontologies/skos_groups.h"

#include <map>

namespace termfield {

/// What a file in any OWL, SKOS or JSON syntax says about its named things. Which of them are terms
/// is known only at the end, so nothing reaches the draft before finish().
class OwlStatements
{
    Q_DECLARE_TR_FUNCTIONS(OwlStatements)

public:
    OwlStatements(LineReader& file, OntologyDraft& draft) : m_file(file), m_draft(draft) {}

    void addPrefix(std::string_view prefix, std::string_view iri);
    void declareClass(std::string_view iri);
    /// Takes what concerns the hierarchy or describes a term, and ignores the rest. The value is an
    /// IRI or a literal.
    void add(std::string_view subject, std::string_view predicate, std::string_view value,
             std::string_view language = {}, std::size_t line = 0);
    /// Likewise about the ontology itself: its version, imports and default namespace.
    void describeOntology(std::string_view predicate, std::string_view value, std::size_t line = 0);
    /// A subclass axiom: is_a for a named superclass, else the property of an existential
    /// restriction.
    void addSuperclass(std::string_view child, std::string_view relation, std::string_view parent,
                       std::size_t line);
    /// A logical axiom that makes no link, by the IRIs in it. It is about the first of them that is
    /// a term, and refers to the others.
    void addAxiom(std::span<const std::string_view> iris);

    /// A restriction on a class that makes no link, such as "not (in taxon some T)". It is taken as
    /// a taxon constraint if its relation is one, and is otherwise ignored.
    void addTaxonRestriction(std::string_view subject, std::string_view relation,
                             std::string_view taxon, bool isNegated);
    /// One operand of a union to which a named class is equivalent.
    void addUnionMember(std::string_view unionIri, std::string_view member);

    void finish();

private:
    enum class Property : std::uint8_t;
    struct Thing {
        std::string_view name;
        Symbol nameLanguage = 0;
        std::uint8_t nameRank = 0; ///< The higher, the better; 0 without a name.
        bool isClass = false;
        bool isConcept = false;
        bool isGrouping = false; ///< A SKOS scheme or collection.
        bool isObsolete = false;
        bool isMerged = false;
        bool isTerm = false;
    };
    struct Fact {
        Symbol subject;
        Property property;
        Symbol language;
        std::string_view value;
    };
    struct StatedLink {
        Symbol child;
        Symbol relation;
        Symbol parent;
        std::size_t line;
    };

    static std::optional<Property> propertyNamed(std::string_view iri);
    Symbol mention(std::string_view iri);
    void addType(Symbol subject, std::string_view type);
    void offerName(Symbol subject, std::string_view name, std::string_view language,
                   bool isPreferred);
    void addConceptLink(std::string_view subject, Property property, std::string_view value,
                        std::size_t line);
    void addLinksOfSubproperties();
    /// Returns whether the terms are the SKOS concepts, and not the classes.
    bool chooseTerms();
    void foldMergedTerms();
    void transfer(const Fact& fact);
    void nameRelations();
    void transferAxioms();
    void transferGroups();

    LineReader& m_file;
    OntologyDraft& m_draft;
    TextArena m_text;
    SymbolTable m_ids;
    SymbolTable m_languages;
    std::vector<Thing> m_things;
    std::vector<Fact> m_facts;
    std::vector<StatedLink> m_classLinks;
    std::vector<StatedLink> m_conceptLinks;
    std::vector<std::vector<Symbol>> m_axioms;
    SymbolTable m_otherIds;
    std::vector<StatedLink> m_otherLinks; ///< Over properties that are not known, in m_otherIds.
    std::multimap<std::string, std::string, std::less<>> m_subproperties;
    SkosGroups m_groups;
    bool m_hasVersionInfo = false;
};

} // namespace termfield
