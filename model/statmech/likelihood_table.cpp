// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/likelihood_table.h"

#include <algorithm>
#include <cmath>

namespace termfield {

// The random field smooths the curve on the scale of sigma, which allows wider cells.
LikelihoodTable::LikelihoodTable(double count, double trials, double sigma)
    : m_count(count), m_trials(trials), m_sigma(sigma),
      m_spacing(std::clamp(sigma / 4, 0.0625, 0.5))
{
}

LikelihoodTable::Point LikelihoodTable::knot(std::int64_t index)
{
    constexpr std::int64_t spare = 16;
    if (m_knots.empty()) {
        m_firstIndex = index;
    }
    if (index < m_firstIndex) {
        m_knots.insert(m_knots.begin(), m_firstIndex - index + spare, Knot());
        m_firstIndex = index - spare;
    } else if (index - m_firstIndex >= std::ssize(m_knots)) {
        m_knots.resize(index - m_firstIndex + spare);
    }
    Knot& knot = m_knots[index - m_firstIndex];
    if (!knot.known) {
        const auto exact = countLikelihood(m_count, {m_trials, index * m_spacing, m_sigma});
        knot = {{exact.value, exact.byOdds * m_spacing, exact.byOddsOdds * m_spacing * m_spacing},
                true};
    }
    return knot.point;
}

LikelihoodTable::Point LikelihoodTable::at(double logOdds)
{
    const double perSpacing = 1 / m_spacing;
    const double cell = std::floor(logOdds * perSpacing);
    const double t = logOdds * perSpacing - cell;
    const auto index = static_cast<std::int64_t>(cell);
    const std::int64_t place = index - m_firstIndex;
    const bool isKnown = place >= 0 && place + 1 < std::ssize(m_knots) && m_knots[place].known &&
                         m_knots[place + 1].known;
    const Point left = isKnown ? m_knots[place].point : knot(index);
    const Point right = isKnown ? m_knots[place + 1].point : knot(index + 1);

    // The polynomial that matches value, slope and curvature at both ends of the cell.
    const double valueGap = right.value - left.value - left.slope - left.curvature / 2;
    const double slopeGap = right.slope - left.slope - left.curvature;
    const double curvatureGap = right.curvature - left.curvature;
    const double c3 = 10 * valueGap - 4 * slopeGap + curvatureGap / 2;
    const double c4 = -15 * valueGap + 7 * slopeGap - curvatureGap;
    const double c5 = 6 * valueGap - 3 * slopeGap + curvatureGap / 2;
    return {
        left.value + t * (left.slope + t * (left.curvature / 2 + t * (c3 + t * (c4 + t * c5)))),
        (left.slope + t * (left.curvature + t * (3 * c3 + t * (4 * c4 + t * 5 * c5)))) * perSpacing,
        (left.curvature + t * (6 * c3 + t * (12 * c4 + t * 20 * c5))) * perSpacing * perSpacing};
}

} // namespace termfield
