// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson_player.h"
#include "model/statmech/size/assessment.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

#include <set>

namespace test_lesson_answers {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// The number of the choice whose value is nearest, from 1.
int nearest(double value, const std::vector<double>& choices)
{
    const auto distance = [value](double choice) { return std::abs(choice - value); };
    return static_cast<int>(std::ranges::min_element(choices, {}, distance) - choices.begin()) + 1;
}

int largest(const std::vector<double>& values)
{
    return nearest(std::ranges::max(values), values);
}

/// 1 for a fall, 2 for no change, and 3 for a rise.
int trend(double before, double after)
{
    return nearest(after / before, {0.9, 1, 1.1});
}

/// The slope of the exact counts against rank, between two ranks.
double zipfSlope(const Experiment& gas, std::size_t first, std::size_t last)
{
    std::vector<double> counts;
    for (const ExactGas::Term& term : gas.exact().terms) {
        counts.push_back(term.count);
    }
    std::ranges::sort(counts, std::greater());
    return std::log(counts.at(last - 1) / counts.at(first - 1)) / std::log(1.0 * last / first);
}

int optimalDepth(const Experiment& gas, double logObjects)
{
    const Parameters& parameters = gas.settings().parameters;
    const LayeredGas layers{*equivalentTree(*gas.lattice().dag), parameters.lambda,
                            parameters.logZ};
    return Staircase(*sizeSettingsOf(layers), logObjects).optimalDepth(logObjects);
}

std::pair<double, double> heatPeak(const Experiment& gas, double temperature)
{
    return std::ranges::max(gas.response(0, temperature).heatCapacity, {},
                            &std::pair<double, double>::second);
}

/// The share of terms outside the band, as a mean over sweeps, since each is a new draw.
double shareOutside(Experiment gas, int sweeps = 1)
{
    const Parameters& parameters = gas.settings().parameters;
    double sum = 0;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        gas.finishSweep();
        std::vector<std::uint32_t> counts(gas.lattice().dag->size());
        for (Node term = 0; term < counts.size(); ++term) {
            counts[term] = gas.gas().count(term);
        }
        const CountScatter scatter =
            scatterOf(groupTerms(gas.lattice().shares, counts, gas.lattice().objects(), false, {}),
                      {parameters.lambda, parameters.logZ, 0});
        sum += scatter.termsOutside / scatter.terms;
    }
    return sum / sweeps;
}

/// The choice among "about one in 20 or fewer", "about one in 4" and "more than half".
int howMany(double share)
{
    return share <= 0.05 ? 1 : (share > 0.5 ? 3 : 2);
}

} // namespace

/// Each function finds the right choices of a built-in lesson from the engine. In Fig. 2, node 0 is
/// the root, 1 lies in between, and 11 is a leaf.
class TestLessonAnswers : public QObject
{
    Q_OBJECT

    /// Plays the next question of the lesson, and returns the choice that it calls right.
    int ask()
    {
        LessonPlayer& player = m_document->lessons();
        while (!player.awaitsAnswer()) {
            player.goOn();
        }
        m_before.emplace(m_document->experiment());
        player.reveal();
        ++m_asked;
        return player.step()->answer + 1;
    }
    /// Checks the answer to the next question. `right` is evaluated once that has been played.
    void check(const std::function<int()>& right)
    {
        const int stated = ask();
        QVERIFY2(right() == stated, qPrintable(m_document->lessons().step()->questionHtml));
    }
    const Experiment& before() const { return *m_before; }
    const Experiment& after() const { return m_document->experiment(); }
    double p(Node term) const { return after().exactOccupancy(term); }
    double count(Node term) const { return after().exactCount(term); }

