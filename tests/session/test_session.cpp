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

    void aFaultOfTheOntologyIsReportedBeforeOneOfTheAnnotations()
    {
        const QStringList paths{m_scratch.write("empty.obo", "format-version: 1.2\n"),
                                m_scratch.write("short.gaf", "!gaf-version: 2.2\nDB\tg\n")};
        for (const unsigned threads : {1, 2}) {
            ReadingChoices choices;
            choices.threads = threads;
            VERIFY_CONTAINS(failureOf([&] { loadInputs(paths, nullptr, {}, choices); }),
                            "empty.obo");
        }
    }

    void theShownSetComesFirstAndNothingIsAnalysedTwice()
    {
        ReadingChoices choices;
        choices.sets.files = {{"other", m_scratch.write("b.tsv", "c\tZ:2\nd\tZ:2\ne\tZ:3\n")}};
        Session session;
        session.open({m_ontology, m_annotations}, choices);
        finish(session.jobs());
        std::shared_ptr<const Analysis> first;
        connect(&session, &Session::previewed, this, [&](const auto& analysis) {
            first = analysis;
            QCOMPARE(session.analysis()->usage.direct, (std::vector<std::uint32_t>{0, 1, 1}));
        });
        session.changeOptions([](auto& options) { options.filter.excludedTerms = {"Z:3"}; });
        finish(session.jobs());
        QCOMPARE(session.analysis(), first);
        QCOMPARE(first->usage.direct, (std::vector<std::uint32_t>{0, 1, 0}));
        const auto pool = session.result().study.pool->analyses.front();
        QCOMPARE(pool->usage.direct, (std::vector<std::uint32_t>{0, 3, 0}));

        // An analysis that is taken over keeps its graph's closure.
        session.changeOptions([](auto& options) { options.set = "pool"; });
        finish(session.jobs());
        QCOMPARE(session.analysis()->dag.subtree(0).data(), pool->dag.subtree(0).data());
        QCOMPARE(session.analysis()->options, session.options());
        session.changeOptions([](auto& options) { options.nameSpace = "events"; });
        finish(session.jobs());
        QCOMPARE(session.analysis()->usage.direct, std::vector<std::uint32_t>{1});
    }

    void holdsManyRunsOverSharedDataAndComparesAnyTwo()
    {
        Session session;
        session.open({m_ontology, m_annotations});
        finish(session.jobs());
        session.editRuns([](RunList& list) {
            Run run = list.runs.at("a.tsv");
            run.options.alpha = 0.2;
            list.current = list.add("lax", run);
            run.options.filter.evidence.only = {"IDA"};
            list.baseline = list.add("lax", run);
        });
        finish(session.jobs());
        QTRY_VERIFY(session.comparison().diff());
        QCOMPARE(session.runs().names(), (QStringList{"a.tsv", "lax", "lax (2)"}));
        QCOMPARE(session.runs().find("a.tsv")->inputs, session.runs().find("lax")->inputs);
        QCOMPARE(session.comparison().diff()->before->objects, 0U);
        QCOMPARE(session.comparison().diff()->after->objects, 2U);
        QCOMPARE(session.analysis()->options.alpha, 0.2);

        session.editRuns([](RunList& list) { list.makeCurrent("lax (2)"); });
        QCOMPARE(session.undoText(), "Show the Run “lax (2)”");
        QTRY_VERIFY(session.comparison().diff());
        QCOMPARE(session.runs().baseline, "lax");
        QCOMPARE(session.comparison().diff()->before->objects, 2U);
        QCOMPARE(session.comparison().diff()->after->objects, 0U);

        session.editRuns([](RunList& list) { list.remove("lax"); });
        QVERIFY(!session.baseline() && !session.comparison().diff());
        session.undo();
        QCOMPARE(session.redoText(), "Remove the Run “lax”");
        QCOMPARE(session.runs().baseline, "lax");
        session.undo();
        session.undo();
        finish(session.jobs());
        QCOMPARE(session.runs().names(), QStringList("a.tsv"));
        QCOMPARE(session.analysis()->options.alpha, 0.05);
        QCOMPARE(session.undoText(), "");
    }

    void renamesRunsAndKeepsThemWhenOneFails()
    {
        Session session;
        session.open({m_ontology, m_annotations});
        finish(session.jobs());
        session.editRuns([](RunList& list) {
            Run run = list.runs.at(list.current);
            run.options.nameSpace = "events";
            list.add("events", run);
            run.options.root = "Z:99";
            list.add("broken", run);
        });
        const QSignalSpy renames(&session, &Session::runRenamed);
        session.editRuns([](RunList& list) { list.rename("events", "glow"); });
        QCOMPARE(session.runs().find("glow")->options.nameSpace, "events");
        session.undo();
        QCOMPARE(renames, (QList<QVariantList>{{"events", "glow"}, {"glow", "events"}}));

        // A run that cannot be shown leaves every run and role as it was.
        session.setBaseline("broken");
        const RunList before = session.runs();
        session.editRuns([](RunList& list) { list.makeCurrent("broken"); });
        finish(session.jobs());
        QVERIFY(session.runs() == before);
        QCOMPARE(session.undoText(), "Change the Baseline");
    }

    void otherFilesDoNotReplaceARunThatWasNamed()
    {
        Session session;
        session.open({m_ontology, m_annotations});
        finish(session.jobs());
        session.open({m_scratch.write("b.tsv", "c\tZ:2\n")});
        finish(session.jobs());
        QCOMPARE(session.runs().names(), QStringList("b.tsv"));
        session.editRuns([](RunList& list) { list.rename("b.tsv", "mine"); });
        session.open({m_annotations});
        finish(session.jobs());
        QCOMPARE(session.runs().names(), (QStringList{"a.tsv", "mine"}));
        QCOMPARE(session.runs().current, "a.tsv");
    }

    void eachStepSaysWhatItChanges()
    {
        Session session;
        session.open({m_ontology, m_annotations});
        finish(session.jobs());
        session.changeOptions([](auto& options) { options.mask.termIds = {"Z:3"}; });
        QCOMPARE(session.undoText(), "Change the Masks");
        finish(session.jobs());
        session.setNote("Z:2", {"oil lamp", Note::Status::Accepted, ""});
        session.setNote("Z:2", {"oil lamp", Note::Status::Accepted, "a"});
        session.undo();
        QCOMPARE(session.redoText(), "Edit the Note on “oil lamp”");
        QCOMPARE(session.undoText(), "Mark “oil lamp” as “Accepted”");
        session.undo();
        QCOMPARE(session.undoText(), "Change the Masks");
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
