// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/skos_groups.h"

#include <vector>

namespace termfield {
namespace {

/// Adds all that the links lead to from the members, without entering what is barred.
void addReachable(std::set<Symbol>& members, const std::multimap<Symbol, Symbol>& links,
                  const std::set<Symbol>& barred)
{
    for (std::vector<Symbol> open(members.begin(), members.end()); !open.empty();) {
        const auto [first, last] = links.equal_range(open.back());
        open.pop_back();
        for (auto link = first; link != last; ++link) {
            if (!barred.contains(link->second) && members.insert(link->second).second) {
                open.push_back(link->second);
            }
        }
    }
}

} // namespace

void SkosGroups::addToScheme(Symbol scheme, Symbol member)
{
    m_schemes[scheme].insert(member);
    m_inAnyScheme.insert(member);
}

void SkosGroups::addToCollection(Symbol collection, Symbol member)
{
    m_collections.emplace(collection, member);
}

std::map<Symbol, std::set<Symbol>>
SkosGroups::members(const std::multimap<Symbol, Symbol>& narrower) const
{
    std::map<Symbol, std::set<Symbol>> groups = m_schemes;
    for (auto& [scheme, concepts] : groups) {
        addReachable(concepts, narrower, m_inAnyScheme);
    }
    for (const auto& [collection, member] : m_collections) {
        groups[collection].insert(member);
    }
    for (auto& [group, held] : groups) {
        if (m_collections.contains(group)) {
            addReachable(held, m_collections, {});
        }
    }
    return groups;
}

} // namespace termfield
