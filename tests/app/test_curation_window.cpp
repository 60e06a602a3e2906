// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "tests/support/curation_window.h"
#include "tests/support/planted_files.h"
#include "tests/support/program.h"
#include "tests/support/window_test.h"
#include "views/explore/curation/term_actions.h"
#include "views/explore/filter_dialog.h"

namespace test_curation_window {

using namespace termfield;
using namespace termfield::testing;

/// Tests the steps by which an editor follows a finding to a ticket.
class TestCurationWindow : public WindowTest
{
    Q_OBJECT

    std::size_t findings() { return analysis().subtrees.findings.size(); }
    QString row(const QString& table, int index)
    {
        return rowText(shown<TablePanel>(*m_window, table)->model(), index);
    }
    void choosePreset(const QString& name)
    {
        click(shown<QToolButton>(*m_window, "filters"));
        click(shown<QPushButton>(*m_window, name));
        finishWork(*m_window);
        shown<FilterDialog>(*m_window)->close();
        activate(*m_window);
    }

    QStringList m_files;

private Q_SLOTS:
    void init() override
    {
        WindowTest::init();
        m_files = writePlantedFiles(m_scratch);
        drop(m_files);
    }

    void theListSaysWhichFindingIsAnArtefact()
    {
        QTRY_COMPARE(session().robustness().size(), 2);
        VERIFY_CONTAINS(row("findings", chooseFinding(*m_window, "branch <1>")), "|survives|");
        VERIFY_CONTAINS(row("findings", chooseFinding(*m_window, "branch <2>")), "|fades|fades|");
    }

    void theOriginShowsOnePipeline()
    {
        chooseFinding(*m_window, "branch <2>");
        actOnTerm(*m_window, "showOrigin");
        auto* view = shown<QComboBox>(*m_window, "originView");
        choose(view, "By Reference");
        QTRY_VERIFY(row("originDetails", 0).startsWith("GO_REF:2|600|"));
        choose(view, "By Source");
        QVERIFY(row("originDetails", 0).startsWith("Pipe|600|"));
        choose(view, "By Evidence");
        QVERIFY(row("originDetails", 1).startsWith("IDA|104|"));

        press(*m_window, Qt::Key_M, Qt::ShiftModifier);
        QVERIFY(QApplication::clipboard()->text().endsWith(" --origin=T:200"));
        clickTab(*m_window, "Graph");
        QVERIFY(shown<Plot>(*m_window)->state().figure->emptyMessage.isEmpty());
    }

    void aFilterRefitsWithoutTheFilesAndTheComparisonShowsWhatVanished()
    {
        openPanel(*m_window, "compare");
        click(shown<QPushButton>(*m_window, "pinBaseline"));
        QVERIFY(QFile::rename(m_files[1], m_files[1] + ".away"));
        choosePreset("manual");
        QVERIFY(QFile::rename(m_files[1] + ".away", m_files[1]));
        QCOMPARE(session().result().study.tally.rows.filtered, 600);
        QCOMPARE(findings(), 1);

        QTRY_VERIFY(row("changes", 0).contains("vanished"));
        VERIFY_CONTAINS(row("changes", 0), "branch <2>");
        VERIFY_CONTAINS(row("changes", 1), "stayed");
        clickTab(*m_window, "Change");
        QVERIFY(shown<Plot>(*m_window)->state().figure->emptyMessage.isEmpty());
    }

    void undoAndRedoCoverFiltersMasksAndNotes()
    {
        choosePreset("manual");
        QCOMPARE(chooseFinding(*m_window, "branch <1>"), 0);
        choose(shown<QComboBox>(*m_window, "noteStatus"), "Ticket");
        actOnTerm(*m_window, "maskBranch");
        QCOMPARE(analysis().countTerms(TermState::Masked), 13);
        QCOMPARE(findings(), 0);

        press(*m_window, Qt::Key_Z);
        QCOMPARE(findings(), 1);
        press(*m_window, Qt::Key_Z);
        QVERIFY(session().notes().empty());
        press(*m_window, Qt::Key_Z);
        QCOMPARE(findings(), 2);
        press(*m_window, Qt::Key_Y);
        press(*m_window, Qt::Key_Y);
        QCOMPARE(findings(), 1);
        QCOMPARE(session().notes().at("T:100").status, Note::Status::Ticketed);
    }

