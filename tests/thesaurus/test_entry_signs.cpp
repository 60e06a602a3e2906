// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/concordance.h"
#include "model/thesaurus/fittest_corpus.h"
#include "model/thesaurus/token_stream.h"
#include "tests/thesaurus/comparisons.h"

namespace test_entry_signs {

using namespace termfield;
using namespace termfield::testing;

/// Signs and stops that belong to an entry belong to it in the text too.
class TestEntrySigns : public QObject
{
    Q_OBJECT

    /// From entries between bars.
    static std::shared_ptr<const Thesaurus> listing(const QString& entries)
    {
        ThesaurusBuilder builder;
        for (const QString& entry : entries.split('|')) {
            builder.addPair(entry.toStdString(), "other");
        }
        return std::make_shared<Thesaurus>(std::move(builder).build());
    }

    static QString tokensOf(const QString& entries, const Corpus& corpus,
                            const ScoringOptions& options = plain())
    {
        const MergedThesaurus merged = mergeWords({listing(entries)}, options);
        const TokenStream stream(merged, corpus, options, {});
        QStringList words;
        for (const Symbol form : stream.tokens().subspan(1)) {
            words << (form == Corpus::edge ? "|" : toQString(stream.formText(form)));
        }
        return words.join(' ');
    }

private Q_SLOTS:
    void anyPieceOfTheTextIsReadAsInTheWhole()
    {
        const auto corpus = sketchCorpus({"The U.S. and the U.S. use C++. An e-mail to the U.S."});
        const TokenStream stream(mergeWords({listing("u.s.|c++|e-mail")}, plain()), *corpus,
                                 plain(), {});
        const std::span<const Symbol> whole = stream.tokens();
        QVERIFY(whole.size() + 3 < corpus->tokens.size());
        std::vector<Symbol> piece;
        for (std::size_t end = 1; end <= whole.size(); ++end) {
            for (std::size_t begin = 0; begin < end; ++begin) {
                stream.read(begin, end, piece);
                QVERIFY(std::ranges::equal(piece, whole.subspan(begin, end - begin)));
            }
        }
    }

    void tokens_data()
    {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("tokens");
        const auto row = [](const char* name, const char* entries, const char* text,
                            const char* tokens) {
            QTest::newRow(name) << entries << text << tokens;
        };
        row("no entry has the sign", "her2", "HER2+ and U.S. law", "her2 and u s | law |");
        row("plus and minus", "HER2+|HER2-", "HER2+, (HER2-) HER2 HER2+/HER2−.",
            "her2+ her2- her2 her2+ her2- |");
        row("dashes are no minus", "her2-", "HER2-low HER2–low HER2--low",
            "her2-low her2 low her2 low |");
        row("languages", "c|c+|c++|c#", "C, C++11 or C#. C+ c+++", "c c++ 11 or c# | c+ c |");
        row("the longest wins", "a+|a+/-", "a+/- a+", "a+/- a+ |");
        row("leading stop", ".net", ".NET (.net) a net, example.net",
            ".net .net a net example net |");
        row("inner signs", "at&t|node.js|1,000|1/2", "AT&T at t Node.js 1,000 1, 000 1/2 1.2",
            "at&t at t node.js 1,000 1 000 1/2 1 2 |");
        row("inches and primes", "27\"|5' end", "27” or 27, 5′ end, 5' cap",
            "27\" or 27 5' end 5 cap |");
        row("abbreviation", "u.s.", "U.S. law, the U.S. Army, the\nU.S.\nnavy, U.S., too",
            "u.s. law the u.s. army the u.s. navy u.s. too |");
        row("abbreviation that ends a sentence", "u.s.",
            "In the U.S. The U.S.? no U.S.\n\nlaw U.S.",
            "in the u.s. | the u.s. | no u.s. | law u.s. |");
        row("a longer abbreviation", "u.s.", "U.S.A. law", "u s a | law |");
        row("title", "prof.|prof", "Prof. Lee, Prof. Kim, a prof", "prof. lee prof. kim a prof |");
        row("a word and its twin", "fig.|fig", "See fig. 3. A fig. Ann has a fig or a fig tree",
            "see fig. 3 | a fig | ann has a fig or a fig tree |");
        row("stop inside a phrase", "St. Louis|st.", "St. Louis, St Louis, Elm St. bus",
            "st louis st louis elm st. bus |");
        row("only where the whole entry is", "e. coli", "E. coli. Vitamin E. Rest",
            "e coli | vitamin e | rest |");
        row("signs after an optional stop", "intro. c++", "Intro. C++, intro C++",
            "intro c++ intro c++ |");
        row("exclamation", "yahoo!", "Yahoo! mail", "yahoo! mail |");
        row("punctuation is no sign", "cancer, breast|(big)|'wee'|hot_dog", "(big) 'wee' hot_dog",
            "big wee hot dog |");
        row("no words", "c++", "++", "");
    }
    void tokens()
    {
        QFETCH(QString, entries);
        QFETCH(QString, text);
        QTEST(tokensOf(entries, *sketchCorpus({text})), "tokens");
    }

