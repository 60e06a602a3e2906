// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/ontology_builder.h"
#include "model/thesaurus/cut_pairs.h"
#include "model/thesaurus/fittest.h"
#include "model/thesaurus/pruning_suggestions.h"
#include "model/thesaurus/ranked_scores.h"
#include "tests/thesaurus/comparisons.h"

namespace test_scoring {

using namespace termfield;
using namespace termfield::testing;
using enum Measure;

class TestScoring : public QObject
{
    Q_OBJECT

    static double mentions(const Comparison& comparison, std::string_view label)
    {
        return comparison.corpora[0].profile.word(entry(comparison, label)).count;
    }
    static double p(const Comparison& comparison, std::string_view headword,
                    std::string_view synonym)
    {
        const auto pair =
            comparison.merged.findPair(entry(comparison, headword), entry(comparison, synonym));
        const Profile::Pair* found = comparison.corpora[0].profile.find(pair.value());
        return found ? found->p : 0;
    }
    static std::shared_ptr<const Corpus> randomCorpus(std::mt19937& random,
                                                      const std::vector<int>& documentLengths,
                                                      bool hasSentences = true)
    {
        std::vector<std::string> words(50);
        for (std::size_t word = 0; word < words.size(); ++word) {
            words[word] = 'w' + std::to_string(word) + ' ';
        }
        CorpusBuilder builder;
        for (const int length : documentLengths) {
            builder.beginDocument("random");
            for (int word = 0; word < length; ++word) {
                builder.addText(words[std::min(random() % words.size(), random() % words.size())]);
                if (hasSentences && random() % 5 == 0) {
                    builder.endSentence();
                }
            }
        }
        return std::make_shared<Corpus>(std::move(builder).build());
    }

    /// Every count, probability and resampled score.
    static std::vector<double> numbersOf(const CorpusResult& result)
    {
        std::vector<double> numbers;
        for (const Profile::Word& word : result.profile.words) {
            numbers.insert(numbers.end(), {word.count, word.f});
        }
        for (const Profile::Pair& pair : result.profile.pairs) {
            numbers.push_back(pair.p);
        }
        for (const std::vector<Scores>& replicate : result.replicates) {
            numbers.insert(numbers.end(), {replicate[0].breadth1, replicate[0].breadth2});
        }
        return numbers;
    }

private Q_SLOTS:
    void wordsAndSentences_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("inner marks")
            << "Don’t re-use 'em--the dogs' _own_" << "don't re-use em the dogs own |";
        QTest::newRow("ends") << "One?! \"Two.\" 3.5 m… Four" << "one | two | 3 5 m | four |";
        QTest::newRow("line breaks") << "one\ntwo\n \nthree" << "one two | three |";
        QTest::newRow("folding") << u"STRASSE Straße Cafe\u0301 CAFÉ ΟΔΟΣ οδος"_s
                                 << "strasse strasse café café οδοσ οδοσ |";
        QTest::newRow("soft hyphen") << u"syn\u00ADonym a\u00A0b"_s << "synonym a b |";
        QTest::newRow("next to a and z") << "az`az az{az abcdefgh abcdefghZ abcdefg9 naïve end"
                                         << "az az az az abcdefgh abcdefghz abcdefg9 naïve end |";
        QTest::newRow("a long line")
            << u"a b "_s.repeated(40) + "C d E f " << u"a b "_s.repeated(40) + "c d e f |";
        QTest::newRow("no spaces") << "你好。再见" << "你好 | 再见 |";
    }
    void wordsAndSentences()
    {
        QFETCH(QString, text);
        QTEST(sentencesOf(*sketchCorpus({text})), "words");
    }

