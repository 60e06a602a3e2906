// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/corpus.h"
#include "model/thesaurus/merged_thesaurus.h"

namespace termfield {

/// Some of a corpus's tokens that, with the signs around them, spell one word of an entry.
struct SignedWord {
    std::size_t begin = 0;
    /// This is past the end of the sentence if only the word's own stop had ended it.
    std::size_t end = 0;
    const EntryWord* word = nullptr; ///< In the line-up.
};

/// Finds the words of MergedThesaurus::signedEntries wherever the corpus has the whole entry. They
/// are in order, and of two that overlap the longer is taken. `forms` has the form of each token,
/// as a symbol of `formTable`. Throws Cancelled.
std::vector<SignedWord> findSignedWords(const MergedThesaurus& merged, const Corpus& corpus,
                                        std::span<const Symbol> forms, const SymbolTable& formTable,
                                        WordForms& wordForms, const Progress& progress);

} // namespace termfield
