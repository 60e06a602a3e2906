// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/classroom/staging.h"
#include "model/session/classroom/lesson_player.h"
#include "model/session/classroom/lesson_writer.h"
#include "model/session/classroom/prose.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

namespace test_classroom {

using namespace termfield;
using namespace termfield::testing;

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

    void aSnapshotLeadsBackToTheSameGas_data()
    {
        using enum Control;
        QTest::addColumn<ControlChanges>("changes");
        QTest::newRow("tied") << ControlChanges{{Graph, 2},    {Depth, 7},        {Seed, 5},
                                                {Objects, 80}, {Lambda, -1},      {Nbar, 2},
                                                {Sigma, 1},    {WholeSubtree, 1}, {Field, 2}};
        QTest::newRow("free") << ControlChanges{{FreeField, 1}, {Temperature, 0.25}, {Mu, 3},
                                                {Term, 4},      {Field, -1},         {H, 6},
                                                {Coupling, 2}};
    }
    void aSnapshotLeadsBackToTheSameGas()
    {
        QFETCH(ControlChanges, changes);
        ClassroomDocument original;
        original.apply(changes);
        const QJsonObject step{{"text", "t"}, {"set", changesJson(original.snapshot())}};
        ClassroomDocument other;
        other.apply({{Control::Graph, 1}, {Control::Field, 3}, {Control::H, 1}});
        other.apply(lessonOf({{"format", "termfield-lesson"},
                              {"version", 1},
                              {"title", "t"},
                              {"steps", QJsonArray{step}}})
                        .steps[0]
                        .before);
        for (const ControlSpec& spec : controlSpecs()) {
            QCOMPARE(other.value(spec.control), original.value(spec.control));
        }
        QCOMPARE(other.experiment().exact().energy, original.experiment().exact().energy);
    }

    void aStepHidesHoldsAndKeepsAGhost()
    {
        ClassroomDocument document;
        LessonPlayer& player = document.lessons();
        const auto growth = [&] { return document.figure("growth", {}); };
        player.choose(5);
        QVERIFY(growth().curves.empty());
        QCOMPARE(growth().key.back().labelHtml, hiddenNotice());
        player.reveal(0);
        const QList<QPointF> stairs = growth().curves.front().points;
        const QRectF view = growth().homeView();
        player.goOn();
        QVERIFY(growth().key.back().labelHtml != "Before");
        player.reveal();
        QCOMPARE(growth().homeView(), view);
        QCOMPARE(growth().curves.front().points, stairs);
        QCOMPARE(growth().key.back().labelHtml, "Before");
        QVERIFY(!document.setup().heldNbar);
    }

    void theLessonAndTheAnswersAreKept()
    {
        ClassroomDocument document;
        QVERIFY(document.lessonState().isEmpty());
        LessonPlayer& player = document.lessons();
        player.choose(1);
        player.reveal(0);
        player.resetAll();
        player.reveal(1);
        player.setNote("Odds, not chances.");
        player.start(readLesson(QFINDTESTDATA("../lessons/version-1.json")));
        player.reveal(1);
        player.goOn();

        ClassroomDocument later;
        later.restoreLessonState(document.lessonState());
        QCOMPARE(later.lessons().lesson()->title, "Every key of version 1");
        QCOMPARE(later.lessons().stepIndex(), 1U);
        QCOMPARE(later.lessons().answersText(),
                 "2. Fugacity\nRight at the first try: 0 of 2\n\n"
                 "Step 1. If z is tripled, what does the occupancy of 1/2 become?\n"
                 "Answer: A. It stays 1/2 (wrong)\nNote: Odds, not chances.\n\n"
                 "Step 2. What does n\u0304 do as z grows without bound?\nNot answered.\n\n\n"
                 "Every key of version 1\nRight at the first try: 1 of 1\n\n"
                 "Step 1. Which?\nAnswer: B. That (right)\n");
        VERIFY_CONTAINS(failureOf([&] {
                            later.restoreLessonState(
                                {{"lessons", QJsonArray{QJsonObject{{"built_in", "x"}}}}});
                        }),
                        "built_in");
        QCOMPARE(later.lessonState(), document.lessonState());
    }

