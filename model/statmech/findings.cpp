// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/findings.h"

#include "model/statmech/statistic_bounds.h"
#include "model/support/visit_marks.h"

namespace termfield {
namespace {

Node smallestFindingAround(const Dag& dag, Node node, const std::vector<bool>& taken)
{
    Node smallest = noNode;
    for (const Node ancestor : dag.lineage(node)) {
        if (taken[ancestor] &&
            (smallest == noNode || dag.subtree(ancestor).size() < dag.subtree(smallest).size())) {
            smallest = ancestor;
        }
    }
    return smallest;
}

/// Of equal subtrees the one with fewest terms wins, so that a masked parent does not stand in
/// for its only child.
Node strongestSubtree(const Dag& dag, const std::vector<SubtreeTest>& tests,
                      const std::vector<bool>& barred)
{
    Node best = noNode;
    double strongest = -infinity;
    for (Node node = 0; node < dag.size(); ++node) {
        const double statistic = tests[node].statistic;
        if (statistic >= strongest && !barred[node] &&
            (statistic > strongest || dag.subtree(node).size() < dag.subtree(best).size())) {
            best = node;
            strongest = statistic;
        }
    }
    return best;
}

/// The subtrees that share a term with this one.
std::vector<Node> overlappingSubtrees(const Dag& dag, Node top, const Progress& progress)
{
    VisitMarks seen(dag.size());
    std::vector<Node> overlapping;
    for (const Node node : dag.subtree(top)) {
        progress.throwIfCancelled();
        std::ranges::copy_if(dag.lineage(node), std::back_inserter(overlapping),
                             [&](Node ancestor) { return seen.insert(ancestor); });
    }
    return overlapping;
}

/// Stands for the statistic of a subtree whose terms were shifted since its last test.
constexpr double outdated = -1;

/// Marks the subtrees that hold every term in the fit.
std::vector<bool> wholeSubtrees(const Dag& dag, std::span<const Node> fitted)
{
    std::vector<bool> isWhole(dag.size());
    for (Node node = 0; node < dag.size(); ++node) {
        isWhole[node] = dag.subtree(node).size() >= fitted.size() &&
                        std::ranges::includes(dag.subtree(node), fitted);
    }
    return isWhole;
}

/// Brings the tests up to date after the background was shifted. A subtree that lies wholly in it
/// keeps its best likelihood, so it needs no new search. Returns those that lie partly in it.
std::vector<Node> followLevel(const Dag& dag, SubtreeTester& tester, double shift,
                              const std::vector<bool>& touched, std::vector<SubtreeTest>& tests,
                              const Progress& progress)
{
    const std::vector<double> ofTerm = tester.partsOfBackground(-shift);
    std::vector<Node> mixed;
    for (Node top = 0; top < dag.size(); ++top) {
        progress.throwIfCancelled(top);
        if (!touched[top]) {
            double change = 0;
            for (const Node node : dag.subtree(top)) {
                change += ofTerm[node];
            }
            tests[top] = {tests[top].shift - shift, std::max(0.0, tests[top].statistic + change)};
        } else if (std::ranges::any_of(dag.subtree(top),
                                       [&](Node node) { return ofTerm[node] != 0; })) {
            mixed.push_back(top);
        }
    }
    return mixed;
}

/// Tests those of the outdated subtrees again that could be the strongest, and drops them from the
/// list.
void testContenders(const Dag& dag, SubtreeTester& tester, const StatisticBounds& bounds,
                    std::vector<SubtreeTest>& tests, std::vector<Node>& waiting, double strongest,
                    const Progress& progress)
{
    std::vector<std::pair<double, Node>> contenders;
    for (const Node node : waiting) {
        if (const double bound = bounds.of(node); bound >= strongest) {
            contenders.emplace_back(bound, node);
        }
    }
    std::ranges::sort(contenders, progress.cancellable(std::greater()));
    for (const auto& [bound, node] : contenders) {
        progress.throwIfCancelled();
        if (bound >= strongest) {
            tests[node] = tester.test(dag.subtree(node));
            strongest = std::max(strongest, tests[node].statistic);
        }
    }
    std::erase_if(waiting, [&](Node node) { return tests[node].statistic != outdated; });
}

} // namespace

SubtreeReport testSubtrees(const Dag& dag, const TermGroups& terms, const Parameters& parameters,
                           SubtreeTester::Level level, double alpha, const Progress& progress)
{
    SubtreeTester tester(terms, parameters, level, progress);
    SubtreeReport report;
    report.log10Threshold = std::log10(alpha / terms.termCount);
    for (Node node = 0; node < dag.size(); ++node) {
        progress.throwIfCancelled();
        report.tests.push_back(tester.test(dag.subtree(node)));
    }

    std::vector<SubtreeTest> current = report.tests;
    std::vector<bool> taken(dag.size());
    std::vector<bool> barred = wholeSubtrees(dag, tester.background());
    std::vector<bool> touched(dag.size());
    StatisticBounds bounds(dag, tester, progress);
    std::vector<Node> waiting;
    const auto outdate = [&](Node node) {
        touched[node] = true;
        if (!barred[node] && std::exchange(current[node].statistic, outdated) != outdated) {
            waiting.push_back(node);
        }
    };
    for (double levelMoved = 0;;) {
        progress.report(static_cast<double>(report.findings.size()) / SubtreeReport::maxFindings);
        const Node best = strongestSubtree(dag, current, barred);
        if (best == noNode || current[best].log10P() > report.log10Threshold) {
            return report;
        }
        if (report.findings.size() == SubtreeReport::maxFindings) {
            report.truncated = true;
            return report;
        }
        const SubtreeTest test = current[best];
        report.findings.push_back(
            {best, test, smallestFindingAround(dag, best, taken),
             touched[best] || 10 * std::abs(levelMoved) > std::abs(test.shift)});
        taken[best] = true;
        barred[best] = true;

        const double levelShift = tester.takeFinding(dag.subtree(best), test.shift);
        bounds.update(dag.subtree(best), progress);
        std::ranges::for_each(overlappingSubtrees(dag, best, progress), outdate);
        if (levelShift != 0) {
            levelMoved += levelShift;
            bounds.update(tester.background(), progress);
            std::ranges::for_each(followLevel(dag, tester, levelShift, touched, current, progress),
                                  outdate);
        }
        const Node unaffected = strongestSubtree(dag, current, barred);
        testContenders(dag, tester, bounds, current, waiting,
                       unaffected == noNode ? 0 : current[unaffected].statistic, progress);
    }
}

} // namespace termfield
