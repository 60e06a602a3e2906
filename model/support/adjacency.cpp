// SPDX-License-Identifier: GPL-3.0-only
#include "model/support/adjacency.h"

namespace termfield {

Adjacency::Adjacency(Index rows, std::span<const Pair> pairs)
    : Adjacency(collect(rows, [pairs](const auto& add) {
          for (const auto& [row, entry] : pairs) {
              add(row, entry);
          }
      }))
{
}

void Adjacency::appendRow(std::span<const Index> entries)
{
    m_entries.insert(m_entries.end(), entries.begin(), entries.end());
    m_starts.push_back(m_entries.size());
}

Adjacency Adjacency::transposed(Index columns) const
{
    return collect(columns, [this](const auto& add) {
        for (Index row = 0; row < size(); ++row) {
            for (const Index entry : (*this)[row]) {
                add(entry, row);
            }
        }
    });
}

} // namespace termfield
