// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/curation/analysis_diff.h"
#include "model/curation/branch_map.h"
#include "model/curation/candidates.h"
#include "model/curation/edit_preview.h"
#include "model/curation/finding_context.h"
#include "model/curation/origin.h"
#include "model/curation/smoothed_field.h"
#include "model/io/inputs.h"
#include "model/results/study_warnings.h"
#include "tests/support/planted_files.h"

#include <QRegularExpression>

namespace test_sets {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Humans are animals, and yeast is a fungus. Union 1 holds plants and fungi.
constexpr auto taxonomy =
    "format-version: 1.2\n"
    "\n[Term]\nid: NCBITaxon:2759\nname: Eukaryota\n"
    "\n[Term]\nid: NCBITaxon:33208\nname: Metazoa\nis_a: NCBITaxon:2759\n"
    "\n[Term]\nid: NCBITaxon:33090\nname: Viridiplantae\nis_a: NCBITaxon:2759\n"
    "\n[Term]\nid: NCBITaxon:4751\nis_a: NCBITaxon:2759\n"
    "\n[Term]\nid: NCBITaxon:9606\nis_a: NCBITaxon:33208\n"
    "\n[Term]\nid: NCBITaxon:4932\nis_a: NCBITaxon:4751\n"
    "\n[Term]\nid: NCBITaxon_Union:0000001\nunion_of: NCBITaxon:33090\nunion_of: NCBITaxon:4751\n";

QByteArray stanza(const char* id, const char* lines)
{
    return QByteArray("\n[Term]\nid: ") + id + "\n" + lines + "\n";
}

QByteArray obo(const QByteArray& stanzas)
{
    return "format-version: 1.2\n" + stanzas;
}

/// Turtle about T:100.
QByteArray turtle(const char* statement)
{
    return QByteArray(
               "@prefix o: <http://purl.obolibrary.org/obo/> .\n@prefix owl: "
               "<http://www.w3.org/2002/07/owl#> .\n"
               "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\no:T_100 a owl:Class ; ") +
           statement + " .\n";
}

QByteArray functional(const char* axiom)
{
    return QByteArray("Prefix(o:=<http://purl.obolibrary.org/obo/"
                      ">)\nOntology(\nDeclaration(Class(o:T_100))\n") +
           axiom + "\n)\n";
}

/// The planted rows of that species, with branch 1 in use and the branch `unused` not.
QByteArray rowsOfSpecies(const char* taxon, int unused)
{
    QByteArray text = plantedAnnotations().replace("taxon:9606", taxon);
    for (int leaf = 0; leaf <= 12; ++leaf) {
        text.replace(QString("\tT:%1\t").arg(100 * unused + leaf).toUtf8(),
                     QString("\tT:%1\t").arg(100 + leaf).toUtf8());
    }
    return text;
}

} // namespace

/// Tests annotation sets, taxon constraints, term age and what the worklist makes of them.
class TestSets : public QObject
{
    Q_OBJECT

