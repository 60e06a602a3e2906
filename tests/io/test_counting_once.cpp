// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/ontology/streaming_row_filter.h"
#include "model/results/study_warnings.h"
#include "tests/support/planted_files.h"

namespace test_counting_once {

using namespace termfield;
using namespace termfield::testing;

/// An annotation counts once, however many files, spellings or ancestors repeat it.
class TestCountingOnce : public QObject
{
    Q_OBJECT

    const Analysis& read(const QList<QByteArray>& contents, const AnalysisOptions& options = {})
    {
        QStringList paths{m_ontology};
        for (const QByteArray& content : contents) {
            paths << m_scratch.write(QString::number(paths.size()), content);
        }
        const Inputs inputs = loadInputs(paths, nullptr, {}, {{}, {}, options.objects});
        m_study = runStudy(inputs.dataset, options);
        m_warnings = studyWarnings(inputs, m_study).join('\n');
        return *m_study.analyses.front();
    }
    /// Each of so many objects is on a leaf of the planted ontology, its branch and the root.
    static QByteArray propagatedRows(int objects)
    {
        QString text;
        for (int object = 0; object < objects; ++object) {
            const int branch = 100 * (1 + object % 20);
            text += QString("p%1\tT:%2\np%1\tT:%3\np%1\tT:1\n")
                        .arg(object)
                        .arg(branch + 1 + object % 12)
                        .arg(branch);
        }
        return text.toUtf8();
    }

    Scratch m_scratch;
    const QString m_ontology = m_scratch.write("o.obo", plantedOntology());
    Study m_study;
    QString m_warnings;

private Q_SLOTS:
    void onlyTheMostSpecificTermsOfPropagatedRowsCount()
    {
        QCOMPARE(read({propagatedRows(30)}).usage.annotations(), 30U);
        QCOMPARE(m_study.tally.ancestorRows, 60U);
        VERIFY_CONTAINS(m_warnings, "1: these annotations seem to include the ancestors");

        AnalysisOptions options;
        options.filter.keepsRedundant = true;
        QCOMPARE(read({propagatedRows(30)}, options).usage.annotations(), 90U);
        VERIFY_CONTAINS(m_warnings, "fitted as they are");
    }

    void ancestorsAreFoundInRowsThatWereFilteredWhileRead()
    {
        AnalysisOptions options;
        options.filter.evidence.excluded = {"IEA"};
        StreamingRowFilter streamingFilter(options.filter, 0);
        const auto rows = std::make_shared<AnnotationSet>();
        rows->beginFile("rows");
        // Every leaf keeps five examples of the rows that fail, and its branch has five in all.
        for (int object = 0; object < 1230; ++object) {
            const int branch = 100 * (1 + object % 20);
            const std::string id = 'p' + std::to_string(object);
            for (const int term : {branch + 1 + object / 20 % 12, branch, 1}) {
                const std::string termId = "T:" + std::to_string(term);
                streamingFilter.add(
                    *rows, {id, termId, false, object < 30 ? "IDA" : "IEA", {}, {}, {}, {}}, 0);
            }
        }
        Dataset dataset = loadInputs({m_ontology}).dataset;
        dataset.annotations = rows;
        const Study first = runStudy(dataset, options);
        QCOMPARE(first.analyses.front()->usage.annotations(), 30U);

        options.filter.excludedTerms = {"T:100"};
        QCOMPARE(runStudy(dataset, options, {}, {&first}).analyses.front()->usage.annotations(),
                 30U);
    }

    void onePropagatedFileAmongOthersIsNoticed()
    {
        QByteArray direct;
        for (int object = 0; object < 100; ++object) {
            direct += "d" + QByteArray::number(object) + "\tT:101\n";
        }
        // This redundant annotation is a curator's own, and stays.
        QCOMPARE(read({direct + "d0\tT:100\n", propagatedRows(5)}).usage.annotations(), 106U);
        QCOMPARE(m_study.tally.propagatedFiles, std::vector<std::size_t>{1});
    }

    void aFilterDoesNotHideTheAncestors()
    {
        // Both p0 and p20 are on branch 1, and only p0 on its leaf 101.
        AnalysisOptions options;
        options.filter.excludedTerms = {"T:100", "T:200", "T:300"};
        QCOMPARE(read({propagatedRows(30)}, options).usage.annotations(), 30U);
        options.filter.excludedTerms = {"T:101"};
        QCOMPARE(read({propagatedRows(30)}, options).usage.annotations(), 29U);
    }

    void countsThatFallWithDepthByChanceAreFitted()
    {
        // One leaf of 41 is above its parent, and none is level with it.
        QString counts = "term\tcount\nT:1\t1000\nT:103\t60\n";
        for (int branch = 100; branch <= 2000; branch += 100) {
            counts +=
                QString("T:%1\t50\nT:%2\t7\nT:%3\t4\n").arg(branch).arg(branch + 1).arg(branch + 2);
        }
        AnalysisOptions options;
        options.objects = 5000;
        QVERIFY(read({counts.toUtf8()}, options).fit());
    }

