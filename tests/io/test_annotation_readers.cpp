// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/text.h"
#include "model/qt/study_warnings.h"
#include "tests/support/fixtures.h"

using namespace termfield;
using namespace termfield::testing;

namespace {

QByteArray gafRow(const QByteArray& object, const QByteArray& term,
                  const QByteArray& qualifier = "", const QByteArray& evidence = "IDA")
{
    return "DB\t" + object + "\tsym\t" + qualifier + '\t' + term + "\tPMID:1\t" + evidence +
           "\t\tP\t3\" rivet\t\tprotein\ttaxon:9606|taxon:562\t20200131\tMGI\t\t\n";
}

} // namespace

class TestAnnotationReaders : public QObject
{
    Q_OBJECT

    Study read(const QByteArray& annotations, const AnalysisOptions& options = {})
    {
        m_inputs = loadInputs({m_scratch.write("a.txt", annotations), m_ontology});
        Study study = runStudy(m_inputs.dataset, options);
        m_warnings = studyWarnings(m_inputs, study).join('\n');
        return study;
    }

    /// "object>term" for each row that was kept.
    QString pairs() const
    {
        const AnnotationSet& set = *m_inputs.dataset.annotations;
        QStringList words;
        for (const auto& row : set.rows()) {
            words << toQString(set.objects()[row.object]) + '>' +
                         toQString(set.termIds()[row.termId]);
        }
        return words.join(' ');
    }

    Scratch m_scratch;
    const QString m_ontology = m_scratch.write(
        "o.obo", "[Term]\nid: Z:1\n[Term]\nid: Z:2\nalt_id: Z:20\nis_a: Z:1\n"
                 "[Term]\nid: Z:3\nis_a: Z:1\nsubset: gocheck_do_not_manually_annotate\n"
                 "[Term]\nid: Z:4\nis_obsolete: true\n");
    Inputs m_inputs;
    QString m_warnings;

private Q_SLOTS:
    void keepsEveryColumnThatFiltersNeed()
    {
        read("!gaf-version: 2.2\n" + gafRow("g1", "Z:2", "enables"));
        const AnnotationSet& set = *m_inputs.dataset.annotations;
        const auto& row = set.rows().at(0);
        const auto& provenance = set.provenances()[row.provenance];
        QCOMPARE(pairs(), "DB:g1>Z:2");
        QCOMPARE(set.evidenceCodes()[provenance.evidence], "IDA");
        QCOMPARE(set.qualifiers()[provenance.qualifier], "enables");
        QCOMPARE(set.taxa()[provenance.taxon], "taxon:9606");
        QCOMPARE(set.sources()[provenance.source], "MGI");
        QCOMPARE(set.references()[row.reference], "PMID:1");
        QCOMPARE(row.date, 20200131U);
    }

    void accountsForEveryRow()
    {
        // There is no version line, and the row on line 9 has lost its first two cells.
        const Study study =
            read(gafRow("g1", "Z:2") + gafRow("g1", "Z:20") + gafRow("g2", "Z:2", "NOT|enables") +
                 gafRow("g2", "Z:3", "contributes_to|NOT") + gafRow("NOTE1", "Z:3", "NOTABLE") +
                 gafRow("g3", "Z:1", "", "ND") + gafRow("g4", "Z:4") + gafRow("g5", "Z:99") +
                 gafRow("", "Z:2").mid(2) + "! a remark\n\nDB\tg6\tsym\t\tZ:2\tPMID:1\tIEA\t\tP\n" +
                 "DB\tg7\n");
        const RowCounts& rows = study.tally.rows;
        QCOMPARE(rows.read, 11U);
        QCOMPARE(rows.counted, 3U);
        QCOMPARE(rows.duplicate, 1U);
        QCOMPARE(rows.negated, 2U);
        QCOMPARE(rows.filtered, 1U);
        QCOMPARE(rows.obsoleteDropped, 1U);
        QCOMPARE(rows.unknownTerm, 1U);
        QCOMPARE(rows.malformed, 2U);
        QCOMPARE(rows.remapped, 1U);
        QCOMPARE(study.analyses[0]->objects, 3U);
        for (const char* warning :
             {"line 9: skipped, since the object", "line 13: skipped, since it ends",
              "a.txt, line 8)", "a.txt, line 7)", "different releases"}) {
            VERIFY_CONTAINS(m_warnings, warning);
        }
    }

    void excludingEvidenceKeepsAPairThatOtherEvidenceSupports()
    {
        AnalysisOptions options;
        options.filter.excludedEvidence.emplace_back("iea");
        const Study study = read(gafRow("g1", "Z:2", "", "IEA") + gafRow("g1", "Z:2") +
                                     gafRow("g2", "Z:2", "", "IEA") + gafRow("g3", "Z:3"),
                                 options);
        QCOMPARE(study.tally.rows.filtered, 2U);
        QCOMPARE(study.analyses[0]->objects, 2U);
        VERIFY_CONTAINS(m_warnings, "masked, yet annotations use them: Z:3");
    }

