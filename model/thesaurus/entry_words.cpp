// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/entry_words.h"

#include "model/support/ascii.h"
#include "model/thesaurus/words.h"

#include <utf8proc.h>

#include <array>

namespace termfield {
namespace {

/// The ASCII sign that a character is a variant of, or else nothing.
std::string_view plainSignFor(char32_t code)
{
    constexpr std::array<std::pair<std::u32string_view, std::string_view>, 6> variants{
        {{U"\t\n\r\f\v_", " "},
         {U"‐‑–−⁻", "-"},
         {U"⁺＋", "+"},
         {U"‘’ʼ′", "'"},
         {U"“”„«»″", "\""},
         {U"…", "..."}}};
    for (const auto& [codes, sign] : variants) {
        if (codes.find(code) != npos) {
            return sign;
        }
    }
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    return category == UTF8PROC_CATEGORY_ZS ? " " : "";
}

/// Takes off the punctuation around a word.
void trimPunctuation(EntryWord& word)
{
    constexpr std::string_view punctuation = ",;:()[]{}\"";
    std::string& leading = word.leadingSigns;
    auto& [last, trailing] = word.parts.back();
    // After a number, a quotation mark stands for inches or seconds.
    const bool isMeasure = trailing.starts_with('"') && leading.find('"') == npos &&
                           last.back() >= '0' && last.back() <= '9';
    leading.erase(0, leading.find_first_not_of(punctuation));
    trailing.erase(
        std::max<std::size_t>(trailing.find_last_not_of(punctuation) + 1, isMeasure ? 1 : 0));
}

/// Takes off single quotes that enclose the whole entry.
void unquote(EntryWords& words)
{
    std::string& leading = words.front().leadingSigns;
    std::string& trailing = words.back().parts.back().signs;
    if (leading.starts_with('\'') && trailing.ends_with('\'')) {
        leading.erase(0, 1);
        trailing.pop_back();
    }
}

} // namespace

bool EntryWord::hasOnlyFullStop() const
{
    return leadingSigns.empty() && parts.size() == 1 && parts.front().signs == ".";
}

std::string EntryWord::text() const
{
    std::string text = leadingSigns;
    for (const auto& [word, signs] : parts) {
        text.append(word).append(signs);
    }
    return text;
}

EntryWords entryWordsOf(std::string_view entry)
{
    EntryWords words;
    std::size_t wordEnd = 0;
    for (WordScanner scanner(entry); scanner.nextWord();) {
        const std::string gap = normalisedSigns(entry.substr(wordEnd, scanner.begin() - wordEnd));
        if (!words.empty()) {
            words.back().parts.back().signs = gap.substr(0, gap.find(' '));
        }
        if (words.empty() || gap.find(' ') != npos) {
            words.push_back({gap.substr(gap.rfind(' ') + 1), {}});
        }
        words.back().parts.push_back({std::string(scanner.folded()), {}});
        wordEnd = scanner.end();
    }
    if (words.empty()) {
        return words;
    }
    const std::string rest = normalisedSigns(entry.substr(wordEnd));
    words.back().parts.back().signs = rest.substr(0, rest.find(' '));
    std::ranges::for_each(words, trimPunctuation);
    unquote(words);
    for (EntryWord& word : words) {
        if (words.size() > 1 && word.hasOnlyFullStop()) {
            word.hasOptionalStop = true;
            word.parts.front().signs.clear();
        }
    }
    return words;
}

std::string normalisedSigns(std::string_view gap)
{
    std::string signs;
    while (!gap.empty()) {
        utf8proc_int32_t code = 0;
        const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(gap.data()),
                                            static_cast<utf8proc_ssize_t>(gap.size()), &code);
        const std::string_view written = gap.substr(0, std::max<utf8proc_ssize_t>(bytes, 1));
        const std::string_view plain = bytes > 0 ? plainSignFor(static_cast<char32_t>(code)) : "";
        if (plain != " " || !signs.ends_with(' ')) {
            signs += plain.empty() ? written : plain;
        }
        gap.remove_prefix(written.size());
    }
    return signs;
}

} // namespace termfield
