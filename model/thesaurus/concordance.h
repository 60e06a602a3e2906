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

struct Concordance {
    /// The headword and the synonym in the same context, the most telling context first. For
    /// concepts, the two mentions in one sentence.
    std::vector<std::pair<Quote, Quote>> shared;
    /// If there is nothing shared: mentions from all over the corpus.
    std::vector<Quote> ofHeadword;
    std::vector<Quote> ofSynonym;
};

/// At most `count` examples of each kind. Throws Cancelled.
Concordance concordanceOf(const Comparison& comparison, std::size_t corpus, Entry headword,
                          std::optional<Entry> synonym, std::size_t count,
                          const Progress& progress = {});

} // namespace termfield