    void ancestorsOverAnotherRelationGoToo()
    {
        QString rows;
        for (int object = 0; object < 10; ++object) {
            rows += QString("x%1:c,b,a,whole,r ").arg(object);
        }
        AnalysisOptions options;
        options.relations = {"is_a"};
        QCOMPARE(analysed(sketchDataset("r a<r whole<r b<a,~whole c<b", rows.trimmed()), options)
                     ->usage.annotations(),
                 10U);
    }

    void propagatedCountsGetNoFit()
    {
        QString counts = "term\tcount\nT:1\t1000\n";
        for (int branch = 100; branch <= 2000; branch += 100) {
            counts += QString("T:%1\t50\nT:%2\t%3\n").arg(branch).arg(branch + 1).arg(branch / 100);
        }
        AnalysisOptions options;
        options.objects = 5000;
        const Analysis& refused = read({counts.toUtf8()}, options);
        QVERIFY(!refused.fit());
        QCOMPARE(refused.fits.reason, NoFitReason::PropagatedCounts);
        VERIFY_CONTAINS(m_warnings, "--keep-redundant");
        options.filter.keepsRedundant = true;
        QVERIFY(read({counts.toUtf8()}, options).fit());
    }

    void objectsAcrossFiles_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<int>("objects");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* title, const QByteArray& first, const QByteArray& second,
                            int objects, const char* note) {
            QTest::newRow(title) << first << second << objects << QString(note);
        };
        const auto table = [](const QString& objects) {
            return ("object\tterm\n" + objects.split(' ').join("\tT:101\n") + "\tT:101\n").toUtf8();
        };
        const QByteArray gaf =
            gafRow("g1", "T:101", "IDA", "Lab") + gafRow("g2", "T:102", "IDA", "Lab");
        row("bare ids", gaf, table("g1 g2 g3"), 3, "“g1” is “DB:g1”");
        row("bare ids first", table("g1 g2 g3"), gaf, 3, "“g1” is “DB:g1”");
        row("symbols", gaf, table("sym-g1 sym-g2"), 2, "“sym-g1” is “DB:g1”");
        row("a doubled prefix", table("MGI:MGI:1 MGI:MGI:2"), table("MGI:1 2"), 2, "count once");
        row("numbers", table("NCBIGene:1 NCBIGene:2 NCBIGene:3"), table("1 2 9"), 4, "count once");
        row("one number by chance", table("OMIM:1 OMIM:2 OMIM:3"), table("1 8 9"), 6,
            "“1” may be “OMIM:1”");
        row("a dense range of numbers", table("ORPHA:1 ORPHA:2"), table("1 2 3 4 5"), 7,
            "“1” may be “ORPHA:1”");
        row("two prefixes fit", table("A:g1 B:g1"), table("g1"), 3, "“g1” may be");
        row("other databases", gaf, table("Other:g1"), 3, "other kinds of id");
    }
    void objectsAcrossFiles()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(QString, note);
        QTEST(static_cast<int>(read({first, second}).objects), "objects");
        VERIFY_CONTAINS(m_warnings, note);
    }

    void classesFindObjectsWithoutTheirPrefix()
    {
        const Inputs inputs = withClasses(
            loadInputs({m_ontology, m_scratch.write("a.gaf", gafRow("g1", "T:100", "IDA", "Lab"))}),
            m_scratch.write("classes.tsv", "g1\tT:101\ng2\tT:102\n"));
        AnalysisOptions options;
        options.prior = PriorKind::Classes;
        QCOMPARE(analysed(inputs.dataset, options)->prior.misplacedAnnotations, 0U);
    }

    void genesAndDiseasesGetNoFitTogether()
    {
        const Analysis& mixed =
            read({plantedAnnotations(),
                  "database_id\tdisease_name\tqualifier\thpo_"
                  "id\treference\tevidence\tonset\tfrequency\tsex\tmodifier\taspect\tbiocuration\n"
                  "OMIM:1\tx\t\tT:101\tPMID:1\tPCS\t\t\t\t\tP\tHPO:x[2020-01-01]\n"});
        QVERIFY(!mixed.fit());
        VERIFY_CONTAINS(m_warnings, "about genes and others about diseases");
    }

    void aFileOrItsCopyCountsOnce()
    {
        AnalysisOptions options;
        options.objects = 100;
        const QByteArray counts = "term\tcount\nT:101\t7\nT:102\t3\n";
        QCOMPARE(read({counts, counts}, options).usage.annotations(), 10U);
        VERIFY_CONTAINS(m_warnings, "which counts once");
        QCOMPARE(
            read({counts, QByteArray(counts).replace("\n", "\r\n")}, options).usage.annotations(),
            10U);
        QCOMPARE(read({counts, QByteArray(counts).replace('7', '8')}, options).usage.annotations(),
                 21U);

        const QString gaf = m_scratch.write("a.gaf", gafRow("g1", "T:101", "IDA", "Lab"));
        QCOMPARE(loadInputs({m_ontology, gaf, gaf, m_ontology}).dataset.annotations->rowsRead(),
                 1U);
    }
};

QTEST_GUILESS_MAIN(TestCountingOnce)

} // namespace test_counting_once

#include "test_counting_once.moc"
