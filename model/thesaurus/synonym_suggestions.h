// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/comparison.h"

namespace termfield {

/// A SynonymSuggestion is a pair that a thesaurus lacks, with the evidence that it is synonymous.
struct SynonymSuggestion {
    enum class Reason {
        Listed,       ///< Another thesaurus has the pair.
        Contexts,     ///< The two are used alike.
        NoEntry,      ///< Likewise, and one of them is in no thesaurus.
        Spelling,     ///< They are spellings of one word.
        Misspelling,  ///< The synonym is a slip for the headword.
        Abbreviation, ///< One is short for the other.
    };

    std::string headword; ///< The more frequent of the two.
    std::string synonym;
    std::array<std::size_t, 2> mentions{};
    Reason reason = Reason::Listed;
    ThesaurusSet listedBy = 0;
    double score = 0;    ///< From 0 to 1. It ranks, and is no probability.
    double cosine = 0;   ///< Of their context vectors.
    double overlap = 0;  ///< Of their listed synonyms.
    double nearness = 0; ///< The share of the rarer one's mentions within five words of the other.
};

using SynonymSuggestions = std::vector<SynonymSuggestion>;

/// For each thesaurus, the `count` likeliest pairs that it has in neither direction, best first.
/// There are none for a table of probabilities, or for ontologies' relations. Throws Cancelled.
std::vector<SynonymSuggestions> suggestSynonyms(const Comparison& comparison, std::size_t corpus,
                                                std::size_t count, const Progress& progress = {});

} // namespace termfield
