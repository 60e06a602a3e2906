// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/count_likelihood.h"
#include "tests/support/fixtures.h"

namespace test_findings {

using namespace termfield;
using namespace termfield::testing;

namespace {

constexpr int objects = 20000;
const Parameters ordinary{0.2, -3, 2};

std::shared_ptr<const Analysis> analysedDraw(const Dataset& dataset, AnalysisOptions options = {})
{
    options.objects = objects;
    return analysed(dataset, options);
}

std::vector<Node> subtreesOfSize(const Dag& dag, std::size_t least, std::size_t most)
{
    std::vector<Node> nodes;
    for (Node node = 0; node < dag.size(); ++node) {
        if (dag.subtree(node).size() >= least && dag.subtree(node).size() <= most) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

/// The share of the terms in either subtree that are in both.
double overlap(const Dag& dag, Node a, Node b)
{
    const double shared =
        std::ranges::count_if(dag.subtree(a), [&](Node node) { return dag.isWithin(node, b); });
    return shared / (dag.subtree(a).size() + dag.subtree(b).size() - shared);
}

} // namespace

class TestFindings : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nullDataSeldomGivesAFinding()
    {
        SKIP_IN_A_QUICK_RUN();
        int withFinding = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const auto analysis = analysedDraw(
                drawAnnotations(randomOntology(1200, 0.2, random), objects, ordinary, random));
            QVERIFY(analysis->fit());
            withFinding += !analysis->subtrees.findings.empty();
        }
        // At a true rate of 5%, more than seven in sixty has a chance of 0.01.
        QVERIFY2(withFinding <= 7, qPrintable(QString::number(withFinding)));
    }

    void plantedSubtreesAreFound()
    {
        SKIP_IN_A_QUICK_RUN();
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const auto ontology = randomOntology(3000, 0.1, random);
            const auto candidates = subtreesOfSize(wholeDag(*ontology), 60, 120);
            const Node planted = candidates[random() % candidates.size()];
            const double shift = (seed % 2 == 0 ? 1.5 : -1.5) * ordinary.sigma;
            const auto analysis = analysedDraw(
                drawAnnotations(ontology, objects, ordinary, random, {{planted, shift}}));

            const auto& findings = analysis->subtrees.findings;
            QVERIFY(!findings.empty() && findings.size() <= 2);
            QVERIFY(overlap(analysis->dag, findings[0].node, planted) > 0.75);
            COMPARE_NEAR(findings[0].test.shift, shift, 1.2);
        }
    }

    void boundsPassOverNoStrongerSubtree()
    {
        std::mt19937 random(7);
        const auto ontology = randomOntology(600, 0.2, random);
        std::map<Node, double> shifts;
        for (const Node node : subtreesOfSize(wholeDag(*ontology), 15, 250)) {
            shifts[node] = std::uniform_real_distribution(-1.0, 1.0)(random);
        }
        AnalysisOptions options;
        options.given = {0.2, std::nullopt, 0.5};
        const auto analysis = analysedDraw(
            drawAnnotations(ontology, objects, {0.2, -2, 0.5}, random, shifts), options);
        const Dag& dag = analysis->dag;
        QVERIFY(analysis->subtrees.findings.size() > 10);

        // By brute force: every subtree is tested again at every stage.
        SubtreeTester tester(analysis->groups, analysis->fit()->parameters,
                             SubtreeTester::Level::Fitted);
        std::set<Node> taken{dag.roots().front()};
        int levelMoves = 0;
        const auto strongest = [&] {
            double statistic = 0;
            for (Node node = 0; node < dag.size(); ++node) {
                statistic = std::max(
                    statistic, taken.contains(node) ? 0 : tester.test(dag.subtree(node)).statistic);
            }
            return statistic;
        };
        for (const Finding& finding : analysis->subtrees.findings) {
            COMPARE_NEAR(finding.test.statistic, strongest(), 1e-6);
            taken.insert(finding.node);
            levelMoves += tester.takeFinding(dag.subtree(finding.node), finding.test.shift) != 0;
        }
        QVERIFY(levelMoves > 0);
        QVERIFY(log10ChiSquaredTail(strongest()) > analysis->subtrees.log10Threshold);
    }

    /// The fit splits the difference between a large shifted branch and the rest. Once the branch
    /// is taken, the rest must not stand out against the old level.
    void aLargeFindingLeavesNoEcho()
    {
        for (unsigned seed = 0; seed < 3; ++seed) {
            std::mt19937 random(seed);
            const auto ontology = randomOntology(1500, 0, random);
            const Node planted = subtreesOfSize(wholeDag(*ontology), 250, 700).at(0);
            const auto analysis = analysedDraw(
                drawAnnotations(ontology, objects, {0.2, -2, 0.7}, random, {{planted, 2}}));
            QCOMPARE(analysis->subtrees.findings.size(), 1U);
            QVERIFY(overlap(analysis->dag, analysis->subtrees.findings[0].node, planted) > 0.9);
        }
    }

