// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace termfield {

/// A list of numbers for each of the rows 0 ... size() - 1, as compressed sparse rows.
class Adjacency
{
public:
    using Index = std::uint32_t;
    using Pair = std::pair<Index, Index>;

    Adjacency() = default;
    /// Builds it from (row, entry) pairs. A row keeps the order in which its pairs are given.
    Adjacency(Index rows, std::span<const Pair> pairs);

    /// Builds it without storing the pairs: `forEachPair(add)` must call add(row, entry) for each.
    /// It runs twice, to count and to place.
    template <typename ForEachPair>
    static Adjacency collect(Index rows, const ForEachPair& forEachPair)
    {
        Adjacency result;
        auto& starts = result.m_starts;
        starts.assign(std::size_t{rows} + 1, 0);
        forEachPair([&](Index row, Index) { ++starts[row + 1]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        result.m_entries.resize(starts.back());
        std::vector<std::size_t> next = starts;
        forEachPair([&](Index row, Index entry) { result.m_entries[next[row]++] = entry; });
        return result;
    }

    void appendRow(std::span<const Index> entries);
    /// The transpose, with each row in ascending order. Every entry must be below `columns`.
    Adjacency transposed(Index columns) const;

    Index size() const { return static_cast<Index>(m_starts.size() - 1); }
    std::size_t entryCount() const { return m_entries.size(); }
    std::span<const Index> operator[](Index row) const
    {
        return std::span(m_entries).subspan(m_starts[row], m_starts[row + 1] - m_starts[row]);
    }

private:
    std::vector<std::size_t> m_starts{0};
    std::vector<Index> m_entries;
};

} // namespace termfield