    void contextEstimatorByHand()
    {
        const Comparison comparison = byHand(Estimator::Context);
        const auto& [a, b] =
            std::pair(comparison.corpora[0].scores[0], comparison.corpora[0].scores[1]);
        COMPARE_NEAR(p(comparison, "big", "large"), 9.0 / 13, 1e-15);
        QCOMPARE(p(comparison, "small", "little"), 0);
        COMPARE_NEAR(comparison.corpora[0].profile.ceiling(), 5.0 / 6, 1e-15);
        COMPARE_NEAR(comparison.corpora[0].profile.entropy(),
                     -(9 * std::log2(9.0 / 13) + 4 * std::log2(4.0 / 13)) / 26, 1e-15);
        const std::map<Measure, std::pair<double, double>> expected{
            {Breadth1, {2.0 / 3, 1}},
            {Depth1, {1.0 / 3, 1.0 / 4}},
            {Breadth1Loss, {1.0 / 6, 0}},
            {Depth1Loss, {1.0 / 12, 0}},
            {Breadth2, {0.5, 53.0 / 78}},
            {Depth2, {1.0 / 6, 53.0 / 312}},
            {Breadth2Loss, {1.0 / 3, 2.0 / 13}},
            {Depth2Loss, {1.0 / 9, 1.0 / 26}},
            {JointBreadthLoss, {1.0 / 3, 2.0 / 13}},
            {JointDepthLoss, {1.0 / 9, 1.0 / 26}},
            {Precision, {2.0 / 3, 0.5}},
            {Recall, {2.0 / 3, 2.0 / 3}},
            {Accuracy, {4.0 / 6, 0.5}},
            {Fallout, {1.0 / 3, 2.0 / 3}},
            {F1, {2.0 / 3, 4.0 / 7}},
            {F2, {2.0 / 3, 5.0 / 8}},
            {FHalf, {2.0 / 3, 10.0 / 19}}};
        for (const auto& [measure, values] : expected) {
            COMPARE_NEAR(*a.value(measure), values.first, 1e-14);
            COMPARE_NEAR(*b.value(measure), values.second, 1e-14);
        }
        QCOMPARE(comparison.overlaps.sharedBy(3).headwords, 2U);
        QCOMPARE(comparison.overlaps.sharedBy(3).pairs, 1U);
    }

    void frequencyEstimatorByHandGivesATie()
    {
        const Comparison comparison = byHand(Estimator::Frequency);
        COMPARE_NEAR(p(comparison, "big", "large"), 2.0 / 3, 1e-15);
        QCOMPARE(p(comparison, "tiny", "small"), 0);
        for (const RankedScore& rankedScore : rankedScoresOf(comparison.corpora[0], Breadth2)) {
            COMPARE_NEAR(*rankedScore.value, 2.0 / 3, 1e-15);
            QCOMPARE(rankedScore.rank, 1);
        }
    }

    void contextEstimatorAgreesWithItsDefinition()
    {
        std::mt19937 random(5);
        const auto corpus = randomCorpus(random, std::vector(12, 150));
        const Comparison comparison = compare({randomThesaurus(random, 500)}, {corpus}, plain());
        const MergedThesaurus& merged = comparison.merged;
        std::map<std::pair<Symbol, Symbol>, std::map<std::string_view, double>> contexts;
        for (std::size_t at = 1; at + 1 < corpus->tokens.size(); ++at) {
            if (const auto word = corpus->words[corpus->tokens[at]];
                std::ranges::count(merged.labels, word) > 0) {
                ++contexts[{corpus->tokens[at - 1], corpus->tokens[at + 1]}][word];
                ++contexts[{corpus->tokens[at - 1], corpus->tokens[at + 1]}]["all"];
            }
        }
        std::vector<double> weights;
        std::vector<double> sums(merged.entryCount());
        for (const WordPair& pair : merged.pairs) {
            weights.push_back(0);
            for (auto& [context, n] : contexts) {
                weights.back() +=
                    n[merged.labels[pair.headword]] * n[merged.labels[pair.synonym]] / n["all"];
            }
            sums[pair.headword] += weights.back();
        }
        QVERIFY(comparison.corpora[0].profile.pairs.size() > 100);
        for (std::size_t index = 0; const WordPair& pair : merged.pairs) {
            COMPARE_NEAR(p(comparison, merged.labels[pair.headword], merged.labels[pair.synonym]) *
                             sums[pair.headword],
                         weights[index++], 1e-12);
        }
    }

