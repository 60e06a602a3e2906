// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/corpus.h"
#include "model/thesaurus/merged_thesaurus.h"

#include <mutex>

namespace termfield {

/// Some of a corpus's tokens that, with the signs around them, spell one word of an entry.
struct SignedWord {
    std::size_t begin = 0;
    /// This is past the end of the sentence if only the word's own stop had ended it.
    std::size_t end = 0;
    const EntryWord* word = nullptr; ///< In the merged thesaurus.
};

/// Finds the words of MergedThesaurus::signedEntries wherever the corpus has the whole entry. They
/// are in order, and of two that overlap the longer is taken. `forms` has the form of each token,
/// as a symbol of `formTable`. Throws Cancelled.
std::vector<SignedWord> findSignedWords(const MergedThesaurus& merged, const Corpus& corpus,
                                        std::span<const Symbol> forms, const SymbolTable& formTable,
                                        WordForms& wordForms, const Progress& progress);

/// A TokenStream is a corpus in the word forms of one merged thesaurus. Its words are stemmed if
/// the options say so, and an entry's word with signs is one token, whose stop ends no sentence.
/// The corpus must outlive it.
class TokenStream
{
public:
    /// Throws Cancelled.
    TokenStream(const MergedThesaurus& merged, const Corpus& corpus, const ScoringOptions& options,
                const Progress& progress);

    /// The forms, with Corpus::edge before and after every sentence. The first call may copy the
    /// whole corpus, which read() never does.
    std::span<const Symbol> tokens() const;
    std::size_t size() const { return m_corpus.tokens.size() - m_joined.size(); }
    /// Replaces `forms` by the tokens in [begin, end).
    void read(std::size_t begin, std::size_t end, std::vector<Symbol>& forms) const;
    std::span<const PartOfSpeech> tags() const { return m_tags.empty() ? m_corpus.tags : m_tags; }

    /// The number of distinct forms.
    Symbol formCount() const { return plainForms().size() + m_signedForms.size(); }
    std::optional<Symbol> findForm(std::string_view text) const;
    std::string_view formText(Symbol form) const;

    // These convert between places in tokens() and in Corpus::tokens.
    std::size_t toCorpus(std::size_t token) const;
    std::size_t fromCorpus(std::size_t token) const;

private:
    const SymbolTable& plainForms() const { return m_stems.size() > 0 ? m_stems : m_corpus.words; }
    /// The form of each of the corpus's tokens.
    std::span<const Symbol> unjoined() const
    {
        return m_stemmed.empty() ? m_corpus.tokens : m_stemmed;
    }
    void stem(WordForms& wordForms, const Progress& progress);
    void join(const std::vector<SignedWord>& words);

    const Corpus& m_corpus;
    SymbolTable m_stems;
    SymbolTable m_signedForms; ///< Numbered after the plain ones.
    // These two are empty where the corpus's own will do.
    std::vector<Symbol> m_stemmed;
    std::vector<PartOfSpeech> m_tags;
    /// The corpus's tokens that were joined to an earlier one, in ascending order.
    std::vector<std::size_t> m_joined;
    /// The places in tokens() that have a word with signs, ascending, and its form.
    std::vector<std::pair<std::size_t, Symbol>> m_signedAt;
    mutable std::once_flag m_isCopied;
    mutable std::vector<Symbol> m_copy;
};

} // namespace termfield
