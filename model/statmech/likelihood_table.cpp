// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/likelihood_table.h"

#include <algorithm>
#include <cmath>

namespace termfield {

// The random field smooths the curve on the scale of sigma, which allows wider cells.
LikelihoodTable::LikelihoodTable(double count, double trials, double sigma)
    : m_count(count), m_trials(trials), m_sigma(sigma),
      m_spacing(std::clamp(sigma / 4, 0.0625, 0.5)), m_perSpacing(1 / m_spacing)
{
}

LikelihoodTable::Point LikelihoodTable::knot(std::int64_t index)
{
    constexpr std::int64_t spare = 4;
    if (m_cells.empty()) {
        m_firstIndex = index;
    }
    if (index < m_firstIndex) {
        m_cells.insert(m_cells.begin(), m_firstIndex - index + spare, Cell());
        m_firstIndex = index - spare;
    } else if (index - m_firstIndex >= std::ssize(m_cells)) {
        m_cells.resize(index - m_firstIndex + spare);
    }
    Cell& cell = m_cells[index - m_firstIndex];
    if (cell.state == Cell::State::Unknown) {
        const auto exact = countLikelihood(m_count, {m_trials, index * m_spacing, m_sigma});
        cell.left = {exact.value, exact.byOdds * m_spacing,
                     exact.byOddsOdds * m_spacing * m_spacing};
        cell.state = Cell::State::LeftKnown;
    }
    return cell.left;
}

const LikelihoodTable::Cell& LikelihoodTable::completeCell(std::int64_t index)
{
    const Point left = knot(index);
    const Point right = knot(index + 1);
    const double valueGap = right.value - left.value - left.slope - left.curvature / 2;
    const double slopeGap = right.slope - left.slope - left.curvature;
    const double curvatureGap = right.curvature - left.curvature;
    return m_cells[index - m_firstIndex] = {left, 10 * valueGap - 4 * slopeGap + curvatureGap / 2,
                                            -15 * valueGap + 7 * slopeGap - curvatureGap,
                                            6 * valueGap - 3 * slopeGap + curvatureGap / 2,
                                            Cell::State::Whole};
}

} // namespace termfield
