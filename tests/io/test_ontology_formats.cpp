// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "tests/support/archives.h"
#include "tests/support/fixtures.h"
#include "tests/support/ontology_writers.h"

#include <QDir>

namespace test_ontology_formats {

using namespace termfield;
using namespace termfield::testing;

namespace {

QByteArray turtle(const QByteArray& body)
{
    return "@prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
           "PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>\n"
           "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n"
           "@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .\n"
           "@prefix obo: <http://purl.obolibrary.org/obo/> .\n"
           "@prefix in: <http://www.geneontology.org/formats/oboInOwl#> .\n"
           "@prefix ex: <http://example.org/pots/P> .\n" +
           body;
}

} // namespace

class TestOntologyFormats : public QObject
{
    Q_OBJECT

    const Ontology& open(const QString& path, const ReadingChoices& choices = {})
    {
        m_inputs = loadInputs({path}, nullptr, {}, choices);
        return *m_inputs.dataset.ontology;
    }
    const Ontology& read(const QByteArray& text, const ReadingChoices& choices = {})
    {
        return open(m_scratch.write("o", text), choices);
    }
    QString facts() const { return factsOf(*m_inputs.dataset.ontology).join("; "); }
    QString notes() const { return m_inputs.ontologyFile.notes.join('\n'); }
    QString found(const char* id) const
    {
        const Ontology& ontology = *m_inputs.dataset.ontology;
        const TermIndex term = ontology.resolve(id).term;
        return term == noTerm ? QString() : toQString(ontology[term].label());
    }

    Scratch m_scratch;
    Inputs m_inputs;

private Q_SLOTS:
    void aRandomOntologyComesBackFromEachSyntax_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("asSkos");
        for (const char* format : {"obo", "obo-json", "owl-xml", "owl-functional", "parent-table",
                                   "rdf-xml", "turtle", "n-triples", "n-quads"}) {
            QTest::newRow(format) << QString(format) << false;
        }
        for (const char* format : {"rdf-xml", "turtle", "n-triples"}) {
            QTest::addRow("SKOS in %s", format) << QString(format) << true;
        }
    }
    void aRandomOntologyComesBackFromEachSyntax()
    {
        QFETCH(QString, format);
        QFETCH(bool, asSkos);
        std::mt19937 random(5);
        for (int round = 0; round < 20; ++round) {
            const PlainOntology plain = randomPlainOntology(random);
            const QByteArray text = writtenAs(plain, format, asSkos, random);
            const QString wide =
                QChar(0xFEFF) + QString(text).replace("\r\n", "\n").replace('\n', '\r');
            const Ontology& ontology =
                read(round % 4 > 0 ? text
                                   : QByteArray(reinterpret_cast<const char*>(wide.utf16()),
                                                2 * wide.size()));
            QCOMPARE(formatName(m_inputs.ontologyFile.format), format);
            QCOMPARE(factsOf(ontology), factsOf(plain));
            QVERIFY(ontology.danglingLinks().empty());
            QCOMPARE(notes(), "");
        }
    }

    void anIdspaceMakesAnIdAndItsIriOne()
    {
        read("idspace: zoo http://example.org/zoo#\n[Term]\nid: zoo:2\nname: cat\n");
        QCOMPARE(found("http://example.org/zoo#2"), "cat");
    }

    void aLongFileMayBeOneLine()
    {
        // Many blocks long, with characters of several bytes across their boundaries.
        PlainOntology plain(300);
        for (int term = 0; term < std::ssize(plain); ++term) {
            plain[term].name = QString("団é𝛃").repeated(300 + term);
        }
        std::mt19937 random(1);
        for (const char* format : {"obo-json", "rdf-xml", "owl-xml", "turtle"}) {
            QCOMPARE(factsOf(read(writtenAs(plain, format, false, random).replace('\n', ' '))),
                     factsOf(plain));
            QCOMPARE(notes(), "");
        }
    }

