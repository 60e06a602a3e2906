// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstdint>
#include <vector>

namespace termfield {

/// A set of small numbers that is emptied in constant time, for the many short walks of a graph.
class VisitMarks
{
public:
    explicit VisitMarks(std::size_t size) : m_rounds(size, 0) {}

    void clear() { ++m_round; }
    bool contains(std::size_t index) const { return m_rounds[index] == m_round; }
    /// True the first time that an index is inserted.
    bool insert(std::size_t index)
    {
        const bool fresh = !contains(index);
        m_rounds[index] = m_round;
        return fresh;
    }

private:
    std::vector<std::uint32_t> m_rounds;
    std::uint32_t m_round = 1;
};

} // namespace termfield