    void aPreviewChangesNothing()
    {
        choosePreset("manual");
        openPanel(*m_window, "worklist");
        choose(shown<QComboBox>(*m_window, "candidateKind"), "Branches to retire");
        QTRY_VERIFY(row("candidates", 0).contains("branch <1>"));
        clickRow(shown<TablePanel>(*m_window, "candidates")->view(), 0);
        actOnTerm(*m_window, "obsoleteBranch");
        auto* preview = shown<QDialog>(*m_window, "preview");
        const QString text = shown<QTextBrowser>(*preview)->toPlainText();
        VERIFY_CONTAINS(text, "branch <1>");
        VERIFY_CONTAINS(text, "βΩ*");
        VERIFY_CONTAINS(text, "261 → 248");
        preview->close();
        activate(*m_window);
        QCOMPARE(analysis().dag.size(), 261);
        QCOMPARE(m_scratch.read("planted.obo"), plantedOntology());
    }

    void theTicketAndTheReportStandAlone()
    {
        choosePreset("manual");
        chooseFinding(*m_window, "branch <1>");
        QTest::keyClicks(shown<QPlainTextEdit>(*m_window, "noteText"), "Obsolete <b>all</b>?");
        press(*m_window, Qt::Key_T);
        const QString ticket = QApplication::clipboard()->text();
        const QString checksum =
            QCryptographicHash::hash(plantedAnnotations(), QCryptographicHash::Sha256).toHex();
        for (const QString& part :
             QStringList{"T:100", "13 terms", "Obsolete", "planted/1", "--exclude-evidence IEA"}) {
            VERIFY_CONTAINS(ticket, part);
        }
        QVERIFY(!ticket.contains("<b>") && !ticket.contains(m_scratch.path("")));

        press(*m_window, Qt::Key_R);
        answerFileDialog(*m_window, m_scratch.path("report.html"));
        // Work on a term, such as a ticket, does not stop the report.
        m_window->findChild<TermActions*>()->jobs().start(
            {}, [](const Progress&) { return JobRunner::Completion(); });
        finishWork(*m_window);
        const QString page = m_scratch.read("report.html");
        for (const QString& part :
             QStringList{"branch &lt;1&gt;", "Obsolete &lt;b&gt;all", checksum, "planted/1",
                         "data:image/png;base64", "Statistical mechanics of ontology"}) {
            QVERIFY2(page.contains(part), qPrintable(part));
        }
        // Nothing is fetched, and the only link is that of the citation.
        QVERIFY(!page.contains(
            QRegularExpression(R"(src=.(?!data:)|href=.(?!https://doi\.org/10\.1016/j\.physa))")));
    }

    void theCopiedCommandReproducesTheView()
    {
        choosePreset("manual");
        activate(*m_window);
        session().changeOptions([](AnalysisOptions& options) {
            options.filter.source.exclude("Club");
            options.filter.until = 20231231;
            options.filter.excludedTerms = {"T:505"};
            options.filter.dropsRedundant = true;
            options.mask.branchIds = {"T:700"};
            options.alpha = 0.01;
        });
        finishWork(*m_window);
        openPanel(*m_window, "findings");
        clickTab(*m_window, "Zipf");
        press(*m_window, Qt::Key_M, Qt::ShiftModifier);
        const QStringList words = QProcess::splitCommand(QApplication::clipboard()->text());
        QCOMPARE(words.front(), "termfield");
        const QJsonValue result = runProgram(words.mid(1) << "--format" << "json").json();
        QCOMPARE(result["analyses"][0]["annotations"].toInt(), analysis().usage.annotations());
        QCOMPARE(result["analyses"][0]["findings"][0]["statistic"].toDouble(),
                 analysis().subtrees.findings.front().test.statistic);
    }

    void theHumanCountsAgreeWithAnIndependentOne()
    {
        session().openExample();
        finishWork(*m_window);
        session().changeOptions([](AnalysisOptions& options) { options.filter = {}; });
        finishWork(*m_window);
        choosePreset("manual");
        QCOMPARE(analysis().nameSpace, "cellular_component");
        QCOMPARE(analysis().usage.annotations(), 68'705);

        session().changeOptions(
            [](AnalysisOptions& options) { options.nameSpace = "molecular_function"; });
        finishWork(*m_window);
        const Node binding = nodeOf(analysis(), "GO:0005515");
        QVERIFY(analysis().usage.direct[binding] > 10'000);
        click(shown<QPushButton>(*m_window, "leaveOutDominant"));
        finishWork(*m_window);
        QCOMPARE(analysis().usage.direct[binding], 0);
    }
};

QTEST_MAIN(TestCurationWindow)

} // namespace test_curation_window

#include "test_curation_window.moc"