    void ratiosWithoutADenominatorAreUndefined()
    {
        const Scores scores = byHand(Estimator::Context, {"Nothing here."}).corpora[0].scores[0];
        QVERIFY(!scores.value(Recall) && !scores.value(F1) && !scores.value(Breadth2));
        QCOMPARE(scores.value(Precision), 0.0);
    }

    // The supplement's Table 2, for medicine. It prints Breadth to three digits.
    void arithmeticOfTable2()
    {
        const std::array<std::array<double, 8>, 3> rows{
            {{329669, 0.385, 0.511, 1.168e-6, 4.163e-4, 2.206e-5, 0.328e-8, 0.155e-5},
             {306472, 0.260, 0.636, 0.849e-6, 2.399e-4, 1.427e-5, 0.301e-8, 0.208e-5},
             {146806, 0.150, 0.746, 1.023e-6, 1.520e-4, 1.247e-5, 0.689e-8, 0.508e-5}}};
        for (const auto& [pairs, breadth, loss, depth, half, threeQuarters, threeHalves,
                          depthLoss] : rows) {
            Scores scores;
            scores.size.pairs = static_cast<std::size_t>(pairs);
            scores.breadth2 = breadth;
            scores.fittestBreadth2 = 0.896;
            COMPARE_NEAR(*scores.value(Breadth2Loss) / loss, 1, 0.005);
            COMPARE_NEAR(*scores.value(Depth2) / depth, 1, 0.005);
            COMPARE_NEAR(*scores.value(DepthBeta, 0.5) / half, 1, 0.005);
            COMPARE_NEAR(*scores.value(DepthBeta, 0.75) / threeQuarters, 1, 0.005);
            COMPARE_NEAR(*scores.value(DepthBeta, 1.5) / threeHalves, 1, 0.005);
            COMPARE_NEAR(*scores.value(Depth2Loss) / depthLoss, 1, 0.005);
        }
        Scores scores; // Precision 0.335 and recall 0.248.
        scores.truePositives = 335UL * 248;
        scores.size.pairs = 248'000;
        scores.occurringPairs = 335'000;
        COMPARE_NEAR(*scores.value(F1), 0.285, 0.0005);
        COMPARE_NEAR(*scores.value(F2), 0.262, 0.0005);
        COMPARE_NEAR(*scores.value(FHalf), 0.313, 0.0005);
    }

