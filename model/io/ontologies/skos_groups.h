// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/symbol_table.h"

#include <map>
#include <set>

namespace termfield {

/// SkosGroups collects the members of a vocabulary's concept schemes and collections.
class SkosGroups
{
public:
    void addToScheme(Symbol scheme, Symbol member);
    void addToCollection(Symbol collection, Symbol member);

    /// The members of each group. A collection has those of the collections in it too. A concept
    /// that names no scheme is in the schemes of its broader concepts.
    std::map<Symbol, std::set<Symbol>> members(const std::multimap<Symbol, Symbol>& narrower) const;

private:
    std::map<Symbol, std::set<Symbol>> m_schemes;
    std::multimap<Symbol, Symbol> m_collections;
    std::set<Symbol> m_inAnyScheme;
};

} // namespace termfield
