// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/corpus.h"
#include "model/thesaurus/corpus_counts.h"

namespace termfield {

/// A Profile holds one corpus's f_i and p_ij, for the entries and pairs that occur in it.
struct Profile {
    struct Word {
        Entry entry = 0;
        double count = 0;
        double f = 0; ///< 0 unless the entry is a headword.
    };
    struct Pair {
        PairIndex pair = 0;
        Entry headword = 0;
        ThesaurusSet listedBy = 0;
        double p = 0;
        double weight = 0; ///< f_i p_ij
    };

    std::vector<Word> words; ///< By ascending entry.
    std::vector<Pair> pairs; ///< By ascending pair.

    /// The entry's count and f, which are 0 if it does not occur.
    Word word(Entry entry) const;
    std::span<const Pair> pairsOf(Entry headword) const;
    /// The pair's weights, or null if it does not occur.
    const Pair* find(PairIndex pair) const;

    /// The Breadth2 of U itself: headwords without an occurring pair keep the rest.
    double ceiling() const;
    /// The entropy of the synonyms given their headwords, in bits (eq. 24).
    double entropy() const;
};

/// The profile when each unit of text is taken as often as `multiplicities` says.
Profile profileOf(const MergedThesaurus& merged, const CorpusCounts& corpusCounts,
                  std::span<const std::uint32_t> multiplicities, const Progress& progress);

struct ImportedProfile {
    Profile profile;
    std::size_t rowsOutside = 0; ///< Rows whose headword or pair is not in U.
};

/// Normalises the user's f over U's headwords, and p over each headword's synonyms in U.
ImportedProfile importProfile(const MergedThesaurus& merged, const Corpus& table,
                              const ScoringOptions& options);

} // namespace termfield