    void anAnswerThatWasShownIsNoFirstTry()
    {
        ClassroomDocument document;
        LessonPlayer& player = document.lessons();
        player.choose(6);
        player.reveal();
        player.goBack();
        QVERIFY(player.lessonIndex() == 6U && player.awaitsAnswer());
        document.restoreLessonState(document.lessonState());
        player.reveal(2);
        player.goOn();
        player.goOn();
        player.reveal(1);
        player.goTo(1);
        player.reveal(1);
        QCOMPARE(player.answersText().count("(right)"), 3);
        QCOMPARE(player.answersText().count("shown first"), 2);
        VERIFY_CONTAINS(player.answersText(), "Right at the first try: 1 of 3");

        player.choose(1);
        player.setEditing(true);
        player.reveal(1);
        QVERIFY(!player.hasAnswersOrNotes(1));
    }

    void aSnapshotRefusesWhatNoLessonCanHold()
    {
        using enum Control;
        for (const auto& [tied, cause] : std::vector<std::pair<ControlChanges, const char*>>{
                 {{{H, 8}}, "“h” would be 16"},
                 {{{H, 7.5}}, "“h” would be 15"},
                 {{{Lambda, 0.05}, {Coupling, 2}}, "“coupling” would be 40"}}) {
            ClassroomDocument document;
            document.apply(tied);
            document.set(FreeField, 1);
            VERIFY_CONTAINS(failureOf([&] { document.snapshot(); }), cause);
        }
    }

    void aDraftKeepsWhateverIsTyped()
    {
        const QJsonObject step{{"text", "As in\neq. 6, $\\dv{x}$ \\\\n"},
                               {"equation", "a \\xrightarrow{b} c"},
                               {"question", ""},
                               {"choices", QJsonArray{"One"}},
                               {"answer", 3},
                               {"explanation", "Half a $formula"},
                               {"hide", QJsonArray{"theory"}}};
        const Lesson draft = draftOf({{"format", "termfield-lesson"},
                                      {"version", 2},
                                      {"title", ""},
                                      {"steps", QJsonArray{step}}});
        const Lesson lesson = readLesson(m_scratch.write("l.json", lessonFileContent(draft)));
        QCOMPARE(lesson.json["steps"].toArray().at(0).toObject(), step);
        QCOMPARE(lesson.steps[0].equation.at(0).text, "a \\xrightarrow{b} c");
        VERIFY_CONTAINS(lesson.steps[0].textHtml, "$\\dv{x}$");
        QCOMPARE(lesson.problems().size(), 6);
        VERIFY_CONTAINS(lesson.problems().at(2),
                        "l.json, line 10: in step 1, LaTeX in “equation” is shown as it was typed, "
                        "because \\xrightarrow is not known.");
    }

