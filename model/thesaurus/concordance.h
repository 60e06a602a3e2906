// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/comparison.h"

namespace termfield {

/// A sentence, cut around one mention. Long sentences lose their far ends.
struct Quote {
    std::string before;
    std::string mention;
    std::string after;
    std::string document;
};

/// A Concordance holds example sentences for a headword and a synonym.
struct Concordance {
    /// The headword and the synonym in the same context, the most telling context first. For
    /// concepts, the two mentions in one sentence.
    std::vector<std::pair<Quote, Quote>> shared;
    /// Mentions from all over the corpus, given only if nothing is shared.
    std::vector<Quote> ofHeadword;
    std::vector<Quote> ofSynonym;
};

/// Finds at most `count` examples of each kind. Throws Cancelled.
Concordance concordanceOf(const Comparison& comparison, std::size_t corpus, Entry headword,
                          std::optional<Entry> synonym, std::size_t count,
                          const Progress& progress = {});

/// The lines of a keyword-in-context concordance for one word or phrase.
struct KeywordLines {
    struct Line {
        Quote quote;
        std::size_t times = 0; ///< The mentions with the same two words on each side.
        // Whether one of the other keywords has the same word before it, or after it.
        bool sharesBefore = false;
        bool sharesAfter = false;
    };

    std::vector<Line> lines; ///< Those that share their neighbours first, and then the commonest.
};

/// Finds at most `count` lines for each keyword, which need be no entry. Throws Cancelled.
std::vector<KeywordLines> keywordsInContext(const Comparison& comparison, std::size_t corpus,
                                            std::span<const std::string> keywords,
                                            std::size_t count, const Progress& progress = {});

} // namespace termfield