    void anEntryDoesNotReachIntoTheNextDocument()
    {
        QCOMPARE(tokensOf("u.s.|st. louis", *sketchCorpus({"U.S.", "law St.", "Louis"})),
                 "u.s. | law st | louis |");
    }

    void wordsWithSignsAreNotStemmed()
    {
        ScoringOptions options = plain();
        options.stemming = "english";
        QCOMPARE(tokensOf("c++ book|node.js", *sketchCorpus({"C++ books, node.js runs"}), options),
                 "c++ book node.js run |");
    }

    void taggedTextKeepsItsSignsAndTags()
    {
        CorpusBuilder builder;
        builder.addTagged("U.S.", PartOfSpeech::Noun);
        builder.addTagged("likes", PartOfSpeech::Verb);
        builder.addTagged("C++", PartOfSpeech::Noun);
        const Corpus corpus = std::move(builder).build();
        QCOMPARE(tokensOf("u.s.|c++", corpus), "u.s. likes c++ |");
        const TokenStream stream(mergeWords({listing("u.s.")}, plain()), corpus, plain(), {});
        QCOMPARE(stream.tags()[2], PartOfSpeech::Verb);
    }

    void entriesDifferByTheirSigns()
    {
        const auto headwords = [](const char* entries, const ScoringOptions& options) {
            return mergeWords({listing(entries)}, options).sizes[0].headwords;
        };
        QCOMPARE(headwords("her2+|her2-|her2|c|c++|c#|.net|net|u.s.|us", plain()), 10U);
        QCOMPARE(headwords("St. Louis|St Louis|st_louis|“St Louis”", plain()), 1U);
        ScoringOptions options;
        options.stopWords = {"c", "no"};
        QCOMPARE(headwords("c|c++|c#|no.", options), 2U);
    }

    void pairsOccurAndAreQuoted()
    {
        const Comparison comparison =
            compare({sketchThesaurus("u.s.>usa c++>cpp c#>cpp")},
                    {sketchCorpus({"A U.S. tax. So the U.S. law holds. The USA law.", "Use C++ now",
                                   "Use cpp now", "Try C# now", "U.S. tax"})},
                    plain());
        QCOMPARE(comparison.corpora[0].scores[0].truePositives, 2U);
        QCOMPARE(comparison.corpora[0].profile.word(entry(comparison, "u.s.")).count, 3);
        const auto quoted = [&](const char* headword, const char* synonym) {
            const Quote quote = concordanceOf(comparison, 0, entry(comparison, headword),
                                              entry(comparison, synonym), 1)
                                    .shared.at(0)
                                    .first;
            return toQString(quote.before + '[' + quote.mention + ']' + quote.after).trimmed();
        };
        QCOMPARE(quoted("u.s.", "usa"), "So the [U.S.] law holds.");
        QCOMPARE(quoted("c++", "cpp"), "Use [C++] now");
    }

    void theFittestCorpusWritesTheSigns()
    {
        const Thesauri thesauri{sketchThesaurus("c++>c# c#>c++ u.s.>.net .net>u.s.")};
        const std::string text = fittestCorpus(compare(thesauri, {}, plain()), 0, 2, 1);
        const Comparison comparison = compare(thesauri, {sketchCorpus({toQString(text)})}, plain());
        QCOMPARE(comparison.corpora[0].scores[0].truePositives, 4U);
    }
};

QTEST_APPLESS_MAIN(TestEntrySigns)

} // namespace test_entry_signs

#include "test_entry_signs.moc"