    void manyTriplesKeepTheirBlankNodes()
    {
        PlainOntology plain(400, {"pot", "", false, {{0, true}}});
        plain.front().parents.clear();
        std::mt19937 random(1);
        QCOMPARE(factsOf(read(writtenAs(plain, "n-triples", false, random))), factsOf(plain));
    }

    void graphs_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* title, const QByteArray& content, const char* expected) {
            QTest::newRow(title) << content << QString(expected);
        };
        row("nested RDF/XML in Latin-1",
            "<?xml version='1.0' encoding='ISO-8859-1'?>"
            "<rdf:RDF xml:base='x:/o' xmlns='http://www.w3.org/2002/07/owl#' "
            "xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' "
            "xmlns:s='http://www.w3.org/2000/01/rdf-schema#'><Class rdf:ID='b' s:label='cr\xE8me'>"
            "<s:subClassOf><Class><intersectionOf rdf:parseType='Collection'>"
            "<Class rdf:about='#a'/></intersectionOf></Class></s:subClassOf>"
            "<s:subClassOf rdf:parseType='Resource'><onProperty rdf:resource='#partOf'/>"
            "<someValuesFrom><Class rdf:ID='c'/></someValuesFrom></s:subClassOf></Class></rdf:RDF>",
            "x:/o#a is; x:/o#b is crème; x:/o#b is_a x:/o#a; x:/o#b part_of x:/o#c; x:/o#c is");
        row("kinds of broader",
            turtle("<b> <kindOf> <a> . <a> <hasPiece> <c> ; <near> <d> ; skos:broadMatch <d> . <d> "
                   "a skos:Concept .\n"
                   "<kindOf> rdfs:subPropertyOf <under> . <under> rdfs:subPropertyOf skos:broader, "
                   "<kindOf> .\n"
                   "<hasPiece> rdfs:subPropertyOf "
                   "<http://purl.org/iso25964/skos-thes#narrowerPartitive> .\n"
                   "skos:broadMatch rdfs:subPropertyOf skos:broader .\n"),
            "a is; b is; b is_a a; c is; c part_of a; d is");
        row("OBO's qualifiers and Typedefs",
            "[Term]\nid: a\n[Term]\nid: b\nrelationship: piece a "
            "{cardinality=\"0\"}\nrelationship: piece a {maxCardinality=\"2\"}\n"
            "relationship: piece a {all_only=\"true\"}\nrelationship: seeAlso a\n"
            "[Term]\nid: c\nrelationship: piece a {minCardinality=\"2\"}\nrelationship: piece b "
            "{all_only=\"true\", all_some=\"true\"}\n"
            "[Typedef]\nid: piece\nxref: BFO:0000050\n[Typedef]\nid: seeAlso\nis_metadata_tag: "
            "true\n",
            "a is; b is; c is; c part_of a; c part_of b");
        row("a JSON tree with a retired term",
            R"({"children": [{"uri": "a", "children": [{"uri": "b"}]}], "old": [{"uri": "c", "status": "deprecated"}]})",
            "a is; b is; b is_a a; c was");
        row("the parent's level", "id,parent_level,parent_id\n1,,\n2,1,1\n3,1,1\n4,2,3\n",
            "1 is; 2 is; 2 is_a 1; 3 is; 3 is_a 1; 4 is; 4 is_a 3");
        row("edges with weights", "id,parent,weight\n10,1,2\n11,1,1\n12,2,1\n",
            "1 is; 10 is; 10 is_a 1; 11 is; 11 is_a 1; 12 is; 12 is_a 2; 2 is");
        row("ids that the parents name",
            "Ids,,Tiers\nUnique ID,Parent ID,Name,Tier 1\n10,10,x,x\n11,10,y,x\n",
            "10 is x; 11 is y; 11 is_a 10");
        row("R's row names", "\"id\" \"parent\"\n\"1\" \"2\" NA\n\"2\" \"1\" \"2\"\n",
            "1 is; 1 is_a 2; 2 is");
        row("pandas' row numbers", ",from,to\n0,Z:2,Z:1\n1,Z:3,Z:1\n2,Z:4,Z:3\n",
            "Z:1 is; Z:2 is; Z:2 is_a Z:1; Z:3 is; Z:3 is_a Z:1; Z:4 is; Z:4 is_a Z:3");
        row("a long quoted cell",
            "id,parent,definition\na,,\"" + QByteArray("line\n").repeated(2000) + "\"\nb,a,x\n",
            "a is; b is; b is_a a");
        row("what makes no edge",
            turtle("owl:Thing a owl:Class . <a> a owl:Class ; rdfs:subClassOf owl:Thing, <a> .\n"
                   "<b> a owl:Class ; rdfs:subClassOf [ owl:unionOf (<a> <b>) ], "
                   "[ owl:onProperty <p> ; owl:allValuesFrom <a> ] ;\n"
                   "  owl:equivalentClass [ owl:intersectionOf (<a>) ] .\n"
                   "[ owl:intersectionOf (<b>) ] rdfs:subClassOf <a> .\n"
                   "[] a owl:Axiom ; owl:annotatedSource <b> ; "
                   "owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget <a> ."),
            "a is; b is");
        row("relations go by their names, and synonyms keep their scopes",
            turtle("<a> a owl:Class ; in:hasBroadSynonym 'x' ; in:hasNarrowSynonym 'y' ; "
                   "in:hasRelatedSynonym 'z' .\n"
                   "obo:RO_1 rdfs:label 'sits on' . obo:RO_2 rdfs:label 'other' ; "
                   "in:shorthand 'holds' .\n"
                   "<b> rdfs:subClassOf [ owl:onProperty obo:RO_1 ; owl:someValuesFrom <a> ], "
                   "[ owl:onProperty obo:RO_2 ; owl:someValuesFrom <a> ] ."),
            "a broad x; a is; a narrow y; a related z; b holds a; b is; b sits_on a");
        row("SKOS",
            turtle("<a> a skos:Concept ; skos:prefLabel 'Topf'@de, 'pot'@en-GB ; "
                   "skos:altLabel 'pan'@en, 'Pott'@de ; skos:hiddenLabel 'pto' ; "
                   "skos:narrower <b> .\n"
                   "<b> xl:prefLabel [ xl:literalForm 'jug' ] ; skos:broadMatch <a> .\n"
                   "<c> a skos:Concept ; <http://example.org/own#deprecated> true ; "
                   "skos:broader <a> .\n"
                   "<set> a skos:Collection ; skos:member <a> ; skos:narrower <b> . "
                   "<s> a skos:ConceptScheme ."),
            "a exact pan; a is pot; b is jug; b is_a a; c was");
        row("SKOS in functional syntax",
            "Prefix(s:=<http://www.w3.org/2004/02/skos/core#>) "
            "Ontology(Declaration(Class(s:Concept)) ClassAssertion(s:Concept <a>) "
            "ObjectPropertyAssertion(s:broader <b> <a>))",
            "a is; b is; b is_a a");
        row("JSON without types",
            "{\"graphs\":[{\"nodes\":[{\"id\":\"a\"},{\"id\":\"b\"},{\"id\":\"p\"}],"
            "\"edges\":[{\"sub\":\"b\",\"pred\":\"p\",\"obj\":\"a\"}]}]}",
            "a is; b is; b p a");
        const char* pots =
            "jug is; jug is_a pot; lid is; lid is_a jug; mug is; mug is_a pot; pot is";
        row("edges", "jug\tpot\nlid\tjug\nmug\tpot\n", pots);
        row("edges with the parent first", "pot,jug\njug,lid\npot,mug\n", pots);
        row("edges under unknown headings",
            "My pots\nThing;Kind of\njug;pot\n\nlid; jug\nmug;pot\n", pots);
        row("parents in another case, and a footnote",
            "child,parent\njug,pot\nlid,JUG\nmug,Pot\nMade in 2020\n", pots);
        row("a root's own row", "Parent,Child\nNULL,pot\npot,jug\njug,lid\npot,mug\n", pots);
        row("parents by name, and several", "id,name,parents\n1,pot,\n2,jug,pot\n3,lid,\"1, 2\"\n",
            "1 is pot; 2 is jug; 2 is_a 1; 3 is lid; 3 is_a 1; 3 is_a 2");
        row("ids in one column only", "Z:2 Z:1\nZ:3 Z:1\n",
            "Z:1 is; Z:2 is; Z:2 is_a Z:1; Z:3 is; Z:3 is_a Z:1");
    }
    void graphs()
    {
        QFETCH(QByteArray, content);
        read(content);
        QTEST(facts(), "expected");
    }

    void owlGivesWhatOboWould()
    {
        const Ontology& ontology =
            read(turtle("<z> a owl:Ontology ; owl:versionInfo '7' ; owl:versionIRI <z/7> ; "
                        "in:default-namespace 'pots' .\n"
                        "obo:Z_1 a owl:Class ; rdfs:label 'pot' ; obo:IAO_0000115 'A vessel.' ; "
                        "in:hasAlternativeId 'Z:10' ; in:inSubset <z#slim> .\n"
                        "obo:Z_2 a owl:Class ; owl:deprecated true ; obo:IAO_0100001 obo:Z_1 .\n"
                        "obo:Z_3 a owl:Class ; owl:deprecated true ; in:consider obo:Z_1 .\n"
                        "obo:Z_4 a owl:Class ; owl:deprecated true ; obo:IAO_0100001 obo:Z_1 ; "
                        "obo:IAO_0000231 obo:IAO_0000227 .\n"
                        "ex:5 a owl:Class ; rdfs:label 'jug' ; in:hasOBONamespace 'jugs' ; "
                        "rdfs:subClassOf obo:Y_9 ."));
        QCOMPARE(ontology.version(), "7");
        QCOMPARE(ontology[0].definition, "A vessel.");
        QCOMPARE(ontology.namespaces()[ontology[0].nameSpace], "pots");
        QCOMPARE(ontology.namespaces()[ontology[3].nameSpace], "jugs");
        QCOMPARE(ontology.subset("slim").size(), 1U);
        QCOMPARE(ontology.obsoleteCount(), 2U);
        QCOMPARE(ontology.danglingLinks().size(), 1U);
        for (const char* id : {"Z:1", "obo:Z_1", "Z:10", "Z:2", "Z:4"}) {
            QCOMPARE(found(id), "pot");
        }
        QCOMPARE(found("Z:3"), "");
        QCOMPARE(found("ex:5"), "jug");
    }

    void importsAreReportedUntilTheyAreAdded()
    {
        const QString path =
            m_scratch.write("main.ofn", "Ontology(<main>\n"
                                        "Import(<http://example.org/upper.owl>)\n"
                                        "Import(<other.obo>)\nSubClassOf(<Z:2> <Z:1>)\n"
                                        "AnnotationAssertion(rdfs:label <Z:1> \"ours\"))");
        m_scratch.write("other.obo", "[Term]\nid: Z:3\n");
        QCOMPARE(open(path).danglingLinks().size(), 1U);
        QCOMPARE(facts(), "Z:2 is");
        VERIFY_CONTAINS(notes(),
                        "line 2: the import of “http://example.org/upper.owl” is not followed");

        ReadingChoices choices;
        choices.importPaths << m_scratch.write(
            "copy", "ontology: upper\ndata-version: 3\n[Term]\nid: Z:1\nname: theirs\n");
        QCOMPARE(open(path, choices).version(), "");
        QCOMPARE(facts(), "Z:1 is ours; Z:2 is; Z:2 is_a Z:1");
        QCOMPARE(m_inputs.ontologyFile.notes.size(), 1);
        VERIFY_CONTAINS(notes(), "other.obo");
        QVERIFY(m_inputs.choices == choices);
    }

    void aTableThatDeclaresItsRootsDeclaresEveryTerm()
    {
        const Ontology& ontology = read("id,parent\npot,\njug,pto\nlid,pot\n");
        QCOMPARE(facts(), "jug is; lid is; lid is_a pot; pot is");
        QCOMPARE(ontology.danglingLinks().front().line, 3U);
    }

    void aWideTableWithoutHeadingsNeedsItsColumnsChosen()
    {
        const QString path = m_scratch.write("wide", "2,1,jug\n3,2,lid\n");
        VERIFY_CONTAINS(failureOf([&] { open(path); }), "--columns child=COLUMN,parent=COLUMN");
        ReadingChoices choices;
        choices.files[path].columns = {
            {ColumnRole::Child, "1"}, {ColumnRole::Parent, "2"}, {ColumnRole::Name, "3"}};
        open(path, choices);
        QCOMPARE(facts(), "1 is; 2 is jug; 2 is_a 1; 3 is lid; 3 is_a 2");
    }

    void readsNcbiTaxonomyAsAFolderFilesOrAnArchive()
    {
        const Members members{
            {"citations.dmp", "5\t|\tx\t|\n"},
            {"merged.dmp", "12\t|\t9606\t|\n"},
            {"names.dmp",
             "1\t|\troot\t|\t\t|\tscientific name\t|\n7\t|\tgone\t|\t\t|\tscientific name\t|\n"
             "9606\t|\thuman\t|\t\t|\tgenbank common name\t|\n"
             "9606\t|\tHomo sapiens\t|\t\t|\tscientific name\t|\n"},
            {"nodes.dmp", "1\t|\t1\t|\tno rank\t|\n9606\t|\t1\t|\tspecies\t|\n"}};
        QDir().mkpath(m_scratch.path("dump"));
        for (const auto& [name, content] : members) {
            m_scratch.write("dump/" + name, content);
        }
        for (const QStringList& paths : QList<QStringList>{
                 {m_scratch.path("dump")},
                 {m_scratch.path("dump/names.dmp"), m_scratch.path("dump/nodes.dmp")},
                 {m_scratch.path("dump/nodes.dmp")},
                 {m_scratch.write("dump.tgz", packed(members, ARCHIVE_FILTER_GZIP,
                                                     ARCHIVE_FORMAT_TAR_USTAR))}}) {
            m_inputs = loadInputs(paths);
            QCOMPARE(facts(), "NCBITaxon:1 is root; NCBITaxon:9606 exact human; "
                              "NCBITaxon:9606 is Homo sapiens; NCBITaxon:9606 is_a NCBITaxon:1");
            for (const char* id : {"9606", "taxon:9606", "12"}) {
                QCOMPARE(found(id), "Homo sapiens");
            }
        }
    }

    void readsWordNetsHypernyms()
    {
        QDir().mkpath(m_scratch.path("dict"));
        m_scratch.write("dict/data.noun",
                        "  1 header\n00000001 03 n 01 pot 0 001 ~ 00000002 n 0000 | a vessel\n"
                        "00000002 03 n 02 milk_jug 0 creamer 0 001 @ 00000001 n 0000 | a pot\n"
                        "00000003 03 n 01 Toby 0 001 @i 00000002 n 0000 | a jug\n");
        m_scratch.write("dict/data.verb", "00000001 29 v 01 pour 0 000 01 + 02 00 | tip out\n");
        m_scratch.write("dict/data.adj", "00000001 00 a 01 full 0 000 | filled\n");
        open(m_scratch.path("dict"));
        QCOMPARE(facts(), "00000001-n is pot; 00000001-v is pour; 00000002-n exact creamer; "
                          "00000002-n is milk jug; 00000002-n is_a 00000001-n; 00000003-n is Toby; "
                          "00000003-n is_a 00000002-n");
        QCOMPARE(found("n00000002"), "milk jug");
    }
};

QTEST_GUILESS_MAIN(TestOntologyFormats)

} // namespace test_ontology_formats

#include "test_ontology_formats.moc"
