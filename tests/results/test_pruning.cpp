// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/thesaurus_edit.h"
#include "model/results/thesauri/lexical_study.h"
#include "model/results/thesauri/pruning.h"
#include "model/results/thesauri/thesaurus_diff.h"
#include "model/results/thesauri/thesaurus_review.h"
#include "tests/support/archives.h"
#include "tests/support/lexical.h"

#include <QStringEncoder>

namespace test_pruning {

using namespace termfield;
using namespace termfield::testing;

/// What a pruned file keeps. The few words of the text share a context, and no others occur.
class TestPruning : public QObject
{
    Q_OBJECT

    LexicalStudy studyOf(const QByteArray& content, const ThesaurusSource& source = {}) const
    {
        QByteArray text;
        for (const char* live : {"tv", "telly", "labtop", "laptop", "café", "1,000", "#1", "C++"}) {
            text += QByteArray("Buy ") + live + " now.\n";
        }
        LexicalRequest request{{source}, {{{m_scratch.write("text.txt", text)}}}, {}, {}};
        request.thesauri[0].path =
            m_scratch.write(source.path.isEmpty() ? "synonyms.txt" : source.path, content);
        request.options.replicates = 0;
        return runLexicalStudy(request);
    }
    static std::shared_ptr<const PruningSuggestions> suggestionsOf(const LexicalStudy& study)
    {
        return std::make_shared<const PruningSuggestions>(suggestPruning(study.comparison, 0, 0));
    }
    static Pruning toLivePairs(const LexicalStudy& study)
    {
        const auto suggestions = suggestionsOf(study);
        return {suggestions, suggestions->breadths.size()};
    }
    static QByteArray encoded(const QString& text, QStringConverter::Encoding encoding)
    {
        return QStringEncoder(encoding).encode(text);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void anEditChangesOnlyItsLines_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(name) << QString(name) << before << after;
        };
        row("solr.txt", "\xEF\xBB\xBFOld => gone\r\n# Mine\r\nx=>y\r\nold=>gone",
            "\xEF\xBB\xBF# Mine\r\nx=>y\r\ncafé, tv\r\n");
        row("known.txt", "TV, box, Café\nold => gone, kept\n",
            "TV, box, Café\nold => gone, kept\n");
        row("wide.txt", encoded("\uFEFFold => gone\nx => y", QStringConverter::Utf16LE),
            encoded("\uFEFFx => y\ncafé, tv\n", QStringConverter::Utf16LE));
        row("pairs.csv", "note;synonym;headword\nhm;gone;old\n\nmine;café;tv\n",
            "note;synonym;headword\n\nmine;café;tv\n;tv;café\n");
        row("unnamed.csv", "headword,pos,\nold,adj,gone\nbig,adj,large\n",
            "headword,pos,\nbig,adj,large\ncafé,,tv\ntv,,café\n");
        row("replaced.txt", "tv => television\n",
            "tv => television\ncafé => café, tv\ntv => café\n");
        row("moby.txt", "old: gone\ntv: box, telly\n", "tv: box, telly,café\ncafé,tv\n");
        row("groups.txt", "# OpenThesaurus\na;b (c)\n", "# OpenThesaurus\na;b (c)\ncafé;tv\n");
        row("th.dat", "UTF-8\nold|1\n-|gone\ntv|1\n-|café\n",
            "change\theadword\tsynonym\nremove\told\tgone\nadd\tcafé\ttv\n");
    }
    void anEditChangesOnlyItsLines()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, before);
        const ThesaurusEdit edit(loadThesaurus({m_scratch.write(name, before)}),
                                 {{{"café", "tv"}, {"café", "tv"}}}, {{{"old"}, {"gone"}}});
        QTEST(edit.content, "after");
        QCOMPARE(edit.canReplaceFile, name != "th.dat");
        QCOMPARE(edit.diff.empty(), name == "known.txt");
    }

    void aRemovalLeavesOtherRulesAsTheyWork()
    {
        const SynonymRule group{{"tv", "telly"}, {"tv", "telly"}};
        const SynonymRule absent{{"old"}, {"gone"}};
        const ThesaurusEdit edit(
            loadThesaurus({m_scratch.write("a.txt", "tv, telly\ntv => box\n")}), {},
            {group, absent});
        QCOMPARE(edit.content, "tv => box\ntv => tv\n");
        QVERIFY(edit.removedRules == std::set{group});
        QVERIFY(edit.absentRules == std::set{absent});
    }

    void anEditedFileReadsBack()
    {
        const auto edited = [&](const char* name, const QByteArray& content,
                                const std::set<SynonymRule>& added,
                                const std::set<SynonymRule>& removed) {
            return ThesaurusEdit(loadThesaurus({m_scratch.write(name, content)}), added, removed);
        };
        const auto group = [](const std::vector<std::string>& words) {
            return SynonymRule{words, words};
        };
        for (const char delimiter : {',', '\t'}) {
            const ThesaurusEdit edit = edited(
                delimiter == ',' ? "scored.csv" : "scored.tsv",
                QByteArray("big,large,0.9\ncheap,budget,0.8\ntv,box,0.7\n").replace(',', delimiter),
                {group({"wi-fi", "wifi"}), group({"couch", "sofa"})}, {});
            edit.replaceFile();
            QVERIFY(!edit.formatToState);
            QCOMPARE(loadThesaurus(edit.source).thesaurus->pairs.size(), 7U);
        }
        QVERIFY(edited("a.txt", "big;large;huge\ncheap;budget\ntv;telly\n", {},
                       {group({"big", "large", "huge"})})
                    .formatToState == ThesaurusFormat::OpenThesaurus);
        VERIFY_CONTAINS(failureOf([&] { edited("a.txt", "x => y\n", {}, {{{"x"}, {"y"}}}); }),
                        "leave no rule");
        VERIFY_CONTAINS(
            failureOf([&] { edited("a.tsv", "big\tlarge\n", {group({"synonym", "word"})}, {}); }),
            "would be misread");
    }

    void aRuleThatAppliesIsNotDead()
    {
        const auto dead = ThesaurusReview::deadRules(
            studyOf("tv => television\nlaptop, notebook\nbox => telly\nfax, telefax\n"), 0, {});
        QCOMPARE(dead.items.size(), 2U);
        QCOMPARE(ThesaurusReview::text(dead.items[0].change.rule), "fax, telefax");
        QCOMPARE(ThesaurusReview::text(dead.items[1].change.rule), "box → telly");
    }

    void theUsedPairsKeepEveryRuleThatApplies()
    {
        // Only the second corpus has "fax".
        LexicalRequest request = studyOf("tv => television\nbox => telly\nlaptop, notebook\n"
                                         "labtop => laptop\nfax => telefax\nsofa, couch\n")
                                     .request;
        request.corpora.push_back({{m_scratch.write("office.txt", "Send a fax.\n")}});
        const auto suggestions = suggestionsOf(runLexicalStudy(request));
        QCOMPARE(suggestions->breadths.size(), 1U);
        QCOMPARE(suggestions->usedPairs, 4U);
        const Pruning usual(suggestions, 4);
        QCOMPARE(usual.fileContent("txt"),
                 "tv => television\nlaptop, notebook\nlabtop => laptop\nfax => telefax\n");
        QVERIFY(!usual.summary().contains("can be cut"));
        VERIFY_CONTAINS(Pruning(suggestions, 3).summary(), "can be cut");
        VERIFY_CONTAINS(Pruning(suggestions, 5, 2).summary(), "can be cut");
        // A table of pairs has no rules that fire.
        QCOMPARE(suggestionsOf(studyOf(pairFile("tv>telly tv>box"), {"pairs.tsv"}))->usedPairs, 1U);
    }

    void aDiffShowsTwoLinesAroundEachChange()
    {
        const auto shown = [&](const char* name, const QByteArray& content) {
            const ThesaurusEdit edit(loadThesaurus({m_scratch.write(name, content)}),
                                     {{{"tv"}, {"set"}}}, {{{"old"}, {"gone"}}});
            QStringList rows;
            for (const DiffLine& line : diffInContext(edit)) {
                rows << QString("%1/%2 %3").arg(line.before).arg(line.after).arg(line.text);
            }
            return rows.join('|');
        };
        QCOMPARE(shown("long.txt", "#1\n#2\n\nold => gone\n#5\n#6\n#7\n#8\nx => y"),
                 "0/0 |2/2 #2|3/3 |4/0 old => gone|5/4 #5|6/5 #6|0/0 |8/7 #8|9/8 x => y|"
                 "0/9 tv => set");
        QCOMPARE(shown("moby.txt", "old: gone\ntv: box, telly\nbig: huge, vast\n"),
                 "1/0 old: gone|2/0 tv: box, telly|0/1 tv: box, telly,set|3/2 big: huge, vast");
        QCOMPARE(shown("th.dat", "UTF-8\nold|1\n-|gone\n"), "0/0 old → gone|0/0 tv → set");
    }

    void aDecisionHoldsForEveryFormOfItsPairInOneSheet()
    {
        LexicalRequest request{{{m_scratch.write("a.txt", "x => y\n")}}, {}, {}, {}};
        request.corpora = {{{m_scratch.write(
            "log.csv", "query,count\nbuy red car now,3\nbuy red auto now,3\nmodem,2\n")}}};
        request.options.replicates = 0;
        const LexicalStudy study = runLexicalStudy(request);
        const auto offered = [&](const QString& sheet) {
            const RuleChange change{request.thesauri[0].path, false, {{"cars"}, {"autos"}}, sheet};
            return ThesaurusReview::suggestions(study, 0, 0, {{change, RuleDecision::Rejected}})
                .items.size();
        };
        QCOMPARE(offered("Other"), 1U);
        QCOMPARE(offered({}), 0U);
    }

    void anEditLosesNothing()
    {
        const std::set<SynonymRule> added{{{"чай"}, {"tea"}}};
        const ThesaurusEdit edit(loadThesaurus({m_scratch.write("a.txt", "x => y\n")}), added, {});
        m_scratch.write("a.txt", "x => z\n");
        VERIFY_CONTAINS(failureOf([&] { edit.replaceFile(); }), "has changed since");
        QCOMPARE(m_scratch.read("a.txt"), "x => z\n");

        const ThesaurusFile latin = loadThesaurus(
            {.path = m_scratch.write("b.txt", "caf\xE9 => y\n"), .encoding = "windows-1252"});
        VERIFY_CONTAINS(failureOf([&] { return ThesaurusEdit(latin, added, {}); }), "cannot hold");
        const QByteArray zipped =
            packed({{"c.txt", "x => y\n"}}, ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP);
        const ThesaurusEdit copy(loadThesaurus({m_scratch.write("c.zip", zipped)}), added, {});
        QVERIFY(!copy.canReplaceFile);
        QCOMPARE(copy.content, "x => y\nчай => tea\n");
    }

    void aSolrFileIsEdited_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("pruned");
        const auto row = [](const char* name, const QByteArray& content, const QByteArray& pruned) {
            QTest::newRow(name) << content << pruned;
        };
        row("comments, case and order", "# Shop\n\nTV ,Telly\nsofa, couch\n  # end\ntv, laptop\n",
            "# Shop\n\nTV ,Telly\n  # end\ntv, laptop\n");
        row("first, middle and last entry", "box, TV, set, telly\n\ttv,telly,box  \n",
            "TV, telly\n\ttv,telly  \n");
        row("one-way rules",
            "lap top, labtop => laptop, pc\nlabtop, lptp=>pc, laptop\nps5 => box\n",
            "labtop => laptop\nlabtop=>laptop\n");
        row("an expansion keeps its own word", "tv => tv, box, telly\nsofa => sofa, couch\n",
            "tv => tv, telly\n");
        row("another rule does not become a replacement",
            "tv, box\nlabtop => labtop, pc\ntv => telly\nlabtop => laptop\n",
            "tv\nlabtop => labtop\ntv => telly\nlabtop => laptop\n");
        const QByteArray unscored = "it, information technology\nteh => the\n&, plus\nGB, gb\n"
                                    "box => box\nx => y => z\nsofa =>\nalone\ntv, telly\n";
        row("what was not scored", unscored + "sofa, couch\n", unscored);
        row("signs", "C++, tv\nc#, tv\n", "C++, tv\n");
        row("escapes and boosts", "a\\=>b, 1\\,000, tv|0.8, c\\\\\nbox, #1, tv\ntv => telly\n",
            "1\\,000, tv|0.8\n\\#1, tv\ntv => telly\n");
        row("byte order marks", "\xEF\xBB\xBFsofa, couch\n\xEF\xBB\xBFset, tv, telly\n",
            "\xEF\xBB\xBF\xEF\xBB\xBFtv, telly\n");
        row("line ends", "tv, telly, box\r\nsofa, couch\r\n#\rsofa, settee\rtv, box, laptop",
            "tv, telly\r\n#\rtv, laptop");
        row("Windows-1252", "# \x80\ncaf\xE9, th\xE9, tv\n", "# \x80\ncaf\xE9, tv\n");
        // The second byte of 表 is that of a backslash.
        const QByteArray japanese = "# \x82\xB1\x82\xEA\x82\xCD\x82\xC4\x82\xB7\x82\xC6\x82\xCC"
                                    "\x82\xBD\x82\xDF\x82\xC5\x82\xB7\x81\x42\n";
        row("Shift_JIS", japanese + "\x95\x5C, box\ntv, telly, box\n", japanese + "tv, telly\n");
        for (const auto encoding :
             {QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            row(QStringConverter::nameForEncoding(encoding),
                encoded(u"\uFEFF# \u0A0D\u0D0A\r\nsofa, couch\r\ncafé, thé, tv"_s, encoding),
                encoded(u"\uFEFF# \u0A0D\u0D0A\r\ncafé, tv"_s, encoding));
        }
        row("a comment like a header", "# term, synonym\ntv, telly, box\nlabtop => laptop\n",
            "# term, synonym\ntv, telly\nlabtop => laptop\n");
        row("lists of two", "tv,telly\nsofa,couch\n", "tv,telly\n");
        const QByteArray blocks = QByteArray("# A long file.\n").repeated(40'000);
        row("several blocks", "tv, telly, box\n" + blocks + "sofa, couch\n",
            "tv, telly\n" + blocks);
    }
    void aSolrFileIsEdited()
    {
        QFETCH(QByteArray, content);
        for (const QByteArray& stored : {content, packed(content, ARCHIVE_FILTER_GZIP)}) {
            const LexicalStudy study = studyOf(stored);
            QTEST(toLivePairs(study).fileContent("txt"), "pruned");
            QCOMPARE(Pruning(suggestionsOf(study), 1000).fileContent("txt"), content);
            QCOMPARE(Pruning(suggestionsOf(study), 1000, 1000).fileContent("txt"), content);
        }
    }

    void withoutExpansionAListKeepsItsFirstWord()
    {
        const LexicalStudy study =
            studyOf("tv, box, telly\nset, tv, telly\n", {{}, {}, {}, false, false});
        QCOMPARE(toLivePairs(study).fileContent("txt"), "tv, telly\n");
    }

    void rulesWrittenSinceTheReadingAreKept()
    {
        const LexicalStudy study = studyOf("tv, telly, box\nsofa, couch\n");
        const auto saved = [&](const char* suffix) {
            return toLivePairs(study).fileContent(suffix, *latestVersionOf(study.thesauri[0]));
        };
        m_scratch.write("synonyms.txt", "# New\nhdd => disk\nsofa, couch\ntv, box, telly\n");
        QCOMPARE(saved("txt"), "# New\nhdd => disk\ntv, telly\n");
        QCOMPARE(saved("tsv"), "headword\tsynonym\nhdd\tdisk\ntelly\ttv\ntv\ttelly\n");
        QVERIFY(QFile::remove(m_scratch.path("synonyms.txt")));
        QCOMPARE(saved("txt"), "tv, telly\n");
    }

    void otherFormatsKeepCapitalsDirectionAndWhatWasNotScored()
    {
        const Pruning pruning =
            toLivePairs(studyOf(pairFile("TV>telly TV>box IT>computing C++>Telly"), {"pairs.tsv"}));
        QCOMPARE(pruning.fileContent("tsv"),
                 "headword\tsynonym\nC++\ttelly\nIT\tcomputing\nTV\ttelly\n");
        QVERIFY(pruning.fileContent("txt").endsWith(
            "\nC++ => C++, telly\nIT => IT, computing\nTV => TV, telly\n"));
    }

    void aPairWithoutAPartOfSpeechIsKeptWhenPartsAreApart()
    {
        LexicalRequest request;
        request.thesauri = {{m_scratch.write(
            "parts.tsv", "headword\tsynonym\tpos\nrun\tjog\tverb\nrun\tjog\tnoun\nrun\tdash\t\n")}};
        request.corpora = {{{m_scratch.write("tagged", "We_PRP run_VB ._.\nWe_PRP jog_VB ._.\n")},
                            {},
                            CorpusFormat::named("tagged")}};
        request.options.separatesPartsOfSpeech = true;
        QCOMPARE(toLivePairs(runLexicalStudy(request)).fileContent("tsv"),
                 "headword\tsynonym\tpos\nrun\tdash\t\nrun\tjog\tverb\n");
    }

    void pairsThatDoNotOccurFillALimitOnHeadwords()
    {
        const auto suggestions = suggestionsOf(studyOf("tv => telly, box\nsofa => couch\n"));
        QCOMPARE(Pruning(suggestions, 9, 1).fileContent("txt"), "tv => telly, box\n");
        QCOMPARE(Pruning(suggestions, 1, 9).fileContent("txt"), "tv => telly\n");
    }

    void nothingIsCutIfNoPairOccurs()
    {
        const QByteArray content = "sofa, couch, settee\nhdd => disk\n";
        QCOMPARE(Pruning(suggestionsOf(studyOf(content)), 1).fileContent("txt"), content);
    }
};

QTEST_GUILESS_MAIN(TestPruning)

} // namespace test_pruning

#include "test_pruning.moc"
