// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/adjacency.h"
#include "model/support/symbol_table.h"

#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace termfield {

/// A term's index in its Ontology. Terms are numbered in the order of their ids, so that no result
/// depends on the order of a file.
using TermIndex = std::uint32_t;
inline constexpr TermIndex noTerm = std::numeric_limits<TermIndex>::max();

inline constexpr std::string_view isARelation = "is_a";
inline constexpr std::string_view partOfRelation = "part_of";

struct Term {
    std::string_view id;
    std::string_view name;
    std::string_view definition;
    Symbol nameSpace = 0;
    bool obsolete = false;
    std::uint32_t created = 0; ///< YYYYMMDD, or 0.

    int year() const { return static_cast<int>(created / 10'000); }
    /// The name, or the id of a term that has none.
    std::string_view label() const { return name.empty() ? id : name; }
};

enum class SynonymScope : std::uint8_t { Exact, Broad, Narrow, Related };

struct Synonym {
    TermIndex term = noTerm;
    SynonymScope scope = SynonymScope::Related;
    std::string_view text;
};

struct Link {
    TermIndex child = noTerm;
    TermIndex parent = noTerm;
    Symbol relation = 0;

    auto operator<=>(const Link&) const = default;
};

/// A link whose target is undeclared or obsolete.
struct DanglingLink {
    TermIndex child = noTerm;
    std::string_view target;
    Symbol relation = 0;
    std::size_t line = 0;
};

/// A term that stands in a logical axiom about another, such as its equivalent class, in a way that
/// is no Link.
struct AxiomReference {
    TermIndex subject = noTerm;
    TermIndex target = noTerm;

    auto operator<=>(const AxiomReference&) const = default;
};

/// A taxon constraint says that a term applies only within a taxon, or never within it.
struct TaxonConstraint {
    enum class Kind : std::uint8_t { OnlyIn, NeverIn };

    TermIndex term = noTerm;
    Kind kind = Kind::OnlyIn;
    std::string taxon; ///< As canonicalTaxon() spells it.

    auto operator<=>(const TaxonConstraint&) const = default;
};

/// A Resolution is the term that an annotation's id stands for, and how it was found.
struct Resolution {
    enum class Route : std::uint8_t {
        Direct,
        Remapped, ///< Through a secondary id or a replacement.
        Obsolete, ///< To an obsolete term without a single replacement.
        Unknown,
    };
    TermIndex term = noTerm; ///< A live term, or noTerm.
    Route route = Route::Unknown;
};

/// Everything that an ontology file says, over all its relations. Immutable, and safe to share
/// between threads. Made by OntologyBuilder.
class Ontology
{
public:
    /// The kind of file that it came from, which decides the words for its relations.
    enum class Kind : std::uint8_t { Logical, Skos, Table };

    Ontology(Ontology&&) noexcept;
    ~Ontology();

    Kind kind() const { return m_kind; }
    const std::string& version() const { return m_version; }
    const std::vector<std::string>& imports() const { return m_imports; }

    /// The number of terms, obsolete ones included.
    TermIndex size() const { return static_cast<TermIndex>(m_terms.size()); }
    TermIndex obsoleteCount() const;
    const Term& operator[](TermIndex term) const { return m_terms[term]; }

    const SymbolTable& namespaces() const { return m_namespaces; }
    const SymbolTable& relations() const { return m_relations; }
    /// Distinct links between live terms, sorted by child and then parent.
    std::span<const Link> links() const { return m_links; }
    std::span<const Link> linksFrom(TermIndex child) const;
    std::span<const DanglingLink> danglingLinks() const { return m_danglingLinks; }

    /// The distinct references between live terms in logical axioms.
    std::span<const AxiomReference> axiomReferences() const { return m_axiomReferences; }
    /// The distinct constraints that are stated on live terms, without the inherited ones.
    std::span<const TaxonConstraint> taxonConstraints() const { return m_taxonConstraints; }
    /// Pairs of a taxon and a union of taxa that holds it.
    const std::multimap<std::string, std::string>& unionsOfTaxa() const { return m_unionsOfTaxa; }
    /// The ids that the file suggests instead of an obsolete term, by consider or replaced_by.
    std::vector<std::string_view> alternativesTo(std::string_view obsoleteId) const;
    std::span<const Synonym> synonymsOf(TermIndex term) const;
    const SymbolTable& subsetNames() const { return m_subsetNames; }
    /// The terms of a subset; none if the ontology does not have it.
    std::span<const TermIndex> subset(std::string_view name) const;

    /// Looks up an id, following secondary ids and replacements. An IRI, "GO_1" and "go:1" all find
    /// "GO:1", provided that only one id fits. So does an id with a prefix that the file declares.
    Resolution resolve(std::string_view id) const;

private:
    friend class OntologyBuilder;
    struct LooseIndex;

    Ontology();
    std::optional<Symbol> find(std::string_view id) const;
    std::optional<Symbol> findLoosely(std::string_view id) const;
    std::optional<Symbol> findByPrefix(std::string_view id) const;

    Kind m_kind = Kind::Logical;
    std::string m_version;
    std::vector<std::string> m_imports;
    std::map<std::string, std::string, std::less<>> m_prefixes;
    TextArena m_text;
    std::vector<Term> m_terms;
    SymbolTable m_ids;
    std::vector<Resolution> m_resolutionOfId;
    SymbolTable m_namespaces;
    SymbolTable m_relations;
    std::vector<Link> m_links;
    std::vector<DanglingLink> m_danglingLinks;
    std::vector<AxiomReference> m_axiomReferences;
    std::vector<TaxonConstraint> m_taxonConstraints;
    std::multimap<std::string, std::string> m_unionsOfTaxa;
    std::multimap<Symbol, std::string_view> m_alternatives;
    std::vector<Synonym> m_synonyms;
    SymbolTable m_subsetNames;
    Adjacency m_subsets;
    std::unique_ptr<LooseIndex> m_looseIndex;
};

} // namespace termfield
