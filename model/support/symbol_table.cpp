// SPDX-License-Identifier: GPL-3.0-only
#include "model/support/symbol_table.h"

#include <tsl/robin_map.h>

namespace termfield {

struct SymbolTable::Index {
    // With the hash in each bucket, a probe reads the text only when it has found it.
    tsl::robin_map<std::string_view, Symbol, std::hash<std::string_view>, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, Symbol>>, /*StoreHash=*/true>
        symbols;
};

SymbolTable::SymbolTable() : m_index(std::make_unique<Index>()) {}
SymbolTable::SymbolTable(SymbolTable&&) noexcept = default;
SymbolTable& SymbolTable::operator=(SymbolTable&&) noexcept = default;
SymbolTable::~SymbolTable() = default;

Symbol SymbolTable::intern(std::string_view text)
{
    // Annotation files come sorted, so most cells repeat the one above.
    if (!m_texts.empty() && m_texts[m_latest] == text) {
        return m_latest;
    }
    if (const auto known = find(text)) {
        m_latest = *known;
    } else {
        m_latest = size();
        m_texts.push_back(m_arena.keep(text));
        m_index->symbols.emplace(m_texts.back(), m_latest);
    }
    return m_latest;
}

std::optional<Symbol> SymbolTable::find(std::string_view text) const
{
    const auto found = m_index->symbols.find(text);
    return found == m_index->symbols.end() ? std::nullopt : std::optional(found->second);
}

} // namespace termfield
