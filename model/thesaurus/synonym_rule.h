// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string>
#include <vector>

namespace termfield {

/// A SynonymRule pairs each of its headwords with each of its synonyms. In a group of equals the
/// two lists are the same. The entries are tidied, as those of a Thesaurus.
struct SynonymRule {
    std::vector<std::string> headwords;
    std::vector<std::string> synonyms;

    bool isGroup() const { return headwords == synonyms; }
    void forEachPair(const auto& visit) const
    {
        for (const std::string& headword : headwords) {
            for (const std::string& synonym : synonyms) {
                if (headword != synonym) {
                    visit(headword, synonym);
                }
            }
        }
    }
    auto operator<=>(const SynonymRule&) const = default;
};

} // namespace termfield
