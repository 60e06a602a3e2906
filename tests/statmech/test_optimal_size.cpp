// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/size/assessment.h"
#include "model/statmech/size/euler_maclaurin.h"
#include "tests/support/fixtures.h"

namespace test_optimal_size {

using namespace termfield;
using namespace termfield::testing;

namespace {

constexpr double paperNbar = 25.0 / 7;

/// Eq. 23 as it is written, which is good enough while |O| is small.
double directPotential(const SizeSettings& settings, double logZ, int depth, double objects)
{
    double potential = settings.hold == Hold::NbarLegendre ? objects * settings.nbar * logZ : 0;
    for (int l = 0; l <= depth; ++l) {
        potential -= objects * std::log(1 + std::exp(logZ) *
                                                std::pow(settings.branching, l * settings.lambda));
        potential +=
            settings.omega * std::log(settings.branching) * l * std::pow(settings.branching, l);
    }
    return potential;
}

} // namespace

// The long numbers come from mpmath, by direct summation and search at 80 digits.
class TestOptimalSize : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void deepTreesAgreeWithTheSumOverEveryLayer()
    {
        for (const double lambda : {-20.0, -0.3, 0.0, 1e-9, 0.05, 20.0}) {
            for (const auto& [depth, nbar] : {std::pair(65, 60.0), {300, 3.0}, {2600, 1e-6}}) {
                const LayeredGas gas = gasWithTermsPerObject({1.05, depth}, lambda, nbar);
                long double terms = 0;
                long double gain = 0;
                for (int layer = 0; layer <= depth; ++layer) {
                    const long double odds = std::exp(gas.logZ + layer * lambda * std::log(1.05L));
                    terms += odds / (1 + odds);
                    gain += std::log1p(odds);
                }
                COMPARE_NEAR(static_cast<double>(terms / nbar), 1, 1e-10);
                COMPARE_NEAR(static_cast<double>(gas.gain() / gain), 1, 1e-10);
            }
        }
    }

    void optimumWhereDoublesHaveNoDigitsLeft_data()
    {
        QTest::addColumn<SizeSettings>("settings");
        QTest::addColumn<double>("logObjects");
        QTest::addColumn<int>("depth");
        QTest::addColumn<double>("logZ");
        QTest::newRow("z") << SizeSettings{2, -1, paperNbar, 1, 5, Hold::Z} << 60.0 << 42
                           << 2.24450534596;
        QTest::newRow("Legendre") << SizeSettings{2, -1, paperNbar, 1, 5, Hold::NbarLegendre}
                                  << 90.0 << 63 << 2.04275212786;
        QTest::newRow("n-bar") << SizeSettings{2, -1, paperNbar, 1, 5, Hold::Nbar} << 90.0 << 3
                               << 3.38560965466;
        QTest::newRow("whole n-bar")
            << SizeSettings{3, -3, 3, 1, 5, Hold::NbarLegendre} << 70.0 << 17 << 8.23955657382;
        QTest::newRow("positive lambda")
            << SizeSettings{2, 0.5, paperNbar, 1, 5, Hold::NbarLegendre} << 30.0 << 38
            << -12.4464001119;
    }
    void optimumWhereDoublesHaveNoDigitsLeft()
    {
        QFETCH(SizeSettings, settings);
        QFETCH(double, logObjects);
        QFETCH(double, logZ);
        const Staircase staircase(settings, logObjects);
        QTEST(staircase.optimalDepth(logObjects), "depth");
        COMPARE_NEAR(staircase.gasAt(staircase.optimalDepth(logObjects)).logZ, logZ, 1e-9);
    }

    void isTheGlobalMinimumForRandomSettings()
    {
        std::mt19937 random(1);
        const auto between = [&](double low, double high) {
            return std::uniform_real_distribution(low, high)(random);
        };
        for (int trial = 0; trial < 150; ++trial) {
            const SizeSettings settings{between(1.5, 4),
                                        between(-3, 3),
                                        between(0.1, 5.9),
                                        std::exp(between(-3, 3)),
                                        5,
                                        static_cast<Hold>(trial % 3)};
            const double logObjects = between(0, 12);
            const Staircase staircase(settings, 20);
            const int best = staircase.optimalDepth(logObjects);
            const auto potential = [&](int depth) {
                return directPotential(settings, staircase.gasAt(depth).logZ, depth,
                                       std::exp(logObjects));
            };
            for (int depth = staircase.leastDepth(); depth <= staircase.greatestDepth(); ++depth) {
                const double excess = potential(depth) - potential(best);
                QVERIFY(excess >= -1e-6);
                COMPARE_NEAR(staircase.potentialFrom(best, depth, logObjects).total(), excess,
                             1e-5 + 1e-9 * excess);
            }
        }
    }

    void canJumpSeveralLayers()
    {
        const Transition first = Staircase({2, 2.5, 0.5}, 10).transitions().at(0);
        QCOMPARE(first.from, 0);
        QCOMPARE(first.to, 7);
        COMPARE_NEAR(first.logObjects, 5.34, 0.005);
    }