    std::unique_ptr<ClassroomDocument> m_document;
    std::optional<Experiment> m_before;
    int m_asked = 0;

private Q_SLOTS:
    void init()
    {
        m_document = std::make_unique<ClassroomDocument>();
        m_document->lessons().choose(QString(QTest::currentTestFunction()).mid(6).toInt() - 1);
        m_asked = 0;
    }
    void cleanup()
    {
        const Lesson& lesson = *m_document->lessons().lesson();
        QCOMPARE(m_asked, std::ranges::count_if(lesson.steps, &LessonStep::asks));
        for (const QJsonValueRef step : lesson.json["steps"].toArray()) {
            QVERIFY(step.toObject().contains("views") && step.toObject().contains("equation"));
        }
    }

    void lesson1()
    {
        check([&] { return nearest(p(5), {0, 0.5, 1}); });
        check([&] { return nearest(count(0), {1.5, 10.5, 21}); });
        QCOMPARE(count(11), 1.5);
    }

    void lesson2()
    {
        check([&] { return nearest(p(3), {0.5, 0.75, 1.5}); });
        check([&] { return nearest(m_document->value(Control::Nbar), {100, 12, 23.0 / 7}); });
    }

    void lesson3()
    {
        check([&] { return trend(p(0), p(11)); });
        QCOMPARE(p(11), 1.0 / 8);
        check([&] { return largest({count(11), count(0)}); });
        QCOMPARE(p(11), 7.0 / 8);
        check([&] { return nearest((p(11) - p(0)) / (7.0 / 8 - 0.5), {1.5, -1, 0}); });
    }

    void lesson4()
    {
        check([&] { return nearest(zipfSlope(after(), 3, 48), {0, -1, -3}); });
        check([&] { return nearest(zipfSlope(after(), 3, 48), {-1, 0}); });
        // The steps are smoothed: the regular tree has one count for each of its 7 layers.
        const auto levels = [](const Experiment& gas) {
            const std::vector<double>& shares = gas.lattice().shares;
            return std::set(shares.begin(), shares.end()).size();
        };
        QCOMPARE(levels(before()), 7U);
        QVERIFY(levels(after()) > levels(before()));
        check([&] { return nearest(zipfSlope(after(), 3, 48), {-1.5, -1, -0.5}); });
    }

    void lesson5()
    {
        const auto expected = [&](Node term) {
            return after().baselineLaw(term).trials * logistic(after().baselineLaw(term).logOdds);
        };
        check([&] {
            const double deviations = (count(4) - expected(4)) / std::sqrt(expected(4));
            return nearest(deviations, {4, -4, 0});
        });
        check([&] {
            // In standard deviations: the shortfall of the clearest leaf, and that of all together.
            const Dag& dag = *after().lattice().dag;
            double leaf = 0;
            double shortfall = 0;
            double variance = 0;
            for (const Node term : dag.subtree(4)) {
                if (dag.subtree(term).size() == 1) {
                    leaf =
                        std::max(leaf, (expected(term) - count(term)) / std::sqrt(expected(term)));
                }
                shortfall += expected(term) - count(term);
                variance += expected(term);
            }
            return largest({leaf, shortfall / std::sqrt(variance)});
        });
        QCOMPARE(after().settings().betaDeltaV.size(), 7U);
    }

