// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/subtree_tester.h"

#include <map>

namespace termfield {

SubtreeTester::SubtreeTester(const TermGroups& terms, const Parameters& parameters, Level level,
                             Progress progress)
    : m_progress(std::move(progress)), m_level(level), m_cohortOf(terms.groupOf)
{
    for (Node node = 0; node < m_cohortOf.size(); ++node) {
        if (m_cohortOf[node] != TermGroups::none) {
            m_background.push_back(node);
        }
    }
    std::map<std::pair<double, double>, std::uint32_t> tableOf;
    for (const TermGroup& group : terms.groups) {
        const CountLaw law = group.exposure.law(parameters);
        const auto [place, isNew] = tableOf.emplace(std::pair(group.count, law.trials),
                                                    static_cast<std::uint32_t>(m_tables.size()));
        if (isNew) {
            m_tables.emplace_back(group.count, law.trials, law.sigma);
        }
        addCohort(place->second, law.logOdds);
    }
}

void SubtreeTester::addCohort(std::uint32_t table, double logOdds)
{
    m_progress.throwIfCancelled();
    m_cohorts.push_back({table, logOdds, m_tables[table].at(logOdds), {}});
    m_members.push_back(0);
}

void SubtreeTester::gatherCohorts(std::span<const Node> nodes)
{
    for (const std::uint32_t cohort : m_gathered) {
        m_members[cohort] = 0;
    }
    // Whether a cohort is new cannot be predicted, so the loop does not branch on it.
    m_gathered.resize(std::min(nodes.size(), m_cohorts.size()) + 1);
    std::size_t count = 0;
    for (const Node node : nodes) {
        if (const std::uint32_t cohort = m_cohortOf[node]; cohort != TermGroups::none) {
            m_gathered[count] = cohort;
            count += m_members[cohort]++ == 0 ? 1 : 0;
        }
    }
    m_gathered.resize(count);
}

LikelihoodTable::Point SubtreeTester::likelihoodAt(double shift)
{
    LikelihoodTable::Point total;
    for (std::size_t place = 0; place < m_gathered.size(); ++place) {
        m_progress.throwIfCancelled(place);
        const Cohort& cohort = m_cohorts[m_gathered[place]];
        const double members = m_members[m_gathered[place]];
        const auto point =
            shift == 0 ? cohort.unshifted : m_tables[cohort.table].at(cohort.logOdds - shift);
        total.value += members * point.value;
        total.slope -= members * point.slope;
        total.curvature += members * point.curvature;
    }
    return total;
}

SubtreeTest SubtreeTester::test(std::span<const Node> nodes)
{
    gatherCohorts(nodes);
    if (m_gathered.empty()) {
        return {};
    }
    // Half of all subtrees are leaves, and these share few cohorts.
    if (Cohort& first = m_cohorts[m_gathered.front()]; nodes.size() == 1) {
        if (!first.ofOneTerm) {
            first.ofOneTerm = testGathered();
        }
        return *first.ofOneTerm;
    }
    return testGathered();
}

SubtreeTest SubtreeTester::testGathered()
{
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
    if (m_cohortOf[node] == TermGroups::none) {
        return 0;
    }
    const Cohort& cohort = m_cohorts[m_cohortOf[node]];
    const double shifted =
        std::isinf(shift) ? 0 : m_tables[cohort.table].at(cohort.logOdds - shift).value;
    return 2 * (shifted - cohort.unshifted.value);
}

std::vector<double> SubtreeTester::partsOfBackground(double shift)
{
    std::vector<double> parts(m_cohortOf.size());
    std::vector<std::optional<double>> ofCohort(m_cohorts.size());
    for (const Node node : m_background) {
        std::optional<double>& part = ofCohort[m_cohortOf[node]];
        part = part ? *part : partOfStatistic(node, shift);
        parts[node] = *part;
    }
    return parts;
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

double SubtreeTester::takeFinding(std::span<const Node> nodes, double shift)
{
    applyShift(nodes, shift);
    std::vector<Node> rest;
    std::ranges::set_difference(m_background, nodes, std::back_inserter(rest));
    m_background = std::move(rest);
    if (m_level == Level::Given) {
        return 0;
    }
    // The findings have levels of their own, so moving them too would only unfit them. A move of
    // less than one standard error is noise, and would cost a new test of every subtree.
    const SubtreeTest level = test(m_background);
    if (level.statistic <= 1 || std::isinf(level.shift)) {
        return 0;
    }
    applyShift(m_background, level.shift);
    return level.shift;
}

void SubtreeTester::applyShift(std::span<const Node> nodes, double shift)
{
    std::vector<std::uint32_t> shiftedCohort(m_cohorts.size(), TermGroups::none);
    for (const Node node : nodes) {
        std::uint32_t& cohort = m_cohortOf[node];
        if (cohort == TermGroups::none || std::isinf(shift)) {
            cohort = TermGroups::none;
            continue;
        }
        if (shiftedCohort[cohort] == TermGroups::none) {
            shiftedCohort[cohort] = static_cast<std::uint32_t>(m_cohorts.size());
            addCohort(m_cohorts[cohort].table, m_cohorts[cohort].logOdds - shift);
        }
        cohort = shiftedCohort[cohort];
    }
}

} // namespace termfield
