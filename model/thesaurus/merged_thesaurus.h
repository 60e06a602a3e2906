// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/progress.h"
#include "model/thesaurus/scoring_options.h"
#include "model/thesaurus/thesaurus.h"

#include <ranges>

namespace termfield {

using Thesauri = std::vector<std::shared_ptr<const Thesaurus>>;
/// A word, phrase or concept of a MergedThesaurus.
using Entry = std::uint32_t;
/// An index into MergedThesaurus::pairs.
using PairIndex = std::uint32_t;
/// A set of thesauri, in which bit t stands for the t-th.
using ThesaurusSet = std::uint32_t;

inline constexpr std::size_t maxThesauri = 32;

constexpr bool includes(ThesaurusSet set, std::size_t thesaurus)
{
    return ((set >> thesaurus) & 1U) != 0;
}

/// A MergedThesaurus is U, the union of the thesauri being compared. Entries that text cannot tell
/// apart are one, such as "St. Louis" and "St Louis", or all words of one stem. Immutable.
struct MergedThesaurus {
    /// A way in which text mentions an entry.
    struct Spelling {
        Symbol phrase = 0;
        Entry entry = 0;
    };

    /// The pairs of a file that have a stop word, no word, or the same words on both sides.
    struct Unscored {
        std::size_t pairs = 0;
        WordPair first; ///< In the thesaurus's own entries.
    };

    Thesauri thesauri;
    std::vector<Unscored> unscored; ///< By thesaurus.
    /// Each Entry's label, which points into the thesauri. The next two are by Entry too.
    std::vector<std::string_view> labels;
    std::vector<PartOfSpeech> parts;
    std::vector<ThesaurusSet> headwordOf;

    /// The distinct pairs, sorted. The flags are the ThesaurusSet that lists the pair.
    std::vector<WordPair> pairs;
    std::vector<PairIndex> firstPairs; ///< By Entry, and one more.
    std::vector<Thesaurus::Size> sizes;

    /// The phrases to search for, as word forms joined by spaces.
    SymbolTable phrases;
    std::vector<Spelling> spellings;
    /// The entries that have signs or stops, for which text is searched as they are written.
    std::vector<EntryWords> signedEntries;

    Entry entryCount() const { return static_cast<Entry>(labels.size()); }
    auto pairsOf(Entry headword) const
    {
        return std::views::iota(firstPairs[headword], firstPairs[headword + 1]);
    }
    std::optional<PairIndex> findPair(Entry headword, Entry synonym) const;

    /// Interns the phrase of an entry, and notes its signs. Nothing if it has no phrase.
    std::optional<Symbol> addPhrase(std::string_view entry, WordForms& forms);
    /// Sets the pairs and all that follows from them. Entries in no pair lose their spellings.
    void setPairs(const std::vector<WordPair>& unmerged, const Progress& progress);
};

/// The phrase under which text is searched for an entry. Empty for a stop word, and for an entry
/// without letters or digits.
std::string phraseOf(std::string_view entry, WordForms& forms);

/// Merges thesauri of words. Throws Mismatch and Cancelled.
MergedThesaurus mergeWords(const Thesauri& thesauri, const ScoringOptions& options,
                           const Progress& progress = {});

/// Merges ontologies: entries are terms, spelt by their names and exact synonyms, and pairs are
/// edges in both directions. Terms of different ontologies are one concept when their ids or their
/// folded names agree. Throws Mismatch and Cancelled.
MergedThesaurus mergeConcepts(const Thesauri& ontologies, const ScoringOptions& options,
                              const Progress& progress = {});

} // namespace termfield
