// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/corpus_distances.h"

#include <cmath>

namespace termfield {

Distance::Distance(std::span<const Profile::Pair> a, std::span<const Profile::Pair> b)
{
    auto& [manhattan, euclidean, weightedManhattan, weightedEuclidean] = m_values;
    while (!a.empty() || !b.empty()) {
        const bool inA = !a.empty() && (b.empty() || a.front().pair <= b.front().pair);
        const bool inB = !b.empty() && (a.empty() || b.front().pair <= a.front().pair);
        const Profile::Pair first = inA ? a.front() : Profile::Pair();
        const Profile::Pair second = inB ? b.front() : Profile::Pair();
        manhattan += std::abs(first.p - second.p);
        euclidean += std::pow(first.p - second.p, 2);
        weightedManhattan += std::abs(first.weight - second.weight);
        weightedEuclidean += std::pow(first.weight - second.weight, 2);
        a = a.subspan(inA ? 1 : 0);
        b = b.subspan(inB ? 1 : 0);
    }
    euclidean = std::sqrt(euclidean);
    weightedEuclidean = std::sqrt(weightedEuclidean);
}

Distance& Distance::operator+=(const Distance& other)
{
    std::ranges::transform(m_values, other.m_values, m_values.begin(), std::plus());
    return *this;
}

CorpusDistances measureDistances(const MergedThesaurus& merged,
                                 std::span<const Profile* const> profiles, const Progress& progress)
{
    CorpusDistances distances{{profiles.size(), std::vector<Distance>(profiles.size())},
                              std::vector<Distance>(merged.entryCount())};
    std::vector<std::span<const Profile::Pair>> pairs(profiles.size());
    for (Entry headword = 0; headword < merged.entryCount(); ++headword) {
        progress.throwIfCancelled();
        for (std::size_t b = 0; b < profiles.size(); ++b) {
            pairs[b] = profiles[b]->pairsOf(headword);
            for (std::size_t a = 0; a < b; ++a) {
                const Distance distance(pairs[a], pairs[b]);
                distances.between[a][b] += distance;
                distances.between[b][a] += distance;
                distances.ofHeadword[headword] += distance;
            }
        }
    }
    return distances;
}

} // namespace termfield
