// SPDX-License-Identifier: GPL-3.0-only
#include "model/support/symbol_table.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <utility>

namespace termfield {

/// A PackedText is a short string stored in the hash table itself, as most ids and words can be.
/// Finding one then costs one cache miss instead of two, and no call of memcmp.
struct PackedText {
    static constexpr std::size_t longest = 15;

    std::size_t hash() const
    {
        const auto& [a, b, c, d] = words;
        std::uint64_t mixed = ((std::uint64_t{a} << 32) | b) * 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 32) ^ ((std::uint64_t{c} << 32) | d)) * 0xD6E8FEB86659FD93;
        return static_cast<std::size_t>(mixed ^ (mixed >> 32));
    }

    /// The loads overlap, so that together with the length they give every byte without a loop.
    explicit PackedText(std::string_view text = {})
    {
        const std::size_t size = text.size();
        const auto byteAt = [text](std::size_t at) -> std::uint32_t {
            return static_cast<unsigned char>(text[at]);
        };
        if (size >= 4) {
            for (std::size_t word = 0; word < 3; ++word) {
                std::memcpy(&words[word], &text[std::min(4 * word, size - 4)], 4);
            }
            words[3] = byteAt(size - 3) | (byteAt(size - 2) << 8) | (byteAt(size - 1) << 16);
        } else if (size > 0) {
            words[3] = byteAt(0) | (byteAt(size / 2) << 8) | (byteAt(size - 1) << 16);
        }
        words[3] |= static_cast<std::uint32_t>(size) << 24;
    }

    bool operator==(const PackedText& other) const
    {
        return ((words[0] ^ other.words[0]) | (words[1] ^ other.words[1]) |
                (words[2] ^ other.words[2]) | (words[3] ^ other.words[3])) == 0;
    }

    std::array<std::uint32_t, 4> words{};
};

/// ShortTexts is a hash table from short strings to symbols, with linear probing. The libraries'
/// maps do not tell where a key will lie, so its memory could not be prefetched.
class ShortTexts
{
public:
    static constexpr Symbol vacant = std::numeric_limits<Symbol>::max();

    const void* firstSlotOf(const PackedText& text) const { return &m_slots[text.hash() & m_mask]; }

    /// The text's symbol, or else `vacant`.
    Symbol find(const PackedText& text) const { return m_slots[placeOf(text)].symbol; }

    void add(const PackedText& text, Symbol symbol)
    {
        if (2 * ++m_count > m_slots.size()) {
            m_mask = 2 * m_mask + 1;
            for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(m_mask + 1))) {
                if (slot.symbol != vacant) {
                    m_slots[placeOf(slot.text)] = slot;
                }
            }
        }
        m_slots[placeOf(text)] = {text, symbol};
    }

private:
    struct Slot {
        PackedText text = PackedText();
        Symbol symbol = vacant;
    };

    std::size_t placeOf(const PackedText& text) const
    {
        std::size_t place = text.hash() & m_mask;
        while (m_slots[place].text != text && m_slots[place].symbol != vacant) {
            place = (place + 1) & m_mask;
        }
        return place;
    }

    std::size_t m_count = 0;
    std::size_t m_mask = 7;
    std::vector<Slot> m_slots = std::vector<Slot>(m_mask + 1);
};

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
