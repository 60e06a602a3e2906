// SPDX-License-Identifier: GPL-3.0-only
#include "model/support/symbol_table.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace termfield {

/// Most ids and words are short enough to lie in the hash table itself. Finding one then costs one
/// miss of the cache instead of two, and no call of memcmp.
struct PackedText {
    static constexpr std::size_t longest = 15;

    struct Hash {
        std::size_t operator()(const PackedText& text) const
        {
            const auto& [a, b, c, d] = text.words;
            std::uint64_t mixed = ((std::uint64_t{a} << 32) | b) * 0x9E3779B97F4A7C15;
            mixed = (mixed ^ (mixed >> 32) ^ ((std::uint64_t{c} << 32) | d)) * 0xD6E8FEB86659FD93;
            return static_cast<std::size_t>(mixed ^ (mixed >> 32));
        }
    };

    /// The loads overlap, so that together with the length they give every byte without a loop.
    explicit PackedText(std::string_view text)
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

namespace {

template <typename Map, typename Key>
std::optional<Symbol> symbolIn(const Map& map, const Key& key)
{
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

struct SymbolTable::Index {
    tsl::robin_map<PackedText, Symbol, PackedText::Hash> shortTexts;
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
        const auto known = m_index->shortTexts.find(PackedText(text));
        return known == m_index->shortTexts.end() ? add(text) : known->second;
    }
    // Annotation files come sorted, so most cells repeat the one above.
    Symbol& latest = m_index->latestLong;
    if (m_texts.empty() || m_texts[latest] != text) {
        const auto known = symbolIn(m_index->longTexts, text);
        latest = known ? *known : add(text);
    }
    return latest;
}

Symbol SymbolTable::add(std::string_view text)
{
    const Symbol symbol = size();
    m_texts.push_back(m_arena.keep(text));
    if (text.size() <= PackedText::longest) {
        m_index->shortTexts.emplace(PackedText(text), symbol);
    } else {
        m_index->longTexts.emplace(m_texts.back(), symbol);
    }
    return symbol;
}

std::optional<Symbol> SymbolTable::find(std::string_view text) const
{
    return text.size() <= PackedText::longest ? symbolIn(m_index->shortTexts, PackedText(text))
                                              : symbolIn(m_index->longTexts, text);
}

} // namespace termfield
