// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/curation/candidates.h"
#include "model/curation/edit_preview.h"
#include "model/curation/origin.h"
#include "model/results/sentences.h"
#include "model/results/study_warnings.h"
#include "tests/support/fixtures.h"

namespace test_indirect_uses {

using namespace termfield;
using namespace termfield::testing;

namespace {

QByteArray stanza(const QByteArray& id, const QByteArray& lines = {})
{
    return "[Term]\nid: " + id + '\n' + lines + '\n';
}

QByteArray phenotypeOntology()
{
    return stanza("HP:0000001") + stanza("HP:0000118", "is_a: HP:0000001") +
           stanza("HP:1", "is_a: HP:0000118") + stanza("HP:2", "is_a: HP:0000118") +
           stanza("HP:0040279", "is_a: HP:0000001") + stanza("HP:0040281", "is_a: HP:0040279") +
           stanza("HP:0040285", "is_a: HP:0040279") + stanza("HP:0012823", "is_a: HP:0000001") +
           stanza("HP:0003577", "is_a: HP:0012823") + stanza("HP:0025204", "is_a: HP:0012823") +
           stanza("HP:0025206", "is_a: HP:0025204") + stanza("HP:0012828", "is_a: HP:0012823");
}

QByteArray phenotypeRows()
{
    return "database_id\tdisease_name\tqualifier\thpo_"
           "id\treference\tevidence\tonset\tfrequency\tsex\tmodifier\taspect\tbiocuration\n"
           "OMIM:1\tx\t\tHP:1\tPMID:1\tPCS\tHP:0003577\tHP:0040281\t\tHP:0025206;HP:"
           "0012828\tP\tHPO:a[2020-01-01]\n"
           "OMIM:2\tx\t\tHP:1\tPMID:1\tPCS\t\tHP:0040285\t\t\tP\tHPO:a[2020-01-01]\n"
           "OMIM:3\tx\t\tHP:1\tPMID:1\tPCS\t\t3/7\t\t\tP\tHPO:a[2020-01-01]\n"
           "OMIM:3\tx\t\tHP:0003577\tPMID:1\tPCS\t\t\t\t\tC\tHPO:a[2020-01-01]\n";
}

} // namespace

/// Uses of a term other than an annotation to it: as a qualifier, and by other terms.
class TestIndirectUses : public QObject
{
    Q_OBJECT

    const Analysis& read(const QByteArray& ontology, const QByteArray& annotations = {},
                         const AnalysisOptions& options = {})
    {
        QStringList paths{m_scratch.write("o", ontology)};
        if (!annotations.isEmpty()) {
            paths << m_scratch.write("a", annotations);
        }
        m_inputs = loadInputs(paths);
        m_study = runStudy(m_inputs.dataset, options);
        return *m_study.analyses.front();
    }
    EditPreview preview(Edit::Kind kind, const char* id) const
    {
        const auto& analysis = m_study.analyses.front();
        return previewEdit(m_study, analysis, {kind, nodeOf(*analysis, id)});
    }
    QString neverUsed() const
    {
        QStringList ids;
        for (const auto& branch : unusedBranches(*m_study.analyses.front())) {
            ids << toQString(m_study.analyses.front()->term(branch.node).id);
        }
        return ids.join(' ');
    }
    /// The ids of the terms that would be left pointing at X:1, each with the number of its kind.
    QString referrers() const
    {
        QStringList words;
        for (const Referrer& referrer : preview(Edit::Kind::ObsoleteTerm, "X:1").referrers) {
            words << toQString((*m_study.dataset.ontology)[referrer.term].id) + '/' +
                         QString::number(static_cast<int>(referrer.kind));
        }
        return words.join(' ');
    }

