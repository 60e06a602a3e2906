// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/corpus.h"
#include "model/thesaurus/merged_thesaurus.h"

namespace termfield {

/// Tallies are counts that are kept apart by the unit of text (a document or a passage) that they
/// come from, so that the bootstrap can resample units.
class Tallies
{
public:
    using Index = std::uint32_t;

    /// Starts a tally, which the following calls of count() add to.
    Index begin();
    void count(std::uint32_t unit, std::uint32_t times = 1);
    /// Appends other tallies, and returns the index that the first of them gets.
    Index append(const Tallies& others);
    /// Every tally, when each unit is taken as often as `multiplicities` says.
    std::vector<double> totals(std::span<const std::uint32_t> multiplicities,
                               const Progress& progress) const;

private:
    struct Part {
        std::uint32_t unit = 0;
        std::uint32_t count = 0;
    };
    std::vector<std::size_t> m_starts;
    std::vector<Part> m_parts;
};

/// CorpusCounts holds all that a corpus says about a MergedThesaurus. Every estimator's weight is a
/// sum of terms a b / c, where a, b and c are tallies.
struct CorpusCounts {
    /// With fewer documents than this, the units are passages of equal length.
    static constexpr std::size_t minDocuments = 5;
    static constexpr std::size_t passages = 40;

    struct Term {
        PairIndex pair = 0;
        Tallies::Index a = 0;
        Tallies::Index b = 0;
        Tallies::Index c = 0;
    };

    std::size_t units = 0;
    /// The entries that occur, ascending. The n-th is counted by the n-th tally.
    std::vector<Entry> entries;
    Tallies tallies;
    std::vector<Term> terms; ///< Sorted by pair.
};

/// Scans the corpus for the merged thesaurus's entries and pairs. Of a large text it holds the
/// contexts of about `mostFillers` words at a time, on which no result depends. Throws Cancelled.
CorpusCounts countCorpus(const MergedThesaurus& merged, const Corpus& corpus,
                         const ScoringOptions& options, const Progress& progress = {},
                         std::size_t mostFillers = 12'000'000);

} // namespace termfield
