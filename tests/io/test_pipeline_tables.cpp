// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/tables/cell_values.h"
#include "tests/support/fixtures.h"

namespace test_pipeline_tables {

using namespace termfield;
using namespace termfield::testing;

/// Tests tables of annotations as programs write them. Each says that the object a has the terms 2
/// and 3, and b has 3.
class TestPipelineTables : public QObject
{
    Q_OBJECT

    /// In the table, @2 stands for GO:0000002. Returns the counted pairs, and any other row.
    QString read(QString table)
    {
        const Inputs inputs = loadInputs(
            {m_ontology, m_scratch.write("a", table.replace("@", "GO:000000").toUtf8())});
        const AnnotationSet& set = *inputs.dataset.annotations;
        std::set<QString> pairs;
        for (const auto& row : set.rows()) {
            if (!set.provenances()[row.provenance].negated) {
                pairs.insert(toQString(set.objects()[row.object]) +
                             toQString(set.termIds()[row.termId]).replace("GO:000000", ">"));
            }
        }
        return QStringList(pairs.begin(), pairs.end()).join(' ') +
               QString(" malformed").repeated(set.malformed().count);
    }

    Scratch m_scratch;
    const QString m_ontology = m_scratch.write(
        "o", "[Term]\nid: GO:0000001\nname: cell\nnamespace: c\n"
             "[Term]\nid: GO:0000002\nname: core\nnamespace: c\nis_a: GO:0000001\n"
             "[Term]\nid: GO:0000003\nname: 3'-end growth, slow\nnamespace: p\nis_a: "
             "GO:0000004\n[Term]\nid: GO:0000004\nname: life\nnamespace: p\n");

private Q_SLOTS:
    // pandas writes a column of whole numbers so if one of its cells is empty.
    void aTaxonMayEndInPointZero() { QCOMPARE(taxonNumber("9606.0"), "9606"); }

    void laterRowsMustBearOutWhatTheFirstOnesShow()
    {
        const QString same = "gene\tblast_go\tpfam_go\n" + QString("a\t@2\t@2\n").repeated(1200);
        QCOMPARE(read(same + "b\t@3\t@3\n"), "a>2 b>3");
        VERIFY_CONTAINS(failureOf([&] { read(same + "b\t@2\t@3\n"); }), "1202");
        const QString empty = "gene\tterm\tother\n" + QString("a\t@2\t\n").repeated(1200);
        VERIFY_CONTAINS(failureOf([&] { read(empty + "b\t@2\t@3\n"); }), "column 3 has a term");
        QCOMPARE(read(empty + "b\t@3\tNOT\n"), "a>2");
    }

    void anyColumnOfQualifiersNegates()
    {
        QCOMPARE(read("gene\tqualifier\tgo_id\tnegated\na\tenables\t@2\tfalse\n"
                      "b\tenables\t@3\ttrue\n"),
                 "a>2");
        QCOMPARE(read("gene\tqualifier\tgo_id\tmodifier\na\tenables\t@2\t\nb\tenables\t@3\tNOT\n"),
                 "a>2");
    }

    void aCategoryDoesNotStandInForTheObjects()
    {
        QString table = "pubmed_id\tyear\tterm\tjournal\n";
        for (int paper = 0; paper < 40; ++paper) {
            table += QString("%1\t2001\t@2\tJ%2\n").arg(1'000'000 + paper).arg(paper % 3);
        }
        VERIFY_CONTAINS(failureOf([&] { read(table); }), "--columns object=");
    }

    void aTranscriptMayComeBeforeItsGene()
    {
        const QString gene = "c\t.\tgene\t1\t9\t.\t+\t.\tID=a;Ontology_term=@2\n";
        const QString mRna = "c\t.\tmRNA\t1\t9\t.\t+\t.\tID=t;Parent=a;Ontology_term=@3\n";
        QCOMPARE(read("##gff-version 3\n" + gene + mRna), "a>2 a>3");
        QCOMPARE(read("##gff-version 3\n" + mRna + gene), "a>2 a>3");
    }

