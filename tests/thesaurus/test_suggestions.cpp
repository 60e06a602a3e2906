// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/stop_words.h"
#include "model/thesaurus/synonym_suggestions.h"
#include "tests/thesaurus/comparisons.h"

namespace test_suggestions {

using namespace termfield;
using namespace termfield::testing;

class TestSuggestions : public QObject
{
    Q_OBJECT

    /// Each sentence of the text is said three times.
    static std::vector<SynonymSuggestions> suggest(const QStringList& sketches, const QString& text)
    {
        Thesauri thesauri;
        std::ranges::transform(sketches, std::back_inserter(thesauri), sketchThesaurus);
        ScoringOptions options;
        options.replicates = 0;
        return suggestSynonyms(compare(thesauri, {sketchCorpus({text, text, text})}, options), 0,
                               10);
    }
    static QString bothIn(const QString& a, const QString& b)
    {
        return QString("Buy %1 red shoes. Buy %2 red shoes. ").arg(a, b);
    }

private Q_SLOTS:
    // The contexts are the same, and three are words. Both have the synonyms big, large and huge.
    void theScoreFollowsItsFormula()
    {
        const auto found = suggest({"big>huge large>huge", "large>big"}, bothIn("big", "large"));
        QCOMPARE(found[0].size(), 1U);
        COMPARE_NEAR(found[0][0].score, 3.0 / 8 * std::sqrt(3.0 / 8), 1e-6);
        QCOMPARE(found[0][0].listedBy, 2U);
        QVERIFY(found[1].empty());
    }

    void wordsThatStandTogetherRankLower()
    {
        const auto found = suggest({"x>y", "salt>pepper"},
                                   bothIn("salt", "pepper").repeated(3) + "Salt and pepper.");
        const SynonymSuggestion& pair = found[0].at(0);
        COMPARE_NEAR(pair.nearness, 0.25, 1e-12);
        COMPARE_NEAR(pair.score, pair.cosine * 3 / 8 * std::sqrt(2.0 / 7) / 13.5, 1e-6);
    }

    void oneThesaurusIsEnough_data()
    {
        using enum SynonymSuggestion::Reason;
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("reason");
        const auto row = [](const char* pair, const QString& text, SynonymSuggestion::Reason why) {
            QTest::newRow(pair) << text << static_cast<int>(why);
        };
        row("sofa, couch", bothIn("sofa", "couch"), NoEntry);
        row("colour, color", bothIn("colour", "color"), Spelling);
        row("grey, gray", "Grey. Gray.", Spelling);
        row("x-ray, xray", "X-ray. Xray.", Spelling);
        row("laptop, labtop", bothIn("laptop", "laptop").repeated(2) + bothIn("laptop", "labtop"),
            Misspelling);
        row("gdp, gross domestic product", "Gross domestic product (GDP) rose.", Abbreviation);
    }
    void oneThesaurusIsEnough()
    {
        QFETCH(QString, text);
        const SynonymSuggestion first = suggest({"tv>telly"}, text)[0].at(0);
        QCOMPARE(first.headword + ", " + first.synonym, QTest::currentDataTag());
        QTEST(static_cast<int>(first.reason), "reason");
    }

    void aLongListDoesNotMakeItsMembersSynonyms()
    {
        const auto overlapAmong = [](int members) {
            QString list = "metal>zinc metal>copper";
            for (int member = 2; member < members; ++member) {
                list += QString(" metal>m%1").arg(member);
            }
            return suggest({list}, bothIn("zinc", "copper"))[0].at(0).overlap;
        };
        // Each has itself and "metal".
        COMPARE_NEAR(overlapAmong(50), 1.0 / 8, 1e-12);
        QCOMPARE(overlapAmong(51), 0);
    }

    void aWordThatSolrReplacesIsNotOfferedAgain()
    {
        const auto offered = [](bool isSolr) {
            ThesaurusBuilder builder;
            builder.addPair("labtop", "laptop");
            auto thesaurus = std::make_shared<Thesaurus>(std::move(builder).build());
            thesaurus->solrFile = isSolr ? std::optional(Thesaurus::SolrFile()) : std::nullopt;
            const QString text = bothIn("labtop", "notebook");
            ScoringOptions options;
            options.replicates = 0;
            return suggestSynonyms(
                       compare({thesaurus}, {sketchCorpus({text, text, text})}, options), 0, 10)[0]
                .size();
        };
        QCOMPARE(offered(false), 1U);
        QCOMPARE(offered(true), 0U);
    }

