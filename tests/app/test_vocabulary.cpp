// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/web_links.h"
#include "tests/support/curation_window.h"
#include "tests/support/gui.h"
#include "tests/support/program.h"
#include "tests/support/tour.h"

#include <QDesktopServices>
#include <QtWidgets>

namespace test_vocabulary {

using namespace termfield;
using namespace termfield::testing;

namespace {

constexpr int topics = 12;
constexpr int subjects = 10;

QByteArray conceptId(int topic, int subject)
{
    return "http://example.org/c" + QByteArray::number(100 * topic + subject);
}

/// Twelve topics with ten subjects each. The first two are one scheme, and the others a second.
QByteArray vocabulary()
{
    QByteArray text =
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n@prefix : <http://example.org/> "
        ".\n"
        ":early a skos:ConceptScheme; skos:prefLabel 'Prehistory' .\n:late a skos:ConceptScheme .\n"
        ":picks a skos:Collection; skos:prefLabel 'Picks'; skos:member :c101, :inner .\n"
        ":inner a skos:Collection; skos:member :c301, :c302, :picks .\n";
    for (int topic = 1; topic <= topics; ++topic) {
        text += '<' + conceptId(topic, 0) + "> a skos:Concept; skos:prefLabel 'topic " +
                QByteArray::number(topic) + "'; skos:topConceptOf " +
                (topic < 3 ? ":early" : ":late") + " .\n";
        for (int subject = 1; subject <= subjects; ++subject) {
            text += '<' + conceptId(topic, subject) + "> a skos:Concept; skos:broader <" +
                    conceptId(topic, 0) + "> .\n";
        }
    }
    return text;
}

/// Each concept has 3, 6 or 9 papers in Antiquity of 2019, and as many in Nature of 2020. Each
/// subject of topic 1 has 60 more in Flint of 2021, and topic 2 has none at all.
QByteArray papers()
{
    QByteArray text = "Paper\tSubject\tJournal\tYear\n";
    int paper = 0;
    const auto add = [&](int topic, int subject, int count, const char* rest) {
        for (int copy = 0; copy < count; ++copy) {
            text += "p" + QByteArray::number(++paper) + "\t<" + conceptId(topic, subject) + ">\t" +
                    rest + '\n';
        }
    };
    for (int topic = 1; topic <= topics; ++topic) {
        for (int subject = 0; subject <= subjects && topic != 2; ++subject) {
            add(topic, subject, 3 * (1 + subject % 3), "Antiquity\t2019");
            add(topic, subject, 3 * (1 + subject % 3), "Nature\t2020");
            add(topic, subject, topic == 1 && subject > 0 ? 60 : 0, "Flint\t2021");
        }
    }
    return text;
}

/// The rows of one of the two common journals: 11 topics, each with 3 (4 + 8 + 9) of them.
constexpr int rowsOfJournal = 11 * 63;
constexpr int rowsOfFlint = 600;

QStringList cellsAndCards(const Table& table)
{
    QStringList texts;
    for (const std::uint32_t row : table.allRows()) {
        texts << (table.card ? table.card(row).details.join(' ') : QString());
        for (const Column& column : table.columns) {
            texts << (column.title.isEmpty() ? QString() : column.display(row));
        }
    }
    return texts;
}

/// What a list, a table or a plot shows.
QStringList contentsOf(const QWidget* widget)
{
    QStringList texts;
    if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
        for (int item = 0; item < box->count(); ++item) {
            texts << box->itemText(item);
        }
    } else if (const auto* panel = qobject_cast<const TablePanel*>(widget)) {
        texts = cellsAndCards(panel->model().table());
    } else if (const auto* plot = qobject_cast<const Plot*>(widget); plot && plot->state().figure) {
        std::ranges::transform(plot->state().figure->key, std::back_inserter(texts),
                               &KeyEntry::labelHtml);
    } else if (const auto* header = qobject_cast<const QHeaderView*>(widget)) {
        for (int section = 0; section < header->count(); ++section) {
            texts << (header->isSectionHidden(section)
                          ? QString()
                          : header->model()->headerData(section, Qt::Horizontal).toString());
        }
    }
    return texts;
}

/// Every text that the window shows at present, with its tooltips and menus.
QString textInSight(const QWidget& window)
{
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        texts << widget->toolTip() << widget->property("text").toString()
              << widget->property("plainText").toString() << contentsOf(widget);
        for (const QAction* action : widget->actions()) {
            texts << (action->isVisible() ? action->text() : QString());
        }
        if (const auto* page = qobject_cast<const QTextBrowser*>(widget)) {
            texts << page->toPlainText();
        }
    }
    return texts.join('\n');
}

} // namespace

/// Tests a subject vocabulary with a table of papers, which know nothing of genes or species.
class TestVocabulary : public QObject
{
    Q_OBJECT

    QStringList files() const
    {
        return {m_scratch.write("subjects.ttl", vocabulary()),
                m_scratch.write("papers.tsv", papers())};
    }

    QJsonValue analyze(const QStringList& options) const
    {
        return runProgram(QStringList{"analyze", "--format", "json"} + files() + options).json();
    }

    std::unique_ptr<MainWindow> openedWindow() const
    {
        auto window = shownWindow();
        dropFiles(*window, files());
        finishWork(*window);
        return window;
    }

    Scratch m_scratch;
    QUrl m_opened;

public Q_SLOTS:
    void browse(const QUrl& url) { m_opened = url; }

private Q_SLOTS:
    void init() { prepareApplication(m_scratch); }