    void lesson6()
    {
        check([&] {
            return nearest(optimalDepth(after(), std::log(after().lattice().objects())),
                           {4, 10, 400});
        });
        QCOMPARE(optimalDepth(before(), std::log(100)), 4);
        QCOMPARE(optimalDepth(after(), std::log(10'000)), 10);
        check([&] {
            return nearest(1.0 * optimalDepth(after(), 60) / optimalDepth(before(), 60),
                           {2, 0.5, 0});
        });
    }

    void lesson7()
    {
        check([&] { return nearest(m_document->value(Control::Mu), {-2, 0, 2}); });
        QCOMPARE(p(0), 0.5);
        // Points 100 and 101 of the curve are at mu = 2 and 2.1.
        check([&] {
            const auto& warm = before().response(0, 1).occupancyByMu;
            const auto& cold = after().response(0, 0.2).occupancyByMu;
            return cold[100].second < 0.499 ? 1 : largest({0, cold[101].second, warm[101].second});
        });
        check([&] { return nearest(p(0), {0, 0.5, 1}); });
    }

    void lesson8()
    {
        const auto variance = [](const Experiment& gas) { return gas.exact().terms[0].variance; };
        const auto noise = [&](const Experiment& gas) {
            return std::sqrt(variance(gas)) / gas.exactCount(0);
        };
        check([&] { return nearest(variance(after()), {21.0 / 4, 21.0 / 2, 21}); });
        check([&] { return trend(variance(after()), variance(before())); });
        COMPARE_NEAR(variance(after()), 21 * 0.09, 1e-6);
        check([&] { return nearest(noise(after()) / noise(before()), {2, 0.5, 0.25}); });
    }

    void lesson9()
    {
        check([&] {
            const auto& curve = after().response(0, 0.83).heatCapacity;
            return trend(curve.back().second, curve[curve.size() - 5].second) == 3 ? 3 : 0;
        });
        COMPARE_NEAR(heatPeak(after(), 0.83).first, 0.42 * 2, 0.04);
        check([&] {
            const auto [place, height] = heatPeak(before(), 0.83);
            const auto [newPlace, newHeight] = heatPeak(after(), 1.67);
            return (std::lround(newPlace / place) - 1) + 2 * (std::lround(newHeight / height) - 1);
        });
        check(
            [&] { return trend(after().exact().energyVariance, before().exact().energyVariance); });
        QCOMPARE(after().gas().fields().logOdds[0], -0.2);
    }

    void lesson10()
    {
        double all = 0;
        double valid = 0;
        check([&] {
            for (const ExactGas::Term& term : after().exact().terms) {
                all += term.count;
                valid += term.validCount;
            }
            return nearest(1 - valid / all, {0.05, 0.12, 0.4});
        });
        QCOMPARE(valid, 34.5);
        COMPARE_NEAR(all - valid, 22, 0.5);
        check([&] {
            return largest(
                {count(0) - before().exactCount(0), count(11) - before().exactCount(11), 0.01});
        });
        COMPARE_NEAR(count(11), 3.6, 0.05);
        check([&] {
            return nearest(zipfSlope(after(), 96, 384) / zipfSlope(before(), 96, 384), {1, 2, 0});
        });
        COMPARE_NEAR(count(510) - before().exactCount(510), 5, 0.1);
    }

    void lesson11()
    {
        const auto leaf = [&] { return after().exact().terms[11]; };
        check([&] { return trend(leaf().pairsByChance, leaf().pairs); });
        check([&] { return largest({p(0), p(1), p(11)}); });
        check([&] {
            return nearest(p(11), {0, 0.5, 10}) == 2 && leaf().pairs / leaf().count < 0.05 ? 2 : 0;
        });
        QVERIFY(p(0) > p(1) && p(4) > p(1));
    }

    void lesson12()
    {
        QCOMPARE(builtInLessonPaths().size(), 12);
        m_document->loadRealCounts();
        const auto& [paper, randomField] = *m_document->realCounts();
        QCOMPARE(paper.terms, 4180.0);
        COMPARE_NEAR(randomField.parameters.sigma, 2.7, 0.05);
        check([&] { return howMany(shareOutside(after(), 10)); });
        check([&, &real = paper] { return howMany(real.termsOutside / real.terms); });
        check([&] {
            const auto outsideWith = [&](Control control, double value) {
                ClassroomDocument other;
                other.restore(m_document->setup());
                other.apply({{Control::Sigma, 0}, {control, value}});
                return shareOutside(other.experiment());
            };
            return largest({outsideWith(Control::Objects, 10'000), outsideWith(Control::Lambda, 1),
                            shareOutside(after())});
        });
        check([&, &real = randomField] { return howMany(real.termsOutside / real.terms); });
    }
};

QTEST_GUILESS_MAIN(TestLessonAnswers)

} // namespace test_lesson_answers

#include "test_lesson_answers.moc"
