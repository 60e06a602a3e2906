// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace termfield {

/// What a search in a string returns if it finds nothing.
inline constexpr std::size_t npos = std::string_view::npos;

// Ids and keywords are ASCII, and must compare alike in every locale.

constexpr char asciiLower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string asciiLowered(std::string_view text)
{
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), asciiLower);
    return lowered;
}

inline bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, asciiLower, asciiLower);
}

/// The text without the spaces, tabs and no-break spaces at either end.
constexpr std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    const auto blank = [](char c) { return c == ' ' || c == '\t'; };
    while (!text.empty() && (blank(text.front()) || text.starts_with(noBreakSpace))) {
        text.remove_prefix(blank(text.front()) ? 1 : noBreakSpace.size());
    }
    while (!text.empty() && (blank(text.back()) || text.ends_with(noBreakSpace))) {
        text.remove_suffix(blank(text.back()) ? 1 : noBreakSpace.size());
    }
    return text;
}

/// Removes the text up to the first separator, or else all of it, and returns that part. The
/// separator is dropped.
constexpr std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// Like takeUntil(), but stops at the first of several separators.
constexpr std::string_view takeUntilAny(std::string_view& text, std::string_view separators)
{
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

} // namespace termfield