    Scratch m_scratch;
    Inputs m_inputs;
    Study m_study;

private Q_SLOTS:
    void qualifyingColumnsShowInPreviewsAndOrigins()
    {
        const Analysis& analysis = read(phenotypeOntology(), phenotypeRows());
        QCOMPARE(analysis.usage.annotations(), 3U);

        const EditPreview branch = preview(Edit::Kind::ObsoleteBranch, "HP:0040279");
        QCOMPARE(branch.sources.at(0).rows, 2U);
        QCOMPARE(branch.sources.at(0).qualifying, 2U);
        QCOMPARE(preview(Edit::Kind::ObsoleteTerm, "HP:0040279").rowsBelow, 2U);
        // The first row uses three of these terms, and is one row.
        const EditPreview modifiers = preview(Edit::Kind::ObsoleteBranch, "HP:0012823");
        QCOMPARE(modifiers.sources.at(0).rows, 2U);
        QCOMPARE(modifiers.sources.at(0).qualifying, 1U);

        const Origin origin =
            traceOrigin(m_study, m_study.analyses.front(), nodeOf(analysis, "HP:0012823"), true);
        QCOMPARE(origin.rows.size(), 1U);
        QCOMPARE(origin.qualifyingRows.size(), 3U);
        QCOMPARE(origin.qualifyingRows[0].role, QualifyingRole::Onset);
        QCOMPARE(origin.qualifyingRows[2].role, QualifyingRole::Modifier);
    }

    void branchesThatQualifyAreMaskedUnlessAskedFor()
    {
        QCOMPARE(read(phenotypeOntology(), phenotypeRows()).countTerms(TermState::Masked), 8U);
        QVERIFY(violationsOf(*m_study.analyses.front()).empty());

        AnalysisOptions options;
        options.root = "HP:0012823";
        QCOMPARE(read(phenotypeOntology(), phenotypeRows(), options).countTerms(TermState::Masked),
                 0U);
    }

    void aQualifyingTermIsNeverCalledUnused()
    {
        AnalysisOptions options;
        options.mask.standardSubsets = false;
        const Analysis& analysis = read(phenotypeOntology(), phenotypeRows(), options);
        QCOMPARE(neverUsed(), "HP:2");
        for (const auto& [id, word] : {std::pair("HP:0025204", "no direct use"),
                                       {"HP:0000001", "no direct use"},
                                       {"HP:2", "unused"}}) {
            const Node node = nodeOf(analysis, id);
            QCOMPARE(analysis.states[node], TermState::Unused);
            QCOMPARE(Sentences::stateName(analysis.states[node], analysis.isSubtreeUsed[node]),
                     word);
        }
    }

    void extensionsCount_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::newRow("GAF") << QByteArray(
            "!gaf-version: "
            "2.2\nDB\tg\ts\tenables\tX:1\tPMID:1\tIDA\t\tF\t\t\tprotein\ttaxon:1\t20200101\tLab\t"
            "part_of(X:2),occurs_in(CL:7)|has_input(X:3)\t\n");
        QTest::newRow("GPAD 1.1") << QByteArray(
            "!gpa-version: "
            "1.1\nDB\tg\tenables\tX:1\tPMID:1\tECO:0000314\t\t\t20200101\tLab\tpart_of(X:2),has_"
            "input(X:3)\t\n");
        QTest::newRow("GPAD 2.0") << QByteArray(
            "!gpad-version: "
            "2.0\nDB:g\t\tRO:0002327\tX:1\tPMID:1\tECO:0000314\t\t\t2020-01-01\tLab\tX:4(X:2)|RO:1("
            "X:3)\t\n");
    }
    void extensionsCount()
    {
        QFETCH(QByteArray, rows);
        const Analysis& analysis =
            read(stanza("X:0") + stanza("X:1", "is_a: X:0") + stanza("X:2", "is_a: X:0") +
                     stanza("X:3", "is_a: X:0") + stanza("X:4", "is_a: X:0"),
                 rows);
        QCOMPARE(analysis.usage.annotations(), 1U);
        QCOMPARE(neverUsed(), "X:4");
        QCOMPARE(preview(Edit::Kind::ObsoleteTerm, "X:3").sources.at(0).qualifying, 1U);
    }

