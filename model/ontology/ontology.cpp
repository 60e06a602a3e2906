// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/ontology.h"

#include "model/support/ascii.h"

#include <algorithm>
#include <mutex>

namespace termfield {
namespace {

/// The same for an IRI, its CURIE, and either in another letter case.
std::string looseKey(std::string_view id)
{
    if (id.find("://") != std::string_view::npos) {
        id.remove_prefix(id.find_last_of("/#") + 1);
    }
    std::string key = asciiLowered(id);
    std::ranges::replace(key, '_', ':');
    return key;
}

} // namespace

/// Built on the first id that is not found as written, which most files never have.
struct Ontology::LooseIndex {
    std::once_flag built;
    SymbolTable keys;
    std::vector<std::optional<Symbol>> idOfKey; ///< Nothing where several ids share the key.
};

Ontology::Ontology() : m_looseIndex(std::make_unique<LooseIndex>()) {}
Ontology::Ontology(Ontology&&) noexcept = default;
Ontology::~Ontology() = default;

TermIndex Ontology::obsoleteCount() const
{
    return static_cast<TermIndex>(std::ranges::count_if(m_terms, &Term::obsolete));
}

std::span<const Link> Ontology::linksFrom(TermIndex child) const
{
    return std::ranges::equal_range(m_links, child, {}, &Link::child);
}

std::span<const Synonym> Ontology::synonymsOf(TermIndex term) const
{
    return std::ranges::equal_range(m_synonyms, term, {}, &Synonym::term);
}

std::span<const TermIndex> Ontology::subset(std::string_view name) const
{
    const auto symbol = m_subsetNames.find(name);
    return symbol ? m_subsets[*symbol] : std::span<const TermIndex>();
}

std::optional<Symbol> Ontology::find(std::string_view id) const
{
    auto symbol = m_ids.find(id);
    if (!symbol) {
        symbol = findLoosely(id);
    }
    return symbol ? symbol : findByPrefix(id);
}

Resolution Ontology::resolve(std::string_view id) const
{
    const auto symbol = find(id);
    return symbol ? m_resolutionOfId[*symbol] : Resolution();
}

std::vector<std::string_view> Ontology::alternativesTo(std::string_view obsoleteId) const
{
    std::vector<std::string_view> ids;
    if (const auto symbol = find(obsoleteId)) {
        for (auto [entry, end] = m_alternatives.equal_range(*symbol); entry != end; ++entry) {
            ids.push_back(entry->second);
        }
    }
    return ids;
}

std::optional<Symbol> Ontology::findByPrefix(std::string_view id) const
{
    // OBO's idspace works the other way too: the file has the short id, and the table its IRI.
    for (const auto& [name, expansion] : m_prefixes) {
        if (!expansion.empty() && id.starts_with(expansion)) {
            if (const auto symbol =
                    findLoosely(name + ':' + std::string(id.substr(expansion.size())))) {
                return symbol;
            }
        }
    }
    const std::size_t colon = id.find(':');
    const bool isBare = colon == std::string_view::npos;
    const auto prefix = m_prefixes.find(asciiLowered(id.substr(0, isBare ? 0 : colon)));
    if (prefix == m_prefixes.end()) {
        return std::nullopt;
    }
    const std::string expanded = prefix->second + std::string(id.substr(isBare ? 0 : colon + 1));
    const auto symbol = m_ids.find(expanded);
    return symbol ? symbol : findLoosely(expanded);
}

std::optional<Symbol> Ontology::findLoosely(std::string_view id) const
{
    LooseIndex& index = *m_looseIndex;
    std::call_once(index.built, [&] {
        for (Symbol symbol = 0; symbol < m_ids.size(); ++symbol) {
            if (m_resolutionOfId[symbol].route == Resolution::Route::Unknown) {
                continue;
            }
            const Symbol key = index.keys.intern(looseKey(m_ids[symbol]));
            if (key == index.idOfKey.size()) {
                index.idOfKey.emplace_back(symbol);
            } else {
                index.idOfKey[key].reset();
            }
        }
    });
    const auto key = index.keys.find(looseKey(id));
    return key ? index.idOfKey[*key] : std::nullopt;
}

} // namespace termfield
