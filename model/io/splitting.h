// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <algorithm>
#include <string_view>

namespace termfield {

/// Removes the text up to the first separator, or else all of it, and returns that part. The
/// separator is dropped.
constexpr std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// Likewise, up to the first of several.
constexpr std::string_view takeUntilAny(std::string_view& text, std::string_view separators)
{
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

} // namespace termfield
