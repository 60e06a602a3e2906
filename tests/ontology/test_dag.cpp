// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/regular_tree.h"
#include "model/support/analysis_error.h"
#include "tests/support/fixtures.h"

#include <set>

namespace test_dag {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// By repeated passes over the ontology's links, with nothing of Dag in it.
std::set<TermIndex> bruteForceSubtree(const Ontology& ontology, TermIndex top)
{
    std::set<TermIndex> terms{top};
    for (bool grew = true; grew;) {
        grew = false;
        for (const Link& link : ontology.links()) {
            grew |= terms.contains(link.parent) && terms.insert(link.child).second;
        }
    }
    return terms;
}

} // namespace

class TestDag : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void countsASharedLeafOnce()
    {
        const auto analysis = analysed(sketchDataset("r a<r b<r c<a,~b,r d<b"));
        QCOMPARE(analysis->dag.leafDescendants(nodeOf(*analysis, "r")), 2U);
        QCOMPARE(analysis->dag.leafDescendants(nodeOf(*analysis, "a")), 1U);
        QCOMPARE(analysis->dag.leafDescendants(nodeOf(*analysis, "d")), 1U);
        QCOMPARE(analysis->dag.depth(nodeOf(*analysis, "c")), 2U);
        QCOMPARE(analysis->dag.shape().edges, 6U);
    }

    void twoRelationsBetweenOnePairAreOneEdge()
    {
        QCOMPARE(wholeDag(*sketchOntology("r a<r,~r,a")).shape().edges, 1U);
    }

    void agreesWithBruteForceOnRandomGraphs()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const auto ontology =
                randomOntology(1 + static_cast<int>(random() % 70), seed / 60.0, random);
            const Dag dag = wholeDag(*ontology);
            Adjacency termsOfObject;
            for (int object = 0; object < 20; ++object) {
                const std::set<TermIndex> terms{static_cast<TermIndex>(random() % dag.size()),
                                                static_cast<TermIndex>(random() % dag.size())};
                termsOfObject.appendRow(std::vector(terms.begin(), terms.end()));
            }
            const Usage usage = countUsage(dag, termsOfObject);

            for (Node node = 0; node < dag.size(); ++node) {
                const auto below = bruteForceSubtree(*ontology, node);
                QVERIFY(std::ranges::equal(dag.subtree(node), below));
                const auto leaves = std::ranges::count_if(below, [&](TermIndex term) {
                    return std::ranges::count(ontology->links(), term, &Link::parent) == 0;
                });
                QCOMPARE(dag.leafDescendants(node), leaves);
                unsigned objects = 0;
                for (Symbol object = 0; object < termsOfObject.size(); ++object) {
                    objects += std::ranges::any_of(termsOfObject[object],
                                                   [&](auto term) { return below.contains(term); });
                }
                QCOMPARE(usage.propagated[node], objects);
            }
        }
    }

    void icicleTilesNestAndNeverOverlap()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const Dag dag = wholeDag(*randomOntology(120, 0.5, random));
            const auto cells = layOutIcicle(dag);
            std::set<std::pair<unsigned, unsigned>> covered;
            for (Node node = 0; node < dag.size(); ++node) {
                const IcicleCell& cell = cells[node];
                for (unsigned x = cell.left; x < cell.left + cell.width; ++x) {
                    QVERIFY(covered.emplace(cell.row, x).second);
                }
                QVERIFY(node == 0 ? cell.width == 120
                                  : std::ranges::any_of(dag.parents(node), [&](Node parent) {
                                        const IcicleCell& above = cells[parent];
                                        return above.row + 1 == cell.row &&
                                               above.left <= cell.left &&
                                               cell.left + cell.width <= above.left + above.width;
                                    }));
            }
        }
    }

    void breaksCycles_data()
    {
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QString>("parentsOfA");
        QTest::addColumn<QString>("parentsOfB");
        QTest::newRow("part_of goes") << "r a<r,~b b<a" << "r" << "a";
        QTest::newRow("part_of goes, though b is then a root") << "r a<r,b b<~a" << "b,r" << "";
        QTest::newRow("all is_a: nothing is cut off") << "r a<r,b b<a" << "r" << "a";
        QTest::newRow("the same in another order") << "b<a a<b,r r" << "r" << "a";
    }
    void breaksCycles()
    {
        QFETCH(QString, sketch);
        const auto ontology = sketchOntology(sketch);
        const auto cycles =
            makeHierarchy(*ontology, defaultRelations(), CrossNamespaceEdges::Keep).cycles;
        QCOMPARE(cycles.size(), 1U);
        QCOMPARE(cycles[0].terms, (std::vector<TermIndex>{0, 1}));
        QCOMPARE(cycles[0].dropped.size(), 1U);
        QTEST(parentsOf(*ontology, "a"), "parentsOfA");
        QTEST(parentsOf(*ontology, "b"), "parentsOfB");
    }

    void rootAndRelationsNarrowTheGraph()
    {
        const Dataset dataset = sketchDataset("r a<r b<r c<a d<b,~a", "x:c y:b z:d");
        AnalysisOptions options;
        options.root = "a";
        QCOMPARE(analysed(dataset, options)->dag.size(), 3U);
        QCOMPARE(analysed(dataset, options)->objects, 2U);
        options.relations = {"is_a"};
        QCOMPARE(analysed(dataset, options)->dag.size(), 2U);
        options.relations = {"has_part"};
        QVERIFY_THROWS_EXCEPTION(AnalysisError, analysed(dataset, options));
    }

    void refusesAChainTooDeepForItsClosure()
    {
        QString sketch = "0";
        for (int term = 1; term < 100'000; ++term) {
            sketch += QString(" %1<%2").arg(term).arg(term - 1);
        }
        QVERIFY_THROWS_EXCEPTION(AnalysisError, wholeDag(*sketchOntology(sketch)));
    }

    void equivalentTreeOfABinaryTreeIsItself()
    {
        const auto tree = equivalentTree(wholeDag(*sketchOntology("r a<r b<r c<a d<a e<b f<b")));
        QCOMPARE(tree->depth, 2);
        QCOMPARE(tree->branching, 2.0);
        // Of the three terms with children, only the root has four leaves.
        QCOMPARE(tree->leafDescendants(0), 4.0);
        QCOMPARE(tree->shareOfBranchesDownTo(0), 1.0 / 3);
        QCOMPARE(tree->shareOfBranchesDownTo(1), 1.0);
        QVERIFY(!equivalentTree(wholeDag(*sketchOntology("r a<r"))));
    }
};

QTEST_GUILESS_MAIN(TestDag)

} // namespace test_dag

#include "test_dag.moc"
