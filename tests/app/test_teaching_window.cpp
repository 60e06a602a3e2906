// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson_player.h"
#include "tests/support/window_test.h"
#include "views/classroom/animation.h"
#include "views/classroom/formula_view.h"
#include "views/classroom/worksheet.h"
#include "views/plot/export_dialog.h"

#include <QtWidgets>

namespace test_teaching_window {

using namespace termfield;
using namespace termfield::testing;

/// Tests the Optimal size and Classroom workspaces as a user would.
class TestTeachingWindow : public WindowTest
{
    Q_OBJECT

    void press(const char* name) { click(find<QAbstractButton>(name)); }
    void type(const char* name, const QString& text) { enter(find<QDoubleSpinBox>(name), text); }
    const Experiment& experiment() { return m_window->classroomDocument().experiment(); }

    /// The height of the staircase's own curve at log |O| = 30.
    double topOfStairs()
    {
        const auto& curves = figure("staircase").curves;
        return std::ranges::max(curves, {}, [](const Curve& curve) { return curve.style.width; })
            .points.back()
            .y();
    }
    bool hasKey(const char* plot, const QString& text)
    {
        return std::ranges::any_of(figure(plot).key, [&](const KeyEntry& entry) {
            return entry.labelHtml.contains(text);
        });
    }
    void finish(JobRunner& jobs) { QTRY_VERIFY_WITH_TIMEOUT(!jobs.isBusy(), 120'000); }

private Q_SLOTS:
    void init() override
    {
        WindowTest::init();
        QTest::keyClick(m_window.get(), Qt::Key_3, Qt::ControlModifier);
    }

    // The depths at log |O| = 30 are those of an independent implementation.
    void curvesFollowASliderWhileItIsDragged()
    {
        QCOMPARE(topOfStairs(), 38.0);
        auto* lambda = find<QSlider>("lambda");
        dragSliderTo(lambda, 0.25);
        QVERIFY(lambda->isSliderDown());
        COMPARE_NEAR(m_window->sizeDocument().settings().lambda, -1, 0.04);
        QCOMPARE(topOfStairs(), 21.0);
        QVERIFY(hasKey("staircase", "~ 0.5"));
        QVERIFY(figure("occupancy").tiles.front().box.height() >
                figure("occupancy").tiles.back().box.height());
        dragSliderTo(lambda, 0.625);
        QCOMPARE(topOfStairs(), 42.0);
        releaseSlider(lambda);

        auto* omega = find<QSlider>("omega");
        dragSliderTo(omega, 1);
        releaseSlider(omega);
        QCOMPARE(m_window->sizeDocument().settings().omega, 1000.0);
        QCOMPARE(topOfStairs(), 32.0);
    }

    void valuesCanBeTypedAndCurvesPinned()
    {
        type("omegaValue", "1");
        type("lambdaValue", "-0.2");
        type("objectsValue", "4.852e8");
        QCOMPARE(topOfStairs(), 33.0);
        VERIFY_CONTAINS(find<QLabel>("sizeSummary")->text(), "optimal depth is 21");
        QCOMPARE(figure("potential").marks.back().at, QPointF(21, 0));
        QCOMPARE(figure("occupancy").tiles.size(), 22U);
        press("pin");
        type("lambdaValue", "-1");
        QCOMPARE(figure("staircase").curves.front().points.back().y(), 33.0);
        QCOMPARE(topOfStairs(), 21.0);
    }

    void anImpossibleNbarIsPreventedAndExplained()
    {
        auto* nbar = find<QSlider>("nbar");
        dragSliderTo(nbar, 1);
        releaseSlider(nbar);
        QCOMPARE(m_window->sizeDocument().settings().nbar, 5.99);
        QCOMPARE(find<QDoubleSpinBox>("nbarValue")->value(), 5.99);
        VERIFY_CONTAINS(find<QLabel>("sizeNotice")->text(), "must be below 6");
    }

    void theFlatLineIsExplainedAndOffersAWayOut()
    {
        type("lambdaValue", "-1");
        type("nbarValue", "3.5714");
        press("holdNbar");
        QCOMPARE(topOfStairs(), 3.0);
        VERIFY_CONTAINS(find<QLabel>("sizeNotice")->text(), "eq. 34");
        QCoreApplication::processEvents();
        press("offerLegendre");
        QCOMPARE(topOfStairs(), 21.0);
        QVERIFY(find<QRadioButton>("holdLegendre")->isChecked());
    }

    void oneClickSetsUpEachOfThePapersFigures()
    {
        press("figure4b");
        // c = 1 is the second curve, and passes through lambda = 0 at the reference depth.
        COMPARE_NEAR(figure("fixedInformation").curves.at(1).points.at(4).y(), 0, 1e-9);
        QVERIFY(qIsNaN(figure("fixedInformation").curves.at(1).points.at(1).y()));
        press("figureA5a");
        VERIFY_CONTAINS(figure("approximationError").title, "n̄ held");
        press("figureA5b");
        VERIFY_CONTAINS(figure("approximationError").title, "z held");
        QVERIFY(hasKey("approximationBounds", "A.3"));
        press("figure4a");
        QCOMPARE(topOfStairs(), 38.0);
        QCOMPARE(figure("staircase").curves.size(), 8U);

        clickTab(*m_window, "Map");
        QTRY_VERIFY(figure("map").emptyMessage.isEmpty());
        const QPoint corner =
            find<Plot>("map")->state().viewport.toScene(QPointF(29.9, -1)).toPoint();
        VERIFY_CONTAINS(find<Plot>("map")->toolTipAt(corner), "Optimal depth 21");
        QTest::keyClick(m_window.get(), Qt::Key_E, Qt::ControlModifier);
        click(shown<QDialogButtonBox>(*shown<ExportDialog>(*m_window))
                  ->button(QDialogButtonBox::Save));
        answerFileDialog(*m_window, m_scratch.path("map.svg"));
        QTRY_VERIFY(m_scratch.read("map.svg").contains("Optimal depth over"));
    }

    void myDataIsMarkedAndAssessed()
    {
        QVERIFY(!find<QPushButton>("useMyData")->isEnabled());
        session().openExample();
        finish(session().jobs());
        clickTab(*m_window, "Optimal size");
        press("useMyData");
        finish(m_window->sizeDocument().jobs());
        const SizeSettings& settings = m_window->sizeDocument().settings();
        QCOMPARE(settings.nbar, 87317.0 / 19761);
        QCOMPARE(std::pow(settings.branching, settings.referenceDepth), 2800.0);
        QCOMPARE(figure("ownStaircase").marks.back().at,
                 QPointF(std::log(19761), settings.referenceDepth));
        QCOMPARE(figure("depthCuts").curves.front().points.back().y(),
                 assessSize(*session().analysis())->cuts.back().potential(19761, 1));
        VERIFY_CONTAINS(find<QTextBrowser>("assessment")->toPlainText(),
                        "is the optimum for ω from");
        VERIFY_CONTAINS(find<QTextBrowser>("assessment")->toPlainText(), "28,000 leaves");
    }

    void theGasPlaysPausesStepsAndReseeds()
    {
        clickTab(*m_window, "Classroom");
        QCOMPARE(figure("lattice").tiles.size(), 21U * 12);
        QTRY_VERIFY(experiment().sweeps() >= 1);
        press("play");
        const std::size_t sweeps = experiment().sweeps();
        QTest::qWait(150);
        QCOMPARE(experiment().sweeps(), sweeps);
        press("step");
        QTRY_COMPARE(experiment().sweeps(), sweeps + 1);
        QVERIFY(!figure("lattice").marks.empty());
        press("reseed");
        QCOMPARE(experiment().seed(), 2U);
        QVERIFY(figure("lattice").marks.empty());
    }

    void aClickFlipsACellAndHoveringShowsThePath()
    {
        clickTab(*m_window, "Classroom");
        press("play");
        press("reseed");
        Plot* lattice = find<Plot>("lattice");
        // The first object is of class t5. At the root, a particle costs -log z.
        QTest::mouseMove(lattice->viewport(), positionOf(*lattice, 0));
        QTRY_COMPARE(figure("tree").title, "The path of object 1");
        QCOMPARE(std::ranges::count_if(figure("tree").links,
                                       [](const Curve& link) { return link.style.width > 2; }),
                 2);
        QTest::mouseClick(lattice->viewport(), Qt::LeftButton, {}, positionOf(*lattice, 0));
        VERIFY_CONTAINS(find<QLabel>("readout")->text(),
                        "βH changed by +0.50.  βH = 0.50, H = 1.00");
        QCOMPARE(figure("lattice").marks.size(), 1U);

        QTest::mouseClick(lattice->viewport(), Qt::LeftButton, {}, positionOf(*lattice, 2));
        VERIFY_CONTAINS(find<QLabel>("readout")->text(), "forbidden");
        type("hValue", "3");
        QTest::mouseClick(lattice->viewport(), Qt::LeftButton, {}, positionOf(*lattice, 2));
        VERIFY_CONTAINS(find<QLabel>("readout")->text(), "+3.50");
    }

    void theTieIsVisibleAndCanBeCut()
    {
        clickTab(*m_window, "Classroom");
        auto* lambda = find<QSlider>("lambda");
        dragSliderTo(lambda, 0);
        releaseSlider(lambda);
        QCOMPARE(find<QDoubleSpinBox>("temperatureValue")->value(), 0.5);
        VERIFY_CONTAINS(find<QLabel>("tie")->text(), "|λ| = 2.00");
        press("free_field");
        type("temperatureValue", "2");
        QCOMPARE(find<QDoubleSpinBox>("lambdaValue")->value(), -0.5);
        QVERIFY(!lambda->isEnabled() && find<QSlider>("mu")->isEnabled());
    }

    void aLessonSetsTheControlsAndAsksForAPrediction()
    {
        clickTab(*m_window, "Classroom");
        choose(find<QComboBox>("lessons"), "5.");
        QCoreApplication::processEvents();
        QCOMPARE(experiment().lattice().objects(), 2000U);
        QVERIFY(shown<FormulaView>(*m_window)->sizeHint().width() > 60);
        press("choice1");
        VERIFY_CONTAINS(find<QLabel>("explanation")->text(), "Not quite");
        press("step");
        QTRY_VERIFY(experiment().sweeps() > 0);
        const auto shapeOfTermFive = [this] {
            return figure("counts")
                .markStyles[std::ranges::find(figure("counts").marks, 4U, &Mark::item)->style]
                .shape;
        };
        QCOMPARE(shapeOfTermFive(), Shape::TriangleDown);

        auto* field = find<QSlider>("field");
        dragSliderTo(field, 0.3);
        releaseSlider(field);
        press("step");
        QTRY_VERIFY(experiment().sweeps() > 0);
        QCOMPARE(shapeOfTermFive(), Shape::TriangleUp);
    }

    void theSampleIsAnalysedBesideItsTruth()
    {
        clickTab(*m_window, "Classroom");
        choose(find<QComboBox>("lessons"), "5.");
        press("next");
        QCoreApplication::processEvents();
        press("choice2");
        VERIFY_CONTAINS(find<QLabel>("explanation")->text(), "Right");
        press("step");
        QTRY_VERIFY(experiment().sweeps() > 0);
        press("analyseSample");
        finishWork(*m_window);
        const Analysis& analysis = *session().analysis();
        QCOMPARE(analysis.term(analysis.subtrees.findings.at(0).node).name, "t5");
        openPanel(*m_window, "model");
        VERIFY_CONTAINS(find<QLabel>("fitLine")->text(), "true 0.20");
        openPanel(*m_window, "fit");
        VERIFY_CONTAINS(find<QTextBrowser>("fitReport")->toPlainText(),
                        "βΔv of the subtree of t5\n+1.50\nFitted: +");
    }

    void presentationEnlargesWithoutLosingTheClicks()
    {
        clickTab(*m_window, "Classroom");
        choose(find<QComboBox>("lessons"), "5.");
        const int textHeight = find<QLabel>("lessonText")->fontMetrics().height();
        QTest::keyClick(m_window.get(), Qt::Key_F5);
        QTest::qWait(50);
        QVERIFY(find<QLabel>("lessonText")->fontMetrics().height() > 1.2 * textHeight);
        QCOMPARE(m_window->size(), QSize(1280, 800));
        Plot* tree = find<Plot>("tree");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, positionOf(*tree, 2));
        QCOMPARE(m_window->classroomDocument().chosenTerm(), 2U);
    }

    void aLessonIsTaughtFromAProjector()
    {
        clickTab(*m_window, "Classroom");
        m_window->resize(1280, 720);
        choose(find<QComboBox>("lessons"), "7.");
        QTest::keyClick(m_window.get(), Qt::Key_F5);
        QTRY_VERIFY(find<Plot>("fermi")->height() > 450 && find<Plot>("fermi")->width() > 700);
        QVERIFY(figure("fermi").curves.empty());
        QCOMPARE(std::ranges::count_if(m_window->findChildren<QSlider*>(), &QWidget::isVisible), 1);

        QTest::keyClick(m_window.get(), Qt::Key_PageDown);
        VERIFY_CONTAINS(find<QLabel>("explanation")->text(), "The answer is");
        QCOMPARE(figure("fermi").curves.size(), 1U);
        VERIFY_CONTAINS(m_window->findChildren<QLabel*>("choiceText").at(2)->text(), "✓");
        type("muValue", "5");
        press("resetAll");
        QCOMPARE(find<QDoubleSpinBox>("muValue")->value(), -3.0);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp}) {
            QTest::keyClick(m_window.get(), key);
        }
        QCOMPARE(m_window->classroomDocument().lessons().stepIndex(), 0U);
        QCOMPARE(m_window->size(), QSize(1280, 720));