    void furtherColumnsAndYearsFilter_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("annotations");
        QTest::newRow("all") << QStringList() << 2 * rowsOfJournal + rowsOfFlint;
        QTest::newRow("only") << QStringList{"--only-where", "journal=flint", "--only-where",
                                             "Journal=Nature"}
                              << rowsOfJournal + rowsOfFlint;
        QTest::newRow("without") << QStringList{"--exclude-where", "Journal=Flint"}
                                 << 2 * rowsOfJournal;
        QTest::newRow("since") << QStringList{"--since", "2020"} << rowsOfJournal + rowsOfFlint;
        QTest::newRow("until") << QStringList{"--until", "2020"} << 2 * rowsOfJournal;
    }

    void furtherColumnsAndYearsFilter()
    {
        QFETCH(const QStringList, options);
        QFETCH(const int, annotations);
        const QJsonValue result = analyze(options);
        QCOMPARE(result["analyses"][0]["annotations"].toInt(), annotations);
    }

    void aFurtherColumnSplitsIntoSets()
    {
        const QJsonArray sets = analyze({"--split-by", "Journal"})["sets"].toArray();
        QCOMPARE(sets.size(), 3);
        QCOMPARE(sets[2]["name"], "Flint");
        QCOMPARE(sets[2]["analyses"][0]["annotations"].toInt(), rowsOfFlint);
    }

    void aMisspeltColumnIsNamed()
    {
        VERIFY_CONTAINS(
            runProgram(QStringList{"analyze", "--exclude-where", "Jornal=Flint"} + files()).errors,
            "Jornal: no row has");
        VERIFY_CONTAINS(runProgram(QStringList{"analyze", "--split-by", "Jornal"} + files()).errors,
                        "no column “Jornal”");
    }

    void schemesAndCollectionsAreChosenLikeNamespaces()
    {
        QCOMPARE(analyze({"--namespace", "Picks"})["analyses"][0]["terms"].toInt(), 3);
        const auto window = openedWindow();
        QCOMPARE(window->session().analysis()->dag.size(), topics * (subjects + 1));
        // A collection without a label goes by its members.
        QVERIFY(shown<QComboBox>(*window, "namespace")
                    ->findText("inner: http://example.org/c", Qt::MatchStartsWith) > 0);
        choose(shown<QComboBox>(*window, "namespace"), "Prehistory");
        finishWork(*window);
        QCOMPARE(window->session().analysis()->dag.size(), 2 * (subjects + 1));
        window->session().reveal(
            window->session().analysis()->ontology->resolve(conceptId(5, 1).toStdString()).term);
        finishWork(*window);
        QCOMPARE(shown<QComboBox>(*window, "namespace")->currentText(), "Whole vocabulary");
    }

    void theJournalExplainsAFindingAndFiltersIt()
    {
        const auto window = openedWindow();
        click(shown<QToolButton>(*window, "showData"));
        choose(shown<QComboBox>(*window, "objectKind"), "Papers");
        finishWork(*window);
        QVERIFY(chooseFinding(*window, "topic 1:") >= 0);
        // Of its 600 + 126 rows.
        const QString page = shown<QTextBrowser>(*window, "termPage")->toPlainText();
        VERIFY_CONTAINS(page, "83% of its rows rest on Journal = Flint");
        VERIFY_CONTAINS(page, "6 papers are annotated directly");

        click(shown<QToolButton>(*window, "filters"));
        shown<QListWidget>(*window, "column_Journal")
            ->findItems("Flint", Qt::MatchStartsWith)
            .at(0)
            ->setCheckState(Qt::Unchecked);
        finishWork(*window);
        QCOMPARE(window->session().analysis()->usage.annotations(), 2 * rowsOfJournal);
    }

    void nothingSpeaksOfTheGeneOntology()
    {
        const auto window = openedWindow();
        QString seen = textInSight(*window);
        chooseFinding(*window, "topic 1:");
        QTRY_VERIFY(!window->session().robustness().empty());
        click(shown<QToolButton>(*window, "showColumns"));
        for (QDockWidget* panel : window->findChildren<QDockWidget*>()) {
            panel->show();
        }
        finishWork(*window);
        visitTabs(*window, *shown<QMainWindow>(*window), {}, [&] { seen += textInSight(*window); });
        seen += window->session().reportData().ticket(0, 0);
        click(shown<QToolButton>(*window, "filters"));
        seen += textInSight(*window);

        VERIFY_CONTAINS(seen, "broader");
        const QRegularExpression foreign(R"(.*(\bND\b|\bIEA\b|is_a|[Tt]axon|\bGO\b).*)");
        QCOMPARE(foreign.match(seen).captured(), QString());
    }

    void aTermsLinkGoesToTheBrowser()
    {
        const auto window = openedWindow();
        chooseFinding(*window, "topic 2");
        QDesktopServices::setUrlHandler("http", this, "browse");
        clickLink(shown<QTextBrowser>(*window, "termPage"), "http://");
        QDesktopServices::unsetUrlHandler("http");
        QCOMPARE(m_opened, QUrl(conceptId(2, 0)));

        QCOMPARE(webPageOf("MGI:1|PMID:12"), QUrl("https://pubmed.ncbi.nlm.nih.gov/12/"));
        QCOMPARE(webPageOf("doi:10.1371/journal.pcbi.1001055"),
                 QUrl("https://doi.org/10.1371/journal.pcbi.1001055"));
        for (const char* text :
             {"file:///etc/hosts", "javascript:1", "node:1", "smb://host/share"}) {
            QVERIFY2(webPageOf(text).isEmpty(), text);
        }
    }
};

QTEST_MAIN(TestVocabulary)

} // namespace test_vocabulary

#include "test_vocabulary.moc"
