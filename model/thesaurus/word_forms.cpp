// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/word_forms.h"

#include "model/support/ascii.h"

#include <libstemmer.h>

#include <stdexcept>

namespace termfield {
namespace {

std::string stopEntryKey(const EntryWords& words)
{
    std::string key;
    for (const EntryWord& word : words) {
        key += key.empty() ? "" : " ";
        key += word.hasOnlyFullStop() ? word.parts.front().word : word.text();
    }
    return key;
}

} // namespace

const std::vector<std::string>& englishStopWords()
{
    constexpr std::string_view list =
        // Articles, determiners and pronouns.
        "a an the this that these those each every either neither some any no all both few more "
        "most much many other another such own same i me my mine myself we us our ours ourselves "
        "you your yours yourself yourselves he him his himself she her hers herself it its itself "
        "they them their theirs themselves one who whom whose which what "
        // Auxiliaries, and their contractions.
        "am is are was were be been being have has had having do does did doing done will would "
        "shall should can could may might must cannot isn't aren't wasn't weren't hasn't haven't "
        "hadn't don't doesn't didn't won't wouldn't shan't shouldn't can't couldn't i'm i've i'll "
        "i'd you're you've you'll you'd he's she's it's we're we've we'll they're they've that's "
        // Prepositions and conjunctions.
        "about above across after against along among around as at before behind below between "
        "beyond by down during for from in into of off on onto out over per since through to "
        "toward towards under until up upon via with within without and but or nor so yet if "
        "because although though unless while whether than "
        // Adverbs that do the work of grammar.
        "not here there when where why how then now again once also only just too very ever never "
        "however thus therefore "
        // Titles, abbreviations and single letters, which thesauri list as symbols.
        "mr mrs ms dr et al etc vs b c d e f g h j k l m n o p q r s t u v w x y z";
    static const auto words = [rest = list]() mutable {
        std::vector<std::string> split;
        while (!rest.empty()) {
            split.emplace_back(takeUntil(rest, ' '));
        }
        return split;
    }();
    return words;
}

std::vector<std::string> stemmingLanguages()
{
    std::vector<std::string> languages;
    for (const char** name = sb_stemmer_list(); *name; ++name) {
        languages.emplace_back(*name);
    }
    return languages;
}

WordForms::WordForms(const std::vector<std::string>& stopWords, const std::string& language)
    : m_stemmer(language.empty() ? nullptr : sb_stemmer_new(language.c_str(), "UTF_8"),
                sb_stemmer_delete)
{
    if (!language.empty() && !m_stemmer) {
        throw std::invalid_argument("no stemmer for " + language);
    }
    for (const std::string& entry : stopWords) {
        m_stopEntries.insert(stopEntryKey(entryWordsOf(entry)));
    }
}

bool WordForms::isStopEntry(const EntryWords& words) const
{
    return m_stopEntries.contains(stopEntryKey(words));
}

std::string WordForms::formOf(std::string_view word)
{
    if (!m_stemmer) {
        return std::string(word);
    }
    if (m_stopEntries.contains(word)) {
        return '!' + std::string(word);
    }
    const sb_symbol* stem =
        sb_stemmer_stem(m_stemmer.get(), reinterpret_cast<const sb_symbol*>(word.data()),
                        static_cast<int>(word.size()));
    if (!stem) {
        throw std::bad_alloc();
    }
    // Porter's stemmer leaves nothing of "s", and the empty form stands for a sentence's edge.
    const auto length = static_cast<std::size_t>(sb_stemmer_length(m_stemmer.get()));
    return length == 0 ? std::string(word)
                       : std::string(reinterpret_cast<const char*>(stem), length);
}

} // namespace termfield