    void fittestAgainstBruteForce()
    {
        std::mt19937 random(11);
        int exact = 0;
        constexpr int trials = 300;
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<Profile::Pair> pairs;
            std::vector<double> weights;
            for (Entry headword = 0; pairs.size() < 10; headword += random() % 2) {
                weights.push_back(static_cast<double>(1 + random() % 20) / 200);
                pairs.push_back(
                    {static_cast<PairIndex>(pairs.size()), headword, 1, 0, weights.back()});
            }
            const Thesaurus::Size limits{1 + random() % 4, 1 + random() % 7};
            const auto judge = [&](unsigned subset) {
                double sum = 0;
                unsigned headwords = 0;
                for (const Profile::Pair& pair : pairs) {
                    sum += includes(subset, pair.pair) ? pair.weight : 0;
                    headwords |= includes(subset, pair.pair) ? 1U << pair.headword : 0;
                }
                return std::pair(std::cmp_less_equal(std::popcount(subset), limits.pairs) ? sum : 0,
                                 std::cmp_less_equal(std::popcount(headwords), limits.headwords));
            };
            double bestByPairs = 0;
            double best = 0;
            for (unsigned subset = 0; subset < 1U << pairs.size(); ++subset) {
                const auto [sum, fits] = judge(subset);
                bestByPairs = std::max(bestByPairs, sum);
                best = std::max(best, fits ? sum : 0);
            }
            COMPARE_NEAR(sumOfLargest(weights, limits.pairs), bestByPairs, 1e-12);
            const Fittest found = fittestWithin(pairs, limits);
            const auto [sum, fits] =
                judge(setOf(std::vector<std::size_t>(found.pairs.begin(), found.pairs.end())));
            QVERIFY(fits);
            COMPARE_NEAR(found.breadth, sum, 1e-12);
            QVERIFY(found.breadth <= best + 1e-12 && best <= found.bound + 1e-12);
            exact += found.bound == found.breadth ? 1 : 0;
        }
        QVERIFY2(exact > trials * 0.8, qPrintable(QString::number(exact)));
    }

    void phrasesCountWithTheirWordsButNotAcrossSentences()
    {
        const Comparison comparison =
            compare({sketchThesaurus("hot_dog>sausage hot>warm dog>hound")},
                    {sketchCorpus({"A hot dog here. A sausage here. So hot. Dog days."})}, plain());
        QCOMPARE(mentions(comparison, "hot dog"), 1);
        QCOMPARE(mentions(comparison, "hot"), 2);
        QCOMPARE(mentions(comparison, "dog"), 2);
        QCOMPARE(p(comparison, "hot dog", "sausage"), 1);
    }

    void stopWordsLeaveTheThesaurusAndStayAsContext()
    {
        const Comparison comparison =
            compare({sketchThesaurus("in>indiana big>large big>a big>huge")},
                    {sketchCorpus({"A big one. A large one. The huge one."})}, {});
        QCOMPARE(comparison.merged.sizes[0].pairs, 2U);
        QCOMPARE(p(comparison, "big", "large"), 1);
    }

    void stemmingJoinsBothSidesButNotStopWords()
    {
        ScoringOptions options;
        options.stemming = "english";
        const auto comparison = std::make_shared<const Comparison>(
            compare({sketchThesaurus("running>jogging run>jog run>runs willing>eager")},
                    {sketchCorpus({"He runs daily. He jogged daily. He will run."})}, options));
        QCOMPARE(comparison->merged.sizes[0].pairs, 2U);
        QCOMPARE(mentions(*comparison, "run"), 2);
        QCOMPARE(mentions(*comparison, "willing"), 0);
        const CutPairs cut(*comparison, 0,
                           std::array{suggestPruning(comparison, 0, 0).ranking.front()});
        // "run" and "runs" are one word, so their pair was not scored.
        QCOMPARE(cut.remainderOf(*comparison->merged.thesauri[0]),
                 (std::vector<SpeltPair>{{"run", "jog"}, {"run", "runs"}, {"running", "jogging"}}));
    }

    void aWordThatStemsToNothingIsNoEdgeOfASentence()
    {
        ScoringOptions options = plain();
        options.stemming = "porter";
        const Comparison comparison =
            compare({sketchThesaurus("u_s_army>troops")},
                    {sketchCorpus({"The U S army. Thank u. Army life. Thank u."})}, options);
        QCOMPARE(mentions(comparison, "u s army"), 1);
    }

    void partsOfSpeechAreKeptApartOnRequest()
    {
        ThesaurusBuilder thesaurus;
        thesaurus.addPair("run", "jog", PartOfSpeech::Verb);
        thesaurus.addPair("run", "streak", PartOfSpeech::Noun);
        CorpusBuilder text;
        for (const auto& [word, part] : {std::pair("run", PartOfSpeech::Verb),
                                         {"run", PartOfSpeech::Verb},
                                         {"run", PartOfSpeech::Noun},
                                         {"jog", PartOfSpeech::Noun},
                                         {"streak", PartOfSpeech::Noun}}) {
            text.addTagged(word, part);
        }
        const Thesauri thesauri{std::make_shared<Thesaurus>(std::move(thesaurus).build())};
        const Corpora corpora{std::make_shared<Corpus>(std::move(text).build())};
        ScoringOptions options = plain(Estimator::Frequency);
        COMPARE_NEAR(compare(thesauri, corpora, options).corpora[0].scores[0].breadth2, 1, 1e-15);
        options.separatesPartsOfSpeech = true;
        COMPARE_NEAR(compare(thesauri, corpora, options).corpora[0].scores[0].breadth2, 1.0 / 3,
                     1e-15);
        QVERIFY_THROWS_EXCEPTION(Mismatch, compare(thesauri, {sketchCorpus({"run"})}, options));
        QVERIFY_THROWS_EXCEPTION(Mismatch, compare({sketchThesaurus("a>b")}, corpora, options));
    }

    void ontologiesAreScoredByTheirEdges()
    {
        const auto ontology = [](const char* cellId, const char* organelle) {
            OntologyBuilder builder;
            builder.setName(builder.declareTerm(cellId), "Cell");
            const Symbol part = builder.declareTerm(organelle);
            builder.setName(part, organelle);
            builder.addSynonym(part, std::string(organelle) + " body", SynonymScope::Exact);
            builder.addSynonym(part, "core", SynonymScope::Related);
            builder.addLink(part, partOfRelation, cellId);
            return std::make_shared<Thesaurus>(
                thesaurusOf(std::make_shared<Ontology>(std::move(builder).build()), false));
        };
        // cell 4, nucleus 3, vacuole 1. Two sentences join cell and nucleus, and one cell and
        // vacuole.
        const Comparison comparison =
            compare({ontology("A:1", "nucleus"), ontology("B:7", "vacuole")},
                    {sketchCorpus({"The cell has a nucleus body. A cell, a nucleus, a nucleus. "
                                   "Cell vacuole. Cell core."})},
                    plain(Estimator::Relations));
        QCOMPARE(comparison.merged.entryCount(), 3U);
        QCOMPARE(comparison.merged.sizes[0].pairs, 2U);
        QCOMPARE(mentions(comparison, "nucleus"), 3);
        COMPARE_NEAR(comparison.corpora[0].scores[0].breadth2, 0.5 * 2 / 3 + 3.0 / 8, 1e-15);
        COMPARE_NEAR(comparison.corpora[0].scores[1].breadth2, 0.5 / 3 + 1.0 / 8, 1e-15);
        QCOMPARE(sketchOf(*ontology("A:1", "x")), "core>x x>core x>x_body x_body>x");
    }

    void intervalsAreThoseOfResampledDocuments()
    {
        // Half of 100 one-word documents: Breadth1 is binomial, with a deviation of 0.05.
        ScoringOptions options = plain();
        options.replicates = 2000;
        const Comparison comparison =
            compare({sketchThesaurus("x>y"), sketchThesaurus("z>y"), sketchThesaurus("q>y")},
                    {sketchCorpus(QStringList(51, "x") + QStringList(49, "z"))}, options);
        const auto rankedScores = rankedScoresOf(comparison.corpora[0], Breadth1);
        COMPARE_NEAR(*rankedScores[0].margin, 1.96 * 0.05, 0.005);
        QVERIFY(rankedScores[0].isRankUnsure && rankedScores[1].isRankUnsure &&
                !rankedScores[2].isRankUnsure);
        QVERIFY(!comparison.corpora[0].resamplesPassages());
    }

    void resultsDoNotDependOnThreads()
    {
        std::mt19937 random(3);
        const Thesauri thesauri{randomThesaurus(random, 60), randomThesaurus(random, 300)};
        const Corpora corpora{randomCorpus(random, std::vector(20, 150)),
                              randomCorpus(random, {150, 150})};
        const auto everything = [&](unsigned threads) {
            ScoringOptions options = plain();
            options.threads = threads;
            std::vector<double> numbers;
            for (const CorpusResult& result : compare(thesauri, corpora, options).corpora) {
                for (const Measure measure : allMeasures()) {
                    for (const RankedScore& rankedScore : rankedScoresOf(result, measure)) {
                        numbers.insert(numbers.end(), {rankedScore.value.value_or(-1),
                                                       rankedScore.margin.value_or(-1)});
                    }
                }
            }
            return numbers;
        };
        const std::vector<double> single = everything(1);
        QVERIFY(single[1] > 0);
        QVERIFY(single == everything(2) && single == everything(7));
    }

    void contextsGiveTheSameInSeveralPasses()
    {
        std::mt19937 random(4);
        const MergedThesaurus merged = mergeWords({randomThesaurus(random, 300)}, plain());
        const auto corpus = randomCorpus(random, std::vector(6, 5000));
        const auto weights = [&](std::size_t mostFillers) {
            const CorpusCounts counts = countCorpus(merged, *corpus, plain(), {}, mostFillers);
            const std::vector<std::uint32_t> multiplicities{1, 0, 2, 1, 1, 3};
            std::vector<double> all;
            std::ranges::transform(profileOf(merged, counts, multiplicities, {}).pairs,
                                   std::back_inserter(all), &Profile::Pair::weight);
            return all;
        };
        const std::vector<double> inOnePass = weights(100'000);
        QVERIFY(inOnePass.size() > 100);
        QVERIFY(inOnePass == weights(7000) && inOnePass == weights(1));
    }

    void stretchesAddUpToTheWholeCorpus_data()
    {
        QTest::addColumn<std::vector<int>>("documentLengths");
        QTest::addColumn<bool>("hasSentences");
        QTest::newRow("documents") << std::vector(170, 1000) << true;
        QTest::newRow("one document spans several stretches")
            << std::vector{9, 9, 170'000, 9, 9} << true;
        QTest::newRow("passages") << std::vector{170'000} << true;
        QTest::newRow("one sentence") << std::vector{200'000} << false;
    }

    void stretchesAddUpToTheWholeCorpus()
    {
        QFETCH(const std::vector<int>, documentLengths);
        QFETCH(const bool, hasSentences);
        std::mt19937 random(9);
        const auto corpus = randomCorpus(random, documentLengths, hasSentences);
        const std::vector<Symbol>& tokens = corpus->tokens;
        QVERIFY(tokens.size() > 3UL * 65'536);
        const auto scored = [&](unsigned threads) {
            ScoringOptions options = plain();
            options.replicates = 3;
            options.threads = threads;
            return compare({sketchThesaurus("w0>w1 w0>w30 w1>w0 w0_w1>w49")}, {corpus}, options);
        };
        const Comparison several = scored(7);
        QVERIFY(numbersOf(several.corpora[0]) == numbersOf(scored(1).corpora[0]));
        QVERIFY(numbersOf(several.corpora[0]) == numbersOf(scored(2).corpora[0]));

        // How often each context holds each entry, and last the phrase.
        const std::array<std::string_view, 5> labels{"w0", "w1", "w30", "w49", "w0 w1"};
        std::array<Symbol, 4> words{};
        std::ranges::transform(std::span(labels).first(4), words.begin(),
                               [&](auto label) { return corpus->words.find(label).value(); });
        std::map<std::pair<Symbol, Symbol>, std::array<double, 5>> contexts;
        for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
            if (const auto word = std::ranges::find(words, tokens[at]); word != words.end()) {
                ++contexts[{tokens[at - 1], tokens[at + 1]}][word - words.begin()];
            }
            if (tokens[at] == words[0] && tokens[at + 1] == words[1]) {
                ++contexts[{tokens[at - 1], tokens[at + 2]}].back();
            }
        }
        std::array<double, 5> counts{};
        std::array<double, 2> weights{};
        for (const auto& [context, n] : contexts) {
            std::ranges::transform(counts, n, counts.begin(), std::plus());
            weights[0] += n[0] * n[1] / std::reduce(n.begin(), n.end());
            weights[1] += n[0] * n[2] / std::reduce(n.begin(), n.end());
        }
        for (std::size_t index = 0; index < labels.size(); ++index) {
            QCOMPARE(mentions(several, labels[index]), counts[index]);
        }
        COMPARE_NEAR(p(several, "w0", "w1"), weights[0] / (weights[0] + weights[1]), 1e-12);
    }

    void aCorpusWithoutWordsHasAnEmptyProfile()
    {
        for (const Estimator estimator : {Estimator::Context, Estimator::Frequency}) {
            const Comparison comparison = byHand(estimator, {"", "?!"});
            for (const CorpusResult& result : comparison.corpora) {
                QVERIFY(numbersOf(result).empty() && !result.scores[0].value(Breadth2));
            }
        }
    }
};

QTEST_APPLESS_MAIN(TestScoring)

} // namespace test_scoring

#include "test_scoring.moc"
