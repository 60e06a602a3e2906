// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/statistic_bounds.h"

namespace termfield {

StatisticBounds::StatisticBounds(const Dag& dag, SubtreeTester& tester, const Progress& progress)
    : m_tester(tester), m_summedCohort(dag.size(), TermGroups::none), m_placeOf(dag.size()),
      m_ofSubtree(1), m_clanOf(dag.size())
{
    for (Node node = 0; node < dag.size(); ++node) {
        if (dag.subtree(node).size() >= smallestBounded) {
            m_placeOf[node] = static_cast<std::uint32_t>(m_ofSubtree.size());
            m_ofSubtree.emplace_back();
        }
    }
    formClans(dag, progress);
    update(dag.parentsFirst(), progress);
}

void StatisticBounds::formClans(const Dag& dag, const Progress& progress)
{
    std::vector<std::uint32_t> places;
    for (const Node node : dag.parentsFirst()) {
        progress.throwIfCancelled();
        places.clear();
        for (const Node ancestor : dag.lineage(node)) {
            places.push_back(m_placeOf[ancestor]);
        }
        std::erase(places, 0);
        // A term lies in all of a parent's subtrees, so the same number means the same ones.
        const auto parents = dag.parents(node);
        const auto alike = std::ranges::find(parents, places.size(), [this](Node parent) {
            return m_placesOfClan[m_clanOf[parent]].size();
        });
        m_clanOf[node] = alike == parents.end() ? m_placesOfClan.size() : m_clanOf[*alike];
        if (alike == parents.end()) {
            m_placesOfClan.appendRow(places);
        }
    }
    m_clans.resize(m_placesOfClan.size());
}

const StatisticBounds::Gains& StatisticBounds::presentGainsOf(Node node)
{
    static constexpr Gains nothing{};
    const std::uint32_t cohort = m_tester.cohortOf(node);
    if (cohort == TermGroups::none) {
        return nothing;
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
    std::vector<std::uint32_t> changed;
    for (const Node node : nodes) {
        progress.throwIfCancelled();
        Clan& clan = m_clans[m_clanOf[node]];
        if (!std::exchange(clan.hasChanged, true)) {
            changed.push_back(m_clanOf[node]);
        }
        Gains change = presentGainsOf(node);
        if (const auto earlier = std::exchange(m_summedCohort[node], m_tester.cohortOf(node));
            earlier != TermGroups::none) {
            std::ranges::transform(change, *m_ofCohort[earlier], change.begin(), std::minus());
        }
        std::ranges::transform(clan.change, change, clan.change.begin(), std::plus());
    }
    for (const std::uint32_t clan : changed) {
        progress.throwIfCancelled();
        const Gains change = std::exchange(m_clans[clan], {}).change;
        for (const std::uint32_t place : m_placesOfClan[clan]) {
            std::ranges::transform(m_ofSubtree[place], change, m_ofSubtree[place].begin(),
                                   std::plus());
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
