// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/concordance.h"
#include "model/thesaurus/fittest_corpus.h"
#include "model/thesaurus/pruning_suggestions.h"
#include "model/thesaurus/ranked_scores.h"
#include "model/thesaurus/venn_layout.h"
#include "tests/thesaurus/comparisons.h"

#include <numbers>

namespace test_comparison {

using namespace termfield;
using namespace termfield::testing;

/// What is drawn from a comparison besides its scores.
class TestComparison : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void distancesByHand()
    {
        // In the second corpus f is 1 for big, and its p is 1 for huge.
        const Comparison comparison =
            byHand(Estimator::Context, {handText, "A big dog. A huge dog.", handText});
        const Distance& distance = comparison.distances.between[0][1];
        COMPARE_NEAR(distance[Metric::Manhattan], 18.0 / 13 + 1, 1e-14);
        COMPARE_NEAR(distance[Metric::Euclidean], std::numbers::sqrt2 * 9 / 13 + 1, 1e-14);
        COMPARE_NEAR(distance[Metric::WeightedManhattan], 31.0 / 26 + 1.0 / 3, 1e-14);
        COMPARE_NEAR(distance[Metric::WeightedEuclidean], std::hypot(9, 22) / 26 + 1.0 / 3, 1e-14);
        const Entry big = entry(comparison, "big");
        COMPARE_NEAR(comparison.distances.ofHeadword[big][Metric::Manhattan], 36.0 / 13, 1e-14);
        QCOMPARE(comparison.mostDifferentHeadwords(Metric::Manhattan, 1), std::vector{big});
        QVERIFY(comparison.mostDifferentHeadwords(Metric::Manhattan, 2).empty());
        const auto ranks = [&](std::size_t corpus) {
            return rankedScoresOf(comparison.corpora[corpus], Measure::Breadth2);
        };
        QVERIFY(rankingChanges(std::array{ranks(0), ranks(1)}));
        QVERIFY(!rankingChanges(std::array{ranks(0), ranks(2)}));
    }

    void neighbourJoiningRecoversAnAdditiveTree()
    {
        // ((a:2, b:3):3, c:4, (d:2, e:1):2)
        const std::vector<std::vector<double>> distances{{0, 5, 9, 9, 8},
                                                         {5, 0, 10, 10, 9},
                                                         {9, 10, 0, 8, 7},
                                                         {9, 10, 8, 0, 3},
                                                         {8, 9, 7, 3, 0}};
        const std::vector<TreeNode> tree = joinNeighbours(distances);
        std::vector<unsigned> leavesBelow;
        leavesBelow.reserve(tree.size());
        for (const TreeNode& node : tree) {
            leavesBelow.push_back(node.children.empty() ? 1U << leavesBelow.size()
                                                        : leavesBelow[node.children[0]] |
                                                              leavesBelow[node.children[1]]);
        }
        for (const auto& ends : twosAndThrees(5) | std::views::take(10)) {
            double path = 0;
            for (std::size_t node = 0; node < tree.size(); ++node) {
                path += std::has_single_bit(leavesBelow[node] & setOf(ends))
                            ? tree[node].branchLength
                            : 0;
            }
            COMPARE_NEAR(path, distances[ends[0]][ends[1]], 1e-12);
        }
    }

    void suggestionsByHand()
    {
        const auto comparison = std::make_shared<const Comparison>(
            byHand(Estimator::Context, {handText, "A big dog. A huge dog."}));
        const PruningSuggestions suggestions = suggestPruning(comparison, 0, 0);
        QCOMPARE(suggestions.missing.size(), 1U);
        COMPARE_NEAR(suggestions.missing[0].weight, 1.0 / 3, 1e-15);
        QCOMPARE(suggestions.deadWeight.size(), 1U);
        QCOMPARE(suggestions.deadWeight[0].headword, entry(*comparison, "small"));
        COMPARE_NEAR(suggestions.breadthAt(1), 9.0 / 26, 1e-15);
        COMPARE_NEAR(suggestions.breadthAt(3), 0.5, 1e-15);
        // Over both corpora big → huge is the heaviest, with the mean of 4/26 and 1.
        COMPARE_NEAR(suggestPruning(comparison, 0, std::nullopt).breadthAt(1), 15.0 / 26, 1e-15);
    }

    void examplesQuoteTheSharedContext()
    {
        const Comparison comparison =
            byHand(Estimator::Context, {"Big. See the BIG cat! It is, I say, “the Large cat”."});
        const auto found =
            concordanceOf(comparison, 0, entry(comparison, "big"), entry(comparison, "large"), 3);
        QCOMPARE(found.shared.size(), 1U);
        const auto& [own, other] = found.shared[0];
        QCOMPARE(toQString(own.before + '[' + own.mention + ']' + own.after).trimmed(),
                 "See the [BIG] cat!");
        QCOMPARE(other.mention + other.after, "Large cat”.");
    }

    void theFittestCorpusSuitsItsThesaurus()
    {
        std::mt19937 random(8);
        const Thesauri thesauri{randomThesaurus(random, 200), randomThesaurus(random, 400)};
        const std::string text = fittestCorpus(compare(thesauri, {}, plain()), 0, 12, 1);
        QCOMPARE(std::ranges::count(text, '\n'), 12);
        const Comparison comparison = compare(thesauri, {sketchCorpus({toQString(text)})}, plain());
        COMPARE_NEAR(comparison.corpora[0].scores[0].breadth2, 1, 1e-12);
        QVERIFY(comparison.corpora[0].scores[1].breadth2 < 0.9);
    }

    void vennAreasAreProportional()
    {
        const std::map<ThesaurusSet, double> shared{{1, 100}, {2, 60}, {4, 30},
                                                    {3, 25},  {5, 10}, {6, 12}};
        const auto circles =
            layOutVenn(3, [&](ThesaurusSet set) { return shared.at(set); }).circles;
        constexpr int cells = 600;
        constexpr double side = 6.0 / cells;
        std::map<ThesaurusSet, double> areas;
        for (int row = 0; row < cells; ++row) {
            for (int column = 0; column < cells; ++column) {
                ThesaurusSet inside = 0;
                for (unsigned bit = 1; const auto& [x, y, radius] : circles) {
                    inside |=
                        std::hypot(column * side - 3 - x, row * side - 3 - y) < radius ? bit : 0;
                    bit *= 2;
                }
                areas[inside] += side * side * 100 / std::numbers::pi;
            }
        }
        for (const auto& [set, count] : shared) {
            double area = 0;
            for (const auto& [region, part] : areas) {
                area += (region & set) == set ? part : 0;
            }
            COMPARE_NEAR(area, count, 0.2);
        }
    }
};

QTEST_APPLESS_MAIN(TestComparison)

} // namespace test_comparison

#include "test_comparison.moc"