    void whatIsNoSynonymIsLeftOut()
    {
        for (const QString pair :
             {"week>years", "nephew>niece", "import>export", "ten>twenty-one", "landlord>landlady",
              "waitress>waiter", "boot>boots", "cars>autos", "this>that"}) {
            const auto found =
                suggest({"auto>car", pair}, bothIn(pair.section('>', 0, 0), pair.section('>', 1)));
            QVERIFY2(found[0].empty(), qPrintable(pair));
        }
    }

    void proseGivesBaseFormsAndNoRealWordAsASlip()
    {
        const auto inProse = [](const QStringList& words) {
            QString text;
            for (const QString& word : words) {
                text += "And so it was that they all " + word + " home in it. ";
            }
            return suggest({"x>y", "walk>stroll walked>strolled"}, text)[0];
        };
        const auto found = inProse({"walked", "strolled", "walk", "stroll"});
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].headword, "walk");

        const auto hasSlip = [&](const QStringList& rare) {
            return std::ranges::count(inProse(QStringList(5, "speak") + rare),
                                      SynonymSuggestion::Reason::Misspelling,
                                      &SynonymSuggestion::reason) > 0;
        };
        QVERIFY(hasSlip({"sneak"}));
        QVERIFY(!hasSlip({"sneak", "sneaked"}));
    }

    void aPairNeedsMoreThanAnAccidentOfTheText()
    {
        const auto isOffered = [](const QString& pair, const QStringList& paragraphs) {
            ScoringOptions options;
            options.replicates = 0;
            const Thesauri thesauri{sketchThesaurus("x>y"), sketchThesaurus(pair)};
            const auto found =
                suggestSynonyms(compare(thesauri, {sketchCorpus(paragraphs)}, options), 0, 10);
            return std::ranges::count(found[0], 2U, &SynonymSuggestion::listedBy) > 0;
        };
        const auto both = [](const QString& a, const QString& b, const QString& after) {
            const QString sentence = "And so it was that there was a %1 %2 it all. ";
            return sentence.arg(a, after) + sentence.arg(b, after);
        };
        const QString huts = both("hut", "shanty", "near");
        QVERIFY(isOffered("hut>shanty", {huts, huts, huts}));
        // Any two nouns stand between "a" and "of".
        QVERIFY(!isOffered("saucer>halo", QStringList(3, both("saucer", "halo", "of"))));

        // Of 60,000 words, a passage has 60, and these six sentences have 72.
        const QString filler =
            QString("And so it was that it was all as it was before. ").repeated(2500);
        QVERIFY(isOffered("hut>shanty", {huts, filler, huts, filler, huts}));
        QVERIFY(!isOffered("hut>shanty", {filler, huts, huts, huts, filler}));

        QStringList leers(3, both("red light", "leer", "near"));
        QVERIFY(isOffered("red_light>leer", leers));
        leers << QStringList(60, "And so it was that the light was all too red.");
        QVERIFY(!isOffered("red_light>leer", leers));
    }

    void everyListOfStopWordsHasAStemmer()
    {
        QCOMPARE(stopWordLanguages().size(), 15U);
        for (const std::string& language : stopWordLanguages()) {
            QCOMPARE(std::ranges::count(stemmingLanguages(), language), 1);
            QCOMPARE(languageOfStopWords(stopWordsOf(language)), language);
        }
        for (const auto& [language, word] :
             {std::pair("german", "für"), {"russian", "что"}, {"spanish", "también"}}) {
            WordForms forms(stopWordsOf(language), {});
            QCOMPARE(phraseOf(word, forms), "");
            QCOMPARE(phraseOf("the", forms), "the");
        }
    }
};

QTEST_MAIN(TestSuggestions)

} // namespace test_suggestions

#include "test_suggestions.moc"