        QTest::keyClick(find<QDoubleSpinBox>("muValue"), Qt::Key_B);
        VERIFY_CONTAINS(find<QLabel>("explanation")->text(), "Not quite");
        QVERIFY(find<QLabel>("lessonText")->isVisible());
        QTest::keyClick(m_window.get(), Qt::Key_PageUp);
        QVERIFY(figure("fermi").curves.empty());
        QTest::keyClick(find<Plot>("fermi"), Qt::Key_Escape);
        VERIFY_CONTAINS(find<QLabel>("lessonRemarks")->text(), "Your first answer, B,");
        QVERIFY(find<QLabel>("lessonRemarks")->isVisible());
    }

    void editingALessonKeepsItsAnswers()
    {
        clickTab(*m_window, "Classroom");
        LessonPlayer& player = m_window->classroomDocument().lessons();
        player.start(readLesson(QFINDTESTDATA("../lessons/version-1.json")));
        player.reveal(1);
        find<QPushButton>("writeLesson")->menu()->actions().at(1)->trigger();
        press("closeEditor");
        VERIFY_CONTAINS(player.lesson()->title, "(copy)");
        VERIFY_CONTAINS(player.answersText(), "B. That (right)");
    }

    void aLessonIsWrittenInTheWindow()
    {
        clickTab(*m_window, "Classroom");
        const auto write = [this](const char* name, const QString& text) {
            find<QPlainTextEdit>(name)->setPlainText(text);
        };
        find<QPushButton>("writeLesson")->menu()->actions().front()->trigger();
        write("stepText", "First $\\sqr x$");
        VERIFY_CONTAINS(find<QLabel>("editorStatus")->text(), "\\sqr is not known");
        QVERIFY(find<QPushButton>("saveLesson")->isEnabled());
        write("stepChoices", "Typed before its question");
        ClassroomDocument reopened;
        reopened.restoreLessonState(m_window->classroomDocument().lessonState());
        QCOMPARE(reopened.lessons().step()->textHtml, "First $\\sqr x$");
        QCOMPARE(reopened.lessons().step()->choicesHtml, {"Typed before its question"});
        write("stepChoices", {});
        // Going on would leave the lesson, and what was typed.
        QTest::keyClick(m_window.get(), Qt::Key_PageDown);
        QVERIFY(!find<QPushButton>("next")->isEnabled() &&
                !find<QComboBox>("lessons")->isEnabled());
        write("stepText", "First $\\sqrt x$");
        QCOMPARE(find<QLabel>("lessonText")->text(), "First √<i>x</i>");

        type("lambdaValue", "-1");
        choose(find<QComboBox>("firstView"), "Zipf");
        press("addStep");
        enter(find<QLineEdit>("stepQuestion"), "Which?");
        write("stepChoices", "This\nThat");
        write("stepExplanation", "Because.");
        press("theory");
        type("lambdaValue", "1");
        press("useAsOutcome");
        VERIFY_CONTAINS(find<QPushButton>("stepSliders")->text(), "λ");
        QVERIFY(m_window->project().hasUnsavedWork());
        press("saveLesson");
        answerFileDialog(*m_window, m_scratch.path("mine.json"));
        QTRY_VERIFY(QFile::exists(m_scratch.path("mine.json")));

        const Lesson lesson = readLesson(m_scratch.path("mine.json"));
        const LessonStep& step = lesson.steps.at(1);
        QVERIFY(step.hidesTheory && step.views.front() == "zipf" && step.choicesHtml.size() == 2);
        QCOMPARE(std::ranges::count(step.before, ControlChange{Control::Lambda, -1}), 1);
        QCOMPARE(std::ranges::count(step.after, ControlChange{Control::Lambda, 1}), 1);
        QVERIFY(step.controls == std::vector{Control::Lambda});

        QVERIFY(!m_window->project().hasUnsavedWork());
        write("stepExplanation", "Half a $formula");
        QVERIFY(m_window->project().hasUnsavedWork());
        write("stepExplanation", "Because.");
        QVERIFY(!m_window->project().hasUnsavedWork());
    }

