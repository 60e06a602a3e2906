// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/corpus_counts.h"

namespace termfield {

Tallies::Index Tallies::begin()
{
    m_starts.push_back(m_parts.size());
    return static_cast<Index>(m_starts.size() - 1);
}

void Tallies::count(std::uint32_t unit, std::uint32_t times)
{
    if (m_parts.size() == m_starts.back() || m_parts.back().unit != unit) {
        m_parts.push_back({unit, 0});
    }
    m_parts.back().count += times;
}

Tallies::Index Tallies::append(const Tallies& others)
{
    const auto first = static_cast<Index>(m_starts.size());
    for (const std::size_t start : others.m_starts) {
        m_starts.push_back(m_parts.size() + start);
    }
    m_parts.insert(m_parts.end(), others.m_parts.begin(), others.m_parts.end());
    return first;
}

std::vector<double> Tallies::totals(std::span<const std::uint32_t> multiplicities,
                                    const Progress& progress) const
{
    std::vector<double> sums(m_starts.size());
    for (std::size_t tally = 0; tally < m_starts.size(); ++tally) {
        progress.throwIfCancelled(tally);
        const std::size_t end = tally + 1 < m_starts.size() ? m_starts[tally + 1] : m_parts.size();
        std::uint64_t sum = 0;
        for (std::size_t part = m_starts[tally]; part < end; ++part) {
            sum += std::uint64_t{m_parts[part].count} * multiplicities[m_parts[part].unit];
        }
        sums[tally] = static_cast<double>(sum);
    }
    return sums;
}

} // namespace termfield