    void opensWithoutOptions_data()
    {
        QTest::addColumn<QString>("table");
        const auto row = [](const char* title, const QString& table) {
            QTest::newRow(title) << table;
        };
        row("eggNOG-mapper",
            "## "
            "emapper-2.1\n##\n#query\tseed_ortholog\tevalue\tDescription\tPreferred_name\tGOs\tEC\n"
            "c\t1.x\t0.0\tcore\t-\t-\t-\nd\t1.w\t0.0\tcore\t-\t-\t-\ne\t1.v\t0.0\tcore\t-\t-\t-\n"
            "a\t1.y\t1e-9\tcore\tA\t@2,@3\t-\nb\t1.z\t2e-5\tsome protein\t-\t@3\t1.1.1.1\n## 5 "
            "queries scanned\n");
        const QString match = "\t14086411a2cdf1c4cba63020e1622579\t90\tPfam\tPF1\ta "
                              "fold\t1\t9\t3.1E-52\tT\t02-01-2024";
        row("InterProScan", 'c' + match + "\na" + match +
                                "\tIPR1\tx\t@2(InterPro)|@3(PANTHER)\t-\nb" + match +
                                "\t-\t-\t-\t-\nb" + match + "\tIPR2\ty\t@3\n");
        row("Blast2GO's .annot",
            "a\t@2\tsome protein\na\t@3\na\t@3\na\t@2\nb\t@3\tother protein, putative\n");
        row("Blast2GO's table",
            "SeqName\tDescription\tLength\t#GO\tGO IDs\tGO Names\na\tx\t9\t2\tC:@2; P:@3\tC:core; "
            "P:growth\nb\t---NA---\t8\t1\tP:@3\tP:growth\n");
        row("OmicsBox's table",
            "\tTags\tSeqName\tDescription\t#GO\tGO IDs\tGO Names\tInterPro GO IDs\n"
            "true\t[BLASTED]\ta\tx\t1\tP:@3\tP:growth\tC:@2\ntrue\t[BLASTED]\tb\ty\t1\tP:@3\tP:"
            "growth\tP:@3\n"
            "true\t[NO-BLAST]\tc\t---NA---\t\t\t\tno GO "
            "terms\ntrue\t[NO-BLAST]\td\t---NA---\t\t\t\tno IPS match\n");
        row("eggNOG-mapper 2.0, with fewer headings than cells",
            "# emapper version: 2.0\n#query_name\tseed_eggNOG_ortholog\tGOs\n"
            "c\t1.x\t\tBacteria\tprotein\na\t1.y\t@2,@3\tBacteria\tx\nb\t1.z\t@3\tBacteria\ty\n");
        row("biomaRt", "external_gene_name,go_id,name_1006,namespace_1003,go_linkage_type\na,@2,x,"
                       "c,IEA\na,@3,y,p,IDA\nb,@3,y,p,\n");
        row("Annif's CSV", "document_id,text,subject_uris\na,\"One, "
                           "two\",<http://purl.obolibrary.org/obo/GO_0000002> "
                           "<http://purl.obolibrary.org/obo/GO_0000003>\nb,core,<http://"
                           "purl.obolibrary.org/obo/GO_0000003>\n");
        row("PANNZER with decimal commas",
            "qpid;goid;ARGOT_score\na;0000002;5,5\na;0000003;5,5\nb;0000003;1,5\n");
        row("Blast2GO's graph",
            "Level,GO ID,Parents (ACC),#Seqs,Sequence Names\n2,@2,@1,1,a\n2,@3,@4,2,\"a, b\"\n");
        row("Trinotate",
            "#gene_id\ttranscript_id\tprot_id\tgene_ontology_BLASTX\tgene_ontology_Pfam\n"
            "a\ta1\t.\t@2^cellular_component^core\t.\na\ta2\tp\t@2^cellular_component^core\t@2^"
            "cellular_component^core`@3^biological_process^growth, "
            "slow\nb\tb1\t.\t.\t@3^biological_process^growth\nc\tc1\t.\t.\t.\n");
        row("PANNZER", "qpid\tontology\tgoid\tdesc\tARGOT_score\na\tCC\t0000002\tx\t5."
                       "5\na\tBP\t0000003\ty\t5.5\nb\tBP\t0000003\ty\t1.5\n");
        row("bare ids without their zeros", "who,GO ID\na,2\na,3\nb,3\n");
        row("UniProt", "Entry\tEntry Name\tGene Names\tGene Ontology (biological process)\tGene "
                       "Ontology (cellular component)\n"
                       "a\tA_HUMAN\tx y\tgrowth [@3]\tcore [@2]\nb\tB_HUMAN\tx y\tgrowth "
                       "[@3]\t\nc\tC_HUMAN\t\t\t\n");
        row("BioMart", "Gene stable ID,Transcript stable ID,GO term accession,GO "
                       "domain\na,t1,@2,c\na,t2,@3,p\nb,t3,@3,p\nc,t4,,\n");
        row("QuickGO", "GENE PRODUCT DB\tGENE PRODUCT ID\tSYMBOL\tQUALIFIER\tGO TERM\tECO ID\tGO "
                       "EVIDENCE CODE\tWITH/FROM\tTAXON ID\n"
                       "U\ta\tA\tpart_of\t@2\tECO:0000305\tIC\t@3\t1\nU\ta\tA\tenables\t@3\tECO:"
                       "0000305\tIC\t@2\t1\n"
                       "U\tb\tA\tenables\t@3\tECO:0000314\tIDA\t\t1\nU\tb\tA\tNOT|part_of\t@2\tECO:"
                       "0000314\tIDA\t\t1\n");
        row("clusterProfiler", "ID\tDescription\tGeneRatio\tpvalue\tgeneID\tCount\n@2\t@2\tcore\t1/"
                               "2\t0.1\ta\t1\n@3\t@3\tx\t2/2\t0.2\ta/b\t2\n");
        row("clusterProfiler for all aspects", "ONTOLOGY\tID\tqvalue\tgeneID\tCount\n@2\tCC\t@2\t0."
                                               "1\ta\t1\n@3\tBP\t@3\t0.1\ta/b\t2\n");
        row("g:Profiler", "query\tterm_id\tparents\tintersection\nq\t@2\t@1\ta\nq\t@3\t@4\ta,b\n");
        row("Python's lists", "go_id,genes\n@2,['a']\n@3,\"['a', 'b']\"\n");
        row("R's lists", "go_id\tgenes\n@2\ta\n@3\tc(\"a\", \"b\")\n");
        row("genes on several lines", "GO,Genes\n@2,a\n@3,\"a\nb\"\n");
        row("Blast2GO's names", "SeqName\t#GO\tGO_Names_list\na\t2\tC:core; P:3'-end growth, "
                                "slow\nb\t1\tP:3'-end growth, slow\n");
        row("Blast2GO's short descriptions", "a\t@2\tcore\na\t@3\na\t@3\nb\t@3\tactin\nb\t@3\n");
        row("BioMart with transcripts first",
            "Transcript stable ID,Gene stable ID,GO term accession,GO term definition\n"
            "t1,a,@2,see [@4]\nt2,a,@3,see [@1]\nt3,b,@3,see [@1]\n");
        row("InterProScan with headings",
            "Protein accession\tAnalysis\tGO annotations\na\tPfam\t@2|@3\nb\tPfam\t@3\n");
        row("eggNOG-mapper with its terms late", "#query\tGOs\tKEGG_ko\n" +
                                                     QString("c\t-\tko:K01\n").repeated(1000) +
                                                     "a\t@2,@3\t-\nb\t@3\t-\n");
        row("late terms beside descriptions that are terms' names",
            "#query\tDescription\tGO_terms\tannot\n" + QString("c\tcore\t\tlife\n").repeated(1000) +
                "a\tx\t@2,@3\ty\nb\tx\t@3\ty\n");
        row("Trinotate with one column late",
            "#gene_id\tgene_ontology_BLASTX\tgene_ontology_Pfam\na\t@2^c^core\t.\n" +
                QString("c\t.\t.\n").repeated(1000) + "a\t.\t@3^p^x\nb\t.\t@3^p^x\n");
        row("UniProt with its terms late", "Entry\tGene Ontology (biological process)\n" +
                                               QString("c\t\n").repeated(1000) +
                                               "a\tx [@2]; y [@3]\nb\ty [@3]\n");
        row("Python's tuples", "go_id\tgenes\n@2\t('a',)\n@3\t('a', 'b')\n");
        row("lists before their terms", "gene\tgo\n['a']\t@2\n['a', 'b']\t@3\n['b']\t@3\n");
        row("slashes before their terms", "geneID,ID\na,@2\na/b,@3\n");
        row("NA in a list", "ID\tgeneID\n@2\ta/NA\n@3\tNA/a/b\n");
        row("bare ids from pandas", "qpid,goid\na,2.0\na,3.0\nb,3.0\nc,\n");
        row("R's row names without quotes",
            "chr\tsymbol\tGO\nx1\tX\ta\t@2\nx2\tX\ta\t@3\nx3\tY\tb\t@3\n");
        row("topGO", "a\t@2, @3\nc\t\nb\t@3\n");
        const QString feature = "s\tx\t%1\t1\t9\t.\t+\t.\t%2\n";
        row("MAKER's GFF3", feature.arg("gene", "ID=a;Ontology_term=@2;Ontology_term=@3") +
                                feature.arg("mRNA", "ID=a1;Parent=a;Ontology_term=@2") +
                                feature.arg("gene", "ID=b;ontology_term=@3"));
        row("InterProScan's GFF3",
            feature.arg("protein_match", "ID=m;Target=null 1 9;Ontology_term=@2,@3")
                    .replace(0, 1, 'a') +
                feature.arg("protein_match", "ID=n;Target=b 1 9;Ontology_term=@3"));
        row("GFF3 with a bare null",
            feature.arg("protein_match", "ID=m;Target=null;Ontology_term=@2,@3")
                    .replace(0, 1, 'a') +
                feature.arg("protein_match", "ID=n;Target=null;Ontology_term=@3")
                    .replace(0, 1, 'b'));
        row("compareCluster", "Cluster,ID,geneID\nup,@3,a/b\ndown,@3,b/a\nup,@2,a\n");
        row("Prokka",
            "locus_tag,product,go\na,some protein,@2\na,some protein,@3\nb,some protein,@3\n");
        row("numbered categories", "doi,category1,category2\na,@2,@3\nb,@3,\n");
        row("Annif", "a\t<http://purl.obolibrary.org/obo/GO_0000002> "
                     "<http://purl.obolibrary.org/obo/GO_0000003>\nb\t<http://purl.obolibrary.org/"
                     "obo/GO_0000003>\n");
        row("MSigDB", "GOCC_CORE\thttp://example.org/x\ta\nGOBP_3_END_GROWTH_SLOW\thttp://"
                      "example.org/y\ta\tb\n");
        row("R's row names",
            "\"from\" \"to\"\n\"5\" \"@2\" \"a\"\n\"11\" \"@3\" \"a\"\n\"15\" \"@3\" \"b\"\n");
        row("pandas, saved twice", "Unnamed: 0,who,what\n0,a,@2\n1,a,@3\n2,b,@3\n");
        row("a column for each aspect", "Genes,Annotations,\ngene,CC,BP\na,@2,@3\nb,NA,@3\n");
        row("parents under any heading", "gene,term,above\na,@2,@1\na,@3,@4\nb,@3,@4\n");
        row("parents first", "a,@1,@2\na,@4,@3\nb,@4,@3\n");
        row("not in any case", "a,,@2\na,,@3\nb,Not,@2\nb,,@3\n");
        row("slashes between terms", "a\t@2/@3\nb\t@3\n");
        row("names and scores", "name,go,bitscore\na,@2,245.3\na,@3,88.1\nb,@3,7.5\n");
        row("dates and scores",
            "2020-01-31\t@2\ta\t0.5\n2020-02-01\t@3\ta\t0.7\n2020-02-02\t@3\tb\t0.9\n");
        row("a quote that is only text",
            "gene\tnote\tterm\na\t\"one\t@2\na\ttwo\t@3\nb\t\"three\t@3\n");
    }
    void opensWithoutOptions()
    {
        QFETCH(const QString, table);
        QCOMPARE(read(table).replace("http://purl.obolibrary.org/obo/GO_000000", ">"),
                 "a>2 a>3 b>3");
    }

