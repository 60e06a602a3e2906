// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/owl_statements.h"

#include "model/io/ontologies/iris.h"
#include "model/io/tables/cell_values.h"
#include "model/ontology/taxon_id.h"
#include "model/support/ascii.h"

#include <set>
#include <unordered_map>

namespace termfield {

enum class OwlStatements::Property : std::uint8_t {
    Type,
    SubClassOf,
    Broader,
    BroaderWhole,
    Narrower,
    NarrowerPart,
    SubPropertyOf,
    TopConceptOf,
    HasTopConcept,
    InScheme,
    Member,
    Label,
    PreferredLabel,
    Shorthand,
    Deprecated,
    ObsolescenceReason,
    Definition,
    Created,
    Namespace,
    SecondaryId,
    Replacement,
    Alternative,
    OnlyInTaxon,
    NeverInTaxon,
    Subset,
    ExactSynonym,
    BroadSynonym,
    NarrowSynonym,
    RelatedSynonym,
};

namespace {

/// "en" for en-GB.
std::string primaryLanguage(std::string_view tag)
{
    return asciiLowered(tag.substr(0, tag.find('-')));
}

} // namespace

std::optional<OwlStatements::Property> OwlStatements::propertyNamed(std::string_view iri)
{
    using enum Property;
    static const std::unordered_map<std::string_view, Property> properties{
        {"subClassOf", SubClassOf},
        {"broader", Broader},
        {"broaderGeneric", Broader},
        {"broaderInstantial", Broader},
        {"broaderPartitive", BroaderWhole},
        {"narrower", Narrower},
        {"narrowerGeneric", Narrower},
        {"narrowerInstantial", Narrower},
        {"narrowerPartitive", NarrowerPart},
        {"subPropertyOf", SubPropertyOf},
        {"topConceptOf", TopConceptOf},
        {"hasTopConcept", HasTopConcept},
        {"inScheme", InScheme},
        {"member", Member},
        {"label", Label},
        {"prefLabel", PreferredLabel},
        {"shorthand", Shorthand},
        {"deprecated", Deprecated},
        {"IAO_0000231", ObsolescenceReason},
        {"IAO:0000231", ObsolescenceReason},
        {"IAO_0000115", Definition},
        {"IAO:0000115", Definition},
        {"definition", Definition},
        {"hasDefinition", Definition},
        {"creation_date", Created},
        {"created", Created},
        {"date", Created},
        {"hasOBONamespace", Namespace},
        {"hasAlternativeId", SecondaryId},
        {"IAO_0100001", Replacement},
        {"IAO:0100001", Replacement},
        {"replacedBy", Replacement},
        {"isReplacedBy", Replacement},
        {"consider", Alternative},
        {"RO_0002161", NeverInTaxon},
        {"RO:0002161", NeverInTaxon},
        {"never_in_taxon", NeverInTaxon},
        {"inSubset", Subset},
        {"altLabel", ExactSynonym},
        {"hasExactSynonym", ExactSynonym},
        {"hasBroadSynonym", BroadSynonym},
        {"hasNarrowSynonym", NarrowSynonym},
        {"hasRelatedSynonym", RelatedSynonym},
        {"hasSynonym", RelatedSynonym}};
    if (iri.ends_with("-ns#type") || iri == "rdf:type") {
        return Type;
    }
    const auto found = properties.find(localName(iri));
    return found == properties.end() ? std::nullopt : std::optional(found->second);
}

Symbol OwlStatements::mention(std::string_view iri)
{
    const Symbol symbol = m_ids.intern(shortId(iri));
    m_things.resize(m_ids.size());
    return symbol;
}

void OwlStatements::addPrefix(std::string_view prefix, std::string_view iri)
{
    // Without a prefix, an id is found by its last part in any case.
    if (!prefix.empty()) {
        m_draft.builder().addPrefix(prefix, iri);
    }
}

void OwlStatements::declareClass(std::string_view iri)
{
    const Symbol symbol = mention(iri);
    m_things[symbol].isClass = !iri.empty() && !isBuiltInClass(iri);
}

void OwlStatements::addSuperclass(std::string_view child, std::string_view relation,
                                  std::string_view parent, std::size_t line)
{
    declareClass(child);
    if (!isBuiltInClass(parent) && !isBuiltInClass(child)) {
        m_classLinks.push_back({mention(child), mention(relation), mention(parent), line});
    }
}

void OwlStatements::addAxiom(std::span<const std::string_view> iris)
{
    std::ranges::transform(iris, std::back_inserter(m_axioms.emplace_back()),
                           [this](std::string_view iri) { return mention(iri); });
}

void OwlStatements::addTaxonRestriction(std::string_view subject, std::string_view relation,
                                        std::string_view taxon, bool isNegated)
{
    if (constraintOfRelation(relation) == TaxonConstraint::Kind::OnlyIn) {
        m_facts.push_back({mention(subject),
                           isNegated ? Property::NeverInTaxon : Property::OnlyInTaxon,
                           m_languages.intern({}), m_text.keep(taxon)});
    }
}

void OwlStatements::addUnionMember(std::string_view unionIri, std::string_view member)
{
    m_draft.builder().addUnionMember(unionIri, member);
}

void OwlStatements::addConceptLink(std::string_view subject, Property property,
                                   std::string_view value, std::size_t line)
{
    const Symbol thing = mention(subject);
    m_things[thing].isConcept = true;
    const bool isPart = property == Property::BroaderWhole || property == Property::NarrowerPart;
    if (property == Property::Narrower || property == Property::NarrowerPart) {
        std::swap(subject, value);
    }
    m_conceptLinks.push_back(
        {mention(subject), mention(isPart ? partOfRelation : isARelation), mention(value), line});
    m_things[m_conceptLinks.back().child].isConcept = true;
}

void OwlStatements::addLinksOfSubproperties()
{
    std::map<std::string_view, Property> meanings;
    std::vector<std::pair<std::string_view, Property>> open;
    for (const auto& [above, below] : m_subproperties) {
        if (const auto meaning = propertyNamed(above);
            meaning >= Property::Broader && meaning <= Property::NarrowerPart) {
            open.emplace_back(below, *meaning);
        }
    }
    while (!open.empty()) {
        const auto [property, meaning] = open.back();
        open.pop_back();
        // Mappings such as broadMatch lead into other vocabularies, and so do their kinds.
        if (!isBuiltInClass(property) && !propertyNamed(property) &&
            meanings.emplace(property, meaning).second) {
            for (auto [entry, end] = m_subproperties.equal_range(property); entry != end; ++entry) {
                open.emplace_back(entry->second, meaning);
            }
        }
    }
    for (const StatedLink& link : meanings.empty() ? std::span<StatedLink>() : m_otherLinks) {
        if (const auto found = meanings.find(m_otherIds[link.relation]); found != meanings.end()) {
            addConceptLink(m_otherIds[link.child], found->second, m_otherIds[link.parent],
                           link.line);
        }
    }
}

void OwlStatements::addType(Symbol subject, std::string_view type)
{
    const std::string_view name = localName(type);
    Thing& thing = m_things[subject];
    if (!isBuiltInClass(type) || isBuiltInClass(m_ids[subject])) {
        return;
    }
    thing.isClass |= name == "Class" || name == "DeprecatedClass";
    thing.isObsolete |= name == "DeprecatedClass";
    thing.isConcept |= name == "Concept";
    thing.isGrouping |= name == "ConceptScheme" || name.ends_with("Collection");
}

void OwlStatements::offerName(Symbol subject, std::string_view name, std::string_view language,
                              bool isPreferred)
{
    // English, then no language, then the others by their tags: never the order of the file.
    const std::string primary = primaryLanguage(language);
    const int languageRank = primary == "en" ? 2 : static_cast<int>(primary.empty());
    const auto rank = static_cast<std::uint8_t>(1 + 2 * languageRank + (isPreferred ? 1 : 0));
    Thing& thing = m_things[subject];
    if (rank > thing.nameRank ||
        (rank == thing.nameRank && std::pair(std::string_view(primary), name) <
                                       std::pair(m_languages[thing.nameLanguage], thing.name))) {
        thing.name = m_text.keep(name);
        thing.nameLanguage = m_languages.intern(primary);
        thing.nameRank = rank;
    }
}

void OwlStatements::add(std::string_view subject, std::string_view predicate,
                        std::string_view value, std::string_view language, std::size_t line)
{
    const auto property = propertyNamed(predicate);
    value = trimmed(value);
    if (subject.empty() || value.empty()) {
        return;
    }
    if (!property) {
        // The file may yet declare it a kind of broader. That takes an id, and no text.
        if (language.empty() && !isBuiltInClass(predicate) && value.find(' ') == npos &&
            value.size() < 500) {
            m_otherLinks.push_back({m_otherIds.intern(subject), m_otherIds.intern(predicate),
                                    m_otherIds.intern(value), line});
        }
        return;
    }
    const Symbol thing = mention(subject);
    switch (*property) {
    case Property::Type:
        return addType(thing, value);
    case Property::SubClassOf:
        return addSuperclass(subject, isARelation, value, line);
    case Property::Broader:
    case Property::BroaderWhole:
    case Property::Narrower:
    case Property::NarrowerPart:
        return addConceptLink(subject, *property, value, line);
    case Property::SubPropertyOf:
        m_subproperties.emplace(value, subject);
        return;
    case Property::TopConceptOf:
        m_things[thing].isConcept = true;
        return m_groups.addToScheme(mention(value), thing);
    case Property::HasTopConcept: {
        const Symbol top = mention(value);
        m_things[top].isConcept = true;
        return m_groups.addToScheme(thing, top);
    }
    case Property::InScheme:
        return m_groups.addToScheme(mention(value), thing);
    case Property::Member:
        return m_groups.addToCollection(thing, mention(value));
    case Property::Label:
    case Property::PreferredLabel:
        return offerName(thing, value, language, *property == Property::PreferredLabel);
    case Property::Deprecated:
        m_things[thing].isObsolete |= equalIgnoringCase(value, "true") || value == "1";
        return;
    case Property::ObsolescenceReason:
        m_things[thing].isMerged |= shortId(value) == "IAO:0000227";
        return;
    default:
        m_facts.push_back(
            {thing, *property, m_languages.intern(primaryLanguage(language)), m_text.keep(value)});
    }
}

void OwlStatements::describeOntology(std::string_view predicate, std::string_view value,
                                     std::size_t line)
{
    const std::string_view name = localName(predicate);
    if (name == "imports") {
        m_draft.addImport(value, m_file, line);
    } else if (name == "default-namespace") {
        m_draft.builder().setDefaultNamespace(value);
    } else if (name == "versionInfo" || (name == "versionIRI" && !m_hasVersionInfo)) {
        m_draft.builder().setVersion(value);
        m_hasVersionInfo = name == "versionInfo";
    }
}

bool OwlStatements::chooseTerms()
{
    for (const StatedLink& link : m_conceptLinks) {
        Thing& parent = m_things[link.parent];
        parent.isConcept |= parent.isClass || parent.nameRank > 0;
    }
    const auto concepts = std::ranges::count_if(m_things, &Thing::isConcept);
    const auto classes = std::ranges::count_if(m_things, &Thing::isClass);
    const bool isSkos =
        std::pair(m_conceptLinks.size(), concepts) > std::pair(m_classLinks.size(), classes);
    std::size_t leftOut = 0;
    for (Symbol id = 0; id < m_things.size(); ++id) {
        Thing& thing = m_things[id];
        thing.isTerm = (isSkos ? thing.isConcept && !thing.isGrouping : thing.isClass) ||
                       m_draft.builder().isDeclared(m_ids[id]);
        leftOut += !thing.isTerm && (isSkos ? thing.isClass : thing.isConcept) ? 1 : 0;
    }
    if (leftOut > 0) {
        m_file.notes().add(
            0, (isSkos ? tr("it is read as SKOS, so its OWL classes (%L1) are not terms.")
                       : tr("it is read as OWL, so its SKOS concepts (%L1) are not terms."))
                   .arg(leftOut));
    }
    return isSkos;
}

/// OWL keeps an obsolete class for each id that OBO lists only as an alt_id.
void OwlStatements::foldMergedTerms()
{
    for (const Fact& fact : m_facts) {
        Thing& thing = m_things[fact.subject];
        if (fact.property != Property::Replacement || !thing.isMerged || !thing.isObsolete) {
            continue;
        }
        const auto target = m_ids.find(shortId(fact.value));
        if (target && m_things[*target].isTerm && !m_things[*target].isMerged) {
            thing.isTerm = false;
            m_draft.builder().addSecondaryId(m_draft.builder().declareTerm(m_ids[*target]),
                                             m_ids[fact.subject]);
        }
    }
}

void OwlStatements::transfer(const Fact& fact)
{
    const Thing& thing = m_things[fact.subject];
    const std::string_view language = m_languages[fact.language];
    const std::string_view own =
        thing.nameRank > 0 ? m_languages[thing.nameLanguage] : std::string_view();
    // A translation is no synonym.
    if (!thing.isTerm || (!language.empty() && !own.empty() && language != own)) {
        return;
    }
    OntologyBuilder& builder = m_draft.builder();
    const Symbol term = builder.declareTerm(m_ids[fact.subject]);
    switch (fact.property) {
    case Property::Definition:
        return builder.setDefinition(term, fact.value);
    case Property::Created:
        return builder.setCreated(term, parseDate(fact.value).value_or(0));
    case Property::Namespace:
        return builder.setNamespace(term, fact.value);
    case Property::SecondaryId:
        return builder.addSecondaryId(term, shortId(fact.value));
    case Property::Replacement:
        return builder.addReplacement(term, shortId(fact.value));
    case Property::Alternative:
        return builder.addAlternative(term, shortId(fact.value));
    case Property::OnlyInTaxon:
        return builder.addTaxonConstraint(term, TaxonConstraint::Kind::OnlyIn, fact.value);
    case Property::NeverInTaxon:
        return builder.addTaxonConstraint(term, TaxonConstraint::Kind::NeverIn, fact.value);
    case Property::Subset:
        return builder.addToSubset(term, localName(fact.value));
    case Property::ExactSynonym:
        return builder.addSynonym(term, fact.value, SynonymScope::Exact);
    case Property::BroadSynonym:
        return builder.addSynonym(term, fact.value, SynonymScope::Broad);
    case Property::NarrowSynonym:
        return builder.addSynonym(term, fact.value, SynonymScope::Narrow);
    case Property::RelatedSynonym:
        return builder.addSynonym(term, fact.value, SynonymScope::Related);
    default:
        return;
    }
}

/// As OBO would: by the shorthand, else by the label, else by the end of the IRI.
void OwlStatements::nameRelations()
{
    for (const Fact& fact : m_facts) {
        if (fact.property == Property::Shorthand) {
            m_draft.builder().nameRelation(m_ids[fact.subject], fact.value);
        }
    }
    std::set<Symbol> relations;
    for (const StatedLink& link : m_classLinks) {
        relations.insert(link.relation);
    }
    for (const Symbol relation : relations) {
        const std::string_view id = m_ids[relation];
        std::string name(m_things[relation].name);
        if (name.empty() && id.find('/') != npos) {
            name = localName(id);
        }
        std::ranges::replace(name, ' ', '_');
        if (!name.empty() && id != isARelation) {
            m_draft.builder().nameRelation(id, name == "partOf" ? partOfRelation : name);
        }
    }
}

void OwlStatements::transferAxioms()
{
    OntologyBuilder& builder = m_draft.builder();
    for (const std::vector<Symbol>& things : m_axioms) {
        const auto subject =
            std::ranges::find_if(things, [this](Symbol thing) { return m_things[thing].isTerm; });
        for (const Symbol target : std::span(subject, things.end())) {
            builder.addAxiomReference(builder.declareTerm(m_ids[*subject]), m_ids[target]);
        }
    }
}

/// Each scheme and collection becomes a subset under its label, or else under its id.
void OwlStatements::transferGroups()
{
    std::multimap<Symbol, Symbol> narrower;
    for (const StatedLink& link : m_conceptLinks) {
        narrower.emplace(link.parent, link.child);
    }
    std::set<std::string_view> names;
    OntologyBuilder& builder = m_draft.builder();
    for (const auto& [group, members] : m_groups.members(narrower)) {
        const std::string_view label = m_things[group].name;
        const std::string_view name =
            !label.empty() && names.insert(label).second ? label : m_ids[group];
        for (const Symbol member : members) {
            if (m_things[member].isTerm) {
                builder.addToSubset(builder.declareTerm(m_ids[member]), name);
            }
        }
    }
}

void OwlStatements::finish()
{
    addLinksOfSubproperties();
    const bool isSkos = chooseTerms();
    foldMergedTerms();
    OntologyBuilder& builder = m_draft.builder();
    for (Symbol id = 0; id < m_things.size(); ++id) {
        if (const Thing& thing = m_things[id]; thing.isTerm) {
            const Symbol term = builder.declareTerm(m_ids[id]);
            if (!thing.name.empty()) {
                builder.setName(term, thing.name);
            }
            if (thing.isObsolete) {
                builder.markObsolete(term);
            }
        }
    }
    for (const Fact& fact : m_facts) {
        transfer(fact);
    }
    nameRelations();
    transferAxioms();
    if (isSkos) {
        builder.setKind(Ontology::Kind::Skos);
        transferGroups();
    }
    for (const StatedLink& link : isSkos ? m_conceptLinks : m_classLinks) {
        if (m_things[link.child].isTerm && !m_things[link.parent].isGrouping) {
            builder.addLink(builder.declareTerm(m_ids[link.child]), m_ids[link.relation],
                            m_ids[link.parent], link.line);
        }
    }
}

} // namespace termfield
