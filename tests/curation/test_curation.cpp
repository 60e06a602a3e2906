// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/curation/analysis_diff.h"
#include "model/curation/candidates.h"
#include "model/curation/edit_preview.h"
#include "model/curation/finding_context.h"
#include "model/curation/origin.h"
#include "model/curation/robustness.h"
#include "model/io/input_recipe.h"
#include "model/io/list_files.h"
#include "tests/support/planted_files.h"

namespace test_curation {

using namespace termfield;
using namespace termfield::testing;

namespace {

using FilterEdit = std::function<void(RowFilter&)>;

QString idsOf(const Analysis& analysis, std::span<const Node> nodes)
{
    QStringList ids;
    for (const Node node : nodes) {
        ids << toQString(analysis.term(node).id);
    }
    return ids.join(' ');
}

QString maskedIds(const Analysis& analysis)
{
    std::vector<Node> masked;
    for (Node node = 0; node < analysis.dag.size(); ++node) {
        if (analysis.states[node] == TermState::Masked) {
            masked.push_back(node);
        }
    }
    return idsOf(analysis, masked);
}

AnalysisDiff compare(const Study& earlier, const Study& later)
{
    return compareAnalyses(earlier, earlier.analyses.front(), later, later.analyses.front());
}

} // namespace

class TestCuration : public QObject
{
    Q_OBJECT