    void proseReadsAsItsFormulasMean_data()
    {
        QTest::addColumn<QString>("prose");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* prose, const char* shown, const char* problem = "") {
            QTest::newRow(prose) << QString(prose) << QString(shown) << QString(problem);
        };
        row(R"($\frac{1}{2}mv^2$)", "(1/2)mv^2");
        row(R"(${\frac12}\,N$)", "(1/2) N");
        row(R"($\frac{1}{N!}Z^N$)", "(1/(N!))Z^N");
        row(R"($\frac{1}{Z}e^{-\beta E}$)", "(1/Z)e^(−βE)");
        row(R"($\ln\frac{p}{1-p}$)", "ln (p/(1 − p))");
        row(R"($\frac{a}{b}^2$)", "(a/b)^2");
        row(R"($\frac{a}{b} \cdot c$)", "(a/b) · c");
        row(R"($\sqrt{2}N + 2\sqrt{N}$)", "(√2)N + 2√N");
        row(R"($\frac{\sqrt{2}}{\mathrm{kT}}$)", "(√2)/(kT)");
        row(R"($x = -\frac{1}{10} + f(\frac{a}{b})$)", "x = −1/10 + f(a/b)");
        row(R"($e^{-x^2} e^{-E_i/k_B T}$)", "e^(−x²)e^(−Eᵢ/k_B T)");
        row(R"(\(\lambda\), $$a$$, \[b\], $c \\ d$)", "λ, a, b, c d");
        row(R"(\emph{exact {a} $x^{2}$} to 1\% of \$5 & <b>)", "exact {a} x^2 to 1% of $5 & <b>");
        row("$x^a^b$ $y$", "$x^a^b$ y", "needs braces");
        row("$x^{2$", "$x^{2$", "a } is missing");
        row("$" + QByteArray(30, '{') + "$", "$" + QByteArray(30, '{') + "$", "nested too deeply");
        row("costs $5", "costs $5", "a $ is not closed");
        row(R"(at \lambda)", R"(at \lambda)", R"(\lambda stands outside a formula)");
    }
    void proseReadsAsItsFormulasMean()
    {
        QFETCH(QString, prose);
        QFETCH(QString, shown);
        QFETCH(QString, problem);
        QStringList problems;
        QCOMPARE(proseAsPlainText(proseAsHtml(prose, &problems)), shown);
        QCOMPARE(problems.size(), problem.isEmpty() ? 0 : 1);
        QVERIFY(problems.join(' ').contains(problem));
    }

    // This file stands for every lesson that was written for version 2. Never edit it.
    void readsALessonOfVersion2()
    {
        ClassroomDocument document;
        LessonPlayer& player = document.lessons();
        player.start(readLesson(QFINDTESTDATA("../lessons/version-2.json")));
        const LessonStep& step = *player.step();
        QCOMPARE(step.textHtml, "It is <i>exact</i> at <i>λ</i>.");
        QCOMPARE(step.equation.at(0).parts.at(0).text, "𝛽");
        QVERIFY(step.hidesTheory && step.hidesMeasurements && step.sparesFirstView &&
                step.holdsAxes && step.keepsGhost && step.problems.isEmpty());
        QCOMPARE(document.experiment().settings().plantedOn(4), 1.5);
        QCOMPARE(document.figure("tree", {}).detailsOf(0), "");
        player.goOn();
        QCOMPARE(document.value(Control::Lambda), -1.0);
        player.goOn();
        QCOMPARE(document.value(Control::Lambda), 0.5);
        QCOMPARE(player.step()->problems.size(), 2);
        const Figure compared = document.figure("occupancy", {});
        QCOMPARE(compared.key.back().labelHtml, "Before");
    }

    void aStepCanSpareItsFirstView()
    {
        ClassroomDocument document;
        document.lessons().choose(7);
        document.run(3);
        QVERIFY(!document.figure("lattice", {}).marks.empty());
        QVERIFY(document.figure("variance", {}).marks.empty());
    }

    void noAxisOrKeyTellsAnAnswer()
    {
        ClassroomDocument document;
        LessonPlayer& player = document.lessons();
        player.choose(7);
        const Axis hidden = document.figure("variance", {}).y;
        QVERIFY(hidden.scale == Axis::Scale::Named && hidden.specialTicks.empty());
        player.reveal();
        QVERIFY(document.figure("variance", {}).y.scale == Axis::Scale::Linear);

        player.choose(3);
        player.goTo(2);
        for (const KeyEntry& entry : document.figure("zipf", {}).key) {
            QVERIFY(!entry.labelHtml.contains("Slope"));
        }
    }

    void aHeldAxisHasRoomForTheScatterOfLowCounts()
    {
        ClassroomDocument document;
        document.lessons().choose(4);
        document.lessons().goOn();
        const QRectF view = document.figure("counts", {}).homeView();
        document.lessons().reveal();
        for (int sweep = 0; sweep < 10; ++sweep) {
            document.run(1);
            QCOMPARE(document.figure("counts", {}).homeView(), view);
        }
    }

    void theProvenanceWritesInfinityAsItsSign()
    {
        ClassroomDocument document;
        VERIFY_CONTAINS(document.figure("lattice", {}).provenance, "βh = ∞,");
        document.apply({{Control::H, 2.5}});
        VERIFY_CONTAINS(document.figure("lattice", {}).provenance, "βh = 2.5,");
    }

    void readingAFileAgainLosesNoEditsOrNotes()
    {
        ClassroomDocument document;
        LessonPlayer& player = document.lessons();
        const Lesson first = readLesson(QFINDTESTDATA("../lessons/version-1.json"));
        Lesson second = first;
        second.json["title"] = second.title = "Second";
        player.start(first);
        player.start(second);
        const std::size_t place = *player.lessonIndex();
        QCOMPARE(place, builtInLessonPaths().size());
        QVERIFY(!player.hasOwnWork());

        player.setNote("Mine");
        player.start(first);
        VERIFY_CONTAINS(
            player.answersText(),
            "Second\nRight at the first try: 0 of 1\n\nStep 1. Which?\nNot answered.\nNote: Mine");
        second.isInFile = false;
        player.preview(second, 0, false);
        player.start(first);
        QCOMPARE(player.lessonIndex(), place + 2);
        QCOMPARE(player.titleOf(place + 1), "Second");

        player.reveal(1);
        document.restoreLessonState(document.lessonState());
        player.start(first);
        QCOMPARE(player.lessons().size(), place + 3);
        player.choose(place);
        player.removeLesson();
        QVERIFY(!player.answersText().contains("Mine"));
        player.choose(place + 1);
        QCOMPARE(player.firstChoice(), 1);
    }

    void formulasTakeAPhysicistsLatex()
    {
        QCOMPARE(
            proseAsHtml(R"($\frac{\partial \ln Z}{\partial \beta} \rightarrow \sqrt{\mathrm{N}}$)"),
            "(∂ln&nbsp;<i>Z</i>)/\u2060(∂<i>β</i>)&nbsp;→&nbsp;√N");
        const Formula row =
            parseFormula(R"(\prod_i \left\langle \hat x \right. \binom{n}{k})").at(0);
        QCOMPARE(row.parts.at(0).parts.at(0).text, "∏");
        QCOMPARE(row.parts.at(1).text, "⟨ ");
        QCOMPARE(row.parts.at(2).kind, Formula::Kind::Binomial);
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
        QCOMPARE(step.views, QStringList({"lattice", "entropy"}));
        QCOMPARE(lesson.steps.at(1).views, step.views);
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
        for (const QByteArray name : {"frac", "beta", "bar", "nu", "tau", "rho", "theta", "times",
                                      "text", "to", "right", "rangle", "lambda", "upsilon", ","}) {
            const QByteArray message = "l.json, line 5: “\\" + name + "” has only one backslash";
            row("equation with " + name, "{'text': 'b',\n'equation': 'x\\" + name + " y'}",
                message);
            row("formula with " + name, "{\n'text': 'So $\\" + name + "$.'}", message);
        }
        row("command in prose", "{'text': 'The rate \\nu is low.'}", "“\\nu” has only one");
        row("command in a choice", "{'text': 'b', 'choices': ['\\theta']}", "“\\theta” has only");
        row("three views", "{'text': 'b', 'views': ['tree', 'zipf', 'counts']}",
            "one or two views");
        row("no such slider", "{'text': 'b', 'controls': ['graph']}", "“controls” must be one of");
        row("hidden for ever", "{'text': 'b', 'hide': ['theory']}", "only a step with a question");
        row("no term", "{'text': 'b', 'set': {'planted': {'t5': 1}}}", "term numbers");
        row("term beyond the tree", "{'text': 'b', 'set': {'planted': {'13': 1}}}",
            "line 4: in step 2, “planted” names term 13, but the tree's last term is 12");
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
            "l.json", "{\"format\": \"termfield-lesson\", \"version\": 3, \"new\": 1}");
        VERIFY_CONTAINS(failureOf([&] { readLesson(path); }), "needs a newer Termfield");
    }
};

QTEST_GUILESS_MAIN(TestClassroom)

} // namespace test_classroom

#include "test_classroom.moc"
