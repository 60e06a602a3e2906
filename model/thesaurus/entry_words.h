// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace termfield {

/// A word of a thesaurus's entry with the signs that touch it, such as "c++", ".net" or "u.s.".
struct EntryWord {
    /// A word as WordScanner finds it, and the signs between it and the next part or the end.
    struct Part {
        std::string word;
        std::string signs;
    };

    std::string leadingSigns;
    std::vector<Part> parts;
    /// Set for "St." in "St. Louis", which text may write with the stop or without. That stop is
    /// not among the signs.
    bool hasOptionalStop = false;

    bool hasSigns() const { return !leadingSigns.empty() || !parts.front().signs.empty(); }
    bool isPunctuated() const { return hasSigns() || hasOptionalStop; }
    /// Whether its only sign is a full stop at the end, as any word has that ends a sentence.
    bool hasOnlyFullStop() const;
    /// The form in which it is compared.
    std::string text() const;
};

using EntryWords = std::vector<EntryWord>;

/// The folded words of an entry. The commas, brackets and quotes around a word are not its signs.
EntryWords entryWordsOf(std::string_view entry);

/// The punctuation between two words, with one spelling for each sign and for each run of spaces.
std::string normalisedSigns(std::string_view gap);

} // namespace termfield
