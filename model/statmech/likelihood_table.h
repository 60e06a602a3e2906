// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/count_likelihood.h"

#include <cstdint>
#include <vector>

namespace termfield {

/// countLikelihood() for one count, as a function of the log-odds. The subtree tests ask for it
/// millions of times, so it is tabulated as they go, and interpolated with quintic polynomials.
class LikelihoodTable
{
public:
    struct Point {
        double value = 0;
        double slope = 0;
        double curvature = 0;
    };

    LikelihoodTable(double count, double trials, double sigma);

    double count() const { return m_count; }
    double trials() const { return m_trials; }
    Point at(double logOdds)
    {
        const double scaled = logOdds * m_perSpacing;
        // Without SSE4.1, std::floor is several times slower.
        auto index = static_cast<std::int64_t>(scaled);
        index -= static_cast<double>(index) > scaled ? 1 : 0;
        const double t = scaled - static_cast<double>(index);
        const auto place = static_cast<std::size_t>(index - m_firstIndex);
        const auto& [left, c3, c4, c5, state] =
            place < m_cells.size() && m_cells[place].state == Cell::State::Whole
                ? m_cells[place]
                : completeCell(index);
        return {left.value +
                    t * (left.slope + t * (left.curvature / 2 + t * (c3 + t * (c4 + t * c5)))),
                (left.slope + t * (left.curvature + t * (3 * c3 + t * (4 * c4 + t * 5 * c5)))) *
                    m_perSpacing,
                (left.curvature + t * (6 * c3 + t * (12 * c4 + t * 20 * c5))) * m_perSpacing *
                    m_perSpacing};
    }

private:
    /// The polynomial that matches value, slope and curvature at both ends of a cell.
    struct Cell {
        enum class State { Unknown, LeftKnown, Whole };

        Point left;
        double c3 = 0;
        double c4 = 0;
        double c5 = 0;
        State state = State::Unknown;
    };

    Point knot(std::int64_t index);
    const Cell& completeCell(std::int64_t index);

    double m_count;
    double m_trials;
    double m_sigma;
    double m_spacing;
    double m_perSpacing;
    std::int64_t m_firstIndex = 0;
    std::vector<Cell> m_cells;
};

} // namespace termfield