    void lambdaZeroByHand()
    {
        // n-bar = 3 on six layers is p = 1/2, so each layer gains log 2 and layer L costs L 2^L
        // log 2.
        const Staircase staircase({2, 0, 3}, 10);
        COMPARE_NEAR(staircase.gasAt(4).logZ, 0, 1e-13);
        QCOMPARE(staircase.gasAt(4).termsPerObject(), 2.5);
        QCOMPARE(staircase.gasAt(4).informationPerObject(), 5 * std::numbers::ln2);
        for (const Transition& step : staircase.transitions()) {
            QCOMPARE(step.to, step.from + 1);
            QCOMPARE(std::exp(step.logObjects), step.to * std::pow(2, step.to));
        }
        QCOMPARE(staircase.optimalDepth(std::log(63.9)), 3);
        QCOMPARE(staircase.optimalDepth(std::log(64.1)), 4);
    }

    void slopesOfEquation44_data()
    {
        QTest::addColumn<Hold>("hold");
        QTest::addColumn<double>("lambda");
        QTest::addColumn<double>("slope");
        QTest::newRow("z, negative") << Hold::Z << -1.0 << 0.5;
        QTest::newRow("z, zero") << Hold::Z << 0.0 << 1.0;
        QTest::newRow("z, positive") << Hold::Z << 0.7 << 1.0;
        QTest::newRow("n-bar, positive") << Hold::Nbar << 0.7 << 0.0;
        QTest::newRow("n-bar, negative: the corrected row") << Hold::Nbar << -1.0 << 0.0;
        QTest::newRow("Legendre, negative") << Hold::NbarLegendre << -0.5 << 2.0 / 3;
        QTest::newRow("Legendre, positive") << Hold::NbarLegendre << 0.7 << 1.0;
    }
    void slopesOfEquation44()
    {
        QFETCH(Hold, hold);
        QFETCH(double, lambda);
        QFETCH(double, slope);
        const SizeSettings settings{2, lambda, paperNbar, 1, 5, hold};
        const Staircase staircase(settings, 100);
        // The law leaves out a term in log L, and the stairs are a layer high.
        COMPARE_NEAR((staircase.optimalDepth(100) - staircase.optimalDepth(50)) *
                         std::numbers::ln2 / 50,
                     slope, 0.03);
        QCOMPARE(settings.growthExponent(), slope);
        QCOMPARE(staircase.leastDepth(), hold == Hold::Z ? 0 : 3);
    }

    void theTrendFollowsTheStairsThroughLambdaZero()
    {
        const auto trendAtTwenty = [](double lambda) {
            const auto points = Staircase({2, lambda}, 30).trend();
            return std::ranges::lower_bound(points, 20, {}, &Staircase::TrendPoint::logObjects)
                ->depth;
        };
        for (const double lambda : {-2.0, -0.2, -1e-9, 0.0, 1e-9, 0.01, 1.5}) {
            COMPARE_NEAR(trendAtTwenty(lambda), Staircase({2, lambda}, 30).optimalDepth(20), 1);
        }
        QCOMPARE(trendAtTwenty(-1e-9), trendAtTwenty(1e-9));

        // Deep in the tree its slope is that of eq. 37 and of eq. 40.
        const double y = -std::numbers::ln2;
        COMPARE_NEAR(approximateGainSlope({{2, 0}, -1, 1}, 40) / std::exp(1 + 40 * y),
                     y * (1 / y + 0.5 + y / 12), 1e-9);
        COMPARE_NEAR(approximateGainSlope({{2, 0}, 1, 1}, 40), -40 * y + 1 - y / 2, 1e-9);
    }

    void dilogarithm()
    {
        const double piSquared = std::numbers::pi * std::numbers::pi;
        const double logPhi = std::log(std::numbers::phi);
        COMPARE_NEAR(dilogarithmOfMinusExp(0), -piSquared / 12, 1e-15);
        COMPARE_NEAR(dilogarithmOfMinusExp(logPhi), -piSquared / 10 - logPhi * logPhi, 1e-15);
        COMPARE_NEAR(dilogarithmOfMinusExp(-logPhi), -piSquared / 15 + logPhi * logPhi / 2, 1e-15);
        COMPARE_NEAR(dilogarithmOfMinusExp(-30), -9.35762296883996e-14, 1e-27);
        COMPARE_NEAR(dilogarithmOfMinusExp(-1), -0.338647996403452, 1e-14);
        COMPARE_NEAR(dilogarithmOfMinusExp(7), -26.1440223926806, 1e-12);
    }

