// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

#include <QDir>

#include <numbers>

namespace test_model_commands {

using namespace termfield::testing;

/// The commands that need no data: optimal-size, simulate and worksheet.
class TestModelCommands : public QObject
{
    Q_OBJECT

    ProgramResult simulate(const QString& folder, const QString& options)
    {
        return runProgram(
            QStringList{"simulate", "--format=json", "--out", m_scratch.path(folder)} +
            options.split(' '));
    }
    QJsonValue analyse(const QString& folder, const QStringList& options)
    {
        const QString path = m_scratch.path(folder);
        return runProgram(QStringList{"analyze", path + "/ontology.obo", path + "/annotations.tsv",
                                      "--format=json"} +
                          options)
            .json();
    }

    Scratch m_scratch;

private Q_SLOTS:
    void optimalSizeByHand()
    {
        // With p = 1/2 on every layer, layer L pays from |O| = L 2^L on.
        const QJsonValue result =
            runProgram({"optimal-size", "--nbar", "3", "--objects", "100,5", "--format", "json",
                        "--out", m_scratch.path("size"), "--figures", "svg"})
                .json();
        QCOMPARE(result["points"][0]["depth"], 4);
        QCOMPARE(result["points"][0]["nbar"].toDouble(), 2.5);
        QCOMPARE(result["points"][0]["information"].toDouble(), 5 * std::numbers::ln2);
        QCOMPARE(result["points"][1]["depth"], 1);
        QCOMPARE(result["transitions"].toArray().size(), 4);
        QCOMPARE(result["transitions"][3]["log_objects"].toDouble(), std::log(64));
        QCOMPARE(QDir(m_scratch.path("size")).entryList({"*.svg"}).size(), 9);
        VERIFY_CONTAINS(m_scratch.read("size/staircase.svg"), ">Optimal depth</text>");
        QVERIFY(m_scratch.read("size/transitions.tsv").startsWith("log_objects\tfrom\tto\n"));
    }

    void analyzeRecoversWhatSimulateDrew()
    {
        // The gas is dilute, so that fields on p_t are also fields on q_t, which the uniform prior
        // fits.
        const QJsonValue drawn =
            simulate(
                "known",
                "--branching 3 --depth 6 --objects 150000 --lambda 0.3 --log-z=-4.5 --sigma 0.8 "
                "--plant SIM:0000020=2 --seed 5")
                .json();
        QCOMPARE(drawn["terms"], 1093);
        QCOMPARE(QJsonDocument::fromJson(m_scratch.read("known/truth.json")).object(),
                 drawn["truth"].toObject());
        QCOMPARE(drawn["truth"]["planted"][0]["terms"], 40);

        for (const QStringList& options :
             {QStringList{"--classes", m_scratch.path("known/classes.tsv")},
              QStringList{"--objects=150000"}}) {
            const QJsonValue result = analyse("known", options);
            const QJsonValue analysis = result["analyses"][0];
            QCOMPARE(result["warnings"].toArray().size(), 0);
            QCOMPARE(analysis["annotations"], drawn["annotations"]);
            QCOMPARE(analysis["objects"], 150000);
            COMPARE_NEAR(analysis["fit"]["lambda"].toDouble(), 0.3, 0.08);
            COMPARE_NEAR(analysis["fit"]["log_z"].toDouble(), -4.5, 0.5);
            COMPARE_NEAR(analysis["fit"]["sigma"].toDouble(), 0.8, 0.15);
            QCOMPARE(analysis["findings"][0]["id"], "SIM:0000020");
            COMPARE_NEAR(analysis["findings"][0]["beta_delta_v"].toDouble(), 2, 0.5);
        }
    }

    void theSeedAloneDecidesTheData()
    {
        const QString options = "--graph galton-watson --depth 5 --objects 300 --coupling 0.5 "
                                "--mis-annotation 5 --sweeps 5 ";
        QCOMPARE(simulate("a", options + "--seed 7 --threads 1 --figures png --dpi 40").status, 0);
        simulate("b", options + "--seed 7 --threads 4");
        simulate("c", options + "--seed 8");
        for (const QString file :
             {"/ontology.obo", "/annotations.tsv", "/classes.tsv", "/truth.tsv"}) {
            QCOMPARE(m_scratch.read("a" + file), m_scratch.read("b" + file));
            QVERIFY(m_scratch.read("a" + file) != m_scratch.read("c" + file));
        }
        QCOMPARE(QDir(m_scratch.path("a")).entryList({"*.png"}).size(), 7);
    }

    void simulatesOnAGivenOntology()
    {
        const QString ontology = m_scratch.write(
            "o.obo", "[Term]\nid: Z:1\nname: a\\! \\{b=c\\} \"d\n[Term]\nid: Z:2\nis_a: Z:1\n"
                     "[Term]\nid: Z:3\nrelationship: part_of Z:1\n");
        QCOMPARE(simulate("own", "--objects 50 --nbar 1 --ontology " + ontology).json()["edges"],
                 2);
        const QJsonValue analysis = analyse("own", {"--term", "Z:1"})["analyses"][0];
        QCOMPARE(analysis["edges"], 2);
        QCOMPARE(analysis["term_details"]["Z:1"]["name"], "a! {b=c} \"d");
    }

    void writesAWorksheetAndItsKey()
    {
        const QString lesson = m_scratch.path("lesson.pdf");
        QVERIFY(QFile::copy(TERMFIELD_TESTS "/lessons/version-1.json", lesson));
        QCOMPARE(runProgram({"worksheet", "6", lesson, "--output", m_scratch.path("w.pdf")}).status,
                 0);
        QCOMPARE(
            runProgram({"worksheet", "6", "--answers", "--output", m_scratch.path("k.pdf")}).status,
            0);
        // Lesson 6 has two figures and two equations, and the other four and one. A key has no
        // equations.
        QCOMPARE(m_scratch.read("w.pdf").count("/Subtype /Image"), 9);
        QCOMPARE(m_scratch.read("k.pdf").count("/Subtype /Image"), 2);
        VERIFY_CONTAINS(runProgram({"worksheet", lesson, "--output", lesson}).errors,
                        "is an input");
    }

    void wrongUsage_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const QString simulate = "simulate --out " + m_scratch.path("unused") + ' ';
        QTest::newRow("impossible n-bar")
            << "optimal-size --nbar 6 --objects 10" << "must be below 6";
        QTest::newRow("no objects") << "optimal-size" << "--log-objects";
        QTest::newRow("no branching") << "optimal-size --branching 1 --objects 10" << "--branching";
        QTest::newRow("no folder") << "simulate" << "--out";
        QTest::newRow("too many terms") << simulate + "--depth 40" << "the limit is";
        QTest::newRow("a coupling that fills the lattice")
            << simulate + "--depth 12 --coupling 10 --mis-annotation 8" << "would draw about";
        QTest::newRow("no such lesson") << "worksheet 99 --output w.pdf" << "numbers 1 to 12";
        QTest::newRow("no PDF") << "worksheet 1 --output w.doc" << "must end in .pdf";
        QTest::newRow("half a child") << simulate + "--branching 2.5" << "whole --branching";
        QTest::newRow("n-bar beyond the path")
            << simulate + "--depth 2 --nbar 3" << "must be below that";
        QTest::newRow("unknown plant") << simulate + "--plant t5=1" << "SIM:0000001";
    }
    void wrongUsage()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const ProgramResult result = runProgram(arguments.split(' '));
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.errors, message);
    }
};

QTEST_GUILESS_MAIN(TestModelCommands)

} // namespace test_model_commands

#include "test_model_commands.moc"
