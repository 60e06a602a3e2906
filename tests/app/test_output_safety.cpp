// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/planted_files.h"
#include "tests/support/program.h"

#include <QDir>

namespace test_output_safety {

using namespace termfield::testing;

/// What the commands may and may not do to the files around them.
class TestOutputSafety : public QObject
{
    Q_OBJECT

    ProgramResult analyze(const QStringList& more = {}) const
    {
        return runProgram(QStringList{"analyze", "--out", m_out->path("")} + m_files + more);
    }
    /// Removes the manifest, and the tables that version 0.1 did not have.
    bool makeFolderOfVersion01() const
    {
        QDir folder(m_out->path(""));
        for (const QString& name :
             folder.entryList({"suspect.*", "specific.*", "*-by_set.*", "*-by_taxon.*"})) {
            folder.remove(name);
        }
        return folder.remove(".termfield-files.json");
    }
    QString listing() const { return QDir(m_out->path("")).entryList(QDir::Files).join(' '); }

    Scratch m_scratch;
    const QStringList m_files = writePlantedFiles(m_scratch);
    std::unique_ptr<Scratch> m_out;

private Q_SLOTS:
    void init() { m_out = std::make_unique<Scratch>(); }

    void refusesToReplaceAnInput()
    {
        const QByteArray annotations = "a\tT:101\nb\tT:102\n";
        const ProgramResult result =
            runProgram({"analyze", m_files[0], m_out->write("terms.tsv", annotations), "--out",
                        m_out->path("")});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "terms.tsv: this is an input");
        QCOMPARE(m_out->read("terms.tsv"), annotations);
        QCOMPARE(QDir(m_out->path("")).entryList(QDir::Files | QDir::Hidden), {"terms.tsv"});
    }

    void refusesToReplaceItsOwnResultIfThatIsTheInput()
    {
        const QStringList simulate{"simulate", "--objects", "50", "--out", m_out->path("")};
        QCOMPARE(runProgram(simulate).status, 0);
        QVERIFY(QFile::link(m_out->path("ontology.obo"), m_scratch.path("link.obo")));
        const ProgramResult again =
            runProgram(simulate + QStringList{"--ontology", m_scratch.path("link.obo")});
        QCOMPARE(again.status, 1);
        VERIFY_CONTAINS(again.errors, "ontology.obo: this is an input");
    }

    void aReportDoesNotReplaceAnInput()
    {
        const QString list = m_out->write("mask.md", "T:101\n");
        const ProgramResult result =
            runProgram(QStringList{"report", "--mask-list", list, "--output", list} + m_files);
        QCOMPARE(result.status, 1);
        QCOMPARE(m_out->read("mask.md"), "T:101\n");
    }

    void refusesToReplaceWhatItDidNotWrite()
    {
        m_out->write("summary.json", "{\"mine\": 1}");
        QCOMPARE(analyze().status, 1);
        QCOMPARE(listing(), "summary.json");

        QVERIFY(QFile::remove(m_out->path("summary.json")));
        QCOMPARE(analyze().status, 0);
        const QByteArray edited = m_out->read("findings.tsv") + "my remark\n";
        m_out->write("findings.tsv", edited);
        VERIFY_CONTAINS(analyze().errors, "findings.tsv: a result would replace it");
        QCOMPARE(m_out->read("findings.tsv"), edited);
    }

    void aRerunRemovesOnlyItsOwnStaleResults_data()
    {
        QTest::addColumn<bool>("hasManifest");
        QTest::newRow("with a manifest") << true;
        QTest::newRow("as version 0.1 left it") << false;
    }
    void aRerunRemovesOnlyItsOwnStaleResults()
    {
        QFETCH(bool, hasManifest);
        m_out->write("my-terms.tsv", "id\tname\nT:1\troot\n");
        m_out->write("my-zipf.svg", "<svg/>");
        QCOMPARE(runProgram(QStringList{"report", "--out", m_out->path("")} + m_files).status, 0);
        QCOMPARE(analyze({"--tables", "tsv,csv,md,tex", "--figures", "svg,png,pdf", "--dpi", "40",
                          "--candidates", "--origin", "T:200"})
                     .status,
                 0);
        QVERIFY(hasManifest || makeFolderOfVersion01());

        const ProgramResult rerun = analyze();
        VERIFY_CONTAINS(rerun.errors, hasManifest ? "Removed these results" : ".termfield-earlier");
        QCOMPARE(listing(), "findings.tsv my-terms.tsv my-zipf.svg report.html subtrees.tsv "
                            "summary.json terms.tsv");
    }

    void nothingIsLostFromAFolderWithoutAManifest()
    {
        QCOMPARE(analyze({"--candidates"}).status, 0);
        QVERIFY(makeFolderOfVersion01());
        const QByteArray findings = m_out->read("findings.tsv") + "my remark\n";
        const QByteArray unused = m_out->read("unused.tsv") + "my remark\n";
        m_out->write("findings.tsv", findings);
        m_out->write("reviewed-findings.tsv", findings);
        m_out->write("unused.tsv", unused);

        QCOMPARE(analyze().status, 0);
        QCOMPARE(listing(),
                 "findings.tsv reviewed-findings.tsv subtrees.tsv summary.json terms.tsv");
        QCOMPARE(m_out->read(".termfield-earlier/findings.tsv"), findings);
        QCOMPARE(m_out->read(".termfield-earlier/unused.tsv"), unused);
    }