    void theSumLiesWithinTheBoundsOfEquationA3()
    {
        for (const double lambda : {-3.0, -0.4, -1e-4, -1e-12, 0.0, 1e-7, 2e-4, 0.4, 3.0}) {
            for (const int depth : {0, 1, 5, 40}) {
                for (const double logZ : {-6.0, 0.4, 5.0}) {
                    const LayeredGas gas{{2, depth}, lambda, logZ};
                    const double exact = -directPotential({2, lambda, 1, 0}, logZ, depth, 1);
                    const GainApproximation found = approximateGain(gas);
                    QVERIFY(found.lowerBound <= exact * (1 + 1e-11) &&
                            exact <= found.upperBound * (1 + 1e-11));
                    COMPARE_NEAR(found.value / exact, 1, std::abs(lambda) < 1e-3 ? 1e-11 : 0.03);
                }
            }
        }
    }

    void lambdaThatHoldsTheEffort()
    {
        // At lambda = 0 the mean layer is L / 2.
        const double information = paperNbar * 2.5 * std::numbers::ln2;
        COMPARE_NEAR(*lambdaForInformation({2, 5}, paperNbar, information), 0, 1e-10);
        const double deeper = *lambdaForInformation({2, 12}, paperNbar, information);
        QVERIFY(deeper < 0);
        COMPARE_NEAR(gasWithTermsPerObject({2, 12}, deeper, paperNbar).informationPerObject(),
                     information, 1e-9);
        // The bottom 3 4/7 layers of six hold 13 1/7 bits at most, and the top ones 4 5/7 at least.
        QVERIFY(!lambdaForInformation({2, 5}, paperNbar, 13.2 * std::numbers::ln2));
        QVERIFY(lambdaForInformation({2, 5}, paperNbar, 13.1 * std::numbers::ln2));
        QVERIFY(!lambdaForInformation({2, 5}, paperNbar, 4.7 * std::numbers::ln2));
        QVERIFY(!lambdaForInformation({2, 2}, paperNbar, 1));
    }

    void assessesARealGraph()
    {
        AnalysisOptions options;
        options.model = ModelKind::Paper;
        options.given = {0.0, std::log(3.0), std::nullopt};
        const QString binary = "r a<r b<r c<a d<a e<b f<b";
        const auto assessment =
            assessSize(*analysed(sketchDataset(binary, "w:r,a x:c y:r,e z:b"), options));
        QVERIFY(!assessment->usesFittedZ);
        QCOMPARE(assessment->settings, (SizeSettings{2, 0, 1.5, 1, 2, Hold::Z}));
        // Four objects gain log 2 each from a layer; layers 2 and 3 cost 8 and 24 times omega
        // log 2.
        QCOMPARE(assessment->omegaRange->high, 4.0 / 8);
        QCOMPARE(assessment->omegaRange->low, 4.0 / 24);
        QCOMPARE(assessment->forecasts.at(1).leaves, 40.0);
        // The cuts use the fitted z = 3: a layer gains log 4.
        QCOMPARE(assessment->cuts.at(1).terms, 3U);
        QCOMPARE(assessment->cuts.at(1).potential(4, 1), (2 - 16) * std::numbers::ln2);
        QCOMPARE(assessment->cuts.at(2).potential(4, 1), (10 - 24) * std::numbers::ln2);
        QCOMPARE(assessment->bestCut(2), 1U);

        const auto crowded = assessSize(*analysed(sketchDataset(binary, "w:r,a,b,c"), options));
        QVERIFY(crowded->usesFittedZ);
        QCOMPARE(crowded->settings.nbar, 2.25);
        QVERIFY(!omegaRangeOfReferenceDepth({2, 2.5, 0.5}, 1000));
    }

    void cutsUseTheZThatGivesTheObservedAnnotations()
    {
        // At lambda = 0 each of 4 objects has 4 layers to fill. 4 annotations mean p = 1/4, so
        // z = 1/3 and a layer gains log(4/3), although the typical term's z is lower.
        AnalysisOptions options;
        options.given = {0.0, std::nullopt, 3.0};
        const auto analysis =
            analysed(sketchDataset("r a<r b<r c<a d<a e<b f<b g<c h<c i<d j<d k<e l<e m<f n<f",
                                   "w:c x:c y:c z:g"),
                     options);
        QVERIFY(analysis->fit() && analysis->fit()->parameters.logZ < -2);
        COMPARE_NEAR(assessSize(*analysis)->cuts.at(3).gain, 4 * std::log(4.0 / 3), 1e-6);
    }

    void cutsOfADagCountSharedLeavesOnce()
    {
        // Cut at depth 1, the leaves are a and b; whole, they are c and d, and a has both.
        const auto cuts =
            cutAtEachDepth(wholeDag(*sketchOntology("r a<r b<r c<a,b,r d<a")), {0, 0, 0});
        QCOMPARE(cuts.size(), 3U);
        QCOMPARE(cuts[1].information, 2 * std::numbers::ln2);
        QCOMPARE(cuts[2].information, 3 * std::numbers::ln2);
        QCOMPARE(cuts[2].gain, 3.5 * std::numbers::ln2);
    }
};

QTEST_GUILESS_MAIN(TestOptimalSize)

} // namespace test_optimal_size

#include "test_optimal_size.moc"
