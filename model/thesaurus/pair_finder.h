// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/visit_marks.h"
#include "model/thesaurus/merged_thesaurus.h"

namespace termfield {

/// A PairFinder finds the listed pairs among entries that occur together. Not thread-safe.
class PairFinder
{
public:
    explicit PairFinder(const MergedThesaurus& merged)
        : m_merged(merged), m_together(merged.entryCount()), m_placeOf(merged.entryCount())
    {
    }

    /// Calls visit(pair, headword's place, synonym's place). The entries must be distinct.
    template <typename Visit>
    void forEachPairAmong(std::span<const Entry> entries, const Visit& visit)
    {
        m_together.clear();
        for (std::uint32_t place = 0; place < entries.size(); ++place) {
            m_together.insert(entries[place]);
            m_placeOf[entries[place]] = place;
        }
        for (std::uint32_t place = 0; place < entries.size(); ++place) {
            const auto pairs = m_merged.pairsOf(entries[place]);
            // Whichever is less work: a search for each entry, or a look at each synonym.
            constexpr std::size_t stepsOfSearch = 8;
            if (stepsOfSearch * entries.size() < pairs.size()) {
                for (std::uint32_t other = 0; other < entries.size(); ++other) {
                    if (const auto pair = m_merged.findPair(entries[place], entries[other])) {
                        visit(*pair, place, other);
                    }
                }
                continue;
            }
            for (const PairIndex pair : pairs) {
                if (const Entry synonym = m_merged.pairs[pair].synonym;
                    m_together.contains(synonym)) {
                    visit(pair, place, m_placeOf[synonym]);
                }
            }
        }
    }

private:
    const MergedThesaurus& m_merged;
    VisitMarks m_together;
    std::vector<std::uint32_t> m_placeOf;
};

} // namespace termfield