    Dataset read(const QByteArray& ontology, const QByteArray& annotations)
    {
        return loadInputs(
                   {m_scratch.write("o.obo", ontology), m_scratch.write("a.gaf", annotations)})
            .dataset;
    }
    Study planted(const AnalysisOptions& options = {})
    {
        return runStudy(read(plantedOntology(), plantedAnnotations()), options);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void filtersKeepTheRowsThatTheyName_data()
    {
        QTest::addColumn<FilterEdit>("edit");
        QTest::addColumn<QString>("kept");
        const auto row = [](const char* name, const FilterEdit& edit, const char* kept) {
            QTest::newRow(name) << edit << QString(kept);
        };
        const auto group = [](const char* name) {
            return [name](RowFilter& filter) {
                filter.evidence.only = expandEvidenceGroups(std::vector<std::string>{name});
            };
        };
        row("usual", [](RowFilter&) {}, "abcdeg");
        row("with ND", [](RowFilter& filter) { filter.evidence = {}; }, "abcdefg");
        row("experimental", group("experimental"), "ag");
        row("high-throughput", group("high-throughput"), "b");
        row("phylogenetic", group("phylogenetic"), "c");
        row("computational", group("computational"), "d");
        row("electronic", group("electronic"), "e");
        row("a code", [](RowFilter& filter) { filter.evidence.exclude("iea"); }, "abcdg");
        row("taxon", [](RowFilter& filter) { filter.taxon.only = {"10090"}; }, "b");
        row("qualifier", [](RowFilter& filter) { filter.qualifier.exclude("enables"); }, "c");
        row("source", [](RowFilter& filter) { filter.source.only = {"Club"}; }, "de");
        row("reference", [](RowFilter& filter) { filter.reference.only = {"PMID:7"}; }, "d");
        row("since", [](RowFilter& filter) { filter.since = 20200101; }, "bcde");
        row("until", [](RowFilter& filter) { filter.until = 20200101; }, "ab");
        row(
            "objects", [](RowFilter& filter) { filter.objects.entries = {"DB:a", "b", "sym-e"}; },
            "abe");
        row("a term", [](RowFilter& filter) { filter.excludedTerms = {"T:101"}; }, "cdeg");
    }
    void filtersKeepTheRowsThatTheyName()
    {
        QFETCH(FilterEdit, edit);
        QFETCH(QString, kept);
        AnalysisOptions options;
        edit(options.filter);
        const Study study = runStudy(
            read(plantedOntology(),
                 "!gaf-version: 2.2\n" + gafRow("a", "T:101", "IDA", "Lab", "PMID:1", "20191231") +
                     gafRow("b", "T:101", "HDA", "Lab", "PMID:1", "20200101", "enables",
                            "taxon:10090") +
                     gafRow("c", "T:102", "IBA", "Lab", "PMID:1", "20200102", "contributes_to") +
                     gafRow("d", "T:102", "ISS", "Club", "DB:5|PMID:7", "20210101") +
                     gafRow("e", "T:100", "IEA", "Club", "PMID:77", "20220101") +
                     gafRow("f", "T:1", "ND", "Lab") +
                     gafRow("g", "T:103", "IMP", "Lab", "PMID:1", "")),
            options);
        QString admitted;
        for (int row = 0; row < 7; ++row) {
            admitted += study.tally.isAdmitted[row] ? QString(QChar('a' + row)) : QString();
        }
        QCOMPARE(admitted, kept);
        QCOMPARE(study.tally.rows.counted, kept.size());
        QCOMPARE(study.tally.rows.filtered, 7 - kept.size());
    }

    void redundantAnnotationsAreThoseAboveAnother()
    {
        std::mt19937 random(6);
        const auto ontology = randomOntology(60, 0.4, random);
        const Dataset dataset = drawAnnotations(ontology, 40, {0.3, -1.5, 0}, random);
        AnalysisOptions options;
        options.filter.dropsRedundant = true;
        const auto all = analysed(dataset);
        std::vector<std::uint32_t> expected(all->dag.size());
        for (Adjacency::Index object = 0; object < all->usage.nodesOfObject.size(); ++object) {
            const auto nodes = all->usage.nodesOfObject[object];
            for (const Node node : nodes) {
                const auto isBelow = [&](Node other) {
                    return other != node && all->dag.isWithin(other, node);
                };
                expected[node] += std::ranges::none_of(nodes, isBelow) ? 1 : 0;
            }
        }
        QVERIFY(expected != all->usage.direct);
        const auto specific = analysed(dataset, options);
        QCOMPARE(specific->usage.direct, expected);
        QCOMPARE(specific->usage.propagated, all->usage.propagated);
    }

    void standardMasksFollowTheEvidence()
    {
        const Dataset dataset =
            read("[Term]\nid: T:1\nsubset: gocheck_do_not_annotate\n"
                 "[Term]\nid: T:2\nis_a: T:1\nsubset: gocheck_do_not_manually_annotate\n"
                 "[Term]\nid: T:3\nis_a: T:2\nsubset: gocheck_obsoletion_candidate\n"
                 "[Term]\nid: T:4\nis_a: T:1\nsubset: slim\n[Term]\nid: T:5\nis_a: T:4\n",
                 "!gaf-version: 2.2\n" + gafRow("a", "T:2", "IEA", "Pipe") +
                     gafRow("a", "T:3", "IDA", "Lab") + gafRow("b", "T:5", "IDA", "Lab"));
        AnalysisOptions options;
        const auto usual = analysed(dataset, options);
        QCOMPARE(maskedIds(*usual), "T:1 T:3");
        QCOMPARE(violationsOf(*usual).size(), 1);
        QCOMPARE(violationsOf(*usual).front().node, nodeOf(*usual, "T:3"));
        QCOMPARE(violationsOf(*usual).front().mask->name, "gocheck_obsoletion_candidate");

        options.filter.evidence.exclude("IEA");
        QCOMPARE(maskedIds(*analysed(dataset, options)), "T:1 T:2 T:3");
        options.mask.standardSubsets = false;
        QCOMPARE(maskedIds(*analysed(dataset, options)), "");
        options.mask.subsets = {"slim", "absent"};
        QCOMPARE(maskedIds(*analysed(dataset, options)), "T:4");
        options.mask.branchIds = {"T:2", "T:99"};
        QCOMPARE(maskedIds(*analysed(dataset, options)), "T:2 T:3 T:4");
    }

    void anArtefactFadesAndARealFindingSurvives()
    {
        const Study study = planted();
        const Analysis& analysis = *study.analyses.front();
        const auto results = runRefits(study, analysis,
                                       {{"electronic", Refit::withoutValue(Facet::Evidence, "IEA")},
                                        {"source", Refit::withoutLargest(Facet::Source)},
                                        {"reference", Refit::withoutLargest(Facet::Reference)}});
        const auto of = [&](const char* id) {
            return results.at(analysis.finding(nodeOf(analysis, id)) -
                              analysis.subtrees.findings.data());
        };
        QCOMPARE(results.size(), 2);
        QCOMPARE(of("T:100").at("electronic").outcome, Retest::Outcome::Survives);
        QCOMPARE(of("T:100").at("source").outcome, Retest::Outcome::NotApplicable);
        QCOMPARE(of("T:200").at("electronic").outcome, Retest::Outcome::Fades);
        QCOMPARE(of("T:200").at("source").outcome, Retest::Outcome::Fades);
        QCOMPARE(of("T:200").at("source").omission.name, "Pipe");
        QCOMPARE(of("T:200").at("reference").omission.name, "GO_REF:2");
        QCOMPARE(of("T:200").at("reference").outcome, Retest::Outcome::Fades);
        // The branch has 50 manual rows, and its leaves twice 2 + 3 + ... + 7.
        COMPARE_NEAR(of("T:200").at("source").omission.share, 600.0 / (600 + 50 + 54), 1e-12);
    }

    void maskedRowsHaveNoShareInAFinding()
    {
        AnalysisOptions options;
        options.mask.termIds = {"T:201"};
        const Study study = planted(options);
        const Analysis& analysis = *study.analyses.front();
        const auto index =
            analysis.finding(nodeOf(analysis, "T:200")) - analysis.subtrees.findings.data();
        const auto retests =
            runRefits(study, analysis, {{"reference", Refit::withoutLargest(Facet::Reference)}});
        // The leaf had 50 of the pipeline's 600 rows, and between 2 and 7 of the other 104.
        const double others = 104 - (analysis.usage.direct[nodeOf(analysis, "T:201")] - 50.0);
        COMPARE_NEAR(findingContexts(study, 0).at(index).dominantShare, 550 / (550 + others),
                     1e-12);
        COMPARE_NEAR(retests.at(index).at("reference").omission.share, 550 / (550 + others), 1e-12);
    }

    void theOriginNamesThePipeline()
    {
        const Study study = planted();
        const auto& analysis = study.analyses.front();
        const Origin origin = traceOrigin(study, analysis, nodeOf(*analysis, "T:200"), true);
        QCOMPARE(origin.rows.size(), 704);
        const Origin::Group& top = origin.groups(Facet::Reference).front();
        QCOMPARE(origin.annotations->references()[top.value], "GO_REF:2");
        QCOMPARE(std::tuple(top.rows, top.objects, top.terms), std::tuple(600UL, 50UL, 12UL));
        QCOMPARE(origin.groups(Facet::Reference).size(), 14);
        QCOMPARE(origin.groups(Facet::Source).size(), 3);
        double sum = 0;
        for (const auto& contribution : origin.contributions) {
            sum += contribution.statistic;
        }
        COMPARE_NEAR(sum, analysis->subtreeTest(origin.node)->statistic, 1e-6);
        QCOMPARE(traceOrigin(study, analysis, origin.node, false).rows.size(), 50);
    }

    void contributionsByHand()
    {
        // Four objects, and q = 1/4 at each leaf. Nobody uses b or d, so their shift is infinite.
        AnalysisOptions options;
        options.model = ModelKind::Paper;
        options.given = {0.0, 0.0, std::nullopt};
        const Study study = runStudy(sketchDataset("r a<r b<r d<b", "w:a x:a y:a z:r"), options);
        const auto& analysis = study.analyses.front();
        const auto partsOf = [&](const char* id) {
            return traceOrigin(study, analysis, nodeOf(*analysis, id), true).contributions;
        };
        COMPARE_NEAR(partsOf("a").at(0).statistic, 4 * std::log(3), 1e-8);
        COMPARE_NEAR(partsOf("b").at(0).statistic, -8 * std::log(0.75), 1e-8);
        COMPARE_NEAR(partsOf("b").at(1).statistic, -8 * std::log(0.75), 1e-8);
    }

    void contributionsAddUpToEachFinding()
    {
        std::mt19937 random(2);
        AnalysisOptions options;
        options.model = ModelKind::Paper;
        const Study study = runStudy(
            drawAnnotations(randomOntology(120, 0.2, random), 3000, {0.2, -2, 2}, random), options);
        const auto& analysis = study.analyses.front();
        const auto& findings = analysis->subtrees.findings;
        QVERIFY(std::ranges::any_of(findings, [&](const Finding& finding) {
            return finding.allowsForEarlier && analysis->dag.isLeaf(finding.node);
        }));
        for (const Finding& finding : findings) {
            double sum = 0;
            for (const auto& part :
                 traceOrigin(study, analysis, finding.node, true).contributions) {
                sum += part.statistic;
            }
            COMPARE_NEAR(sum, finding.test.statistic, 1e-5);
        }
    }

    void candidatesAreFound()
    {
        const auto small =
            analysed(sketchDataset("r a<r b<a c<b d<r e<d f<d g<r h<g i<g", "x:c,h y:c"));
        const auto unused = unusedBranches(*small);
        const auto chains = chainsOfOnlyChildren(small->dag);
        QCOMPARE(unused.size(), 2);
        QCOMPARE(idsOf(*small, std::vector{unused[0].node, unused[1].node}), "d i");
        QCOMPARE(chains.size(), 1);
        QCOMPARE(idsOf(*small, chains.front()), "a b c");

        const Study study = runStudy(
            read(plantedOntology()
                     .replace("leaf 1.3\n", "leaf 1.3\ncreation_date: 2010-03-01T10:00:00Z\n")
                     .replace("leaf 9.3\n", "leaf 9.3\ncreation_date: 2022-03-01T10:00:00Z\n"),
                 plantedAnnotations()),
            {});
        const auto dated = unusedBranches(*study.analyses.front());
        QCOMPARE(dated.size(), 1);
        COMPARE_NEAR(dated.front().years.value_or(0), 12, 1e-9);
        QCOMPARE(heavyLeaves(*study.analyses.front()).size(), 12);
    }

    void aPreviewEqualsTheEditedFiles()
    {
        AnalysisOptions options;
        options.given = {0.5, -1, 1};
        const Study study = runStudy(
            sketchDataset("r a<r b<a c<a,d d<r e<d f<b", "x:a,b y:b,c z:e,f w:f,e,d"), options);
        const auto& before = study.analyses.front();
        options.objects = 4;
        const auto expectLike = [&](const EditPreview& preview, const Dataset& edited) {
            const auto expected = analysed(edited, options);
            QCOMPARE(preview.after->usage.direct, expected->usage.direct);
            QVERIFY(preview.after->fit() && expected->fit());
            COMPARE_NEAR(preview.after->fit().value_or(Fit()).logLikelihood,
                         expected->fit().value_or(Fit()).logLikelihood, 1e-9);
        };

        const EditPreview merged = previewEdit(
            study, before, {Edit::Kind::Merge, nodeOf(*before, "b"), nodeOf(*before, "a")});
        expectLike(merged, sketchDataset("r a<r c<a,d d<r e<d f<a", "x:a y:a,c z:e,f w:f,e,d"));
        QCOMPARE(merged.sources.front().rows, 2);

        const EditPreview branch =
            previewEdit(study, before, {Edit::Kind::ObsoleteBranch, nodeOf(*before, "a")});
        expectLike(branch, sketchDataset("r c<d d<r e<d", "y:c z:e w:e,d"));
        QCOMPARE(idsOf(*before, branch.removed), "a b f");
        QCOMPARE(branch.sources.front().rows, 5);
        QCOMPARE(branch.objectsLeftBare, 1);

        const EditPreview alone =
            previewEdit(study, before, {Edit::Kind::ObsoleteTerm, nodeOf(*before, "a")});
        QCOMPARE(alone.children.size(), 2);
        QCOMPARE(alone.children[0].node, nodeOf(*before, "b"));
        QCOMPARE(alone.children[0].fate, EditPreview::Child::Fate::Orphaned);
        QCOMPARE(alone.children[1].fate, EditPreview::Child::Fate::KeepsParent);
    }

    void aFilterChangesOnlyTheAnnotations()
    {
        const Study all = planted();
        AnalysisOptions options;
        options.filter.evidence.exclude("IEA");
        const Study manual = runStudy(all.dataset, options);
        const AnalysisDiff change = compare(manual, all);
        QCOMPARE(change.newFindings(), 1);
        QCOMPARE(change.count(AnalysisDiff::Status::Stayed), 1);
        QCOMPARE(change.findings.front().after, nodeOf(*change.after, "T:200"));
        QCOMPARE(change.findings.front().signal.byOntology(), 0);
        QVERIFY(change.findings.front().signal.byAnnotations() < -3);
        QCOMPARE(compare(all, manual).count(AnalysisDiff::Status::Vanished), 1);
        QCOMPARE(compare(all, all).count(AnalysisDiff::Status::Stayed), 2);
    }

    void aMergedIdIsFollowed()
    {
        const QByteArray renamed = plantedOntology()
                                       .replace("T:100\n", "T:99\n")
                                       .replace("id: T:99\n", "id: T:99\nalt_id: T:100\n") +
                                   "\n[Term]\nid: T:113\nis_a: T:99\n";
        const AnalysisDiff change =
            compare(planted(), runStudy(read(renamed, plantedAnnotations()), {}));
        QCOMPARE(change.count(AnalysisDiff::Status::Stayed), 2);
        QCOMPARE(std::tuple(change.mergedTerms, change.addedTerms, change.removedTerms),
                 std::tuple(1UL, 1UL, 0UL));
        for (const auto& finding : change.findings) {
            COMPARE_NEAR(finding.signal.byAnnotations(), 0, 1e-9);
            QVERIFY(finding.signal.byOntology() != 0);
        }
    }

    void aFindingCanReverse()
    {
        QByteArray moved = plantedAnnotations();
        for (int leaf = 0; leaf <= 12; ++leaf) {
            moved.replace("\tT:" + QByteArray::number(200 + leaf) + '\t',
                          "\tT:" + QByteArray::number(100 + leaf) + '\t');
        }
        const AnalysisDiff change =
            compare(planted(), runStudy(read(plantedOntology(), moved), {}));
        QCOMPARE(change.count(AnalysisDiff::Status::Reversed), 2);
    }

    void objectListsAreReadAsPeopleSaveThem()
    {
        const std::vector<std::string> expected{"BRCA1", "TP53"};
        for (const char* text : {"BRCA1\nTP53\n",
                                 "\xEF\xBB\xBF"
                                 "BRCA1\r\n\r\n TP53 \r\n",
                                 "# mine\nBRCA1\tbreast\nTP53\tp53", "\"BRCA1\",1\n\"TP53\",2\n"}) {
            QCOMPARE(readObjectList(m_scratch.write("list.txt", text)), expected);
        }
        VERIFY_CONTAINS(failureOf([&] { readObjectList(m_scratch.write("list.txt", "\n")); }),
                        "list.txt");
    }

    void aTermWithTheSameCountIsNotSaidToBeUsedMoreOrLess()
    {
        // Branch 3 gains leaves, so more is expected of it. Leaf 401 gains genes.
        QByteArray ontology = plantedOntology();
        QByteArray annotations = plantedAnnotations();
        for (int extra = 0; extra < 60; ++extra) {
            ontology += QString("\n[Term]\nid: N:%1\nis_a: T:300\n").arg(extra).toUtf8();
            annotations += gafRow(QString("g%1").arg(extra), "T:401", "IDA", "Lab");
        }
        const AnalysisDiff change = compare(planted(), runStudy(read(ontology, annotations), {}));
        for (const AnalysisDiff::OfTerm& term : change.terms) {
            const std::string_view id = change.after->term(term.after).id;
            QCOMPARE(term.cause, id == "T:401" ? AnalysisDiff::OfTerm::Cause::MoreUse
                                               : AnalysisDiff::OfTerm::Cause::Expectation);
            QVERIFY(id != "T:300" || term.field.after > term.field.before + 1);
        }
    }
};

QTEST_GUILESS_MAIN(TestCuration)

} // namespace test_curation

#include "test_curation.moc"
