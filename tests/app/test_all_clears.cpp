// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/planted_files.h"
#include "tests/support/program.h"

namespace test_all_clears {

using namespace termfield::testing;

/// No command may say that all is well where it has not looked.
class TestAllClears : public QObject
{
    Q_OBJECT

    ProgramResult gate(const QByteArray& before, const QByteArray& after,
                       const QStringList& more = {}) const
    {
        return runProgram(QStringList{"compare", "--fail-on-new", "--format", "json", "--before",
                                      m_ontology, m_scratch.write("before.gaf", before), "--after",
                                      m_scratch.write("after.gaf", after)} +
                          more);
    }
    /// The planted annotations, with so many more genes on each leaf of branch 3.
    static QByteArray withMoreUse(int genes)
    {
        QByteArray text = plantedAnnotations();
        for (int term = 301; term <= 312; ++term) {
            for (int gene = 0; gene < genes; ++gene) {
                text += gafRow(QString("g%1").arg(gene), QString("T:%1").arg(term), "IDA", "Lab");
            }
        }
        return text;
    }

    Scratch m_scratch;
    const QString m_ontology = m_scratch.write("o.obo", plantedOntology());

private Q_SLOTS:
    void aGateThatCouldNotTestFails()
    {
        const ProgramResult result =
            gate(plantedAnnotations(), plantedAnnotations(), {"--after-only-evidence", "TAS"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "could not be tested");
        VERIFY_CONTAINS(result.json()["untested"][0].toString(), "No fit");
        QCOMPARE(gate(plantedAnnotations(), plantedAnnotations()).status, 0);
    }

    void aFindingThatCreptOverTheThresholdDoesNotTripTheGate()
    {
        // One more gene on each leaf at a time, until the branch becomes a finding.
        QJsonValue step;
        for (int genes = 1; genes < 30 && step["status"] != "appeared"; ++genes) {
            const ProgramResult result = gate(withMoreUse(genes - 1), withMoreUse(genes));
            QCOMPARE(result.status, 0);
            step = result.json()["comparisons"][0]["findings"][0];
        }
        QCOMPARE(step["id"], "T:300");
        QCOMPARE(step["status"], "appeared");
        QCOMPARE(step["is_new"], false);
        QCOMPARE(step["remark"], "only crept over the threshold");

        const ProgramResult leap = gate(withMoreUse(0), withMoreUse(50));
        QCOMPARE(leap.status, 3);
        QCOMPARE(leap.json()["new_findings"], 1);
    }

    void warningsStandBeforeTheResultsOfEveryExport()
    {
        const QStringList files{
            m_ontology,
            m_scratch.write("a.gaf", plantedAnnotations() + gafRow("x", "T:9999", "IDA", "Lab"))};
        const QStringList out{"--out", m_scratch.path("out")};
        runProgram(QStringList{"analyze", "--tables", "md,tex", "--figures", "svg"} + files + out);
        runProgram(QStringList{"report", "--output", m_scratch.path("out/report.md")} + files);
        runProgram(QStringList{"report"} + files + out);
        for (const char* name :
             {"findings.md", "findings.tex", "report.md", "report.html", "volcano.svg"}) {
            const QString text = m_scratch.read(QString("out/") + name);
            const qsizetype warning = text.indexOf("1 row is not counted");
            QVERIFY2(warning >= 0 &&
                         warning < text.indexOf(QRegularExpression("none of its|<text")),
                     name);
            QVERIFY2(!text.contains(m_scratch.path("")), name);
        }
    }

    void aFindingOfOneTermStatesItsRatio()
    {
        // The other leaves have 2 to 7 genes, so this one has about a hundred times as many.
        QByteArray text = plantedAnnotations();
        for (int gene = 0; gene < 500; ++gene) {
            text += gafRow(QString("g%1").arg(gene), "T:305", "IDA", "Lab");
        }
        const ProgramResult result = runProgram(
            {"analyze", m_ontology, m_scratch.write("leaf.gaf", text), "--sigma", "0.5"});
        const QRegularExpression sentence(R"(this term is typically used (\d+) times more)");
        const int times = sentence.match(QString(result.output)).captured(1).toInt();
        QVERIFY2(times > 50 && times < 250, qPrintable(QString(result.output)));
    }

    void aReportWithoutAFitSaysSo()
    {
        runProgram({"report", m_ontology, m_scratch.write("b.gaf", plantedAnnotations()),
                    "--only-evidence", "TAS", "--output", m_scratch.path("none.md")});
        VERIFY_CONTAINS(m_scratch.read("none.md"), "No fit");
        QVERIFY(!m_scratch.read("none.md").contains("no findings"));
    }

    void aDenseSimulatedSampleKeepsItsAncestors()
    {
        const QString folder = m_scratch.path("dense");
        // At this z every object has all 4 terms on the path to its leaf.
        runProgram(
            {"simulate", "--depth", "3", "--objects", "30", "--log-z", "40", "--out", folder});
        const auto annotations = [&](const QString& file, const QStringList& more = {}) {
            return runProgram(
                       QStringList{"analyze", folder + "/ontology.obo", file, "--format", "json"} +
                       more)
                .json()["analyses"][0]["annotations"];
        };
        QCOMPARE(annotations(folder + "/annotations.tsv"), 120);
        const QString copy = m_scratch.write("copy.tsv", m_scratch.read("dense/annotations.tsv"));
        QCOMPARE(annotations(copy), 30);
        QCOMPARE(annotations(copy, {"--keep-redundant"}), 120);
        QCOMPARE(annotations(copy, {"--classes", folder + "/classes.tsv"}), 120);
    }

    void aDayThatDoesNotExistIsRefused()
    {
        const QString annotations = m_scratch.write("c.gaf", plantedAnnotations());
        VERIFY_CONTAINS(runProgram({"compare", "--before", m_ontology, annotations,
                                    "--before-since", "2024-02-30"})
                            .errors,
                        "termfield: --before-since: Give a day");
        for (const auto& [day, status] : {std::pair("2024-02-30", 2),
                                          {"2023-02-29", 2},
                                          {"2024-04-31", 2},
                                          {"2024-02-29", 0}}) {
            QCOMPARE(runProgram({"analyze", m_ontology, annotations, "--since", day}).status,
                     status);
        }
    }
};

QTEST_GUILESS_MAIN(TestAllClears)

} // namespace test_all_clears

#include "test_all_clears.moc"
