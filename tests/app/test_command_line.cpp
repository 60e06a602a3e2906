// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

#include <QDir>
#include <QXmlStreamReader>

namespace test_command_line {

using namespace termfield::testing;

class TestCommandLine : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    const QString m_ontology = m_scratch.write(
        "o.obo",
        "default-namespace: ../a<b>\n[Term]\nid: Z:1\nname: <i>root</i> & \x01more\n"
        "[Term]\nid: Z:2\nname: =cmd()\nis_a: Z:1\n[Term]\nid: Z:3\nname: “β” 団子\nis_a: Z:1\n");
    const QString m_annotations = m_scratch.write("a.tsv", "a\tZ:1\nb\tZ:2\nc\tZ:2\nd\tZ:9\n");

private Q_SLOTS:
    // The expected values are those of an independent implementation of the same model.
    void analysesTheExample()
    {
        const ProgramResult result = runProgram({"analyze", "--example", "--format=json"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, "");
        QCOMPARE(result.json()["rows"]["read"], 348116);
        QCOMPARE(result.json()["analyses"].toArray().size(), 3);
        QCOMPARE(result.json()["analyses"][0]["terms"], 28140);

        const QJsonValue component = result.json()["analyses"][1];
        QCOMPARE(component["namespace"], "cellular_component");
        QCOMPARE(component["edges"], 6837);
        QCOMPARE(component["objects"], 19761);
        QCOMPARE(component["annotations"], 87317);
        QCOMPARE(component["terms_saturated"], 497);
        COMPARE_NEAR(component["pearson"].toDouble(), 0.4321854, 1e-6);
        COMPARE_NEAR(component["lambda_slope"].toDouble(), 0.4587451, 1e-6);
        COMPARE_NEAR(component["fit"]["lambda"].toDouble(), 0.06131, 0.001);
        COMPARE_NEAR(component["fit"]["sigma"].toDouble(), 2.7114, 0.002);
        COMPARE_NEAR(component["fits"]["paper"]["lambda"].toDouble(), 1.05048, 0.001);
        COMPARE_NEAR(component["power_law"]["alpha"].toDouble(), 1.67277, 0.0001);
        QVERIFY(component["power_law"]["bootstrap_p"].isNull());
        QCOMPARE(component["findings"][0]["summary"], "plastid: none of its 137 terms is used");
        QVERIFY(component["findings"][0]["beta_delta_v"].isNull());
        QCOMPARE(component["findings"][1]["name"], "host cell part");

        QCOMPARE(runProgram({"analyze", "--example", "--format", "json", "--threads", "1"}).output,
                 result.output);
    }

    void wholeNumbersAreDecimal()
    {
        for (const auto& [text, value] : {std::pair("010", 10), {"1e6", 1'000'000}}) {
            QCOMPARE(
                runProgram({"analyze", m_ontology, m_annotations, "--format=json", "--seed", text})
                    .json()["options"]["seed"],
                value);
        }
    }

    void aFractionIsNoWholeNumber()
    {
        for (const QStringList& arguments : {QStringList{"analyze", "--example", "--seed"},
                                             {"analyze", "--example", "--threads"},
                                             {"simulate", "--sweeps"},
                                             {"thesauri", "--suggest"}}) {
            const ProgramResult result = runProgram(arguments + QStringList{"1.5"});
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.errors, arguments.back() + ": “1.5” is not a whole number.");
        }
    }

    void anEncodingCanBeGiven()
    {
        // The byte F8 is “ř” in windows-1250, and “ø” in windows-1252.
        const QString ontology =
            m_scratch.write("czech.obo", "data-version: \xF8\n[Term]\nid: Z:1\n");
        const QString thesaurus = m_scratch.write("czech.tsv", "headword\tsynonym\n\xF8x\tbig\n");
        for (const auto& [encoding, letter] :
             {std::pair("windows-1250", "ř"), {"windows-1252", "ø"}}) {
            const QStringList more{"--encoding", encoding, "--format", "json"};
            QCOMPARE(runProgram(QStringList{"inspect", ontology} + more).json()["version"], letter);
            const ProgramResult scored =
                runProgram(QStringList{"thesauri", "--thesaurus", thesaurus, "--corpus",
                                       m_scratch.write("czech.txt", "A \xF8x dog. A big dog."),
                                       "--headword", QString(letter) + 'x'} +
                           more);
            QCOMPARE(scored.json()["headwords"][0]["headword"].toString(), QString(letter) + 'x');
        }
    }

    void filtersEvidenceAndDetailsTerms()
    {
        const QJsonValue manual =
            runProgram({"analyze", "--example", "--namespace", "cellular component",
                        "--exclude-evidence", "IEA,XYZ", "--format", "json"})
                .json();
        QCOMPARE(manual["analyses"][0]["annotations"], 68705);
        VERIFY_CONTAINS(manual["warnings"][0].toString(), "No row has the evidence code “XYZ”");

        const QJsonValue given =
            runProgram({"analyze", "--example", "--namespace=cellular_component", "--model",
                        "paper", "--lambda", "0.2", "--log-z", "-2", "--term", "GO:0005829",
                        "--term", "GO:0016020", "--format", "json"})
                .json()["analyses"][0];
        COMPARE_NEAR(given["term_details"]["GO:0005829"]["log10_p"].toDouble(), -7293.411617, 1e-4);
        QCOMPARE(given["term_details"]["GO:0005829"]["state"], "saturated");
        COMPARE_NEAR(given["term_details"]["GO:0016020"]["beta_delta_v"].toDouble(), -1.520402869,
                     1e-6);
        QCOMPARE(given["findings_truncated"], true);
    }

