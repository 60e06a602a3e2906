// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/study_warnings.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace test_reported_faults {

using namespace termfield;
using namespace termfield::testing;

/// Each folder of tests/cases is a kind of input that other tools have misread. Its values were
/// worked out from the files, without Termfield.
class TestReportedFaults : public QObject
{
    Q_OBJECT

    void open(const QString& name, const AnalysisOptions& options = {})
    {
        QStringList paths;
        for (const QFileInfo& file :
             QDir(TERMFIELD_TESTS "/cases/" + name).entryInfoList(QDir::Files)) {
            paths << file.filePath();
        }
        m_inputs = loadInputs(paths);
        m_study = runStudy(m_inputs.dataset, options);
        m_warnings = studyWarnings(m_inputs, m_study).join('\n');
    }
    const Analysis& analysis() const { return *m_study.analyses.front(); }
    Node node(int number) const
    {
        return nodeOf(analysis(), qPrintable(QString("ZZ:000000%1").arg(number)));
    }
    /// Terms, edges, leaves, roots, objects and annotations.
    QString sizes() const
    {
        const GraphShape shape = analysis().dag.shape();
        return QString("%1 %2 %3 %4 %5 %6")
            .arg(shape.terms)
            .arg(shape.edges)
            .arg(shape.leaves)
            .arg(shape.roots)
            .arg(analysis().objects)
            .arg(analysis().usage.annotations());
    }

    Scratch m_scratch;
    Inputs m_inputs;
    Study m_study;
    QString m_warnings;

private Q_SLOTS:
    void secondaryIdsAreMappedBeforeDuplicatesGo()
    {
        open("gaf-alt-id");
        QCOMPARE(sizes(), "6 5 3 1 3 3");
        QCOMPARE(m_study.tally.rows.remapped, 2U);
        QCOMPARE(analysis().usage.direct[node(4)], 2U);
    }

    void negatedRowsMakeNoObject()
    {
        open("gaf-not-qualifier");
        QCOMPARE(sizes(), "6 5 3 1 3 3");
        QCOMPARE(m_study.tally.rows.negated, 2U);
        AnalysisOptions options;
        options.filter.evidence.excluded.emplace_back("IEA");
        open("gaf-not-qualifier", options);
        QCOMPARE(sizes(), "6 5 3 1 2 2");
    }

    void raggedRowsKeepTheirColumns()
    {
        open("gaf-ragged-rows");
        QCOMPARE(sizes(), "6 5 3 1 3 4");
        QCOMPARE(m_study.tally.rows.malformed, 1U);
        QCOMPARE(m_study.tally.examples.malformed.at(0).location.line, 4U);
    }

    void absentPhenotypesAreNegated()
    {
        open("hpoa-excluded");
        QCOMPARE(sizes(), "6 5 3 1 2 3");
        QCOMPARE(m_study.tally.rows.read, 7U);
        QCOMPARE(m_study.tally.rows.negated, 4U);
        QCOMPARE(analysis().usage.direct[node(4)], 1U);
        QCOMPARE(analysis().usage.direct[node(2)], 1U);
    }

    void undeclaredParentsAreNoTerms()
    {
        open("obo-dangling-parent");
        QCOMPARE(sizes(), "4 3 2 1 2 3");
        QCOMPARE(m_study.hierarchy.danglingLinks.size(), 2U);
        QCOMPARE(m_warnings.count("is not followed"), 1);
    }

    void conditionalLinksMakeNoEdge()
    {
        open("obo-gci-qualifier");
        QCOMPARE(sizes(), "5 4 3 1 3 4");
        QVERIFY(m_study.hierarchy.cycles.empty());
        QCOMPARE(analysis().dag.leafDescendants(node(2)), 1U);
    }

    void hasPartMakesNoEdge()
    {
        open("obo-has-part-cycle");
        QCOMPARE(sizes(), "5 6 2 1 3 4");
        QVERIFY(m_study.hierarchy.cycles.empty());
        QCOMPARE(analysis().dag.leafDescendants(node(1)), 2U);
        AnalysisOptions options;
        options.relations = {"is_a"};
        open("obo-has-part-cycle", options);
        QCOMPARE(sizes(), "5 4 4 1 3 4");
    }

    void replacementsAreFollowedButNotSuggestions()
    {
        open("obo-obsolete-replaced");
        QCOMPARE(sizes(), "3 2 2 1 3 3");
        QCOMPARE(m_inputs.dataset.ontology->obsoleteCount(), 3U);
        QCOMPARE(m_study.tally.rows.remapped, 2U);
        QCOMPARE(m_study.tally.rows.obsoleteDropped, 1U);
        QCOMPARE(m_study.tally.rows.unknownTerm, 1U);
        QCOMPARE(analysis().usage.direct[node(2)], 2U);
    }