    void tablesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* title, const char* content) {
            QTest::newRow(title) << QByteArray(content);
        };
        row("tabs", "a\tZ:2\nb\tZ:3\n");
        row("commas and a header", "gene,term\na,Z:2\nb,Z:3\n");
        row("semicolons and quotes", "\"a\";\"Z:2\"\n\"b\";\"Z:3\"\n");
        row("spaces", "a   Z:2\n  b Z:3 \n");
        row("terms first", "Z:2\ta\nZ:3\tb\n");
        row("titles and blank rows", "My genes, 2020\n,\ngene,term\n\na, Z:2\n,\nb,Z:3 \n");
        row("empty columns", ",a,Z:2,\n,b,Z:3,\n");
        row("comments", "# made by hand\na\tZ:2\n# more\nb\tZ:3\n");
        row("header repeated", "gene\tterm\na\tZ:2\ngene\tterm\nb\tZ:3\n");
        row("header that looks like an id", "gene\tgo_id_2020\na\tZ:2\nb\tZ:3\n");
    }
    void tablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(read(content).tally.rows.read, 2U);
        QCOMPARE(pairs(), "a>Z:2 b>Z:3");
    }

    void aFirstRowWithAnUnknownTermIsData()
    {
        const Study study =
            read("HGNC:1\tZ:77\n\"x, \"\"y\"\"\"\tZ:2\nb\t\nc\tZ:3\textra\nd\tZ:3\n");
        QCOMPARE(pairs(), "HGNC:1>Z:77 x, \"y\">Z:2 d>Z:3");
        QCOMPARE(study.tally.rows.unknownTerm, 1U);
        QCOMPARE(study.tally.rows.malformed, 2U);
        VERIFY_CONTAINS(m_warnings, "line 3: skipped");
        VERIFY_CONTAINS(m_warnings, "line 4: skipped");
    }

    void aQuotedCellMayHoldALineBreak()
    {
        read("a,Z:2\n\"b\nc\",Z:3\nd,Z:3\n");
        QCOMPARE(pairs(), "a>Z:2 b c>Z:3 d>Z:3");
        VERIFY_CONTAINS(m_warnings, "line 2: a quoted cell runs over several lines");
        VERIFY_CONTAINS(failureOf([&] { read("a,Z:2\n\"b,Z:3\nc,Z:3\n"); }),
                        "line 2: a quote is opened");
    }

    void combinesFiles()
    {
        const Inputs inputs = loadInputs(
            {m_ontology, m_scratch.write("1", "a\tZ:2\n"), m_scratch.write("2", "a,Z:2\nb,Z:3")});
        const Study study = runStudy(inputs.dataset, {});
        QCOMPARE(study.tally.rows.counted, 2U);
        QCOMPARE(study.tally.rows.duplicate, 1U);
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* title, const QByteArray& content, const char* cause) {
            QTest::newRow(title) << content << QString(cause);
        };
        row("another ontology's terms", "a\tHP:1\nb\tHP:2\n",
            "line 1: none of this file's terms is in the ontology");
        row("the same in GAF", "!x\n" + gafRow("g", "HP:1"), "line 2: none of this file's terms");
        row("three columns", "a\tNOT\tZ:2\nb\tyes\tZ:3\n", "line 1: this table has 3 columns");
        row("terms in both columns", "Z:2\tZ:1\nZ:3\tZ:1\n", "two columns hold terms");
        row("prose", "Dear reader,\nthis is a letter.\n",
            "line 2: this is not OBO, GAF or a table");
        row("GAF without rows", "!gaf-version: 2.2\n", "no usable annotation");
        row("GAF with commas", "!gaf-version: 2.2\nDB,g,s,,Z:2,r,IDA,,P\n",
            "line 2: skipped, since it ends");
        row("GPAD", "!gpa-version: 1.1\nDB\tg\tenables\tZ:2\n", "GPAD");
        row("HPO annotations", "#version: 1\ndatabase_id\tdisease_name\tqualifier\n",
            "without the negated rows");
        row("prose with one id-like word",
            QByteArray("Some more words here\n").repeated(9) + "at 8:35 he left\n",
            "this is not OBO, GAF or a table");
        row("second ontology", "[Term]\nid: Y:1\n", "second ontology");
    }
    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(failureOf([&] { read(content); }), cause);
    }

    void readsClassesAndMasks()
    {
        read("a\tZ:2\n");
        const Inputs inputs =
            withClasses(m_inputs, m_scratch.write("c", "object,leaf\na,Z:2\nb,Z:3\n"));
        QCOMPARE(inputs.dataset.classes->size(), 2U);
        QCOMPARE(inputs.dataset.classes->back().line, 3U);
        VERIFY_CONTAINS(
            failureOf([&] { withClasses(m_inputs, m_scratch.write("c", "a,Z:2\nb,Z:9\n")); }),
            "line 2: “Z:9” is not a current term");

        const Ontology& ontology = *inputs.dataset.ontology;
        QCOMPARE(readTermList(m_scratch.write("m", "# why\nZ:2 ! two\n\n z:3\n"), ontology),
                 (std::vector<std::string>{"Z:2", "z:3"}));
        VERIFY_CONTAINS(
            failureOf([&] { readTermList(m_scratch.write("m", "Z:2\nZ:4\n"), ontology); }),
            "line 2");
    }
};

QTEST_GUILESS_MAIN(TestAnnotationReaders)
#include "test_annotation_readers.moc"
