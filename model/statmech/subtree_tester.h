// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"
#include "model/statmech/likelihood_table.h"
#include "model/statmech/log_math.h"
#include "model/statmech/term_groups.h"

#include <optional>

namespace termfield {

/// The likelihood ratio test of one common shift in the log-odds of a subtree's terms.
struct SubtreeTest {
    /// The subtree's beta * Delta v; positive means under-used. It is +infinity where nothing is
    /// used, and -infinity where every term has every object.
    double shift = 0;
    double statistic = 0;

    double log10P() const { return log10ChiSquaredTail(statistic); }
    /// The shift in standard errors. Unlike the shift, it is finite for an unused subtree.
    double signal() const { return std::copysign(std::sqrt(statistic), shift); }
    bool isUnused() const { return shift == infinity; }
};

/// Tests sets of terms against log-odds that start as the fit's and can then be shifted.
/// Filling its tables can take long, so making it and testing both throw Cancelled.
class SubtreeTester
{
public:
    /// Whether takeFinding() may move the overall level. It must not if the user gave log z.
    enum class Level { Fitted, Given };

    SubtreeTester(const TermGroups& terms, const Parameters& parameters, Level level,
                  Progress progress = {});

    SubtreeTest test(std::span<const Node> nodes);
    /// The group of terms that add the same to any test; TermGroups::none if it adds nothing.
    std::uint32_t cohortOf(Node node) const { return m_cohortOf[node]; }
    /// What a term adds to the statistic of a test whose shift is given, and may be infinite.
    double partOfStatistic(Node node, double shift);
    /// The same by node, for the terms of the background; 0 for the others.
    std::vector<double> partsOfBackground(double shift);
    /// Ends a stage: applies a finding's shift to its terms, and fits the overall level again on
    /// the background. Returns the shift of the background, which is 0 if the level stays.
    double takeFinding(std::span<const Node> nodes, double shift);
    /// The terms in the fit that lie in no finding so far, ascending.
    std::span<const Node> background() const { return m_background; }

private:
    /// Terms with the same count and the same present log-odds.
    struct Cohort {
        std::uint32_t table = 0;
        double logOdds = 0;
        LikelihoodTable::Point unshifted;
        std::optional<SubtreeTest> ofOneTerm;
    };

    void addCohort(std::uint32_t table, double logOdds);
    /// Lowers the log-odds of these terms. After an infinite shift they add nothing to any test.
    void applyShift(std::span<const Node> nodes, double shift);
    void gatherCohorts(std::span<const Node> nodes);
    SubtreeTest testGathered();
    SubtreeTest maximiseOverShift();
    LikelihoodTable::Point likelihoodAt(double shift);

    Progress m_progress;
    Level m_level;
    std::vector<Node> m_background;
    std::vector<LikelihoodTable> m_tables;
    std::vector<Cohort> m_cohorts;
    std::vector<std::uint32_t> m_cohortOf;
    std::vector<std::uint32_t> m_gathered; ///< The cohorts of the set that is being tested.
    std::vector<std::uint32_t> m_members;  ///< By cohort, in that set.
};

} // namespace termfield
