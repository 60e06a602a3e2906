// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"

#include <map>

namespace termfield {

/// A PathTree collects a taxonomy whose terms are known by where they stand, and need have no ids.
class PathTree
{
    Q_DECLARE_TR_FUNCTIONS(PathTree)

public:
    using Place = std::size_t;
    static constexpr Place top = 0;
    /// A path is a term's id, so their sizes together grow with the square of the depth.
    static constexpr std::size_t maxPathBytes = 4096;

    explicit PathTree(LineReader& file) : m_file(file) {}

    /// The place with that name under the parent, which is added if it is new.
    Place below(Place parent, std::string_view name, std::size_t line);
    /// Adds every place on the way. Places that are given one id are one term.
    void addPath(std::span<const std::string_view> names, std::string_view id, std::size_t line);
    /// Always adds a place, as is right where ids tell the terms apart.
    Place add(Place parent, std::string_view name, std::string_view id, std::size_t line);

    /// Declares the terms and their edges, and returns the term at each place but the top.
    std::vector<Symbol> finish(OntologyBuilder& builder) const;

private:
    struct Entry {
        Place parent = top;
        std::string name;
        std::string id;
        std::string path;
        std::size_t line = 0;
    };

    /// Whether a name that stands in several places is one term with several parents.
    bool repeatsBranches() const;

    LineReader& m_file;
    std::vector<Entry> m_entries{1};
    std::map<std::pair<Place, QString>, Place> m_places; ///< By the parent and the nameKey().
    std::map<std::pair<Place, QString>, Place> m_alike;  ///< The first with that wordsKey().
};

} // namespace termfield
