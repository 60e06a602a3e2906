// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/subtree_tester.h"

#include <map>
#include <unordered_map>

namespace termfield {

SubtreeTester::SubtreeTester(const TermGroups& terms, const Parameters& parameters)
    : m_cohortOf(terms.groupOf)
{
    std::map<std::pair<double, double>, std::uint32_t> tableOf;
    for (const TermGroup& group : terms.groups) {
        const CountLaw law = group.exposure.law(parameters);
        const auto [place, isNew] = tableOf.emplace(std::pair(group.count, law.trials),
                                                    static_cast<std::uint32_t>(m_tables.size()));
        if (isNew) {
            m_tables.emplace_back(group.count, law.trials, law.sigma);
        }
        m_cohorts.push_back({place->second, law.logOdds});
    }
}

void SubtreeTester::gatherCohorts(std::span<const Node> nodes)
{
    for (const std::uint32_t cohort : m_gathered) {
        m_cohorts[cohort].members = 0;
    }
    m_gathered.clear();
    for (const Node node : nodes) {
        const std::uint32_t cohort = m_cohortOf[node];
        if (cohort != TermGroups::none && m_cohorts[cohort].members++ == 0) {
            m_gathered.push_back(cohort);
        }
    }
}

LikelihoodTable::Point SubtreeTester::likelihoodAt(double shift)
{
    LikelihoodTable::Point total;
    for (const std::uint32_t index : m_gathered) {
        const Cohort& cohort = m_cohorts[index];
        const auto point = m_tables[cohort.table].at(cohort.logOdds - shift);
        total.value += cohort.members * point.value;
        total.slope -= cohort.members * point.slope;
        total.curvature += cohort.members * point.curvature;
    }
    return total;
}

SubtreeTest SubtreeTester::test(std::span<const Node> nodes)
{
    gatherCohorts(nodes);
    if (m_gathered.empty()) {
        return {};
    }
    bool allEmpty = true;
    bool allFull = true;
    for (const std::uint32_t cohort : m_gathered) {
        const LikelihoodTable& table = m_tables[m_cohorts[cohort].table];
        allEmpty &= table.count() == 0;
        allFull &= table.count() == table.trials();
    }
    if (allEmpty || allFull) {
        // In the limit these counts are certain, and their log-likelihood is 0.
        return {allEmpty ? infinity : -infinity, std::max(0.0, -2 * likelihoodAt(0).value)};
    }
    return maximiseOverShift();
}

double SubtreeTester::partOfStatistic(Node node, double shift)
{
    gatherCohorts({&node, 1});
    return 2 * ((std::isinf(shift) ? 0 : likelihoodAt(shift).value) - likelihoodAt(0).value);
}

SubtreeTest SubtreeTester::maximiseOverShift()
{
    // The likelihood is concave in the shift, but nearly straight far from its top, where a full
    // Newton step would overshoot. So steps are limited and kept inside a bracket.
    double longestStep = 4;
    double low = -infinity;
    double high = infinity;
    double shift = 0;
    LikelihoodTable::Point here = likelihoodAt(shift);
    const double baseline = here.value;
    for (int iteration = 0; iteration < 200; ++iteration) {
        const double step = here.slope / std::max(-here.curvature, 1e-300);
        if (std::abs(step) < 1e-4) {
            shift += step;
            here.value += here.slope * step / 2;
            break;
        }
        (step > 0 ? low : high) = shift;
        const double next = shift + std::clamp(step, -longestStep, longestStep);
        shift = next > low && next < high ? next : (low + high) / 2;
        longestStep *= 1.5;
        here = likelihoodAt(shift);
    }
    return {shift, std::max(0.0, 2 * (here.value - baseline))};
}

void SubtreeTester::applyShift(std::span<const Node> nodes, double shift)
{
    std::unordered_map<std::uint32_t, std::uint32_t> shiftedCohort;
    for (const Node node : nodes) {
        std::uint32_t& cohort = m_cohortOf[node];
        if (cohort == TermGroups::none || std::isinf(shift)) {
            cohort = TermGroups::none;
            continue;
        }
        const auto [place, isNew] =
            shiftedCohort.emplace(cohort, static_cast<std::uint32_t>(m_cohorts.size()));
        if (isNew) {
            m_cohorts.push_back({m_cohorts[cohort].table, m_cohorts[cohort].logOdds - shift});
        }
        cohort = place->second;
    }
}

} // namespace termfield