    void randomFeaturesComeBackFromGff3()
    {
        std::mt19937 random(1);
        QString text;
        std::set<QString> pairs;
        for (int feature = 0; feature < 40; ++feature) {
            const QString id = QString("g%1").arg(random() % 9) + QString(";=,%é\"")[feature % 6];
            text += "s\tx\tgene\t1\t9\t.\t+\t.\tID=" + QString(id.toUtf8().toPercentEncoding());
            for (int place = 0; place <= feature % 3; ++place) {
                const QString term = QString::number(1 + random() % 4);
                text += (place == 0 ? ";Ontology_term=@" : ",@") + term;
                pairs.insert(id + '>' + term);
            }
            text += '\n';
        }
        QCOMPARE(read(text), QStringList(pairs.begin(), pairs.end()).join(' '));
    }

    void amigoWritesNoHeadings()
    {
        QCOMPARE(
            read("DB:a\tA protein\t\t@2\t\tLab\tNCBITaxon:7\tIC\t@3\tPMID:1\t20180406\nDB:b\tB "
                 "protein\tnot\t@3\t\tLab\tNCBITaxon:7\tIDA\t\tPMID:2\t20180406\n"),
            "DB:a>2");
    }

    void bracketsInANameStay()
    {
        QCOMPARE(read("go\tgenes\n@2\tsu(Hw), l(2)gl\n@3\t[su(Hw)]\n"),
                 "l(2)gl>2 su(Hw)>2 su(Hw)>3");
    }

