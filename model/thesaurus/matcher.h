// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/token_stream.h"

namespace termfield {

/// A Mention is one occurrence of an entry in a corpus.
struct Mention {
    Entry entry = 0;
    std::size_t begin = 0; ///< In TokenStream::tokens().
    std::size_t end = 0;
    /// The forms of the words before and after, or Corpus::edge.
    Symbol before = 0;
    Symbol after = 0;
};

/// A Matcher finds a merged thesaurus's entries in a corpus, which must outlive it. A phrase occurs
/// where its words follow each other in a sentence, and those words count too.
class Matcher
{
public:
    /// Looks only for the entries in `wanted`, unless that is empty.
    Matcher(const MergedThesaurus& merged, const Corpus& corpus, const ScoringOptions& options,
            const Progress& progress, std::span<const Entry> wanted = {});
    ~Matcher();

    const TokenStream& text() const { return m_text; }
    /// Replaces `mentions` by those that begin in [begin, end), in the order of their beginnings.
    void find(std::size_t begin, std::size_t end, std::vector<Mention>& mentions) const;
    /// The same for those that follow a form in [firstBefore, endBefore). It needs no copy of the
    /// whole text, but only of that piece, which it makes in `room`.
    void findInPiece(std::size_t begin, std::size_t end, Symbol firstBefore, Symbol endBefore,
                     std::vector<Symbol>& room, std::vector<Mention>& mentions) const;

private:
    struct Steps;

    /// Some of the text's forms, by their places in the whole.
    struct Piece {
        std::span<const Symbol> forms;
        std::size_t first = 0;

        Symbol operator[](std::size_t place) const { return forms[place - first]; }
    };

    /// A Node of the trie, packed into four bytes because every word of the corpus looks at one.
    struct Node {
        static constexpr Entry none = (1U << 30) - 1;
        Entry soleEntry : 30 = none; ///< Set if it has one entry, of any part of speech.
        bool hasOtherEntries : 1 = false;
        bool hasSteps : 1 = false;
    };

    std::optional<std::uint32_t> addPhrase(std::string_view phrase);
    bool fitsTags(Entry entry, std::size_t begin, std::size_t end) const;
    void findAt(const Piece& forms, std::size_t first, std::vector<Mention>& mentions) const;

    const MergedThesaurus& m_merged;
    TokenStream m_text;
    std::size_t m_longestPhrase = 1;
    // A trie of phrases. A single word's node is its form, so most words need no look-up.
    std::unique_ptr<Steps> m_steps;
    std::vector<Node> m_nodes;
    Adjacency m_entriesAt;
};

} // namespace termfield
