// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/corpora/corpus_files.h"
#include "model/io/lexical_kind.h"
#include "tests/support/workbooks.h"
#include "tests/thesaurus/comparisons.h"

namespace test_query_logs {

using namespace termfield;
using namespace termfield::testing;

/// Corpora that are tables.
class TestQueryLogs : public QObject
{
    Q_OBJECT

    CorpusFiles load(const QString& name, const QByteArray& content,
                     const TextColumns& columns = {})
    {
        return loadCorpus({.paths = {m_scratch.write(name, content)}, .columns = columns});
    }

    Scratch m_scratch;

private Q_SLOTS:
    void everyFormGivesTheSameText_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* name, const QByteArray& content) {
            QTest::newRow(name) << content;
        };
        row("plain.csv", "query,count\nred hat,2\n#cap,1\nnever,0\n");
        row("quoted.csv", "Count;Search Term\r\n2.0;\"red,\nhat\"\r\n\r\n1;cap\r\n");
        row("titled.csv",
            "Report for May,,\n\nTop queries,Clicks,Impressions\nred hat,7,2\ncap,9,1\n"
            "Total,16,3\n");
        row("r.csv", "\"query\",\"n\"\n\"1\",\"red hat\",2\n\"2\",\"cap\",1\n");
        row("bare.txt", "red hat\t2\ncap\t1\n");
        row("first.tsv", "2\tred hat\n1\tcap\n");
        row("ids.tsv", "1\tred hat\n2\tred hat\n3\tcap\n");
        row("unknown.csv", "nr,ask\n7,red hat\n5,red hat\n6,cap\n");
        row("hits.csv", "query,hits\nred hat,2\ncap,1\n");
        row("planner.csv", "keyword,Avg. monthly searches,CPC\nred hat,2,0.5\ncap,1,0.7\n");
        row("other.csv", "query,wie oft\nred hat,2\ncap,1\n");
        row("labels.csv", "text,spam\nred hat,0\nred hat,1\ncap,1\n");
        row("stars.csv", "review,stars\nred hat,5\nred hat,3\ncap,4\n");
        row("years.csv", "red hat,2019\nred hat,2020\ncap,2020\n");
        row("commas.csv", "red, hat\nred, hat\ncap,\n");
        row("single.csv", "query\nred, hat\nred hat\ncap\n");
        row("book.xlsx", workbookOf({{"Log", sheetOf("query\tcount\nred hat\t2\ncap\t1")}}));
    }
    void everyFormGivesTheSameText()
    {
        QFETCH(QByteArray, content);
        const auto corpus = load(QTest::currentDataTag(), content).corpus;
        QCOMPARE(sentencesOf(*corpus), "red hat | red hat | cap |");
        QCOMPARE(corpus->documents.size(), 3U);
    }

    void aCountScoresExactlyLikeSoManyLines()
    {
        const auto scores = [](const CorpusFiles& files) {
            const Comparison comparison =
                compare({sketchThesaurus(handThesaurusA), sketchThesaurus(handThesaurusB)},
                        {files.corpus}, plain());
            std::vector<double> breadths{comparison.corpora[0].scores[1].breadth2};
            for (const auto& replicate : comparison.corpora[0].replicates) {
                breadths.push_back(replicate[1].breadth2);
            }
            return breadths;
        };
        const auto counted = scores(load("a.csv", "text,n\nbig dog,40\nlarge dog,3\nhuge dog,1\n"));
        // f is 40/43 for big and 3/43 for large, and B lacks big → huge, whose p is 1/4.
        COMPARE_NEAR(counted.front(), 33.0 / 43, 1e-14);
        QCOMPARE(counted,
                 scores(load("b.txt", QByteArray("big dog\n").repeated(40) +
                                          QByteArray("large dog\n").repeated(3) + "huge dog\n")));
    }

    void columnsCanBeChosenAndAChoiceIsNoted()
    {
        const QByteArray log = "query,Landing page,clicks,count\nhat,red cap,2,\"1,000\"\n";
        QCOMPARE(load("a.csv", log).corpus->wordCount(), 1000U);
        VERIFY_CONTAINS(load("a.csv", log).notes.join(' '), "its count from column “count”");
        QCOMPARE(sentencesOf(*load("a.csv", log, {"landing_page", "3"}).corpus),
                 "red cap | red cap |");
        QCOMPARE(sentencesOf(*load("a.csv", log, {"", "none"}).corpus), "hat |");
        VERIFY_CONTAINS(failureOf([&] { load("a.csv", log, {"5", ""}); }),
                        "“query”, “Landing page”");
    }

    void noTextIsDropped()
    {
        QCOMPARE(sentencesOf(*load("a.csv", "title,id,abstract\nred hat,7,a cap\n").corpus),
                 "red hat | a cap |");
        QCOMPARE(sentencesOf(*load("a.csv", "query\nred hat\nquery\n").corpus),
                 "red hat | query |");
    }

    void chosenColumnsMakeNoTableOfRunningText()
    {
        for (const TextColumns& columns : {TextColumns{"query", ""}, TextColumns{"", "none"}}) {
            const CorpusFiles prose = load("a.txt", "Well, a red\nhat, I think.\n", columns);
            QCOMPARE(sentencesOf(*prose.corpus), "well a red hat i think |");
            VERIFY_CONTAINS(prose.notes.join(' '), "the choice of columns does nothing");
        }
        QCOMPARE(sentencesOf(*load("a.txt", "who,ask\nme,red hat\n", {"ask", ""}).corpus),
                 "red hat |");
    }

    void badRowsNameTheirLineAndCause()
    {
        for (const auto& [row, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {"cap,1.5", "not a whole number"},
                 {"cap,-2", "not a whole number"},
                 {"cap,", "not a whole number"},
                 {"cap,red,2", "more cells"},
                 {"cap,900000000", "add up to more than"}}) {
            const QString message = failureOf(
                [&, bad = row] { load("bad.csv", "query,count\nred hat,2\n" + bad + '\n'); });
            VERIFY_CONTAINS(message, cause);
            QVERIFY2(message.contains(QRegularExpression("bad.csv\\D+3")), qPrintable(message));
        }
    }

    void aLogIsToldFromOtherTables()
    {
        const auto kind = [&](const QByteArray& content) {
            return lexicalKindOf(m_scratch.write("kind.csv", content));
        };
        QCOMPARE(kind("query,count\nred hat,2\ncap,1\n"), LexicalKind::Corpus);
        QVERIFY(!isListOfWords(m_scratch.write("titled", "Report\nquery,n\nred hat,2\ncap,1\n")));
        QCOMPARE(kind("query,expansion\nred hat,cap\n"), LexicalKind::Thesaurus);
        QCOMPARE(kind("term,count\ncell wall,2\n"), std::nullopt);
        QCOMPARE(kind("query,go\ngene 1,GO:0005634\n"), std::nullopt);
    }
};

QTEST_MAIN(TestQueryLogs)

} // namespace test_query_logs

#include "test_query_logs.moc"