    void aMissingObjectIsReported()
    {
        QCOMPARE(read("term,gene\n@2,NA\n@2,na\n@3,na\n"), "na>2 na>3 malformed");
    }

    void noColumnStandsInForTheObjects_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("cause");
        QTest::newRow("an empty column") << "gene,term,lab\n,@2,x\n,@3,y\n"
                                         << "“gene” should hold the objects";
        QTest::newRow("dates") << "@2,2020-01-31\n@2,2020-02-01\n" << "no object or count";
        QTest::newRow("evidence") << "term,evidence\n@2,IDA\n@2,IEA\n" << "no object or count";
        QTest::newRow("scores") << "@2\t0.5\n@2\t0.25\n" << "no object or count";
        QTest::newRow("row numbers") << ",term\n0,@2\n1,@2\n" << "no object or count";
        QTest::newRow("gene numbers as row names") << "chr\tGO\n1037\tX\t@2\n1074\tX\t@3\n"
                                                   << "of the columns 1, “chr”.";
        QTest::newRow("R's row numbers") << "x\n1\t@2\n2\t@2\n" << "no object or count";
        QTest::newRow("chromosomes") << ",chr,GO\n1,X,@2\n2,Y,@3\n" << "no object or count";
        QTest::newRow("a matrix") << "gene,@2,@3\na,1,1\nb,0,1\n" << "line 1: this is a matrix";
        QTest::newRow("GFF3 without terms") << "s\tx\tCDS\t1\t9\t.\t+\t.\tID=a;Dbxref=@2\n"
                                            << "the attribute Ontology_term";
        QTest::newRow("two kinds of object")
            << "patient,gene,term\np,a,@2\np,b,@3\n"
            << "“patient”, “gene”. Say which with --columns object=COLUMN.";
        QTest::newRow("a mapping")
            << "Source:,http://example.org/x\nKeyword 1,How,Label "
               "1,Link\ncore,exact,core,@2\nlife,exact,life,@4\nunit,close,cell,@1\n"
            << "“Keyword 1”, “How”.";
        QTest::newRow("descriptions") << "seq_id,product,go\ns,some protein,@2\nt,some protein,@3\n"
                                      << "“seq_id”, “product”.";
        QTest::newRow("journals") << "pubmed_id,term,journal\n1,@2,J\n2,@2,J\n"
                                  << "“pubmed_id”, “journal”.";
        QTest::newRow("samples") << "gene,sample,go\n,s,@2\n,t,@2\n" << "“gene”, “sample”.";
        QTest::newRow("two stray quotes") << "a,@2\n\"b,@3\nc,@3\n\"d,@3\n"
                                          << "line 2: a quote is opened";
    }
    void noColumnStandsInForTheObjects()
    {
        QFETCH(const QString, table);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(failureOf([&] { read(table); }), cause);
    }
};

QTEST_GUILESS_MAIN(TestPipelineTables)

} // namespace test_pipeline_tables

#include "test_pipeline_tables.moc"
