// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace termfield {

/// One "tag: value {qualifiers} ! comment" line. The parts still hold their escapes.
struct OboClause {
    std::string_view tag;
    std::string_view value;
    std::string_view qualifiers;
};

/// Splits a line into its parts. Nothing if the line has no tag.
std::optional<OboClause> splitOboClause(std::string_view line);

/// Removes the first word or quoted string from `text` and returns it, without quotes.
std::string_view takeOboToken(std::string_view& text);

/// The text with its escapes resolved. The result points into `text` or into `buffer`.
std::string_view unescapeObo(std::string_view text, std::string& buffer);

/// Whether the line ends in a backslash that is not itself escaped.
bool continuesOnNextLine(std::string_view line);

} // namespace termfield
