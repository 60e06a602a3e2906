// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/count_tails.h"
#include "model/statmech/likelihood_table.h"
#include "model/statmech/numerics.h"
#include "tests/support/fixtures.h"

namespace test_count_law {

using namespace termfield;

// The long numbers here come from mpmath, by direct integration and summation at 30 digits.
class TestCountLaw : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void likelihood_data()
    {
        QTest::addColumn<double>("count");
        QTest::addColumn<CountLaw>("law");
        QTest::addColumn<double>("value");
        QTest::addColumn<double>("meanEpsilon");
        QTest::newRow("unused leaf")
            << 0.0 << CountLaw{19761, -11, 2.7} << -0.5513708835025 << -0.61553230488;
        QTest::newRow("unused, wide field")
            << 0.0 << CountLaw{19761, -3, 3.7} << -3.603651462778 << -2.219265195;
        QTest::newRow("unused, very wide")
            << 0.0 << CountLaw{5000, -8, 8} << -0.8061869939174 << -0.87450265376;
        QTest::newRow("used once")
            << 1.0 << CountLaw{19761, -11, 2.7} << -11.9213091939 << 0.19830674135;
        QTest::newRow("huge count")
            << 5606.0 << CountLaw{19761, -5, 2.7} << -11791.83546044 << 1.5087320366;
        QTest::newRow("few trials")
            << 3.0 << CountLaw{20, 0, 0.5} << -11.46255266347 << -1.6234237217;
        QTest::newRow("every trial")
            << 20.0 << CountLaw{20, 1, 2} << -1.967970238055 << 1.4077826675;
        QTest::newRow("narrow field")
            << 40.0 << CountLaw{1000, -6, 0.01} << -242.4054110969 << 0.37517982558;
    }
    void likelihood()
    {
        QFETCH(double, count);
        QFETCH(CountLaw, law);
        QFETCH(double, value);
        QFETCH(double, meanEpsilon);
        const CountLikelihood at = countLikelihood(count, law);
        COMPARE_NEAR(at.value, value, 1e-8);
        COMPARE_NEAR(at.meanEpsilon, meanEpsilon, 1e-8);

        constexpr double h = 1e-3;
        const auto moved = [&](int odds, int sigma) {
            return countLikelihood(count,
                                   {law.trials, law.logOdds + odds * h, law.sigma + sigma * h})
                .value;
        };
        const auto slack = [](double size) { return 1e-4 * (1 + std::abs(size)); };
        COMPARE_NEAR(at.byOdds, (moved(1, 0) - moved(-1, 0)) / (2 * h), slack(at.byOdds));
        COMPARE_NEAR(at.bySigma, (moved(0, 1) - moved(0, -1)) / (2 * h), slack(at.bySigma));
        COMPARE_NEAR(at.byOddsOdds, (moved(1, 0) + moved(-1, 0) - 2 * at.value) / (h * h),
                     slack(at.byOddsOdds));
        COMPARE_NEAR(at.bySigmaSigma, (moved(0, 1) + moved(0, -1) - 2 * at.value) / (h * h),
                     slack(at.bySigmaSigma));
        COMPARE_NEAR(at.byOddsSigma,
                     (moved(1, 1) - moved(1, -1) - moved(-1, 1) + moved(-1, -1)) / (4 * h * h),
                     slack(at.byOddsSigma));

        LikelihoodTable table(count, law.trials, law.sigma);
        for (const double offset : {0.0, 0.137, -9.41, 3.3}) {
            const auto exact =
                countLikelihood(count, {law.trials, law.logOdds + offset, law.sigma});
            COMPARE_NEAR(table.at(law.logOdds + offset).value, exact.value, 1e-6);
            COMPARE_NEAR(table.at(law.logOdds + offset).slope, exact.byOdds, 1e-5);
        }
    }

    void tails_data()
    {
        QTest::addColumn<double>("count");
        QTest::addColumn<CountLaw>("law");
        QTest::addColumn<double>("lower");
        QTest::addColumn<double>("upper");
        QTest::newRow("low") << 1.0 << CountLaw{30, -2, 1.5} << -1.21663817807 << -0.170204364879;
        QTest::newRow("middle") << 4.0 << CountLaw{30, -2, 1.5} << -0.566033240587
                                << -0.685157681382;
        QTest::newRow("high") << 25.0 << CountLaw{30, -2, 1.5} << -0.00907931060727
                              << -4.34298951554;
        QTest::newRow("narrow, low")
            << 1.0 << CountLaw{30, -2, 0.05} << -2.18062141224 << -0.0227193645788;
        QTest::newRow("narrow, middle")
            << 4.0 << CountLaw{30, -2, 0.05} << -0.334686140594 << -0.717974035747;
        QTest::newRow("narrow, high") << 25.0 << CountLaw{30, -2, 0.05} << 0.0 << -41.3479110622;
        QTest::newRow("far below the least double")
            << 5606.0 << CountLaw{19761, -3.75, 0} << 0.0 << -9701.30528824;
        QTest::newRow("four fair coins")
            << 1.0 << CountLaw{4, 0, 0} << std::log(5.0 / 16) << std::log(15.0 / 16);
    }
    void tails()
    {
        QFETCH(double, count);
        QFETCH(CountLaw, law);
        QFETCH(double, lower);
        QFETCH(double, upper);
        COMPARE_NEAR(logTails(count, law).lower, lower, 1e-7);
        COMPARE_NEAR(logTails(count, law).upper, upper, 1e-7);
    }

    void tailsAreSumsOfMassesForEveryCount()
    {
        for (const double sigma : {0.0, 1e-4, 0.099, 0.1, 1.0, 6.0}) {
            const CountLaw law{60, -1, sigma};
            double sum = 0;
            for (int count = 0; count <= 60; ++count) {
                sum += std::exp(logChoose(60, count) + countLikelihood(count, law).value);
                COMPARE_NEAR(logTails(count, law).lower, std::log(sum), 1e-7);
            }
            COMPARE_NEAR(sum, 1, 1e-8);
        }
    }

    void pValuesAndQuantilesOfFairCoins()
    {
        COMPARE_NEAR(log10TwoSidedP(0, {4, 0, 0}), std::log10(2.0 / 16), 1e-12);
        QCOMPARE(log10TwoSidedP(2, {4, 0, 0}), 0.0);
        // Ten coins: P(F <= 1) = 11/1024, P(F <= 2) = 56/1024.
        QCOMPARE(countQuantile(0.025, {10, 0, 0}), 2.0);
        QCOMPARE(countQuantile(0.975, {10, 0, 0}), 8.0);
    }

    void specialTailsSurviveUnderflow()
    {
        COMPARE_NEAR(logNormalTail(29), -424.78741990973, 1e-9);
        COMPARE_NEAR(logNormalTail(31), -484.85396362718, 1e-9);
        COMPARE_NEAR(logNormalTail(200), -20006.217280898, 1e-8);
        COMPARE_NEAR(log10ChiSquaredTail(3.841458820694124), std::log10(0.05), 1e-10);
        COMPARE_NEAR(log10CorrelationP(0.5, 12), -1.00941869071, 1e-9);
        COMPARE_NEAR(log10CorrelationP(-0.8, 5000), -1110.6506692, 1e-6);
    }
};

QTEST_GUILESS_MAIN(TestCountLaw)

} // namespace test_count_law

#include "test_count_law.moc"