    void aWorksheetDoesNotShowAnEarlierOutcome()
    {
        const auto lastImage = [](double outcome, WorksheetKind kind) {
            const QJsonArray views{"occupancy"};
            const QJsonObject asked{{"text", "t"},
                                    {"views", views},
                                    {"question", "q"},
                                    {"choices", QJsonArray{"a", "b"}},
                                    {"answer", 1},
                                    {"explanation", "e"},
                                    {"then", QJsonObject{{"log_z", outcome}}}};
            const QByteArray pdf = worksheetPdf(
                {lessonOf(
                    {{"format", "termfield-lesson"},
                     {"version", 2},
                     {"title", "t"},
                     {"steps", QJsonArray{asked, QJsonObject{{"text", "t"}, {"views", views}}}}})},
                kind, {});
            const qsizetype last = pdf.lastIndexOf("/Subtype /Image");
            return pdf.mid(last, pdf.indexOf("endstream", last) - last);
        };
        QVERIFY(lastImage(-2, WorksheetKind::Questions) == lastImage(2, WorksheetKind::Questions));
        QVERIFY(lastImage(-2, WorksheetKind::AnswerKey) != lastImage(2, WorksheetKind::AnswerKey));
    }

    void anAnimationShowsTheGasMoving()
    {
        QByteArray gif = animationGif(m_window->classroomDocument(), {"lattice"}, 2);
        QBuffer buffer(&gif);
        QImageReader reader(&buffer, "gif");
        QCOMPARE(reader.imageCount(), 2);
        const QImage first = reader.read();
        QCOMPARE(first.size(), QSize(1280, 640));
        QCOMPARE(reader.nextImageDelay(), 330);
        QCOMPARE(first.pixelColor(0, 0), QColor(Qt::white));
        QVERIFY(reader.read() != first);
    }

    void aTeachersOwnLessonOpens()
    {
        clickTab(*m_window, "Classroom");
        choose(find<QComboBox>("lessons"), "Open");
        answerFileDialog(*m_window, m_scratch.write("bad.json", "{\n,"));
        VERIFY_CONTAINS(messageOf(*m_window), "bad.json, line 2");
        choose(find<QComboBox>("lessons"), "Open");
        answerFileDialog(*m_window, QFINDTESTDATA("../lessons/version-1.json"));
        QCOMPARE(find<QComboBox>("lessons")->currentText(), "Every key of version 1");
        QVERIFY(hasKey("entropy", "Upper bound"));
    }
};

QTEST_MAIN(TestTeachingWindow)

} // namespace test_teaching_window

#include "test_teaching_window.moc"