    void aCycleLosesItsPartOfEdge()
    {
        open("obo-part-of-cycle");
        QCOMPARE(sizes(), "4 3 2 1 2 3");
        QCOMPARE(m_study.hierarchy.cycles.size(), 1U);
        QVERIFY(!m_study.hierarchy.cycles[0].dropped.at(0).isA);
        VERIFY_CONTAINS(m_warnings, "ZZ:0000002, ZZ:0000003 form a cycle");
    }

    void namesKeepTheirLetters()
    {
        open("obo-utf8-names");
        QCOMPARE(sizes(), "3 2 2 1 2 3");
        QCOMPARE(analysis().term(node(2)).name, "crème brûlée");
        QCOMPARE(analysis().term(node(3)).name, "“β” 団子");
    }

    void anEntityAndItsIriAreOneTerm()
    {
        open("owl-xml-entities");
        QCOMPARE(sizes(), "4 3 2 1 2 3");
        QCOMPARE(m_inputs.dataset.ontology->obsoleteCount(), 1U);
        QCOMPARE(analysis().term(node(1)).name, "pots & pans");
    }

    void thePowerLawIsExactAtSmallCounts()
    {
        AnalysisOptions options;
        options.xmin = 1;
        open("powerlaw-small-xmin", options);
        QCOMPARE(sizes(), "21 20 20 1 3 25");
        QCOMPARE(analysis().usedTerms(), 20U);
        COMPARE_NEAR(analysis().counts.law->alpha, 3.0351, 1e-3);
    }

    void aSavedWebPageIsRefusedAsAnyFormat()
    {
        VERIFY_CONTAINS(failureOf([&] { open("saved-web-page"); }),
                        "web page (HTML), not a data file. Download the raw file");
        const QString page = TERMFIELD_TESTS "/cases/saved-web-page/ontology.owl";
        for (const QString& format : FileFormat::names()) {
            ReadingChoices choices;
            choices.files[page].format = FileFormat::named(format);
            VERIFY_CONTAINS(failureOf([&] { loadInputs({page}, nullptr, {}, choices); }),
                            format == "wordnet-hypernyms" ? "not WordNet" : "web page");
        }
    }

    /// The same faults in the other syntaxes: an undeclared parent, has_part, and a cycle.
    void everySyntaxTreatsEdgesAlike_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("functional") << QByteArray(
            "Prefix(o:=<http://purl.obolibrary.org/obo/>) Ontology(Declaration(Class(<a>)) "
            "SubClassOf(<b> <a>) SubClassOf(<c> <b>) SubClassOf(<c> <x>)"
            "SubClassOf(<b> ObjectSomeValuesFrom(o:BFO_0000050 <c>)) "
            "SubClassOf(<a> ObjectSomeValuesFrom(o:BFO_0000051 <b>)))");
        QTest::newRow("Turtle") << QByteArray(
            "@prefix : <http://www.w3.org/2000/01/rdf-schema#> . "
            "@prefix w: <http://www.w3.org/2002/07/owl#> . "
            "@prefix o: <http://purl.obolibrary.org/obo/> .\n"
            "<a> :subClassOf [ w:onProperty o:BFO_0000051 ; w:someValuesFrom <b> ] . "
            "<c> :subClassOf <b>, <x> .\n"
            "<b> :subClassOf <a>, [ w:onProperty o:BFO_0000050 ; w:someValuesFrom <c> ] .");
        QByteArray json =
            "{'graphs':[{'nodes':[{'id':'a'},{'id':'b'},{'id':'c'}],'edges':["
            "{'sub':'b','pred':'is_a','obj':'a'},{'sub':'c','pred':'is_a','obj':'b'},"
            "{'sub':'c','pred':'is_a','obj':'x'},{'sub':'b','pred':'BFO:0000050','obj':'c'},"
            "{'sub':'a','pred':'BFO:0000051','obj':'b'}]}]}";
        QTest::newRow("JSON") << json.replace('\'', '"');
        QTest::newRow("table") << QByteArray(
            "id,relation,parent\na,,\nb,is_a,a\nc,is_a,b\nc,is_a,x\nb,part_of,c\na,has_part,b\n");
    }
    void everySyntaxTreatsEdgesAlike()
    {
        QFETCH(QByteArray, content);
        m_study = runStudy(loadInputs({m_scratch.write("o", content)}).dataset, {});
        QCOMPARE(sizes(), "3 2 1 1 0 0");
        QCOMPARE(m_study.hierarchy.danglingLinks.size(), 1U);
        QCOMPARE(m_study.hierarchy.cycles.size(), 1U);
        QCOMPARE(parentsOf(*m_study.dataset.ontology, "c"), "b");
    }
};

QTEST_GUILESS_MAIN(TestReportedFaults)

} // namespace test_reported_faults

#include "test_reported_faults.moc"
