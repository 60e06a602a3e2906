// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/statistic_bounds.h"

namespace termfield {

StatisticBounds::StatisticBounds(const Dag& dag, SubtreeTester& tester, const Progress& progress)
    : m_dag(dag), m_tester(tester), m_summedCohort(dag.size(), TermGroups::none),
      m_placeOf(dag.size()), m_ofSubtree(1)
{
    for (Node node = 0; node < dag.size(); ++node) {
        if (dag.subtree(node).size() >= smallestBounded) {
            m_placeOf[node] = static_cast<std::uint32_t>(m_ofSubtree.size());
            m_ofSubtree.emplace_back();
        }
    }
    update(dag.parentsFirst(), progress);
}

StatisticBounds::Gains StatisticBounds::presentGainsOf(Node node)
{
    const std::uint32_t cohort = m_tester.cohortOf(node);
    if (cohort == TermGroups::none) {
        return {};
    }
    m_ofCohort.resize(std::max<std::size_t>(m_ofCohort.size(), cohort + 1));
    std::optional<Gains>& gains = m_ofCohort[cohort];
    if (!gains) {
        std::ranges::transform(shifts, gains.emplace().begin(),
                               [&](double shift) { return m_tester.partOfStatistic(node, shift); });
    }
    return *gains;
}

void StatisticBounds::update(std::span<const Node> nodes, const Progress& progress)
{
    for (const Node node : nodes) {
        progress.throwIfCancelled();
        Gains change = presentGainsOf(node);
        if (const auto earlier = std::exchange(m_summedCohort[node], m_tester.cohortOf(node));
            earlier != TermGroups::none) {
            std::ranges::transform(change, *m_ofCohort[earlier], change.begin(), std::minus());
        }
        for (const Node ancestor : m_dag.lineage(node)) {
            if (const std::uint32_t place = m_placeOf[ancestor]; place != 0) {
                std::ranges::transform(m_ofSubtree[place], change, m_ofSubtree[place].begin(),
                                       std::plus());
            }
        }
    }
}

double StatisticBounds::of(Node node) const
{
    const Gains& gains = m_ofSubtree[m_placeOf[node]];
    const std::size_t top = std::ranges::max_element(gains) - gains.begin();
    if (m_placeOf[node] == 0 || top == 0 || top + 1 == shifts.size()) {
        return infinity;
    }
    const double left = shifts[top] - shifts[top - 1];
    const double right = shifts[top + 1] - shifts[top];
    const double bound = gains[top] + std::max((gains[top] - gains[top - 1]) * right / left,
                                               (gains[top] - gains[top + 1]) * left / right);
    // For rounding, and since the tabulated likelihood is only very nearly concave.
    return 1.01 * bound + 0.01;
}

} // namespace termfield
