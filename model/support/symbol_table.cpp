// SPDX-License-Identifier: GPL-3.0-only
#include "model/support/symbol_table.h"

#include "model/support/short_texts.h"

#include <tsl/robin_map.h>

namespace termfield {

struct SymbolTable::Index {
    ShortTexts shortTexts;
    // With the hash in each bucket, a probe reads the text only when it has found it.
    tsl::robin_map<std::string_view, Symbol, std::hash<std::string_view>, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, Symbol>>, /*StoreHash=*/true>
        longTexts;
    Symbol latestLong = 0;
};

SymbolTable::SymbolTable() : m_index(std::make_unique<Index>()) {}
SymbolTable::SymbolTable(SymbolTable&&) noexcept = default;
SymbolTable& SymbolTable::operator=(SymbolTable&&) noexcept = default;
SymbolTable::~SymbolTable() = default;

Symbol SymbolTable::intern(std::string_view text)
{
    if (text.size() <= PackedText::longest) {
        const Symbol known = m_index->shortTexts.find(PackedText(text));
        return known == ShortTexts::vacant ? add(text) : known;
    }
    // Annotation files come sorted, so most cells repeat the one above.
    Symbol& latest = m_index->latestLong;
    if (m_texts.empty() || m_texts[latest] != text) {
        const auto known = find(text);
        latest = known ? *known : add(text);
    }
    return latest;
}

Symbol SymbolTable::addDistinct(std::string_view text)
{
    const auto known = find(text);
    if (!known) {
        return add(text);
    }
    m_texts.push_back(m_texts[*known]);
    return size() - 1;
}

Symbol SymbolTable::add(std::string_view text)
{
    const Symbol symbol = size();
    m_texts.push_back(m_arena.keep(text));
    if (text.size() <= PackedText::longest) {
        m_index->shortTexts.add(PackedText(text), symbol);
    } else {
        m_index->longTexts.emplace(m_texts.back(), symbol);
    }
    return symbol;
}

std::optional<Symbol> SymbolTable::find(std::string_view text) const
{
    if (text.size() <= PackedText::longest) {
        const Symbol known = m_index->shortTexts.find(PackedText(text));
        return known == ShortTexts::vacant ? std::nullopt : std::optional(known);
    }
    const auto known = m_index->longTexts.find(text);
    return known == m_index->longTexts.end() ? std::nullopt : std::optional(known->second);
}

void SymbolTable::prefetch([[maybe_unused]] std::string_view text) const
{
#ifdef __GNUC__
    // GCC would drop the call of a helper that only prefetches.
    if (text.size() <= PackedText::longest) {
        const auto* slot =
            static_cast<const char*>(m_index->shortTexts.firstSlotOf(PackedText(text)));
        __builtin_prefetch(slot);
        __builtin_prefetch(slot +
                           32); // A slot, or the next, may lie across two lines of the cache.
    }
#endif
}

} // namespace termfield
