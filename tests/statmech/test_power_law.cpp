// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/power_law_bootstrap.h"
#include "tests/support/fixtures.h"

namespace test_power_law {

using namespace termfield;
using namespace termfield::testing;

namespace {

Histogram sample()
{
    return {{1, 40}, {2, 17}, {3, 9},  {4, 8},  {5, 3}, {7, 4},
            {9, 2},  {12, 2}, {20, 1}, {33, 1}, {80, 1}};
}

} // namespace

// The long numbers come from SciPy and mpmath, with the gap taken at every whole number.
class TestPowerLaw : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void survivalIsARatioOfHurwitzZetas()
    {
        COMPARE_NEAR((PowerLaw{2.5, 3}).survival(10), 0.137991753078, 1e-10);
        COMPARE_NEAR((PowerLaw{1.1, 1}).survival(1000), 0.4735365279002, 1e-10);
        // 5000^-120 underflows.
        COMPARE_NEAR((PowerLaw{120, 5000}).survival(5100), 0.0947280541575, 1e-10);
        COMPARE_NEAR((PowerLaw{2, 1}).logMass(1),
                     std::log(6 / (std::numbers::pi * std::numbers::pi)), 1e-10);
    }

    void choosesXminAndAlpha()
    {
        const auto law = fitPowerLaw(sample());
        QCOMPARE(law->xmin, 3.0);
        QCOMPARE(law->tailCount, 31.0);
        COMPARE_NEAR(law->alpha, 2.252772544499289, 1e-6);
        COMPARE_NEAR(law->ks, 0.048144027225574426, 1e-6);
    }

    void alphaIsExactAtSmallXmin()
    {
        // The continuous shortcut, 1 + n / sum of log(x / (xmin - 1/2)), is far off here.
        const Histogram bins{{1, 16}, {2, 3}, {3, 1}};
        COMPARE_NEAR(fitPowerLaw(bins, 1)->alpha, 3.0351, 1e-4);
    }

    void needsTwoDistinctValues()
    {
        QVERIFY(!fitPowerLaw(Histogram{{4, 100}}));
        QVERIFY(!fitPowerLaw(Histogram()));
        QVERIFY(!fitPowerLaw(sample(), 50));
        QCOMPARE(fitPowerLaw(sample(), 6)->xmin, 6.0);
    }

    void comparesWithRivals()
    {
        const PowerLaw law = *fitPowerLaw(sample());
        const RivalComparison exponential = compareWithExponential(sample(), law);
        COMPARE_NEAR(exponential.logLikelihoodRatio, 10.548325960670823, 1e-6);
        COMPARE_NEAR(exponential.statistic, 1.723278308492902, 1e-6);
        COMPARE_NEAR(exponential.p, 0.08483820846097379, 1e-6);
        const RivalComparison lognormal = compareWithLognormal(sample(), law);
        COMPARE_NEAR(lognormal.logLikelihoodRatio, -0.013301504669011699, 1e-5);
        COMPARE_NEAR(lognormal.p, 0.9238068443218381, 1e-3);
    }

    void replicatesFollowTheLaw()
    {
        // With alpha = 2 and xmin = 2, P(x) = x^-2 / (pi^2 / 6 - 1) for the 80% in the tail.
        const Histogram bins{{1, 200'000}, {2, 800'000}};
        RandomEngine random = randomStream(1, 0);
        const Histogram drawn = drawReplicate(bins, {2, 2}, random);
        QCOMPARE(totalCount(drawn), 1e6);
        const double norm = 800'000 / (std::numbers::pi * std::numbers::pi / 6 - 1);
        const std::vector<std::pair<double, double>> expected{
            {drawn[0].count, 200'000},
            {drawn[1].count, norm / 4},
            {drawn[9].count, norm / 100},
            {totalCount(binsFrom(drawn, 5000)), norm / 4999.5}};
        for (const auto& [count, mean] : expected) {
            COMPARE_NEAR(count, mean, 4 * std::sqrt(mean));
        }
    }

    void bootstrapSeldomRejectsTrueLaws()
    {
        int rejected = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            RandomEngine random = randomStream(99, seed);
            const Histogram bins = drawReplicate({{1, 500}}, {2.2, 1}, random);
            rejected += *bootstrapPValue(bins, *fitPowerLaw(bins), {100, seed}) < 0.1;
        }
        QVERIFY(rejected <= 8);
    }

    void bootstrapRejectsAGeometricLaw()
    {
        Histogram bins;
        for (int value = 1; value < 30; ++value) {
            bins.push_back({1.0 * value, std::ceil(2000 * std::pow(0.75, value))});
        }
        const PowerLaw law = *fitPowerLaw(bins, 2);
        QCOMPARE(*bootstrapPValue(bins, law, {200, 1, 0, true}), 0.0);
        QVERIFY(compareWithExponential(bins, law).statistic < -3);
    }

    void bootstrapDependsOnTheSeedAndNotOnThreads()
    {
        const PowerLaw law = *fitPowerLaw(sample());
        const double p = *bootstrapPValue(sample(), law, {3000, 7, 1});
        QCOMPARE(*bootstrapPValue(sample(), law, {3000, 7, 4}), p);
        QVERIFY(*bootstrapPValue(sample(), law, {3000, 8, 1}) != p);
        QVERIFY(!bootstrapPValue(sample(), law, {0}));
    }
};

QTEST_GUILESS_MAIN(TestPowerLaw)

} // namespace test_power_law

#include "test_power_law.moc"