    void theRootIsNoFindingEvenAgainstAGivenLevel()
    {
        std::mt19937 random(3);
        AnalysisOptions options;
        options.given = {0.2, -4, 1};
        const auto analysis = analysedDraw(
            drawAnnotations(randomOntology(300, 0, random), objects, {0.2, -2, 1}, random),
            options);
        const Node root = analysis->dag.roots().front();
        QVERIFY(analysis->subtreeTest(root)->log10P() < -20);
        QVERIFY(!analysis->subtrees.findings.empty());
        QVERIFY(!analysis->finding(root));
    }

    void aFindingCanLieInsideAnother()
    {
        std::mt19937 random(5);
        const auto ontology = randomOntology(4000, 0, random);
        const Dag dag = wholeDag(*ontology);
        const Node outer = subtreesOfSize(dag, 400, 900).at(0);
        const auto small = subtreesOfSize(dag, 40, 90);
        const Node inner =
            *std::ranges::find_if(small, [&](Node node) { return dag.isWithin(node, outer); });
        const auto analysis = analysedDraw(
            drawAnnotations(ontology, objects, {0.2, -2, 1}, random, {{outer, 3}, {inner, -3}}));
        QVERIFY(analysis->finding(outer) && analysis->finding(inner));
        QVERIFY(analysis->finding(outer)->test.shift > 0);
        QVERIFY(analysis->finding(inner)->test.shift < 0);
        QCOMPARE(analysis->finding(inner)->within, outer);
    }

    void testsAgreeWithASearchOverShifts()
    {
        std::mt19937 random(1);
        const auto analysis = analysedDraw(
            drawAnnotations(randomOntology(150, 0.4, random), objects, {0.2, -6, 2}, random));
        int unused = 0;
        for (const Node top : subtreesOfSize(analysis->dag, 1, 25)) {
            const auto likelihood = [&](double shift) {
                double sum = 0;
                for (const Node node : analysis->dag.subtree(top)) {
                    CountLaw law = Exposure(analysis->prior.share[node], objects, false)
                                       .law(analysis->fit()->parameters);
                    law.logOdds -= shift;
                    sum += countLikelihood(analysis->usage.direct[node], law).value;
                }
                return sum;
            };
            double low = -40;
            double high = 40;
            while (high - low > 1e-5) {
                const double third = (high - low) / 3;
                likelihood(low + third) <= likelihood(high - third) ? low += third : high -= third;
            }
            const SubtreeTest& test = *analysis->subtreeTest(top);
            COMPARE_NEAR(test.statistic, 2 * (likelihood(low) - likelihood(0)), 1e-5);
            QCOMPARE(test.isUnused(), analysis->totals[top].annotations == 0);
            unused += test.isUnused();
            QVERIFY(test.isUnused() || std::abs(test.shift - low) < 1e-3);
        }
        QVERIFY(unused > 0);
    }

    void aSingleBinomialTermByHand()
    {
        // N = 1/2 and p = 1/2 give q = 1/4; all of 4 objects but one carry "a", and none "b".
        AnalysisOptions options;
        options.model = ModelKind::Paper;
        options.given = {0.0, 0.0, std::nullopt};
        const auto analysis = analysed(sketchDataset("r a<r b<r", "w:a x:a y:a z:r"), options);
        const SubtreeTest& a = *analysis->subtreeTest(nodeOf(*analysis, "a"));
        COMPARE_NEAR(a.shift, -std::log(9), 1e-6);
        COMPARE_NEAR(a.statistic, 2 * (3 * std::log(3) + std::log(1.0 / 3)), 1e-8);
        COMPARE_NEAR(analysis->subtreeTest(nodeOf(*analysis, "b"))->statistic, -8 * std::log(0.75),
                     1e-8);
    }

    void theListIsCutAtTwoHundred()
    {
        std::mt19937 random(2);
        AnalysisOptions options;
        options.model = ModelKind::Paper;
        const auto analysis = analysedDraw(
            drawAnnotations(randomOntology(2500, 0.1, random), objects, {0.2, -2.5, 2}, random),
            options);
        QCOMPARE(analysis->subtrees.findings.size(), 200U);
        QVERIFY(analysis->subtrees.truncated);
    }
};

QTEST_GUILESS_MAIN(TestFindings)

} // namespace test_findings

#include "test_findings.moc"
