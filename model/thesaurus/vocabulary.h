// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/comparison.h"
#include "model/thesaurus/token_stream.h"

namespace termfield {

/// A Vocabulary holds the words and phrases of a corpus that could be synonyms, with the contexts
/// of each. Stop words, numerals and rare words are not among them.
struct Vocabulary {
    using Index = std::uint32_t;
    static constexpr Index none = std::numeric_limits<Index>::max();
    static constexpr std::size_t leastMentions = 3;
    /// A context is a word at one of the two places before a mention, or the two after it.
    static constexpr std::uint32_t places = 4;

    struct Context {
        std::uint32_t id = 0; ///< places × form + place
        std::uint32_t count = 0;
        float weight = 0; ///< The positive pointwise mutual information, in a unit vector.
    };
    struct Word {
        std::string text; ///< As the corpus mostly has it, folded.
        std::string stem;
        std::vector<Symbol> forms;
        std::vector<std::uint32_t> mentions; ///< Where each begins in the tokens.
        std::vector<Context> contexts;       ///< In ascending order.
        std::vector<Entry> entries;          ///< In the merged thesaurus; one for each word class.
        Index initials = none;               ///< The word that its initials spell.
        std::size_t definitions = 0;         ///< How often that word follows it at once.
        bool isCommon = false;               ///< Among the commonest words of running text.
        // These three are set only in running text. People search for plurals, and misspell them.
        bool isIncidental = false;  ///< The text says too little about it to go by.
        bool isInflection = false;  ///< The text has its base form, under which thesauri list it.
        bool hasOtherForms = false; ///< The text has another word of its stem, so it is no slip.
    };

    /// Throws Cancelled.
    Vocabulary(const Comparison& comparison, const Corpus& corpus, const Progress& progress);

    std::vector<Word> words;  ///< The single words by falling frequency, and then the phrases.
    std::vector<bool> isEdge; ///< Of a sentence, by token.
    /// By form: whether it is a stop word, one of the commonest words, or the edge of a sentence.
    std::vector<bool> fitsAnywhere;
    std::size_t singleWords = 0;
    std::size_t contextCount = 0;
};

/// The stems of a phrase's words, by which inflections are told.
std::string stemsOf(std::string_view phrase, WordForms& stemmer);
/// The stemmer of the options, or else of their stop words' language, or else of English.
WordForms stemmerFor(const ScoringOptions& options);

} // namespace termfield
