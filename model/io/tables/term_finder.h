// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/cell_values.h"
#include "model/ontology/ontology.h"

#include <map>

namespace termfield {

/// The terms that one cell of a table names.
struct TermCell {
    /// Ids and unknown words as they are written; names as their terms' ids.
    std::vector<std::string_view> terms;
    std::size_t ids = 0;     ///< How many are ids that the ontology has.
    std::size_t names = 0;   ///< How many are names that it has.
    std::size_t foreign = 0; ///< Neither of these, nor an id with one of the ontology's prefixes.
    bool hasSharedName = false;

    bool holdsOnlyTerms() const { return ids + names > 0 && foreign == 0; }
};

/// A TermFinder finds terms in cells as people and programs write them: an id, a name, an id
/// amid other text, or a list.
class TermFinder
{
public:
    /// Without an ontology, whatever looks like an id is a term.
    explicit TermFinder(const Ontology* ontology) : m_ontology(ontology) {}

    bool hasOntology() const { return m_ontology != nullptr; }
    const Ontology& ontology() const { return *m_ontology; }

    /// The terms in the cell. The result lasts until the next call, and no longer than the cell.
    const TermCell& find(std::string_view cell);
    /// Whether the cell is a placeholder such as NA, and no term is called that.
    bool isNothing(std::string_view cell)
    {
        return isPlaceholder(cell) && !find(cell).holdsOnlyTerms();
    }

    /// The cell's terms that the ontology has.
    std::vector<TermIndex> termsIn(std::string_view cell);

    /// An id of the ontology whose prefix the heading names, as "goid" does; empty if there is
    /// none.
    std::string_view idUnder(std::string_view heading);

private:
    /// What a name stands for. Of several kinds of name, the last one here counts.
    struct Named {
        enum class Kind { ObsoleteName, Synonym, Name };

        Kind kind = Kind::ObsoleteName;
        TermIndex term = noTerm; ///< noTerm if several terms share the name.
    };

    bool isId(std::string_view text) const;
    bool hasOwnPrefix(std::string_view text);
    bool addIdOrName(std::string_view text);
    /// The id that ends the word, as in C:GO:0005634; else the word.
    std::string_view withoutLabel(std::string_view word);
    void addWord(std::string_view text);
    void addPiece(std::string_view piece);
    void indexNames();
    const std::map<std::string, std::string_view>& idOfPrefix();

    const Ontology* m_ontology;
    TermCell m_found;
    SymbolTable m_nameKeys;
    std::vector<Named> m_named;                           ///< By key.
    std::map<std::string, std::string_view> m_idOfPrefix; ///< The first id of each.
};

} // namespace termfield