    void writesTablesAndFiguresInsideTheFolder()
    {
        const ProgramResult result = runProgram(
            {"analyze", m_ontology, m_annotations, "--lambda=0", "--log-z=0", "--sigma=1", "--out",
             m_scratch.path("out"), "--figures", "png,svg,pdf", "--dpi=50"});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.errors, "Z:9");
        VERIFY_CONTAINS(result.output, "Fit: Random field");
        const QDir folder(m_scratch.path("out"));
        QCOMPARE(folder.entryList(QDir::Files).size(), 1 + 3 + 6 * 3);
        QCOMPARE(
            QJsonDocument::fromJson(m_scratch.read("out/summary.json"))["rows"]["unknown_term"], 1);
        const auto cells = m_scratch.read("out/___a_b_-terms.tsv").split('\n').at(2).split('\t');
        QCOMPARE(cells.mid(0, 5).join(' '), "Z:2 '=cmd() 1 2 2");
        QCOMPARE(cells.at(5).toDouble(), 0.75);
        QCOMPARE(cells.mid(6, 2).join(' '), "saturated ");
        QVERIFY(m_scratch.read("out/___a_b_-zipf.pdf").startsWith("%PDF-"));

        QXmlStreamReader svg(m_scratch.read("out/___a_b_-icicle.svg"));
        QString text;
        while (!svg.atEnd()) {
            text += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : QStringView();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        VERIFY_CONTAINS(text, "<i>root</i> &  more");
        VERIFY_CONTAINS(text, "団子");
    }

    void inspects()
    {
        const QJsonValue ontology = runProgram({"inspect", m_ontology, "--format", "json", "--out",
                                                m_scratch.path("in"), "--figures", "svg"})
                                        .json();
        QCOMPARE(ontology["kind"], "ontology");
        QCOMPARE(ontology["format"], "obo");
        QCOMPARE(ontology["terms"], 3);
        QCOMPARE(ontology["leaves"], 2);
        QVERIFY(ontology["version"].isNull());
        VERIFY_CONTAINS(m_scratch.read("in/___a_b_-leaves.svg"), "Leaf descendants");

        const QJsonValue table =
            runProgram({"inspect", m_annotations, "--as", "table", "--format", "json"}).json();
        QCOMPARE(table["kind"], "annotations");
        QCOMPARE(table["objects"], 4);
        QCOMPARE(table["terms"], 3);
    }

    void readsAsTheOptionsSay()
    {
        const QJsonValue result =
            runProgram({"analyze", m_scratch.write("edges", "Z:2,jug,Z:1\nZ:4,lid,Z:2\n"),
                        m_scratch.write(
                            "wide", "who,lab,what,taxon\na,x,Z:3,9606\na,y,z:3,9606\nb,x,Z:4,7\n"),
                        "--ontology-as=parent-table", "--import", m_ontology, "--taxon=9606",
                        "--columns", "child=1,parent=3,object=who", "--format=json"})
                .json();
        QCOMPARE(result["ontology"]["format"], "parent-table");
        QCOMPARE(result["import_files"][0]["format"], "obo");
        QCOMPARE(result["analyses"][0]["terms"], 4);
        QCOMPARE(result["rows"]["counted"], 1);
        QCOMPARE(result["row_examples"]["duplicate"][0]["line"], 3);
        QCOMPARE(result["row_examples"]["filtered"][0]["text"], "b Z:4 (taxon:7)");
        QCOMPARE(result["includes_ancestors"], false);
    }

    void aParentTableUnderATitleIsNoThesaurus()
    {
        const QString table = m_scratch.write(
            "titled.csv", "# Pots\nchild,parent,name\njug,pot,A jug\nlid,jug,The lid\n");
        const QJsonValue result = runProgram({"inspect", table, "--format=json"}).json();
        QCOMPARE(result["format"], "parent-table");
        QCOMPARE(result["terms"], 3);
    }

    void aTaxonomyFolderIsNoCorpus()
    {
        QDir().mkpath(m_scratch.path("taxdump"));
        m_scratch.write("taxdump/nodes.dmp", "1\t|\t1\t|\tno rank\t|\n2\t|\t1\t|\tspecies\t|\n");
        const QJsonValue result =
            runProgram({"inspect", m_scratch.path("taxdump"), "--format=json"}).json();
        QCOMPARE(result["format"], "ncbi-taxonomy");
        QCOMPARE(result["edges"], 1);
    }

