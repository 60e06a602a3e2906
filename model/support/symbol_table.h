// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/text_arena.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace termfield {

using Symbol = std::uint32_t;

/// A SymbolTable interns strings: it numbers them 0, 1, 2 ... as they first appear.
class SymbolTable
{
public:
    SymbolTable();
    SymbolTable(SymbolTable&&) noexcept;
    SymbolTable& operator=(SymbolTable&&) noexcept;
    ~SymbolTable();

    Symbol intern(std::string_view text);
    std::optional<Symbol> find(std::string_view text) const;
    /// A hint that the text will soon be looked up, so that the wait for memory can begin.
    void prefetch(std::string_view text) const;

    std::string_view operator[](Symbol symbol) const { return m_texts[symbol]; }
    Symbol size() const { return static_cast<Symbol>(m_texts.size()); }
    auto begin() const { return m_texts.begin(); }
    auto end() const { return m_texts.end(); }

private:
    struct Index;

    Symbol add(std::string_view text);

    TextArena m_arena;
    std::vector<std::string_view> m_texts;
    std::unique_ptr<Index> m_index;
};

} // namespace termfield