    Inputs read(const QByteArray& ontology, const QByteArray& rows,
                const SetChoices& sets = {}) const
    {
        ReadingChoices choices;
        choices.sets = sets;
        return loadInputs({m_scratch.write("o.obo", ontology), m_scratch.write("main.gaf", rows)},
                          nullptr, {}, choices);
    }
    SetChoices constraints(const QString& name, const QByteArray& content) const
    {
        SetChoices sets;
        sets.constraintPaths = {m_scratch.write(name, content),
                                m_scratch.write("taxa.obo", taxonomy)};
        return sets;
    }
    SetChoices withYeast(SetChoices sets = {}, const QByteArray& moreRows = {}) const
    {
        sets.files = {
            {"yeast", m_scratch.write("yeast.gaf", rowsOfSpecies("taxon:4932", 5) + moreRows)}};
        return sets;
    }
    /// 60 branches of 20 leaves. The terms of branch 0 are of 2020 if `youngBranch`, and the others
    /// of any year from 2001. Counts follow the model with that coefficient of age, and sigma =
    /// 0.5.
    Dataset datedCounts(double coefficient, bool youngBranch, unsigned seed) const
    {
        constexpr int objects = 200'000;
        std::mt19937 random(seed);
        QString terms = "format-version: 1.2\n";
        QString counts = QString("# objects: %1\nterm\tcount\n").arg(objects);
        const auto add = [&](int id, int parent, double leaves) {
            const int year =
                youngBranch && id / 100 == 1 ? 2020 : 2001 + static_cast<int>(random() % 20);
            terms += QString("\n[Term]\nid: T:%1\ncreation_date: %2-05-01\n").arg(id).arg(year);
            terms += parent == 0 ? QString() : QString("is_a: T:%1\n").arg(parent);
            const double chance = leaves / 1200 / (1 + std::exp(3));
            const double logOdds = std::log(chance / (1 - chance)) +
                                   coefficient * (std::log(1 + 2020 - year) - 2) +
                                   0.5 * std::normal_distribution()(random);
            counts +=
                QString("T:%1\t%2\n")
                    .arg(id)
                    .arg(std::binomial_distribution(objects, 1 / (1 + std::exp(-logOdds)))(random));
        };
        add(1, 0, 1200);
        for (int branch = 100; branch <= 6000; branch += 100) {
            add(branch, 1, 20);
            for (int leaf = 1; leaf <= 20; ++leaf) {
                add(branch + leaf, branch, 1);
            }
        }
        return loadInputs({m_scratch.write("dated.obo", terms.toUtf8()),
                           m_scratch.write("counts.tsv", counts.toUtf8())})
            .dataset;
    }
    static AnalysisOptions adjusted(Adjustment adjustment)
    {
        AnalysisOptions options;
        options.filter.keepsRedundant = true;
        options.adjustment = adjustment;
        return options;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void everySpellingOfAConstraintIsRead_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const auto inObo = [](const char* line) {
            QTest::newRow(line) << "c.obo" << obo(stanza("T:100", line));
        };
        inObo("relationship: RO:0002162 NCBITaxon:33090");
        inObo("relationship: RO:0002160 NCBITaxon:33090");
        inObo("relationship: only_in_taxon NCBITaxon_Union:0000001 ! plants or fungi");
        inObo("relationship: in_taxon NCBITaxon:4751");
        inObo("relationship: never_in_taxon NCBITaxon:9606");
        inObo("property_value: RO:0002161 NCBITaxon:33208");
        inObo("is_a: onlyin:33090");
        inObo("is_a: neverin:33208");
        for (const char* statement : {"o:RO_0002161 o:NCBITaxon_33208",
                                      "rdfs:subClassOf [ owl:onProperty o:RO_0002160 ; "
                                      "owl:someValuesFrom o:NCBITaxon_Union_0000001 ]",
                                      "rdfs:subClassOf [ owl:onProperty o:RO_0002162 ; "
                                      "owl:allValuesFrom o:NCBITaxon_33090 ]",
                                      "rdfs:subClassOf [ owl:complementOf [ owl:onProperty "
                                      "o:RO_0002162 ; owl:someValuesFrom o:NCBITaxon_9606 ] ]",
                                      "rdfs:subClassOf [ owl:onProperty o:RO_0002162 ; "
                                      "owl:someValuesFrom [ owl:complementOf o:NCBITaxon_9606 ] ]",
                                      "owl:disjointWith [ owl:onProperty o:RO_0002162 ; "
                                      "owl:someValuesFrom o:NCBITaxon_9606 ]"}) {
            QTest::newRow(statement) << "c.ttl" << turtle(statement);
        }
        for (const char* axiom :
             {"AnnotationAssertion(o:RO_0002161 o:T_100 o:NCBITaxon_9606)",
              "SubClassOf(o:T_100 ObjectComplementOf(ObjectSomeValuesFrom(o:RO_0002162 "
              "o:NCBITaxon_9606)))",
              "DisjointClasses(o:T_100 ObjectSomeValuesFrom(o:RO_0002162 o:NCBITaxon_9606))"}) {
            QTest::newRow(axiom) << "c.ofn" << functional(axiom);
        }
        QTest::newRow("only, table")
            << "only_in_taxon.tsv"
            << QByteArray("defined_class\tlabel\ttaxon\nT:100 \tx\tNCBITaxon:Union_1 \n");
        QTest::newRow("never, table")
            << "never_in_taxon.csv" << QByteArray("T:100,NCBITaxon:9606\r\n");
    }
    void everySpellingOfAConstraintIsRead()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        const auto analysis = analysed(
            read(plantedOntology(), plantedAnnotations(), constraints(name, content)).dataset);
        QCOMPARE(analysis->inapplicableTerms(), 13);
        QVERIFY(!analysis->applies(nodeOf(*analysis, "T:107")));
    }

    void aConstraintPassesDownSomeRelationsOnly()
    {
        const QByteArray more =
            stanza("T:100", "relationship: in_taxon NCBITaxon:33090") +
            stanza("T:2", "is_a: T:1\nrelationship: negatively_regulates T:101") +
            stanza("T:3", "is_a: T:1\nrelationship: part_of T:2") +
            stanza("T:4", "is_a: T:1\nrelationship: has_part T:101") +
            stanza("T:5", "is_a: T:1\nrelationship: RO:0002175 NCBITaxon:33090") +
            stanza("T:6", "is_a: T:1\nrelationship: in_taxon NCBITaxon:2759") +
            stanza("T:7", "is_a: T:1\nrelationship: in_taxon NCBITaxon:999") +
            stanza("T:101", "relationship: in_taxon NCBITaxon:4751");
        SetChoices sets;
        sets.constraintPaths = {m_scratch.write("taxa.obo", taxonomy)};
        const Inputs inputs = read(plantedOntology() + more,
                                   plantedAnnotations() + gafRow("g1", "T:3", "IDA", "Lab"), sets);
        const Study study = runStudy(inputs.dataset, {});
        const Analysis& analysis = *study.analyses.front();
        QCOMPARE(analysis.inapplicableTerms(), 15);
        const auto violations = violationsOf(analysis);
        QCOMPARE(violations.size(), 1);
        QCOMPARE((*analysis.ontology)[violations[0].mask->constraint.term].id, "T:100");
        QCOMPARE(violations[0].mask->name, "Viridiplantae");
        VERIFY_CONTAINS(studyWarnings(inputs, study).join('\n'), "decide nothing: NCBITaxon:999.");

        sets.species = "10090";
        const Inputs mouse = read(plantedOntology() + more, plantedAnnotations(), sets);
        const Study undecided = runStudy(mouse.dataset, {});
        QCOMPARE(undecided.analyses.front()->inapplicableTerms(), 0);
        VERIFY_CONTAINS(studyWarnings(mouse, undecided).join('\n'),
                        "No taxonomy here has NCBITaxon:10090");
    }

    void aBadConstraintFileSaysWhy()
    {
        const auto failure = [&](const QString& name, const QByteArray& content) {
            return failureOf(
                [&] { read(plantedOntology(), plantedAnnotations(), constraints(name, content)); });
        };
        VERIFY_CONTAINS(failure("rules.tsv", "T:100\tNCBITaxon:9606\n"), "“only_in” or “never_in”");
        VERIFY_CONTAINS(failure("only.tsv", "T:100\tNCBITaxon:9606\nT:200\tplants\n"), "line 2");
        VERIFY_CONTAINS(failure("plain.obo", plantedOntology()), "no taxon constraint");
    }

    void pruningEqualsAFileWithoutTheBranch()
    {
        const auto pruned =
            analysed(read(plantedOntology(), plantedAnnotations(),
                          constraints("c.obo", obo(stanza("T:100", "is_a: onlyin:33090"))))
                         .dataset);
        const QString without =
            QString(plantedOntology())
                .remove(QRegularExpression(R"(\[Term\]\nid: T:1\d\d\n.*\n.*\n)"));
        const auto smaller = analysed(read(without.toUtf8(), plantedAnnotations()).dataset);
        QCOMPARE(smaller->dag.size(), 248);
        QCOMPARE(pruned->prior.share[nodeOf(*pruned, "T:301")], 1.0 / 228);
        COMPARE_NEAR(pruned->fit()->logLikelihood, smaller->fit()->logLikelihood, 1e-8);
        QCOMPARE(pruned->subtrees.findings.size(), smaller->subtrees.findings.size());
    }

    void thePoolSumsCountsAndObjects()
    {
        SetChoices sets = withYeast();
        sets.files.push_back(
            {"counts",
             m_scratch.write("counts.tsv", "# objects: 900\nterm\tcount\nT:301\t30\nT:101\t4\n")});
        const Study study =
            runStudy(read(plantedOntology(), plantedAnnotations(), sets).dataset, {});
        const Analysis& own = *study.analyses.front();
        const Analysis& pool = *study.pool->analyses.front();
        QCOMPARE(study.name(), "main");
        QCOMPARE(study.sets[1]->dataset.sets.front().taxon, "NCBITaxon:4932");
        // The two species' files use the same ids.
        QCOMPARE(pool.objects, 2 * own.objects + 900);
        QCOMPARE(pool.usage.direct[nodeOf(pool, "T:301")], 6 + 6 + 30);
        const Origin origin =
            traceOrigin(study, study.analyses.front(), nodeOf(own, "T:100"), true);
        QCOMPARE((std::array{origin.bySet[0].terms, origin.bySet[1].terms, origin.bySet[2].terms}),
                 (std::array<std::size_t, 3>{0, 13, 1}));
    }

    void aPreviewHoldsThePoolsObjects()
    {
        const Study study =
            runStudy(read(plantedOntology(), plantedAnnotations(), withYeast()).dataset, {});
        const auto& own = study.analyses.front();
        const EditPreview preview =
            previewEdit(study, own, {Edit::Kind::ObsoleteTerm, nodeOf(*own, "T:101")});
        QVERIFY(preview.isOfPool);
        QCOMPARE(preview.after->objects, 2 * own->objects);
        // The term is unused, so the fit hardly moves.
        COMPARE_NEAR(preview.after->fit()->parameters.logZ, preview.before->fit()->parameters.logZ,
                     0.3);
    }

    void aSplitEqualsSeparateFiles()
    {
        SetChoices sets;
        sets.splitBy = "taxon";
        const Study split =
            runStudy(read(plantedOntology(),
                          plantedAnnotations() + rowsOfSpecies("taxon:4932|taxon:5", 5), sets)
                         .dataset,
                     {});
        const Study apart =
            runStudy(read(plantedOntology(), plantedAnnotations(), withYeast()).dataset, {});
        QCOMPARE(split.name(), "pool");
        QCOMPARE(split.sets[0]->name(), "NCBITaxon:4932");
        QCOMPARE(split.sets[0]->analyses[0]->usage.direct,
                 apart.sets[1]->analyses[0]->usage.direct);
        QCOMPARE(split.analyses[0]->objects, apart.pool->analyses[0]->objects);
    }

    void whatOneSetLacksIsSpecificAndNotRetired()
    {
        const Study study =
            runStudy(read(plantedOntology(), plantedAnnotations(), withYeast()).dataset, {});
        const SetAnalyses analyses(study, 0);
        const Analysis& own = *study.analyses.front();
        QVERIFY(unusedBranches(*analyses.pool.analysis).empty());
        const auto specific = specificBranches(analyses);
        QCOMPARE(specific.size(), 2);
        QCOMPARE(specific[0].node, nodeOf(own, "T:100"));
        QCOMPARE(specific[0].usedElsewhere, 13);
        QCOMPARE(specific[1].node, nodeOf(own, "T:500"));
        const auto index = own.finding(nodeOf(own, "T:100")) - own.subtrees.findings.data();
        QCOMPARE(findingContexts(study, 0).at(index).usedBy, std::vector<std::string>{"yeast"});
        const auto map = branchMap(analyses);
        QCOMPARE(map.size(), 2);
        QCOMPARE(map[0].pattern, BranchUse::Pattern::Specific);
    }

    void aBranchIsRetiredOnlyIfASetCouldHaveUsedIt()
    {
        const auto unusedUnder = [&](const char* rule) {
            SetChoices sets = constraints("c.obo", obo(stanza("T:101", rule)));
            sets.files = {{"yeast", m_scratch.write("yeast.gaf",
                                                    plantedAnnotations().replace("9606", "4932"))}};
            const Study study =
                runStudy(read(plantedOntology(), plantedAnnotations(), sets).dataset, {});
            return unusedBranches(*study.pool->analyses.front()).size();
        };
        QCOMPARE(unusedUnder("is_a: onlyin:4751"), 1);
        // The branch must stay for the plants' leaf, so its 11 other leaves are offered singly.
        QCOMPARE(unusedUnder("is_a: onlyin:33090"), 11);
    }

    void aLoneUseIsSuspectAndAViolationComesFirst()
    {
        const Study study = runStudy(
            read(plantedOntology(), plantedAnnotations() + gafRow("g1", "T:104", "IEA", "Pipe"),
                 withYeast(constraints("c.obo", obo(stanza("T:903", "is_a: neverin:4751")))))
                .dataset,
            {});
        const auto suspects = suspectTerms(SetAnalyses(study, 0));
        const Analysis& own = *study.analyses.front();
        QCOMPARE(suspects.size(), 2);
        QCOMPARE(suspects[0].node, nodeOf(own, "T:903"));
        QCOMPARE(suspects[0].set, 1);
        QCOMPARE(suspects[1].branch, nodeOf(own, "T:100"));
        // 13 terms, all used by yeast, and one here by one object.
        QCOMPARE(suspects[1].score, (13 + 2) / 2.0);
    }

    void smoothedFieldsSolveTheirEquation()
    {
        const auto analysis = analysed(read(plantedOntology(), plantedAnnotations()).dataset);
        const std::vector<double> smoothed = smoothedFields(*analysis);
        for (Node node = 0; node < analysis->dag.size(); ++node) {
            double field = smoothed[node];
            for (const auto neighbours :
                 {analysis->dag.parents(node), analysis->dag.children(node)}) {
                for (const Node other : neighbours) {
                    field += 3 * (smoothed[node] - smoothed[other]);
                }
            }
            COMPARE_NEAR(field, analysis->result(node)->shrunkenField, 1e-7);
        }
    }

    void theEarliestCreationDateStands()
    {
        const Inputs inputs = read(
            plantedOntology() +
                stanza("T:1",
                       "property_value: http://purl.org/dc/terms/created \"2009-01-02\" xsd:date\n"
                       "creation_date: 2015-01-01\nproperty_value: dc:date "
                       "\"2020-03-04T10:00:00Z\" xsd:dateTime"),
            plantedAnnotations());
        QCOMPARE((*inputs.dataset.ontology)[0].created, 20'090'102);
    }

    void ageIsRecoveredAndExplainsAYoungBranch()
    {
        SKIP_IN_A_QUICK_RUN();
        int covered = 0;
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Dataset dataset = datedCounts(0.8, true, seed);
            const auto analysis = analysed(dataset, adjusted(Adjustment::Automatic));
            QCOMPARE(analysis->covariates, std::vector<std::string>{"age"});
            COMPARE_NEAR(analysis->fit()->parameters.coefficients.at(0), 0.8, 0.1);
            covered += analysis->fit()->coefficientIntervals.at(0).contains(0.8) ? 1 : 0;
            const Node young = nodeOf(*analysis, "T:100");
            QVERIFY(!analysis->finding(young));
            QVERIFY(analysed(dataset, adjusted(Adjustment::None))->finding(young));
        }
        QVERIFY(covered >= 8);
    }

    void nullDataSeldomGivesAFindingWithAge()
    {
        SKIP_IN_A_QUICK_RUN();
        int withFinding = 0;
        for (unsigned seed = 100; seed < 140; ++seed) {
            withFinding += analysed(datedCounts(0.8, false, seed), adjusted(Adjustment::Age))
                                   ->subtrees.findings.empty()
                               ? 0
                               : 1;
        }
        // At a rate of 5%, more than 5 of 40 has a chance of 1.4%.
        QVERIFY(withFinding <= 5);
    }

    void newPreviewsEqualTheEditedFiles()
    {
        const Study study = runStudy(read(plantedOntology(), plantedAnnotations()).dataset, {});
        const auto& before = study.analyses.front();
        const auto preview = [&](Edit::Kind kind, const char* id, const char* into) {
            return previewEdit(study, before,
                               {kind, nodeOf(*before, id), into ? nodeOf(*before, into) : noNode});
        };
        const EditPreview moved = preview(Edit::Kind::Move, "T:301", "T:400");
        const auto edited = analysed(
            read(plantedOntology().replace("leaf 3.1\nis_a: T:300", "leaf 3.1\nis_a: T:400"),
                 plantedAnnotations())
                .dataset);
        COMPARE_NEAR(moved.after->fit()->logLikelihood, edited->fit()->logLikelihood, 1e-8);
        QCOMPARE(moved.lostAncestors, std::vector{nodeOf(*before, "T:300")});
        QCOMPARE(moved.gainedAncestors, std::vector{nodeOf(*before, "T:400")});

        const auto replaced = analysed(
            read(plantedOntology() + stanza("T:301", "is_obsolete: true\nreplaced_by: T:702"),
                 plantedAnnotations())
                .dataset);
        QCOMPARE(preview(Edit::Kind::Replace, "T:301", "T:702").after->usage.direct,
                 replaced->usage.direct);
        QCOMPARE(preview(Edit::Kind::ObsoleteSubtree, "T:300", nullptr).removed.size(), 13);
        QVERIFY(!Edit({Edit::Kind::Move, nodeOf(*before, "T:300")})
                     .allowsTarget(before->dag, nodeOf(*before, "T:301")));
    }

    void aComparisonListsTheEditsAndMarksTheCandidates()
    {
        const Study earlier = runStudy(read(plantedOntology(), plantedAnnotations()).dataset, {});
        const QByteArray release = plantedOntology()
                                       .replace("leaf 3.1\nis_a: T:300", "leaf 3.1\nis_a: T:100")
                                       .replace("leaf 4.1\n", "leaf four\n") +
                                   stanza("T:102", "is_obsolete: true") +
                                   stanza("T:103", "is_obsolete: true\nreplaced_by: T:104") +
                                   stanza("T:9", "is_a: T:201");
        const Study later = runStudy(read(release, plantedAnnotations()).dataset, {});
        const AnalysisDiff diff =
            compareAnalyses(earlier, earlier.analyses[0], later, later.analyses[0]);
        QStringList ids;
        for (const TermChange& change : diff.termChanges) {
            ids << toQString((change.before == noNode ? diff.after->term(change.after)
                                                      : diff.before->term(change.before))
                                 .id);
        }
        QCOMPARE(ids.join(' '), "T:9 T:102 T:103 T:401 T:301");
        const auto finding = std::ranges::find(diff.findings, nodeOf(*diff.before, "T:100"),
                                               &AnalysisDiff::OfFinding::before);
        QCOMPARE(diff.editsBehind(*finding),
                 (std::vector{&diff.termChanges[1], &diff.termChanges[4]}));
        QCOMPARE(std::pair(diff.retirement.hits, diff.retirement.tried),
                 (std::pair<std::size_t, std::size_t>(2, 13)));
        QCOMPARE(diff.retirement.chance, 2.0 / 261);
        QCOMPARE(std::pair(diff.splitting.hits, diff.splitting.tried),
                 (std::pair<std::size_t, std::size_t>(1, 12)));
    }
};

QTEST_GUILESS_MAIN(TestSets)

} // namespace test_sets

#include "test_sets.moc"
