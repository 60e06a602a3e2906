// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/list_files.h"
#include "model/results/study_warnings.h"
#include "tests/support/fixtures.h"

namespace test_annotation_readers {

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

    Study read(const QByteArray& annotations, const AnalysisOptions& options = {},
               const FileChoices& chosen = {})
    {
        const QString path = m_scratch.write("a.txt", annotations);
        m_inputs =
            loadInputs({path, m_ontology}, nullptr, {}, {{{path, chosen}}, {}, options.objects});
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

    /// Every field of a row, with spaces between them.
    QString fields(std::size_t index) const
    {
        const AnnotationSet& set = *m_inputs.dataset.annotations;
        const auto& row = set.rows().at(index);
        const auto& from = set.provenances()[row.provenance];
        const std::string date = row.date > 0 ? std::to_string(row.date) : "";
        return toQStringList(std::array<std::string_view, 9>{
                                 set.objects()[row.object], set.termIds()[row.termId],
                                 from.negated ? "negated" : "", set.qualifiers()[from.qualifier],
                                 set.evidenceCodes()[from.evidence], set.taxa()[from.taxon],
                                 set.sources()[from.source], set.references()[row.reference], date})
            .join(' ')
            .simplified();
    }

    Scratch m_scratch;
    const QString m_ontology = m_scratch.write(
        "o.obo",
        "[Term]\nid: Z:1\nname: term\n[Term]\nid: Z:2\nname: crème jug\nalt_id: Z:20\nis_a: Z:1\n"
        "[Term]\nid: Z:3\nname: lid, flat\nis_a: Z:1\nsubset: gocheck_do_not_manually_annotate\n"
        "[Term]\nid: Z:4\nis_obsolete: true\n");
    Inputs m_inputs;
    QString m_warnings;

private Q_SLOTS:
    void keepsEveryColumnThatFiltersNeed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* title, const QByteArray& content, const char* format,
                            const char* expected) {
            QTest::newRow(title) << content << QString(format) << QString(expected);
        };
        row("GAF", "!gaf-version: 2.2\n" + gafRow("g1", "Z:2", "enables"), "gaf",
            "DB:g1 Z:2 enables IDA taxon:9606 MGI PMID:1 20200131");
        row("GAF from a spreadsheet",
            "DB,ID,Symbol,Qualifier,GO ID\nDB,g,\"s, t\",NOT,Z:2,r,IDA,,P\n", "gaf",
            "DB:g Z:2 negated NOT IDA r");
        row("GPAD 1.1",
            "!gpa-version: 1.1\n"
            "DB\tg\tNOT|enables\tZ:2\tPMID:1\tECO:0000314\t\ttaxon:562\t20200131\tMGI\t\t\n",
            "gpad", "DB:g Z:2 negated NOT|enables IDA MGI PMID:1 20200131");
        row("GPAD 2.0, mislabelled",
            "!gpa-version: 1.2\n"
            "DB:g\tNOT\tRO:0002327\tZ:2\tPMID:1\tECO:0000314\t\t\t2020-01-31T09:00\tMGI\t\t\n",
            "gpad", "DB:g Z:2 negated NOT|enables IDA MGI PMID:1 20200131");
        row("GPAD with a narrower ECO class", "DB:g\t\tBFO:0000050\tZ:2\tr\tECO:0000256\t\t\t\n",
            "gpad", "DB:g Z:2 part_of IEA r");
        row("GPAD that states its code",
            "DB\tg\t\tZ:2\tr\tECO:9999999\t\t\t\t\t\tx=y|go_evidence=ISS\n", "gpad",
            "DB:g Z:2 ISS r");
        row("GPAD with an unknown ECO class", "DB\tg\t\tZ:2\tr\tECO:9999999\t\t\t\n", "gpad",
            "DB:g Z:2 ECO:9999999 r");
        row("gene2go",
            "#tax_id\tGeneID\tGO_ID\tEvidence\tQualifier\tGO_term\tPubMed\tCategory\n"
            "9606\t7\tZ:2\tIDA\tNOT enables\tx\t1|2\tFunction\n",
            "gene2go", "NCBIGene:7 Z:2 negated NOT|enables IDA taxon:9606 PMID:1|PMID:2");
        row("phenotype.hpoa",
            "D:1\tx\t\tZ:2\tPMID:1\tPCS\t\t0%\t\t\tP\tHPO:a[2020-01-31];HPO:b[2021-01-01]\n",
            "hpoa", "D:1 Z:2 negated PCS HPO:a PMID:1 20200131");
        row("HPO's older table", "D\t1\tx\t\tZ:2\tD:1\tIEA\t\t0 of 3\t\tO\t\t2009.02.17\tHPO\n",
            "hpo-tab", "D:1 Z:2 negated IEA HPO D:1 20090217");
        row("HPO's table of 15 columns",
            "D\t1\tx\t\tZ:2\tD:1\tPCS\t\t\t\tP\t\tHPO:b[2021-01-01];HPO:a[2019-03-04]\t0/7\t\n",
            "hpo-tab", "D:1 Z:2 negated PCS HPO:a D:1 20190304");
        row("GAF with R's row numbers",
            ",DB,ID,Symbol,Qualifier,GO ID,Ref,Code,With,Aspect\n1,DB,g,s,,Z:2,r,IDA,,P\n", "gaf",
            "DB:g Z:2 IDA r");
        row("GFF3",
            "##gff-version "
            "3\ns\tmaker\tgene\t1\t9\t.\t+\t.\tID=x\ns\tmaker\tmRNA\t1\t9\t.\t+\t.\tID=m%3B1;"
            "Ontology_term=\"Z:2\",Z:3\n##FASTA\n>s\nACGT\n",
            "gff3", "m;1 Z:2 maker");
        row("genes_to_phenotype",
            "ncbi_gene_id\tgene_symbol\thpo_id\thpo_name\tfrequency\tdisease_id\n"
            "7\tA\tZ:2\tx\t0/4\tD:1\n",
            "hpo-genes", "NCBIGene:7 Z:2 negated D:1");
        row("genes_to_phenotype in an older order",
            "#Format: entrez-gene-id<tab>entrez-gene-symbol<tab>HPO-Term-Name<tab>HPO-Term-ID\n"
            "7\tA\tx\tZ:2\n",
            "hpo-genes", "NCBIGene:7 Z:2");
        row("a table",
            "Date;Negated;Term;Evidence;Gene;Taxon;Source\n2020-01-31;TRUE;Z:2;IDA;g;9606;lab\n",
            "table", "g Z:2 negated TRUE IDA taxon:9606 lab 20200131");
        row("a table without headings", "g,NOT,Z:2,IDA\nh,,Z:3,IEA\n", "table",
            "g Z:2 negated NOT IDA");
    }
    void keepsEveryColumnThatFiltersNeed()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(read(content).tally.rows.malformed, 0U);
        QTEST(formatName(m_inputs.annotationFiles.at(0).format), "format");
        QTEST(fields(0), "expected");
    }

    void gpi2NamesTheCanonicalObject()
    {
        const QString gpad = m_scratch.write(
            "gpad", "!gpad-version: 2.0\nDB:p-1\t\tRO:0002327\tZ:2\tr\tECO:0005547\n");
        m_inputs = loadInputs(
            {gpad, m_ontology,
             m_scratch.write("gpi", "!gpi-version: 2.0\n!namespace: DB\n"
                                    "DB:p-1\tiso\tn\t\tPR:1\tNCBITaxon:9606\tHGNC:1\tDB:p\nDB:"
                                    "p\tAbc\tn\t\tPR:1\tNCBITaxon:9606\tHGNC:1\n")});
        // ECO itself says NAS for this class, unlike for its nearest ancestor.
        QCOMPARE(fields(0), "DB:p Z:2 enables NAS taxon:9606 r");
        QCOMPARE(m_inputs.dataset.annotations->objectName(0), "Abc");
    }

    void gpiGivesGpadItsGenesAndTaxa()
    {
        const QString gpad = m_scratch.write(
            "gpad", "!gpad-version: 2.0\nDB:p-1\t\tRO:0002327\tZ:2\tr\tECO:0000314\n");
        for (const char* gpi :
             {"!gpi-version: 2.0\nDB:p-1\ts\tn\t\tPR:1\tNCBITaxon:9606\t\tDB:p\n"
              "DB:p\ts\tn\t\tPR:1\tNCBITaxon:9606\tDB:g\n",
              "!gpi-version: 1.2\nDB\tp-1\ts\tn\t\tprotein\ttaxon:9606\tDB:g\n",
              "!gpi-version: 1.1\n!namespace: DB\np-1\ts\tn\t\tprotein\ttaxon:9606\tDB:g\n"}) {
            m_inputs = loadInputs({gpad, m_scratch.write("gpi", gpi), m_ontology});
            QCOMPARE(fields(0), "DB:g Z:2 enables IDA taxon:9606 r");
        }
    }

    void gene2goNeedsOneTaxon()
    {
        const QByteArray rows = "10090\t1\tZ:2\tIDA\t-\tx\t-\tProcess\n"
                                "9606\t2\tZ:2\tIDA\t-\tx\t-\tProcess\n"
                                "9606\t3\tZ:3\tIDA\t-\tx\t-\tProcess\n";
        VERIFY_CONTAINS(failureOf([&] { read(rows); }),
                        "--taxon all. Most rows belong to: 9606, 10090");
        VERIFY_CONTAINS(failureOf([&] { read(rows, {}, {{}, {}, "7"}); }),
                        "no row for the taxon 7");
        const Study study = read(rows, {}, {{}, {}, "NCBITaxon:9606"});
        QCOMPARE(pairs(), "NCBIGene:2>Z:2 NCBIGene:3>Z:3");
        QCOMPARE(study.tally.rows.read, 3U);
        QCOMPARE(study.tally.rows.filtered, 1U);
        QCOMPARE(read(rows, {}, {{}, {}, "all"}).tally.rows.counted, 3U);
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
        const auto first = [](const std::vector<RowExample>& examples) {
            return std::to_string(examples.at(0).location.line) + ": " + examples.at(0).text;
        };
        const RowExamples& examples = study.tally.examples;
        QCOMPARE(first(examples.duplicate), "2: DB:g1 Z:20 (IDA)");
        QCOMPARE(first(examples.remapped), "2: DB:g1 Z:20 (IDA) → Z:2");
        QCOMPARE(first(examples.negated), "3: DB:g2 Z:2 (IDA)");
        QCOMPARE(first(examples.filtered), "6: DB:g3 Z:1 (ND)");
        QCOMPARE(first(examples.obsoleteDropped), "7: DB:g4 Z:4 (IDA)");
        QCOMPARE(first(examples.unknownTerm), "8: DB:g5 Z:99 (IDA)");
        QCOMPARE(examples.malformed.at(1).text, "DB\tg7");
        for (const char* warning :
             {"line 9: skipped, since the object", "line 13: skipped, since it ends",
              "a.txt, line 8)", "a.txt, line 7)", "different releases"}) {
            VERIFY_CONTAINS(m_warnings, warning);
        }
    }

    void excludingEvidenceKeepsAPairThatOtherEvidenceSupports()
    {
        AnalysisOptions options;
        options.filter.evidence.excluded.emplace_back("iea");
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
        row("names, under a heading that is one", "gene,term\na,CRÈME  JUG\nb,\"Lid, flat\"\n");
        row("names in Windows-1252", "a;cr\xE8me jug\nb;lid, flat\n");
        row("names with their ids", "a\tjug (Z:2)\nb\tZ:3~lid\n");
        row("a column of names beside the ids", "a\tcrème jug\tZ:2\nb\tlid, flat\tZ:3\n");
        row("ids and symbols", "gene_id,symbol,term,score\na,A,Z:2,0.5\nb,B,Z:3,0.7\n");
        row("numbered rows", ",who,what\n0,a,Z:2\n1,b,Z:3\n");
        row("decimal commas", "gene;term;score\na;Z:2;0,5\nb;Z:3;0,7\n");
    }
    void tablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(read(content).tally.rows.read, 2U);
        QCOMPARE(pairs(), "a>Z:2 b>Z:3");
    }

    void severalTermsOrObjectsInARow_data()
    {
        QTest::addColumn<QByteArray>("content");
        for (const char* content :
             {"a\tZ:2,Z:3,Z:9\nb\tZ:3\n", "a;Z:2, Z:3, Z:9\nb;Z:3\n", "a,Z:2;Z:3;Z:9\nb,Z:3\n",
              "a\tZ:2 Z:3 Z:9\nb\tZ:3\n", "a,\"['Z:2', 'Z:3', 'Z:9']\"\nb,['Z:3']\n",
              "a\tjug [Z:2]; lid [Z:3]; x [Z:9]\nb\tlid [Z:3]\n",
              "a\tcrème jug|lid, flat|Z:9\nb\tlid, flat\n", "a,Z:2,Z:3,Z:9\nb,Z:3\n",
              "gene,term 1,term 2\na,Z:2,Z:3\na,Z:9,\nb,,Z:3\n",
              "Z:2\t\ta\nZ:3\tna\ta\tb\nZ:9\t\ta\n",
              "GOBP_CRÈME_JUG\thttp://example.org/\ta\t\nlid (Z:3)\t\ta\tb\nZ:9\t\ta\ta\ta\n",
              "term\tgenes\nZ:2\ta\nZ:3\ta, b\nZ:9\ta\n"}) {
            QTest::newRow(QByteArray(content).replace('\n', '/').constData())
                << QByteArray(content);
        }
    }
    void severalTermsOrObjectsInARow()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(read(content).tally.rows.malformed, 0U);
        QStringList read = pairs().split(' ');
        read.sort();
        read.removeDuplicates();
        QCOMPARE(read.join(' '), "a>Z:2 a>Z:3 a>Z:9 b>Z:3");
    }

    void objectsThatDifferInCaseStayApartWithAWarning()
    {
        QCOMPARE(read("Dl,Z:2\ndl,z:2\n").analyses[0]->objects, 2U);
        VERIFY_CONTAINS(m_warnings, "“Dl” and “dl” differ only in case");
    }

    void columnsCanBeChosen()
    {
        const QByteArray table = "Who,Lab,First,Slim\na,x,Z:2,Z:1\nb,x,Z:3,Z:1\n";
        VERIFY_CONTAINS(failureOf([&] { read(table); }), "--columns");
        read(table, {}, {{}, {{ColumnRole::Object, "who"}, {ColumnRole::Term, "3"}}, {}});
        QCOMPARE(pairs(), "a>Z:2 b>Z:3");
        VERIFY_CONTAINS(failureOf([&] { read(table, {}, {{}, {{ColumnRole::Object, "5"}}, {}}); }),
                        "no column “5”");
    }

    void countsGiveWhatTheirRowsWould()
    {
        std::mt19937 random(2);
        const Dataset drawn =
            drawAnnotations(randomOntology(60, 0.2, random), 300, {0.2, -1, 0.5}, random);
        AnalysisOptions options;
        options.objects = 300;
        const auto fromRows = analysed(drawn, options);
        const auto counts = std::make_shared<AnnotationSet>();
        for (Node node = 0; node < fromRows->dag.size(); ++node) {
            AnnotationRecord record;
            record.term = fromRows->term(node).id;
            counts->addCount(record, fromRows->usage.direct[node]);
        }
        counts->stateObjects(300);
        const auto fromCounts = analysed({drawn.ontology, counts, nullptr});
        QCOMPARE(fromCounts->fit()->logLikelihood, fromRows->fit()->logLikelihood);
        QVERIFY(!fromCounts->usage.propagatedCount(0));
    }

    void readsCounts()
    {
        AnalysisOptions options;
        options.objects = 3'000'000;
        for (const char* content : {"term,count\nZ:2,2000000\nZ:3,7\n", "7 Z:3\n2e6 Z:2\n",
                                    "Term;n\nZ:2;2.000.000\nZ:3;7,0\n",
                                    "term;count\nZ:2;2\u202F000\u202F000\nZ:3;7\nTotal;9000000\n",
                                    "go_id,count(1)\nZ:2,1999999\nZ:20,1\nZ:3,7.0\n"}) {
            const Study study =
                read(QByteArray(content) + (*content == '7' ? QByteArray("0 Z:1\n") : ""), options,
                     {*content == '7' ? std::optional(FileFormat::Counts) : std::nullopt, {}, {}});
            QCOMPARE(study.analyses[0]->usage.direct,
                     (std::vector<std::uint32_t>{0, 2'000'000, 7}));
            QCOMPARE(study.analyses[0]->objects, 3'000'000U);
        }
        QCOMPARE(read("# objects: 9\nZ:2\t5\nZ:3\t1\n").analyses[0]->objects, 9U);
        QCOMPARE(m_inputs.annotationFiles[0].format, FileFormat::Counts);
        VERIFY_CONTAINS(
            failureOf([&] {
                loadInputs({m_ontology, m_scratch.path("a.txt"), m_scratch.write("b", "a,Z:2\n")});
            }),
            "cannot be combined");
        QByteArray terms;
        QByteArray genesFirst;
        for (int gene = 1; gene <= 12; ++gene) {
            terms += QString("[Term]\nid: Z:%1\n").arg(gene).toUtf8();
            genesFirst += QString("%1\tZ:%2\n").arg(7000 + gene).arg(gene).toUtf8();
        }
        const Inputs genes = loadInputs(
            {m_scratch.write("twelve.obo", terms), m_scratch.write("genes.tsv", genesFirst)});
        QCOMPARE(genes.annotationFiles[0].format, FileFormat::Table);
        QCOMPARE(genes.dataset.annotations->objects().size(), 12U);
        QByteArray countsFirst;
        for (int term = 1; term <= 12; ++term) {
            countsFirst += QString("%1 Z:%2\n").arg(1 + 40 / term, 7).arg(term).toUtf8();
        }
        const auto readFirst = [&](const QByteArray& content) {
            return loadInputs({m_scratch.path("twelve.obo"), m_scratch.write("uniq.txt", content)});
        };
        VERIFY_CONTAINS(failureOf([&] { readFirst(countsFirst); }),
                        "could be a count or an object");
        QCOMPARE(
            readFirst("# objects: 50\n" + countsFirst).dataset.annotations->countOf(0).value_or(0),
            41U);
        // Numbers are objects where terms repeat.
        QCOMPARE(read("Z:2\t5\nZ:2\t1\n").analyses[0]->objects, 2U);
    }

    void noticesAncestorsThatWereAdded()
    {
        const char* chain = "r a<r b<a c<b d<a,~b";
        QVERIFY(!runStudy(sketchDataset(chain, "x:c,b,a,r y:b,a,r z:d,a,r"), {})
                     .tally.propagatedFiles.empty());
        QVERIFY(!runStudy(sketchDataset(chain, "x:c,b,a y:b,a"), {}).tally.propagatedFiles.empty());
        QVERIFY(runStudy(sketchDataset(chain, "x:c,b y:b z:d,a w:c"), {})
                    .tally.propagatedFiles.empty());
        read("a\tZ:2,Z:1\nb\tZ:3,Z:1\nc\tZ:3,Z:1\n");
        VERIFY_CONTAINS(m_warnings, "include the ancestors");
        const Study phenotypeToGenes = read(
            "hpo_id\thpo_name\tncbi_gene_id\tgene_symbol\n"
            "Z:2\tx\t1\tA\nZ:2\tx\t2\tB\nZ:3\tx\t3\tC\nZ:1\tx\t1\tA\nZ:1\tx\t2\tB\nZ:1\tx\t3\tC\n");
        QCOMPARE(phenotypeToGenes.tally.rows.counted, 3U);
    }

    void aFirstRowWithAnUnknownTermIsData()
    {
        const Study study = read("HGNC:1\tZ:77\n\"x, \"\"y\"\"\"\tZ:2\nb\nc\tZ:3\textra\nd\tZ:3\n");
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
        row("three columns", "a\tNOT\tZ:2\nb\tyes\tZ:3\n",
            "line 1: it is not clear which holds the objects, of the columns 1, 2.");
        row("terms in both columns", "Z:2\tZ:1\nZ:3\tZ:1\n", "two columns hold terms");
        row("prose", "Dear reader,\nthis is a letter.\n",
            "line 2: this is not an ontology, an annotation format");
        row("GAF without rows", "!gaf-version: 2.2\n", "no usable annotation");
        row("GPAD cut short", "!gpa-version: 1.1\nDB\tg\tenables\tZ:2\n",
            "line 2: skipped, since it ends");
        row("objects after a term, unlike GMT", "Z:1,a,b,c,d\nZ:2,b,c,d\nZ:3,c,d\n",
            "--annotations-as gmt");
        row("ragged remarks, unlike GMT", "a,Z:1,x,y,z\nb,Z:2,x,y\nc,Z:3,x\n",
            "not clear which holds the objects");
        row("GPI alone", "!gpi-version: 1.2\n", "together with their GPAD");
        row("counts or objects", "Z:2,5\nZ:3,1\n",
            "--objects N; for objects give --columns object=2");
        row("counts without |O|", "term,count\nZ:2,5\n", "--objects N");
        row("a count above |O|", "#objects=4\nterm,count\nZ:2,5\n",
            "line 3: the count 5 is more than the 4");
        row("a count that could be a fraction", "#objects=4000\nterm;count\nZ:2;1.234\n",
            "line 3: the count “1.234”");
        row("prose with one id-like word",
            QByteArray("Some more words here\n").repeated(9) + "at 8:35 he left\n",
            "this is not an ontology, an annotation format");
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
        for (const char* list :
             {"id\nZ:2\nZ:4\n", "Z:2, Z:4\n", "\"\",\"x\"\n\"1\",\"Z:2\"\n\"2\",\"Z:4\"\n",
              "\"x\"\n\"1\" \"Z:2\"\n\"2\" \"Z:4\"\n"}) {
            AnalysisOptions options;
            options.mask.list = {"m", readTermList(m_scratch.write("m", list), ontology)};
            QCOMPARE(options.mask.list.entries, (std::vector<std::string>{"Z:2", "Z:4"}));
            read("a\tZ:3\n", options);
            VERIFY_CONTAINS(m_warnings, "mask nothing. The first is “Z:4”");
        }
        VERIFY_CONTAINS(
            failureOf([&] { readTermList(m_scratch.write("m", "id\nY:2\n"), ontology); }),
            "line 2: none of its ids");
    }
};

QTEST_GUILESS_MAIN(TestAnnotationReaders)

} // namespace test_annotation_readers

#include "test_annotation_readers.moc"
