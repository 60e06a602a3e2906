// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/corpora/corpus_files.h"
#include "model/io/lexical_kind.h"
#include "model/io/thesauri/thesaurus_file.h"
#include "model/io/thesauri/thesaurus_writer.h"
#include "tests/support/archives.h"
#include "tests/support/lexical.h"

#include <QDir>

#include <map>
#include <random>

namespace test_lexical_readers {

using namespace termfield;
using namespace termfield::testing;

class TestLexicalReaders : public QObject
{
    Q_OBJECT

    QString folderOf(const QString& name, const Members& files) const
    {
        for (const auto& [path, content] : files) {
            QDir().mkpath(QFileInfo(m_scratch.path(name + '/' + path)).path());
            m_scratch.write(name + '/' + path, content);
        }
        return m_scratch.path(name);
    }
    static QByteArray zipped(const Members& files)
    {
        return packed(files, ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP);
    }
    static QStringList skippedIn(const CorpusFiles& files)
    {
        QStringList names;
        for (const SkippedFile& file : files.skipped) {
            names << QFileInfo(file.name).fileName();
        }
        names.sort();
        return names;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void thesauri_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("pairs");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const QByteArray& content, const char* format,
                            const char* pairs, const char* note = "") {
            QTest::newRow(name) << content << format << pairs << note;
        };
        row("pairs are not mirrored", "Big\tLarge\nbig\tlarge\nbig\tBIG\nhot  dog\tsausage\n",
            "pairs", "big>large hot_dog>sausage");
        row("header in any order",
            "My list\n\nSynonym;POS;Headword\nlarge;adj;big\n\"a;b\";n;c\n;;\n", "pairs",
            "big>large c>a;b");
        row("another heading", "related,Headword\ncafe\xCC\x81,bar\ncafé,bar\n", "pairs",
            "bar>café");
        row("a list in a cell", "word,synonyms\nbig,\"large, huge\"\n", "pairs",
            "big>huge big>large");
        row("numbered columns", "word,synonym1,synonym2\nbig,large,huge\nwee,small,\n", "pairs",
            "big>huge big>large wee>small");
        row("scores are no synonyms", "big,large,0.9\nwee,small,1\n", "pairs",
            "big>large wee>small");
        row("a score may be missing or negative", "big,large,0.9\nwee,small,n/a\nhot,warm,-1e-2\n",
            "pairs", "big>large hot>warm wee>small");
        row("boosts are no words", "big => large|0.8, a|b\n", "solr", "big>a|b big>large");
        row("headword before a colon", "big: large, huge\n", "moby", "big>huge big>large");
        row("ragged row", "headword,synonym\nbig,large\nsmall\nx,y,z\n", "pairs", "big>large",
            "line 4: more cells");
        row("two commas could be Solr", "tv,television\n", "pairs", "tv>television", "solr:");
        row("a space after the comma is Solr's", "tv, telly\n", "solr", "telly>tv tv>telly",
            "pairs:");
        row("a rule is no header", "tv => telly\nfrom, to\n", "solr", "from>to to>from tv>telly");
        row("solr",
            "# rules\n\ni-pod, i pod => ipod\ntv, telly\ntv => box\na\\,b => c\nx => y => z\n",
            "solr", "a,b>c i-pod>ipod i_pod>ipod telly>tv tv>box tv>telly",
            "line 7: more than one");
        row("short lists could be Moby", "a,b,c\nd,e\n", "solr", "a>b a>c b>a b>c c>a c>b d>e e>d",
            "moby:");
        row("moby", "r,a,b,c,d,e,f,g,h,i,j,k,l m\r", "moby",
            "r>a r>b r>c r>d r>e r>f r>g r>h r>i r>j r>k r>l_m");
        row("openthesaurus", "# OpenThesaurus\n(sich) eilen;düsen (ugs.; fig.)\nStraße;Weg\n",
            "openthesaurus", "düsen>eilen eilen>düsen straße>weg weg>straße");
        row("mythes",
            "UTF-8\ndog|2\n(noun)|Dog|hound|canine (generic term)\n(verb)|chase|flee (antonym)\n"
            "dozen|1\n(noun)|12\n",
            "mythes", "dog>chase dog>hound dozen>12");
        row("mythes in other languages",
            "UTF-8\na|4\n(синоним)|b\n(антоним)|c\n[ant]|d\n|e (andheiti)|f (pot.) (antonim)|g "
            "(yfirheiti)\n",
            "mythes", "a>b");
        row("mythes with a marker that is not known",
            "UTF-8\na|1\n-|b (vastakohta)|c\nb|1\n-|a (vastakohta)\n", "mythes", "a>c",
            "vastakohta (2)");
        row("mythes with such a marker on a meaning",
            "UTF-8\na|2\n(nimisana)|b\n(vastakohta)|c\nd|2\n(teonsana)|e\n(nimisana tavara)|f\n",
            "mythes", "a>b d>e d>f", "vastakohta (1)");
        row("mythes with a register and glosses",
            "UTF-8\na|1\n-|b (arki.)|(sich) c|d (of a horse)\nb|1\n-|a\n", "mythes",
            "a>b a>c a>d b>a");
        row("mythes with known registers",
            "UTF-8\na|1\n-|b (прост.)|c (ugs., veraltet)|d (жен.)|e (ирон.) (антоним)\n", "mythes",
            "a>b a>c", "жен. (1)");
        row("R's row names", "\"headword\"\t\"synonym\"\n\"1\"\t\"big\"\t\"large\"\n", "pairs",
            "big>large");
        row("WN-LMF",
            "<?xml version='1.0'?>\n<!DOCTYPE LexicalResource SYSTEM "
            "'x.dtd'><LexicalResource><Lexicon>"
            "<LexicalEntry><Lemma writtenForm='sofa' partOfSpeech='n'/><Form "
            "writtenForm='sofas'/><Sense synset='1'/></LexicalEntry>"
            "<LexicalEntry><Lemma writtenForm='couch' partOfSpeech='n'/><Sense synset='1'/><Sense "
            "synset='2'/></LexicalEntry>"
            "</Lexicon></LexicalResource>",
            "wn-lmf", "couch>sofa sofa>couch");
        row("mythes in Latin-2",
            "ISO8859-2\n\xB3\xF3"
            "d\xBC|1\n-|statek\n",
            "mythes", "łódź>statek");
        row("mythes in KOI8-R", "KOI8-R\n\xC4\xCF\xCD|2\n-|\xC8\xC1\xD4\xC1\n", "mythes",
            "дом>хата", "cut off");
        row("prolog", "s(1,1,'o''clock',r,1,0).\ns(2,1,'x',n,1,0).\ns(1,2,'hour',r,1,0).\n",
            "wordnet-prolog", "hour>o'clock o'clock>hour");
        row("ontology",
            "[Term]\nid: A:1\nname: cell\nsynonym: \"cellule\" EXACT []\n"
            "synonym: \"unit\" BROAD []\n",
            "obo", "cell>cellule cellule>cell");
    }
    void thesauri()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, note);
        const ThesaurusFile file = loadThesaurus({m_scratch.write("thesaurus", content)});
        QTEST(file.formatName, "format");
        QTEST(sketchOf(*file.thesaurus), "pairs");
        QCOMPARE(file.notes.isEmpty(), note.isEmpty());
        VERIFY_CONTAINS(file.notes.join('\n'), note);
    }

    void randomSynsetsComeBackFromWnLmf()
    {
        std::mt19937 random(1);
        QString xml = "<?xml version='1.0'?><LexicalResource><Lexicon>";
        std::multimap<std::size_t, QString> synsets;
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            const auto& [synset, word] = *synsets.emplace(random() % 9, QString("é") + letter);
            xml +=
                QString(
                    "<LexicalEntry><Lemma writtenForm='%1'/><Sense synset='s%2'/></LexicalEntry>")
                    .arg(word)
                    .arg(synset);
        }
        QStringList expected;
        for (const auto& [synset, word] : synsets) {
            for (const auto& [other, synonym] : synsets) {
                if (synset == other && word != synonym) {
                    expected << word + '>' + synonym;
                }
            }
        }
        expected.sort();
        xml += "</Lexicon></LexicalResource>";
        QCOMPARE(sketchOf(*loadThesaurus({m_scratch.write("lmf", xml.toUtf8())}).thesaurus),
                 expected.join(' '));
    }

    void choicesOfReading()
    {
        const QString list =
            m_scratch.write("list", "blick,dax,fep,old pog\r\ndax,blick,gorp\r\nhizz,fep");
        QCOMPARE(sketchOf(*loadThesaurus({list, {}, ThesaurusFormat::Moby}).thesaurus),
                 "blick>dax blick>fep blick>old_pog dax>blick dax>gorp hizz>fep");
        QCOMPARE(
            sketchOf(*loadThesaurus({m_scratch.write("solr", "a, b, c\n"), {}, {}, false, false})
                          .thesaurus),
            "b>a c>a");
        const QString myThes =
            m_scratch.write("th", "UTF-8\ndog|1\n(noun)|canine (generic term)|cat (antonym)\n");
        QCOMPARE(sketchOf(*loadThesaurus({myThes, {}, {}, true}).thesaurus), "dog>canine");
    }

    void wordNetCountsInHexadecimalAndDropsMarkers()
    {
        const QString folder =
            folderOf("wn", {{"data.noun", "  1 A licence.\n"
                                          "00000038 06 n 0b blick 0 dax 0 fep 0 gorp 0 hizz 0 "
                                          "jeg 0 kiv 0 lub 0 mib 0 nuz 0 Old_Pog 0 000 | a tool\n"
                                          "00000152 06 n 01 quib 0 000 | alone\n"
                                          "00000200 06 n 02 cut 0"},
                            {"data.adj", "00000038 00 a 02 dax(p) 0 fep 0 000 | x\n"
                                         "00000094 00 s 02 dax(a) 1 wug(ip) 0 000 | y\n"}});
        const ThesaurusFile file = loadThesaurus({folder + "/data.adj"});
        QCOMPARE(file.source.name, "wn");
        QCOMPARE(file.thesaurus->size().headwords, 12U);
        QCOMPARE(file.thesaurus->size().pairs, 112U);
        QCOMPARE(file.thesaurus->sizeByPartOfSpeech()->headwords, 14U);
        QCOMPARE(file.thesaurus->sizeByPartOfSpeech()->pairs, 114U);
        VERIFY_CONTAINS(file.notes.join('\n'), "data.noun, line 4: not a whole synset");
        VERIFY_CONTAINS(file.notes.join('\n'), "“data.verb” is missing");
    }

    void aiksaurus()
    {
        const QByteArray words = QByteArray::fromHex("613a6200 0000ffff 6300 0000ffff");
        const QString folder =
            folderOf("aik", {{"words.dat", words},
                             {"meanings.dat", QByteArray::fromHex("0000000100000001ffff")}});
        QCOMPARE(sketchOf(*loadThesaurus({folder}).thesaurus), "a_b>c c>a_b");
        for (const char* damaged : {"00000001", "00000002ffff"}) {
            m_scratch.write("aik/meanings.dat", QByteArray::fromHex(damaged));
            VERIFY_CONTAINS(failureOf([&] { loadThesaurus({folder}); }),
                            "meanings.dat: damaged or cut off");
        }
    }

    void whatIsNoThesaurusIsRefused()
    {
        const auto refusal = [&](const char* name, const QByteArray& content) {
            return failureOf([&] { loadThesaurus({m_scratch.write(name, content)}); });
        };
        VERIFY_CONTAINS(refusal("page", "<!DOCTYPE html><html>a, b</html>"), "web page");
        VERIFY_CONTAINS(
            refusal("novel", "It was a dark and stormy night, and the rain fell in torrents.\n"),
            "corpus");
        VERIFY_CONTAINS(refusal("th.idx", "UTF-8\n2\ndog|6\n"), ".dat");
        VERIFY_CONTAINS(refusal("th.dat", "ISO8859-99\ndog|1\n-|hound\n"), "line 1");
        VERIFY_CONTAINS(refusal("lacking", "headword\tpos\nbig\tadj\n"), "synonym is missing");
        VERIFY_CONTAINS(refusal("json", "{\"big\": [\"large\", \"huge\"]}"), "“headword”");
        VERIFY_CONTAINS(refusal("self", "headword\tsynonym\na\tA\n"), "no pair");
        VERIFY_CONTAINS(refusal("huge", "# one group\n" + QByteArray("word, ").repeated(6000)),
                        "very long line");
    }

    void writtenThesauriReadBackTheSame()
    {
        const std::vector<SpeltPair> pairs{{"#1", "a, b"},
                                           {"#1", "x => \\y"},
                                           {"-ish", "=sum(1)", PartOfSpeech::Noun},
                                           {"é", "\"q\""}};
        for (const QByteArray& text :
             {pairTableText(pairs, TableFormat::Tsv), pairTableText(pairs, TableFormat::Csv),
              solrText(pairs, "a\nb")}) {
            const ThesaurusFile file = loadThesaurus({m_scratch.write("written", text)});
            QCOMPARE(sketchOf(*file.thesaurus), "#1>a,_b #1>x_=>_\\y -ish>=sum(1) é>\"q\"");
            QCOMPARE(file.notes, QStringList());
        }
        VERIFY_CONTAINS(QString(pairTableText(pairs, TableFormat::Csv)), "'-ish,'=sum(1),noun");
    }

    void corpora_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("sentences");
        QTest::addColumn<int>("documents");
        const auto row = [](const char* name, const QByteArray& content, const char* format,
                            const char* sentences, int documents) {
            QTest::newRow(name) << content << format << sentences << documents;
        };
        row("Latin-1 and CRLF", "Caf\xE9 au\r\nlait\r\n\r\nOui", "text", "café au lait | oui |", 1);
        row("Gutenberg",
            "Licence.\n*** START OF THE EBOOK A VERY\nLONG TITLE ***\nOne.\n"
            "***END OF THE EBOOK***\nMore licence.\n***START OF ANOTHER***\nTwo.\n"
            "*** END OF IT ***\n*** START: FULL LICENSE ***\nNo.\n",
            "text", "one | two |", 2);
        row("PubTator", "7|t|A title\n7|a|An | abstract.\n7\t0\t1\tA\tX\tD1\n\n8|t|Next\n",
            "pubtator", "a title | an abstract | next |", 2);
        const QByteArray article =
            "<?xml version=\"1.0\"?>\n<!DOCTYPE PubmedArticleSet SYSTEM \"absent.dtd\">\n"
            "<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID>"
            "<Title>Journal</Title><ArticleTitle>On <i>E</i>ggs</ArticleTitle>"
            "<AbstractText>H &amp; &#233;</AbstractText>"
            "<OtherAbstract Language='spa'><AbstractText>Los perros.</AbstractText></OtherAbstract>"
            "<PMID>9</PMID></MedlineCitation></PubmedArticle></PubmedArticleSet>\n";
        row("PubMed in two batches", article + "\n" + article, "pubmed",
            "on eggs | h é | on eggs | h é |", 2);
        row("JSON",
            "{\"1\": {\"year\": \"2011\", \"text\": [\"a b c d e\", \"f g h i \\u00e9\"]},\n"
            "\"2\": {\"text\": \"j k l m n\"}}",
            "json", "a b c d e | f g h i é | j k l m n |", 2);
        row("JSON list", "[\"one two\", \"three\"]", "json", "one two | three |", 2);
        row("JSON Lines",
            "{\"id\": \"x\", \"body\": \"a b\"}\n{\"body\": \"cut\n{\"body\": \"c d\"}\n", "jsonl",
            "a b | c d |", 2);
        row("JSON Lines with a remark", "# made today\n{\"t\": \"a b\"},\n{\"t\": \"c\"}\n",
            "jsonl", "a b | c |", 2);
        const auto word = [](const QByteArray& id, const QByteArray& form) {
            return id + '\t' + form + "\t_\tNOUN\t_\t_\t_\t_\t_\t_\n";
        };
        row("CoNLL-U",
            "# newdoc id = a\n# text = x\n" + word("1-2", "zum") + word("1", "zu") +
                word("2", "dem") + word("2.1", "gap") + word("3", ".") + word("4", "Z") +
                "\n# newdoc\n" + word("1", "B"),
            "conllu", "zu dem z | b |", 2);
        row("word_TAG", "Dogs_NNS -LRB-_-LRB- run_VBP ._.\nA_DT\ncat_NN\n", "tagged",
            "dogs run | a cat |", 1);
        row("word/TAG", "The/at jury/nn said/vbd ./.\n", "tagged", "the jury said |", 1);
        row("definitions",
            "[Term]\nid: A:1\ndef: \"A cell.\" []\n[Term]\nid: A:2\ndef: \"Gone.\" []\n"
            "is_obsolete: true\n",
            "definitions", "a cell |", 1);
    }
    void corpora()
    {
        QFETCH(QByteArray, content);
        const CorpusFiles files = loadCorpus({{m_scratch.write("corpus", content)}});
        QTEST(files.formatNames.join(u','), "format");
        QTEST(sentencesOf(*files.corpus), "sentences");
        QTEST(static_cast<int>(files.corpus->documents.size()), "documents");
    }

    void aLogIsReadLineByLine()
    {
        const QString log = m_scratch.write("queries.csv", "red shoes\nblue hat\n");
        VERIFY_CONTAINS(loadCorpus({{log}}).notes.join(' '), "each line is read as a document");
        QCOMPARE(sentencesOf(*loadCorpus({{log}}).corpus), "red shoes | blue hat |");
        QCOMPARE(sentencesOf(*loadCorpus({{log}, {}, CorpusFormat::Text}).corpus),
                 "red shoes blue hat |");
    }

    void tagsBecomePartsOfSpeech()
    {
        using enum PartOfSpeech;
        const auto corpus =
            loadCorpus({{m_scratch.write("tags", "Old_JJ dogs_NNS run_VERB fast_RB too_X")}})
                .corpus;
        QVERIFY(corpus->tags ==
                std::vector({Unknown, Adjective, Noun, Verb, Adverb, Unknown, Unknown}));
    }

    void aJsonFieldCanBeChosen()
    {
        CorpusSource source{
            {m_scratch.write("fields", "[{\"title\": \"a b\", \"text\": \"c d e f g\"}]")}};
        VERIFY_CONTAINS(loadCorpus(source).notes.join(' '),
                        "read are text, chosen among text, title");
        source.fields = QStringList{"title"};
        QCOMPARE(sentencesOf(*loadCorpus(source).corpus), "a b |");
        source.fields = QStringList{"body"};
        VERIFY_CONTAINS(failureOf([&] { loadCorpus(source); }), "These have some: text, title");
    }

    void aLineThatIsNestedTooDeeplyCostsOnlyItself()
    {
        const QByteArray deep = QByteArray("{\"a\":").repeated(1001) + '1' + QByteArray(1001, '}');
        const CorpusFiles files = loadCorpus(
            {{m_scratch.write("deep", "{\"t\": \"a b\"}\n" + deep + "\n{\"t\": \"c d\"}\n")}});
        QCOMPARE(sentencesOf(*files.corpus), "a b | c d |");
        VERIFY_CONTAINS(files.notes.join('\n'), "line 2: not sound JSON");
    }

    void textOnOneVeryLongLine()
    {
        const QByteArray words = QByteArray("né ici ").repeated(300'000);
        for (const QByteArray& content : {words, "{\"text\": \"" + words + "\"}"}) {
            const auto corpus = loadCorpus({{m_scratch.write("long", content)}}).corpus;
            QCOMPARE(corpus->wordCount(), 600'000U);
            QCOMPARE(corpus->words.size(), 3U);
        }
    }

    void foldersAndArchivesSkipWhatIsNotText()
    {
        const Members files{{"a.txt", "One."},
                            {"b/c", "Two."},
                            {"b/more.zip", zipped({{"d.txt", "Three."}, {"LICENSE", "No."}})},
                            {"README.md", "No."},
                            {"a.copyright", "No."},
                            {"cats.txt", QByteArray("test/1 trade\n").repeated(50)},
                            {"empty", ""},
                            {"logo.png", QByteArray(64, '\0')},
                            {"page.html", "<html>No.</html>"},
                            {"report.docx", zipped({{"[Content_Types].xml", "<a/>"}})}};
        for (const QString& path :
             {folderOf("texts", files),
              m_scratch.write("texts.tar.gz",
                              packed(files, ARCHIVE_FILTER_GZIP, ARCHIVE_FORMAT_TAR_USTAR)),
              m_scratch.write("texts.zip", zipped(files))}) {
            const CorpusFiles loaded = loadCorpus({{path}});
            QCOMPARE(loaded.source.name, "texts");
            QCOMPARE(sentencesOf(*loaded.corpus), "one | two | three |");
            QCOMPARE(skippedIn(loaded).join(' '),
                     "LICENSE README.md a.copyright cats.txt empty logo.png page.html report.docx");
            QCOMPARE(
                sentencesOf(*loadCorpus({{path}, {}, {}, {"readme*", "b/c"}}).corpus).count('|'),
                2);
            QVERIFY(lexicalKindOf(path) == LexicalKind::Corpus);
        }
    }

    void aProjectIsNeitherCorpusNorOntology()
    {
        QFile sample(TERMFIELD_TESTS "/projects/version-1.termfield");
        QVERIFY(sample.open(QIODevice::ReadOnly));
        // One is known by its content, and the other, whose key is too far down, by its suffix.
        const QString folder = folderOf(
            "saved", {{"a.txt", "One."},
                      {"copy.json", sample.readAll()},
                      {"long.termfield", "{\"notes\": \"" + QByteArray("a b ").repeated(100'000) +
                                             "\", \"termfield_project\": 1}"}});
        for (const QString& path : QStringList{folder + "/copy.json", folder + "/long.termfield"}) {
            QVERIFY(!lexicalKindOf(path) && !isListOfWords(path));
            VERIFY_CONTAINS(failureOf([&] { loadCorpus({{path}}); }), "a Termfield project");
            VERIFY_CONTAINS(failureOf([&] { loadInputs({path}); }), "report --project");
        }
        const CorpusFiles loaded = loadCorpus({{folder}});
        QCOMPARE(sentencesOf(*loaded.corpus), "one |");
        QCOMPARE(skippedIn(loaded).join(' '), "copy.json long.termfield");
    }

    void damagedCorporaAreRefused()
    {
        const auto refusal = [&](const QByteArray& content) {
            return failureOf([&] { loadCorpus({{m_scratch.write("bad", content)}}); });
        };
        const QByteArray tar = packed(Members{{"a", "One."}, {"b", QByteArray(9000, 'x')}},
                                      ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_TAR_USTAR);
        VERIFY_CONTAINS(refusal(tar.left(3000)), "cut off");
        VERIFY_CONTAINS(
            refusal("<?xml version=\"1.0\"?>\n<PubmedArticleSet>\n<PubmedArticle><ArticleTitle>A"),
            "cut off");
        VERIFY_CONTAINS(refusal("<?xml version=\"1.0\"?>\n<PubmedArticleSet>\n<a></b>"), "line 3");
        VERIFY_CONTAINS(refusal("[\n\"a b\",\n\"c"), "line 3");
        VERIFY_CONTAINS(refusal(QByteArray("{\"a\":").repeated(100'000)), "nested too deeply");
        VERIFY_CONTAINS(refusal("%PDF-1.4 words"), "not plain text");
        VERIFY_CONTAINS(refusal("version https://git-lfs.github.com/spec/v1\n"), "LFS");
        VERIFY_CONTAINS(refusal("... !"), "no text");
        VERIFY_CONTAINS(refusal("headword,synonym,f,p\na,b,1,1\na,c,2,1\n"), "line 3");
        VERIFY_CONTAINS(refusal("headword;synonym;f;p\na;b;1,234;1\n"), "1,234");
    }

    void xmlReadsNoOtherFile()
    {
        const QByteArray secret =
            QUrl::fromLocalFile(m_scratch.write("secret", "hidden")).toEncoded();
        const QString path = m_scratch.write(
            "entity",
            "<?xml version=\"1.0\"?><!DOCTYPE PubmedArticleSet [<!ENTITY e SYSTEM \"" + secret +
                "\">]><PubmedArticleSet><ArticleTitle>seen &e;</ArticleTitle></PubmedArticleSet>");
        QCOMPARE(sentencesOf(*loadCorpus({{path}}).corpus), "seen |");
    }

    void importedTablesAreNormalisedOverTheMergedThesaurus()
    {
        const CorpusFiles table =
            loadCorpus({{m_scratch.write("weights", "headword;synonym;f;p\nBig;large;6;0,3\n"
                                                    "big;huge;;10%\nbig;vast;6;0,6\nsmall;;2;\n"
                                                    "odd;strange;9;1\n")}});
        const CorpusResult result =
            compare({sketchThesaurus(handThesaurusA), sketchThesaurus(handThesaurusB)},
                    {table.corpus}, {})
                .corpora[0];
        COMPARE_NEAR(result.scores[0].breadth2, 0.75, 1e-15);
        COMPARE_NEAR(result.scores[1].breadth2, 0.75 * 0.75, 1e-15);
        QCOMPARE(result.importedRowsOutside, 2U);
    }

    void tablesAndCommentsAreNoWordLists()
    {
        for (const QByteArray& content :
             {QByteArray("Trunk;A01;x\nGlands, Human;A01.236;y\nNipples;A01.236.500;z\n"),
              QByteArray("Trunk;A01\nBreast;A01.236;12\nNipples;A01.236.500;3\n"),
              QByteArray("Tools;Saws;x\nTools;Nuts, Bolts;y\n"),
              QByteArray("# some words of a remark\n").repeated(20'000)}) {
            const QString path = m_scratch.write("other", content);
            QVERIFY2(!lexicalKindOf(path) && !isListOfWords(path), content.left(80).constData());
        }
        QVERIFY(isListOfWords(m_scratch.write("groups", "big;large;huge\nwee;small\n")));
    }

    void annotationsAndOntologiesAreNotTakenForText()
    {
        for (const char* content :
             {"a\tZZ:1\nb\tZZ:2\n", "gene one ZZ:1 and ZZ:2\n",
              "[Term]\nid: A:1\nname: a b c d e f g h i j k\n", "big\tlarge\n"}) {
            QVERIFY2(!lexicalKindOf(m_scratch.write("other", content)), content);
        }
        QVERIFY(likelierKindOf(m_scratch.path("other")) == LexicalKind::Thesaurus);
        QCOMPARE(readStopWords(m_scratch.write(
                     "stop", "the | article\n# remark\nof course\na, an\nc# # a language\n")),
                 (std::vector<std::string>{"the", "of course", "a", "an", "c#"}));
    }
};

QTEST_GUILESS_MAIN(TestLexicalReaders)

} // namespace test_lexical_readers

#include "test_lexical_readers.moc"
