// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/solr_rule.h"

#include "model/support/ascii.h"

namespace termfield {
namespace {

/// A separator after a backslash separates nothing.
std::vector<std::string_view> splitUnescaped(std::string_view text, std::string_view separator)
{
    std::vector<std::string_view> parts;
    std::size_t begin = 0;
    for (std::size_t index = 0; index < text.size();) {
        if (text.substr(index).starts_with(separator)) {
            parts.push_back(text.substr(begin, index - begin));
            index += separator.size();
            begin = index;
        } else {
            index += text[index] == '\\' ? 2 : 1;
        }
    }
    parts.push_back(text.substr(begin));
    return parts;
}

std::string solrWord(std::string_view written)
{
    std::string word;
    for (std::size_t index = 0; index < written.size(); ++index) {
        index += written[index] == '\\' && index + 1 < written.size() ? 1 : 0;
        word += written[index];
    }
    // A boost, as in large|0.8.
    const std::size_t bar = word.find_last_not_of("0123456789. ");
    word.resize(bar < word.size() - 1 && word[bar] == '|' ? bar : word.size());
    return word;
}

} // namespace

std::vector<SolrSide> splitSolrRule(std::string_view line)
{
    std::vector<SolrSide> sides;
    if (trimmed(line).empty() || trimmed(line).starts_with('#')) {
        return sides;
    }
    for (const std::string_view side : splitUnescaped(line, "=>")) {
        sides.push_back({side, {}});
        for (const std::string_view entry : splitUnescaped(side, ",")) {
            if (std::string word = solrWord(entry); !trimmed(word).empty()) {
                sides.back().entries.push_back({entry, std::move(word)});
            }
        }
    }
    return sides;
}

} // namespace termfield
