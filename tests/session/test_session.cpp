// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/item_models/term_search.h"
#include "model/session/session.h"
#include "tests/support/fixtures.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThreadPool>

namespace test_session {

using namespace termfield;
using namespace termfield::testing;

class TestSession : public QObject
{
    Q_OBJECT

    static void finish(JobRunner& jobs) { QTRY_VERIFY(!jobs.isBusy()); }

    Scratch m_scratch;
    const QString m_ontology = m_scratch.write(
        "o.obo", "[Term]\nid: Z:1\nname: lamp\nnamespace: things\n"
                 "[Term]\nid: Z:2\nname: oil lamp\nnamespace: things\nis_a: Z:1\nalt_id: Z:20\n"
                 "[Term]\nid: Z:3\nname: Lampshade\nnamespace: things\nis_a: Z:1\n"
                 "[Term]\nid: Z:4\nname: glow\nnamespace: events\nsynonym: \"lamplight\" EXACT []\n"
                 "[Term]\nid: Z:5\nname: obsolete lamp\nis_obsolete: true\n");
    const QString m_annotations = m_scratch.write("a.tsv", "a\tZ:2\nb\tZ:3\nb\tZ:4\n");

private Q_SLOTS:
    void onlyTheNewestJobCompletes()
    {
        JobRunner jobs;
        QSemaphore gate;
        QStringList completed;
        std::atomic<bool> firstWasStopped = false;
        jobs.start("first", [&](const Progress& progress) {
            gate.acquire();
            try {
                progress.throwIfCancelled();
            } catch (const Cancelled&) {
                firstWasStopped = true;
            }
            return [&] { completed << "first"; };
        });
        jobs.start("second", [&](const Progress&) { return [&] { completed << "second"; }; });
        gate.release();
        finish(jobs);
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(completed, QStringList("second"));
        QVERIFY(firstWasStopped);
    }

    void everyStageCanBeCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        const Progress stopped(stop.get_token(), {});
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadInputs({m_ontology}, nullptr, stopped));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 runStudy(loadInputs({m_ontology}).dataset, {}, stopped));
    }

    void holdsManyRunsOverSharedDataAndComparesAnyTwo()
    {
        Session session;
        session.open({m_ontology, m_annotations});
        finish(session.jobs());
        session.editRuns([](RunList& list) {
            for (const double alpha : {0.1, 0.2}) {
                list.runs.push_back(list.runs.front());
                list.runs.back().options.alpha = alpha;
            }
            list.runs[1].options.filter.evidence.only = {"IDA"};
            list.baseline = 1;
            list.current = 2;
        });
        finish(session.jobs());
        QTRY_VERIFY(session.comparison().diff());
        QCOMPARE(session.runs().runs.size(), 3U);
        QCOMPARE(session.runs().runs[0].inputs, session.runs().runs[2].inputs);
        QCOMPARE(session.comparison().diff()->before->objects, 0U);
        QCOMPARE(session.comparison().diff()->after->objects, 2U);
        QCOMPARE(session.analysis()->options.alpha, 0.2);

        session.removeBaseline();
        QCOMPARE(session.runs().current, 1U);
        QVERIFY(!session.comparison().diff());
        session.undo();
        QCOMPARE(session.runs().baseline, 1U);
        session.undo();
        finish(session.jobs());
        QCOMPARE(session.runs().runs.size(), 1U);
        QCOMPARE(session.analysis()->options.alpha, 0.05);
        QVERIFY(!session.undoStack().canUndo());
    }

    void typingIsOneStepAndAFailedEditIsNone()
    {
        Session session;
        session.open({m_ontology, m_annotations});
        finish(session.jobs());
        session.setNote("Z:1", {"", Note::Status::New, "a"});
        session.setNote("Z:1", {"", Note::Status::New, "ab"});
        session.changeOptions([](auto& options) { options.root = "Z:99"; });
        finish(session.jobs());
        session.bootstrap(10);
        finish(session.jobs());
        QCOMPARE(session.analysis()->options.bootstrapReplicates, 10U);
        QCOMPARE(session.options().bootstrapReplicates, 0U);
        QCOMPARE(session.undoStack().count(), 1);
        session.undo();
        QVERIFY(session.notes().empty());
        session.redo();
        QCOMPARE(session.notes().at("Z:1").text, "ab");
    }

    void aFailedOrCancelledRequestLeavesTheDocumentAsItWas()
    {
        Session session;
        session.open({m_annotations, m_ontology});
        finish(session.jobs());
        const auto before = session.analysis();
        QCOMPARE(*before->nameSpace, "things");

        const QSignalSpy failures(&session.jobs(), &JobRunner::failed);
        session.open({m_scratch.write("page.html", "<html>")});
        finish(session.jobs());
        session.changeOptions([](auto& options) { options.root = "Z:99"; });
        finish(session.jobs());
        QCOMPARE(failures.size(), 2);
        VERIFY_CONTAINS(failures[1][0].toString(), "“Z:99” is not a current term");

        session.openExample();
        QVERIFY(session.isLoading());
        session.jobs().cancel();
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(session.analysis(), before);
        QVERIFY(!session.options().root && !session.isLoading());
    }

    void annotationsCanFollowTheirOntology()
    {
        Session session;
        session.open({m_ontology});
        finish(session.jobs());
        QCOMPARE(session.analysis()->objects, 0U);
        session.selection().select({nodeOf(*session.analysis(), "Z:3")});
        session.open({m_annotations});
        finish(session.jobs());
        QCOMPARE(session.analysis()->objects, 2U);
        QCOMPARE(session.analysis()->term(session.selection().single()).id, "Z:3");
    }

    void revealingATermChangesTheNamespaceIfItMust()
    {
        Session session;
        session.open({m_ontology, m_annotations});
        finish(session.jobs());
        session.reveal(session.analysis()->ontology->resolve("Z:4").term);
        finish(session.jobs());
        QCOMPARE(*session.analysis()->nameSpace, "events");
        QCOMPARE(session.analysis()->term(session.selection().single()).id, "Z:4");
    }

    void search_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("ids");
        QTest::newRow("whole name, start, inside, synonym") << "LAMP" << "Z:1 Z:3 Z:2 Z:4";
        QTest::newRow("words in any order") << " lamp  oil" << "Z:2";
        QTest::newRow("id") << "z_3" << "Z:3";
        QTest::newRow("secondary id") << "Z:20" << "Z:2";
        QTest::newRow("nothing") << "candle" << "";
    }
    void search()
    {
        QFETCH(QString, query);
        const auto ontology = loadInputs({m_ontology}).dataset.ontology;
        QStringList ids;
        for (const SearchHit& hit :
             searchTerms(*ontology, query, [](TermIndex) { return true; }).hits) {
            ids << QString::fromUtf8((*ontology)[hit.term].id);
        }
        QTEST(ids.join(' '), "ids");
    }
};

QTEST_GUILESS_MAIN(TestSession)

} // namespace test_session

#include "test_session.moc"