    void everyReferenceInOboIsListed()
    {
        read(stanza("X:0") + stanza("X:1", "is_a: X:0") + stanza("X:10", "is_a: X:1") +
             stanza("X:2", "relationship: regulates X:1") +
             stanza("X:3", "intersection_of: X:0\nintersection_of: regulates X:1") +
             stanza("X:4", "disjoint_from: X:1") +
             stanza("X:5",
                    "relationship: part_of X:0 {gci_relation=\"part_of\", gci_filler=\"X:1\"}") +
             stanza("X:6", "def: \"Unlike the other (X:1).\" []") +
             stanza("X:7", "is_obsolete: true\nreplaced_by: X:1") +
             stanza("X:8", "def: \"Note: unlike X:10.\" []"));
        // X:10 is a child, and listed as one.
        QCOMPARE(referrers(), "X:2/0 X:3/1 X:4/1 X:5/1 X:6/2 X:7/3");
    }

    void logicalDefinitionsInOwl_data()
    {
        QTest::addColumn<QByteArray>("ontology");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Turtle")
            << QByteArray(
                   "@prefix : <http://purl.obolibrary.org/obo/> .\n@prefix owl: "
                   "<http://www.w3.org/2002/07/owl#> .\n"
                   "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
                   ":X_0 a owl:Class . :X_1 a owl:Class . :X_2 a owl:Class . :X_3 a owl:Class . "
                   ":X_4 a owl:Class .\n"
                   ":X_2 owl:equivalentClass [ owl:intersectionOf ( :X_0 [ owl:onProperty :RO_1 ; "
                   "owl:someValuesFrom :X_1 ] ) ] .\n"
                   ":X_3 rdfs:subClassOf [ owl:onProperty :RO_1 ; owl:allValuesFrom :X_1 ] .\n"
                   "[ owl:intersectionOf ( :X_4 [ owl:onProperty :RO_1 ; owl:someValuesFrom :X_1 ] "
                   ") ] rdfs:subClassOf :X_0 .\n")
            << "X:2/1 X:3/1 X:4/1";
        QTest::newRow("functional")
            << QByteArray(
                   "Prefix(:=<http://purl.obolibrary.org/obo/>)\nOntology(\n"
                   "Declaration(Class(:X_0)) Declaration(Class(:X_1)) Declaration(Class(:X_2)) "
                   "Declaration(Class(:X_3)) Declaration(Class(:X_4))\n"
                   "EquivalentClasses(ObjectIntersectionOf(:X_0 ObjectSomeValuesFrom(:RO_1 :X_1)) "
                   ":X_2)\n"
                   "SubClassOf(:X_3 ObjectAllValuesFrom(:RO_1 :X_1))\n"
                   "SubClassOf(ObjectIntersectionOf(:X_4 ObjectSomeValuesFrom(:RO_1 :X_1)) "
                   ":X_0)\n)\n")
            << "X:2/1 X:3/1 X:4/1";
        QTest::newRow("JSON")
            << QByteArray(R"({"graphs": [{"nodes": [{"id": "X:0"}, {"id": "X:1"}, {"id": "X:2"}],
            "logicalDefinitionAxioms": [{"definedClassId": "X:2", "genusIds": ["X:0"],
                                         "restrictions": [{"propertyId": "RO:1", "fillerId": "X:1"}]}]}]})")
            << "X:2/1";
    }
    void logicalDefinitionsInOwl()
    {
        QFETCH(QByteArray, ontology);
        QCOMPARE(read(ontology).dag.shape().edges, 0U);
        QTEST(referrers(), "expected");
    }
};

QTEST_GUILESS_MAIN(TestIndirectUses)

} // namespace test_indirect_uses

#include "test_indirect_uses.moc"
