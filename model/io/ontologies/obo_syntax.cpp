// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/obo_syntax.h"

#include "model/support/ascii.h"

namespace termfield {
namespace {

bool isEscaped(std::string_view text, std::size_t position)
{
    std::size_t backslashes = 0;
    while (backslashes < position && text[position - backslashes - 1] == '\\') {
        ++backslashes;
    }
    return backslashes % 2 == 1;
}

std::size_t findUnescaped(std::string_view text, char wanted, std::size_t from = 0)
{
    std::size_t position = text.find(wanted, from);
    while (position != npos && isEscaped(text, position)) {
        position = text.find(wanted, position + 1);
    }
    return position;
}

/// Calls visit(position) for each `wanted` that is neither escaped nor quoted, until it returns
/// false. A quote that is never closed, as in 3" rivet, is plain text.
template <typename Visit>
void forEachUnquoted(std::string_view text, char wanted, const Visit& visit)
{
    std::size_t position = findUnescaped(text, wanted);
    std::size_t open = position == npos ? npos : findUnescaped(text, '"');
    while (position != npos) {
        const std::size_t close = open < position ? findUnescaped(text, '"', open + 1) : npos;
        if (close != npos) {
            position = close > position ? findUnescaped(text, wanted, close) : position;
            open = findUnescaped(text, '"', close + 1);
        } else if (visit(position)) {
            open = open < position ? npos : open;
            position = findUnescaped(text, wanted, position + 1);
        } else {
            return;
        }
    }
}

/// Where a final {key=value} block begins. Other braces are text, as in the names of chemicals.
std::size_t findQualifiers(std::string_view value)
{
    if (!value.ends_with('}') || isEscaped(value, value.size() - 1)) {
        return npos;
    }
    std::size_t open = npos;
    forEachUnquoted(value, '{', [&](std::size_t position) {
        open = position;
        return true;
    });
    if (open == npos) {
        return npos;
    }
    const std::size_t equals = value.find('=', open);
    if (equals == npos) {
        return npos;
    }
    const std::string_view key = trimmed(value.substr(open + 1, equals - open - 1));
    return key.empty() || key.find_first_of(" ()[]}") != npos ? npos : open;
}

} // namespace

std::optional<OboClause> splitOboClause(std::string_view line)
{
    const std::size_t colon = findUnescaped(line, ':');
    if (colon == npos || colon == 0) {
        return std::nullopt;
    }
    std::string_view rest = line.substr(colon + 1);
    std::size_t comment = npos;
    forEachUnquoted(rest, '!', [&](std::size_t position) {
        comment = position;
        return false;
    });
    rest = trimmed(rest.substr(0, comment));

    const std::size_t qualifiers = findQualifiers(rest);
    return OboClause{trimmed(line.substr(0, colon)), trimmed(rest.substr(0, qualifiers)),
                     qualifiers == npos ? std::string_view() : rest.substr(qualifiers)};
}

std::string_view takeOboToken(std::string_view& text)
{
    const bool quoted = text.starts_with('"');
    text.remove_prefix(quoted ? 1 : 0);
    const std::size_t end =
        quoted ? findUnescaped(text, '"') : std::min(findUnescaped(text, ' '), text.find('\t'));
    const std::string_view token = text.substr(0, end);
    text = end == npos ? std::string_view() : trimmed(text.substr(end + 1));
    return token;
}

std::string_view unescapeObo(std::string_view text, std::string& buffer)
{
    if (text.find('\\') == npos) {
        return text;
    }
    buffer.clear();
    for (std::size_t i = 0; i < text.size(); ++i) {
        char c = text[i];
        if (c == '\\' && i + 1 < text.size()) {
            constexpr std::string_view letters = "ntW";
            constexpr std::string_view meanings = "\n\t ";
            const std::size_t special = letters.find(text[++i]);
            c = special == npos ? text[i] : meanings[special];
        }
        buffer.push_back(c);
    }
    return buffer;
}

bool continuesOnNextLine(std::string_view line)
{
    return isEscaped(line, line.size());
}

} // namespace termfield