    void analysesCounts()
    {
        const QJsonValue analysis =
            runProgram({"analyze", m_scratch.write("n", "Z:2,900000000\nZ:3,5\n"), m_ontology,
                        "--objects=4000000000", "--term=Z:2", "--format=json"})
                .json()["analyses"][0];
        QCOMPARE(analysis["objects"], 4e9);
        QCOMPARE(analysis["annotations"], 900'000'005);
        QVERIFY(analysis["term_details"]["Z:2"]["propagated_count"].isNull());
    }

    void aFilterCountsRightBeyondTheRowsThatAreKeptWhole()
    {
        // Of every four rows, one has the evidence IDA, and each of those is on another object.
        constexpr int rows = 1'200'000;
        QByteArray table = "object\tterm\tevidence\n";
        for (int row = 0; row < rows; ++row) {
            table += 'o' + QByteArray::number(row / 4) +
                     (row % 4 == 3 ? "\tZ:2\tIDA\n" : "\tZ:3\tIEA\n");
        }
        const QJsonValue result =
            runProgram({"analyze", m_ontology, m_scratch.write("long.tsv", table),
                        "--exclude-evidence=IEA", "--format=json"})
                .json();
        QCOMPARE(result["rows"]["read"], rows);
        QCOMPARE(result["rows"]["counted"], rows / 4);
        QCOMPARE(result["rows"]["filtered"], rows / 4 * 3);
        QCOMPARE(result["analyses"][0]["objects"], rows / 4);
    }

    void extremeShapesNeedLessThanTwoGigabytes()
    {
        constexpr rlim_t cap = 2'000'000'000;
        QByteArray chain = "Ontology(Declaration(Class(<Z:0>))";
        for (int term = 1; term < 100'000; ++term) {
            chain += "SubClassOf(<Z:" + QByteArray::number(term) +
                     "> <Z:" + QByteArray::number(term - 1) + ">)\n";
        }
        const QString deep = m_scratch.write("deep", chain + ')');
        QCOMPARE(runProgram({"inspect", deep, "--format=json"}, cap).json()["edges"], 99'999);
        const ProgramResult refused =
            runProgram({"analyze", deep, m_annotations, "--threads=2"}, cap);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "too deep");

        QByteArray star = "child,parent\n";
        for (int term = 1; term <= 1'000'000; ++term) {
            star += "Z:" + QByteArray::number(term) + ",Z:0\n";
        }
        const ProgramResult wide = runProgram({"analyze", m_scratch.write("star", star),
                                               m_annotations, "--threads=2", "--format=json"},
                                              cap);
        QCOMPARE(wide.json()["analyses"][0]["leaves"], 1'000'000);
    }

    void exitStatus_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* title, const QStringList& arguments, int status,
                            const char* message) {
            QTest::newRow(title) << arguments << status << QString(message);
        };
        const QStringList analyze{"analyze", m_ontology, m_annotations};
        row("missing file", {"analyze", m_ontology, "absent.gaf"}, 1,
            "absent.gaf: cannot be opened");
        row("wrong --as", {"inspect", m_annotations, "--as", "obo"}, 1, "no [Term] stanza");
        row("a project", {"inspect", TERMFIELD_TESTS "/projects/version-1.termfield"}, 1,
            "this is a Termfield project");
        row("unwritable folder", analyze + QStringList{"--out", m_ontology + "/x"}, 1,
            "cannot be made");
        row("ambiguous table", {"analyze", m_ontology, m_scratch.write("w", "a,x,Z:2\nb,y,Z:3\n")},
            1, "--columns object=COLUMN");
        row("unknown role", analyze + QStringList{"--columns", "gene=1"}, 2, "ROLE=COLUMN");
        row("counts under a prior of objects",
            {"analyze", m_ontology, m_scratch.write("k", "term,n\nZ:2,1\n"), "--objects=5",
             "--prior=annotations"},
            2, "uniform prior");
        row("no display", {}, 1, "no display");
        row("no annotations", {"analyze", m_ontology}, 2, "at least one annotation file");
        row("misspelt command", {"analyse", m_ontology}, 2, "neither a command nor a file");
        row("unknown option", analyze + QStringList{"--colour"}, 2, "--colour");
        row("not a number", analyze + QStringList{"--alpha", "nan"}, 2, "not a number");
        row("figures without a folder", analyze + QStringList{"--figures", "png"}, 2, "--out");
        row("unknown namespace", analyze + QStringList{"--namespace", "x"}, 2,
            "The ontology has: ../a<b>");
        row("unknown term", analyze + QStringList{"--term", "Z:7"}, 2, "Z:7");
        row("too few objects", analyze + QStringList{"--objects", "2"}, 2, "below the 3");
        row("classes missing", analyze + QStringList{"--prior", "classes"}, 2, "--classes");
        row("class with children",
            analyze + QStringList{"--classes", m_scratch.write("c", "a\tZ:2\nb\tZ:1\n")}, 1,
            "line 2: the class of “b” has children");
    }
    void exitStatus()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const ProgramResult result = runProgram(arguments);
        QTEST(result.status, "status");
        VERIFY_CONTAINS(result.errors, message);
        QCOMPARE(result.output, "");
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)

} // namespace test_command_line

#include "test_command_line.moc"
