// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/stop_words.h"

#include "model/support/ascii.h"
#include "model/thesaurus/word_forms.h"

#include <array>

namespace termfield {
namespace {

/// Each language with its words, which the build takes from Lingua::StopWords.
constexpr auto packagedStopWords = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "packaged_stop_words.inc"
});

} // namespace

std::vector<std::string> stopWordLanguages()
{
    std::vector<std::string> languages{"english"};
    for (const auto& [language, words] : packagedStopWords) {
        languages.emplace_back(language);
    }
    return languages;
}

std::vector<std::string> stopWordsOf(std::string_view language)
{
    std::vector<std::string> words;
    for (auto [name, list] : packagedStopWords) {
        while (name == language && !list.empty()) {
            words.emplace_back(takeUntil(list, ' '));
        }
    }
    return language == "english" ? englishStopWords() : words;
}

std::string languageOfStopWords(const std::vector<std::string>& words)
{
    const std::vector<std::string> languages = stopWordLanguages();
    const auto found = std::ranges::find(languages, words, stopWordsOf);
    return found == languages.end() ? std::string() : *found;
}

} // namespace termfield