    void aReportThatIsNamedInsideTheFolderStays()
    {
        const QStringList report = QStringList{"report", "--out", m_out->path("")} + m_files;
        for (const QStringList& more :
             {QStringList(), {"--output", m_out->path("report.html")}, QStringList()}) {
            QCOMPARE(runProgram(report + more).status, 0);
            QCOMPARE(listing(), "report.html summary.json");
        }
    }

    void aStaleResultStaysIfItWasEditedOrIsAnInput()
    {
        QCOMPARE(analyze({"--candidates", "--origin", "T:200"}).status, 0);
        m_out->write("unused.tsv", m_out->read("unused.tsv") + "my remark\n");
        QCOMPARE(analyze({"--only-objects", m_out->path("T_200-objects.tsv")}).status, 0);
        QCOMPARE(listing(),
                 "findings.tsv subtrees.tsv summary.json T_200-objects.tsv terms.tsv unused.tsv");
    }

    void aManifestCannotRemoveFilesElsewhere()
    {
        m_out->write("precious", "");
        QVERIFY(QDir().mkpath(m_out->path("inner")));
        // The checksum is that of an empty file.
        m_out->write("inner/.termfield-files.json",
                     R"({"files": [{"name": "../precious", "command": "analyze", "sha256":
                     "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}]})");
        QCOMPARE(runProgram(QStringList{"analyze", "--out", m_out->path("inner")} + m_files).status,
                 0);
        QCOMPARE(listing(), "precious");
    }

    void resultsInsideTheCorpusAreNotReadAsText()
    {
        m_out->write("text.txt", "The big dog ran home. The large dog ran home.\n");
        const QStringList arguments{"thesauri",
                                    "--thesaurus",
                                    "solr:" + m_scratch.write("s.txt", "big, large\n"),
                                    "--corpus",
                                    m_out->path(""),
                                    "--out",
                                    m_out->path("results"),
                                    "--fittest-corpus",
                                    "50",
                                    "--tables",
                                    "md",
                                    "--format",
                                    "json"};
        for (int run = 0; run < 2; ++run) {
            const QJsonValue corpus = runProgram(arguments).json()["corpora"][0];
            QCOMPARE(corpus["files"], 1);
            QCOMPARE(corpus["tokens"], 10);
        }
    }

    void aTableWithoutTitlesIsWholeInMarkdown()
    {
        runProgram({"simulate", "--depth", "1", "--objects", "5", "--tables", "md", "--out",
                    m_out->path("")});
        VERIFY_CONTAINS(m_out->read("truth.md"), "| SIM:0000003 | 0.5");
    }

    void terminalEscapesReachNoMessageAndNoFile()
    {
        const QByteArray escape = "\x1B[2J\xC2\x9B"
                                  "31m\x07";
        const QString ontology = m_scratch.write(
            "o" + escape + ".obo",
            plantedOntology().replace("name: ", "name: " + escape).replace("planted/", escape));
        const QString annotations = m_scratch.write(
            "a" + escape + ".gaf", plantedAnnotations().replace("Lab", "Lab" + escape) +
                                       gafRow("g" + escape, "T:" + escape, "IDA", "Lab"));
        const QStringList common{"--exclude-source", "x" + escape, "--out", m_out->path("")};
        QByteArray all;
        for (const QStringList& arguments :
             {QStringList{"analyze", ontology, annotations, "--origin", "T:200", "--obsolete",
                          "T:200", "--tables", "tsv,csv,md,tex", "--figures", "svg"} +
                  common,
              QStringList{"report", ontology, annotations, "--format", "json"} + common,
              QStringList{"report", ontology, annotations, "--output", m_out->path("r.md")} +
                  common,
              QStringList{"simulate", "--ontology", ontology, "--objects", "5", "--out",
                          m_out->path("")},
              QStringList{"thesauri", "--thesaurus",
                          "pairs:" + m_scratch.write("p.tsv", "big" + escape + "\tlarge\n"),
                          "--corpus", m_scratch.write("t.txt", "A large dog."), "--fittest-corpus",
                          "5", "--out", m_out->path("")},
              QStringList{"inspect", "missing" + escape}, QStringList{"inspect", "--" + escape}}) {
            const ProgramResult result = runProgram(arguments);
            QCOMPARE(result.status == 0, arguments[0] != "inspect");
            all += result.output + result.errors.toUtf8();
            for (const QString& name : QDir(m_out->path("")).entryList(QDir::Files)) {
                all += m_out->read(name);
            }
        }
        for (const char* control : {"\x1B", "\xC2\x9B", "\x07"}) {
            QVERIFY2(!all.contains(control),
                     all.mid(all.indexOf(control) - 80, 160).toPercentEncoding(" "));
        }
    }
};

QTEST_GUILESS_MAIN(TestOutputSafety)

} // namespace test_output_safety

#include "test_output_safety.moc"
