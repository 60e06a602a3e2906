// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/classroom_document.h"
#include "model/session/classroom/lesson.h"
#include "model/statmech/size/size_study.h"
#include "tests/support/fixtures.h"

namespace test_classroom {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Runs a built-in lesson up to and including a step's prediction.
void runLesson(ClassroomDocument& document, int lesson, std::size_t steps)
{
    document.startOver();
    const Lesson content = readLesson(builtInLessonPaths().at(lesson - 1));
    for (const LessonStep& step : std::span(content.steps).first(steps)) {
        document.apply(step.before);
        document.apply(step.after);
    }
}

} // namespace

class TestClassroom : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void temperatureIsTiedToLambda()
    {
        ClassroomDocument document;
        document.set(Control::Lambda, -0.25);
        QCOMPARE(document.value(Control::Temperature), 4.0);
        document.set(Control::Temperature, infinity);
        QCOMPARE(document.value(Control::Lambda), 0.0);
        QCOMPARE(document.value(Control::Temperature), infinity);
        document.set(Control::Temperature, 2);
        QCOMPARE(document.value(Control::Lambda), -0.5);
    }

    void whicheverOfZAndNbarWasSetIsHeld()
    {
        ClassroomDocument document;
        document.set(Control::Nbar, 2);
        document.set(Control::Lambda, -1);
        QCOMPARE(document.value(Control::Nbar), 2.0);
        document.set(Control::LogZ, 0.3);
        document.set(Control::Lambda, 1);
        QCOMPARE(document.value(Control::LogZ), 0.3);
        document.set(Control::Nbar, 50);
        QVERIFY(document.value(Control::Nbar) < 23.0 / 7);
    }

    void aFreeFieldFollowsEquation6()
    {
        ClassroomDocument document;
        const double before = document.experiment().exactOccupancy(5);
        document.set(Control::FreeField, 1);
        QCOMPARE(document.experiment().exactOccupancy(5), before);

        document.apply(
            {{Control::Term, 6}, {Control::Field, 3}, {Control::Mu, 1}, {Control::H, 7}});
        document.set(Control::Temperature, 4);
        QCOMPARE(document.value(Control::Field), 3.0);
        QCOMPARE(document.value(Control::Mu), 1.0);
        QCOMPARE(document.experiment().exactOccupancy(5), 1 / (1 + std::exp((3.0 - 1) / 4)));
        QCOMPARE(document.experiment().gas().fields().invalidLogOdds, -(7.0 - 1) / 4);
    }

    void aTreeTooLargeToWatchIsMadeShallower()
    {
        ClassroomDocument document;
        document.apply({{Control::Graph, 1}, {Control::Branching, 5}, {Control::Depth, 12}});
        QCOMPARE(document.value(Control::Depth), 5.0);
        QCOMPARE(document.experiment().lattice().dag->size(), 3906U);
        QCOMPARE(document.excerpt().terms.size(), Excerpt::maxTerms);
    }

    void everyBuiltInLessonPredictsAndShowsAnEquation()
    {
        QCOMPARE(builtInLessonPaths().size(), 6);
        for (const QString& path : builtInLessonPaths()) {
            const Lesson lesson = readLesson(path);
            QVERIFY(!lesson.steps.front().before.empty());
            QVERIFY(!lesson.steps.back().choicesHtml.isEmpty());
            QVERIFY(std::ranges::none_of(lesson.steps,
                                         [](const auto& step) { return step.equation.empty(); }));
        }
    }

    void theLessonsAnswersAreTrue()
    {
        ClassroomDocument document;
        const auto gas = [&]() -> const Experiment& { return document.experiment(); };
        runLesson(document, 1, 3);
        QCOMPARE(gas().exactCount(0), 10.5);
        QCOMPARE(gas().exactCount(11), 1.5);
        runLesson(document, 2, 1);
        COMPARE_NEAR(gas().exactOccupancy(3), 0.75, 1e-7);
        runLesson(document, 3, 1);
        QCOMPARE(gas().exactOccupancy(11), 1.0 / 8);
        runLesson(document, 3, 2);
        QVERIFY(gas().exactOccupancy(11) > gas().exactOccupancy(0) &&
                gas().exactCount(11) < gas().exactCount(0));
        runLesson(document, 4, 1);
        // Node 63 starts the layer of 64 terms, whose counts add up to the root's.
        double layer = 0;
        for (Node node = 63; node < 127; ++node) {
            layer += gas().exactCount(node);
        }
        QCOMPARE(layer, gas().exactCount(0));
        runLesson(document, 5, 2);
        QCOMPARE(gas().settings().betaDeltaV.size(), 7U);
        runLesson(document, 6, 1);
        const Staircase staircase({2, 0, document.value(Control::Nbar)}, 12);
        QCOMPARE(staircase.optimalDepth(std::log(100)), 4);
        QCOMPARE(staircase.optimalDepth(std::log(document.value(Control::Objects))), 10);
    }

    // This file stands for every lesson that a teacher wrote for version 1. Never edit it.
    void readsALessonOfVersion1()
    {
        const Lesson lesson = readLesson(QFINDTESTDATA("../lessons/version-1.json"));
        const LessonStep& step = lesson.steps.at(0);
        VERIFY_CONTAINS(
            step.textHtml,
            "A &lt;b&gt;tag&lt;/b&gt; stays text, beside <i>p</i><sub><i>t</i></sub><sup>2</sup>.");
        QCOMPARE(step.equation.size(), 2U);
        QCOMPARE(step.equation[0].parts.at(3).kind, Formula::Kind::Fraction);
        QCOMPARE(step.plot, "entropy");
        QCOMPARE(step.answer, 1);

        ClassroomDocument document;
        document.startOver(step.before);
        QCOMPARE(document.experiment().lattice().dag->size(), 13U);
        QCOMPARE(document.value(Control::Nbar), 1.5);
        QCOMPARE(document.experiment().settings().betaDeltaV.size(), 4U);
        QCOMPARE(document.value(Control::H), 6.0);
        document.apply(step.after);
        QCOMPARE(document.value(Control::H), infinity);
        document.apply(lesson.steps.at(1).before);
        QCOMPARE(document.value(Control::LogZ), 0.5);
    }

    void aBadLessonIsExplained_data()
    {
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QString>("message");
        // Single quotes stand for double ones. The second step is on line 4.
        const auto row = [](const char* title, const QByteArray& step, const char* message) {
            QTest::newRow(title) << "{'text': 'a {', 'set': {'lambda': 1}},\n" + step
                                 << QString(message);
        };
        row("not JSON", "{'text' 'b'}", "line 4: a lesson must be JSON");
        row("no text", "{}", "line 4: in step 2, “text” must be given");
        row("misspelt control", "{'text': 'b',\n'set': {'lamda': 1}}",
            "line 5: in step 2, “lamda” is not known");
        row("out of range", "{'text': 'b', 'set': {'lambda': 99}}",
            "line 4: in step 2, “lambda” must be a number from -10 to 10");
        row("unknown command", "{'text': 'b', 'equation': '\\\\sqrt x'}",
            "\\sqrt is not known before “ x”");
        for (const QByteArray name : {"frac", "beta", "bar", "nu", "tau", "rho", "theta", "times",
                                      "text", "to", "right", "rangle", "lambda", "upsilon", ","}) {
            const QByteArray message = "l.json, line 5: “\\" + name + "” has only one backslash";
            row("equation with " + name, "{'text': 'b',\n'equation': 'x\\" + name + " y'}",
                message);
            row("formula with " + name, "{\n'text': 'So $\\" + name + "$.'}", message);
        }
        row("command in prose", "{'text': 'The rate \\nu is low.'}", "“\\nu” has only one");
        row("command in a choice", "{'text': 'b', 'choices': ['\\theta']}", "“\\theta” has only");
        row("open group", "{'text': 'b', 'equation': 'x^{2'}", "a } is missing");
        row("endless nesting", "{'text': 'b', 'equation': '" + QByteArray(5000, '{') + "'}",
            "nested too deeply");
        row("open formula", "{'text': 'costs $5'}", "a $ is not closed");
        row("wrong answer",
            "{'text': 'b', 'question': 'q', 'choices': ['x', 'y'], 'answer': 3, 'explanation': "
            "'e'}",
            "from 1 to 2");
    }
    void aBadLessonIsExplained()
    {
        QFETCH(QByteArray, steps);
        QFETCH(QString, message);
        QByteArray json =
            "{'format': 'termfield-lesson', 'version': 1,\n'title': 't', 'steps': [\n" + steps +
            "]}";
        VERIFY_CONTAINS(
            failureOf([&] { readLesson(m_scratch.write("l.json", json.replace('\'', '"'))); }),
            message);
    }

    void properEscapesStayInALesson()
    {
        QByteArray json =
            "{'format': 'termfield-lesson', 'version': 1, 'title': 't', 'steps': [{"
            "'text': 'One.\\n\\nu is next. \\ne.g.\\tthis\\r\\nor \\u03bd, \\'a\\/b\\'',"
            "'equation': 'a = 1 \\\\\\\\\\nu = \\\\beta\\nx'}]}";
        const Lesson lesson = readLesson(m_scratch.write("l.json", json.replace('\'', '"')));
        QCOMPARE(lesson.steps.at(0).textHtml,
                 "One.<br><br>u is next. \ne.g.\tthis\r\nor ν, &quot;a/b&quot;");
        QCOMPARE(lesson.steps.at(0).equation.size(), 2U);
    }

    void aNewerLessonIsRefused()
    {
        const QString path = m_scratch.write(
            "l.json", "{\"format\": \"termfield-lesson\", \"version\": 2, \"new\": 1}");
        VERIFY_CONTAINS(failureOf([&] { readLesson(path); }), "needs a newer Termfield");
    }
};

QTEST_GUILESS_MAIN(TestClassroom)

} // namespace test_classroom

#include "test_classroom.moc"
