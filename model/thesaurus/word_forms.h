// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/entry_words.h"

#include <memory>
#include <set>
#include <string>
#include <vector>

struct sb_stemmer;

namespace termfield {

const std::vector<std::string>& englishStopWords();
/// The names of Snowball's stemmers.
std::vector<std::string> stemmingLanguages();

/// WordForms applies the stemmer and the stop words. Not thread-safe.
class WordForms
{
public:
    /// `language` is empty for no stemming, or one of stemmingLanguages().
    WordForms(const std::vector<std::string>& stopWords, const std::string& language);

    /// Whether the entry is a stop word. "no." is one if "no" is, since a sentence may end in it.
    bool isStopEntry(const EntryWords& words) const;
    /// The stem of a folded word. Stop words are kept apart from all stems, or every "will" in the
    /// text would count for "willing".
    std::string formOf(std::string_view word);

private:
    std::set<std::string, std::less<>> m_stopEntries;
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> m_stemmer;
};

} // namespace termfield
