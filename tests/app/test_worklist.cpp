// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/results/curation/accepted_edits.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/curation/html_page.h"
#include "model/results/curation/worklist.h"
#include "model/results/study_json.h"
#include "model/results/table_export.h"
#include "model/session/project/project_format.h"
#include "model/session/set_editor.h"
#include "tests/support/curation_window.h"
#include "tests/support/planted_files.h"
#include "tests/support/program.h"
#include "tests/support/window_test.h"
#include "views/explore/data_panel.h"

#include <QJsonArray>
#include <QPlainTextEdit>

#include <archive.h>
#include <archive_entry.h>

namespace test_worklist {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// The members of an archive, joined.
QString unpacked(const QByteArray& bytes)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_format_zip(reader.get());
    archive_read_open_memory(reader.get(), bytes.data(), bytes.size());
    QByteArray text;
    for (archive_entry* entry = nullptr;
         archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
        QByteArray member(archive_entry_size(entry), '\0');
        archive_read_data(reader.get(), member.data(), member.size());
        text += member;
    }
    return text;
}

/// Two genes on one leaf of the otherwise unused branch 1.
QByteArray strayRows()
{
    return gafRow("g1", "T:104", "IEA", "Pipe", "PMID:77")
               .replace("\tIEA\t\t", "\tIEA\tUniProtKB:P1\t") +
           gafRow("g2", "T:104", "IDA", "Lab");
}

/// Rows of yeast, which uses branch 1 in place of branch 5.
QByteArray yeastRows()
{
    return QString(plantedAnnotations())
        .replace("9606", "4932")
        .replace(QRegularExpression(R"(\tT:5(\d\d)\t)"), "\tT:1\\1\t")
        .toUtf8();
}

} // namespace

/// Tests the steps by which an editor works through the worklist and hands it on.
class TestWorklist : public WindowTest
{
    Q_OBJECT

    TablePanel* list() { return shown<TablePanel>(*m_window, "candidates"); }
    void clickButton(const QString& name) { click(shown<QAbstractButton>(*m_window, name)); }
    void openWindow(const QStringList& files)
    {
        init();
        drop(files);
    }
    QStringList files(const QByteArray& moreRows = strayRows()) const
    {
        return {m_scratch.write("planted.obo", plantedOntology()),
                m_scratch.write("planted.gaf", plantedAnnotations() + moreRows)};
    }
    Inputs withSet(const QString& name, const QByteArray& rows, const QByteArray& ontology) const
    {
        ReadingChoices choices;
        choices.sets.files = {{name, m_scratch.write("set.gaf", rows)}};
        return loadInputs({m_scratch.write("o.obo", ontology), files({}).back()}, nullptr, {},
                          choices);
    }
    static Worklist worklist(const char* key, const Study& study, const Notes& notes)
    {
        const std::vector lists = CandidateList::all();
        return {*std::ranges::find(lists, QString(key), &CandidateList::key),
                std::make_shared<const SetAnalyses>(study, 0), notes};
    }

private Q_SLOTS:
    void aSetIsAddedInTheWindow()
    {
        openWindow(files({}));
        clickButton("showData");
        dropFiles(*shown<DataPanel>(*m_window), {m_scratch.write("yeast.gaf", yeastRows())});
        finishWork(*m_window);
        auto* table = shown<QTableWidget>(*m_window, "setFiles");
        table->item(1, 1)->setText("baker's");
        finishWork(*m_window);
        VERIFY_CONTAINS(messageOf(*m_window), "is not a taxon");
        QCOMPARE(table->item(1, 1)->text(), "4932");

        QCOMPARE(shown<Plot>(*m_window)->figure().name, "sets");
        VERIFY_CONTAINS(rowText(shown<TablePanel>(*m_window, "findings")->model(),
                                chooseFinding(*m_window, "branch <1>")),
                        "Use is ordinary in yeast.");

        choose(shown<QComboBox>(*m_window, "shownSet"), "yeast");
        finishWork(*m_window);
        QVERIFY(chooseFinding(*m_window, "branch <5>") >= 0);
        QCOMPARE(chooseFinding(*m_window, "branch <1>"), -1);
    }

    void setsAreNamedAndRemovedAndKeepTheirDecisions()
    {
        openWindow(files({}));
        clickButton("showData");
        dropFiles(*shown<DataPanel>(*m_window),
                  {m_scratch.write("yeast.gaf", yeastRows()),
                   m_scratch.write("never_in.tsv", "T:900\tNCBITaxon:2\n")});
        finishWork(*m_window);
        QCOMPARE(shown<QListWidget>(*m_window, "constraintFiles")->count(), 1);
        session().setNote(NoteSubject{"T:500", "specific", "yeast"}.key(),
                          {"", Note::Status::Gap, ""});

        auto* table = shown<QTableWidget>(*m_window, "setFiles");
        for (const auto& [row, name] : {std::pair(0, "human"), {1, "budding"}}) {
            table->item(row, 0)->setText(name);
            finishWork(*m_window);
            QCOMPARE(session().result().study.sets.at(row)->name(), name);
        }
        QCOMPARE(session().notes().size(), 1);
        press(*m_window, Qt::Key_Z);
        table->item(1, 0)->setText("budding ");
        finishWork(*m_window);
        QCOMPARE(NoteSubject::fromKey(session().notes().begin()->first).set, "budding");

        clickRow(table, 0);
        clickButton("removeSet");
        finishWork(*m_window);
        QCOMPARE(session().result().study.name(), "budding");
    }

    void aFewClicksLeadFromTheOverviewToATicket()
    {
        openWindow(files());
        clickLink(shown<QTextBrowser>(*m_window, "overview"), "Suspect annotations");
        finishWork(*m_window);
        QTRY_COMPARE(list()->chosenRows().size(), 1);
        QTRY_COMPARE(shown<TablePanel>(*m_window, "candidateDetails")->model().rowCount(), 2);
        clickButton("accept");
        clickButton("reviewTicket");
        QTRY_VERIFY(QApplication::clipboard()->text().contains("(T:104)"));
        QCOMPARE(session().notes().begin()->second.status, Note::Status::Accepted);
        const QString ticket = QApplication::clipboard()->text();
        VERIFY_CONTAINS(ticket, " --candidates");
        QApplication::clipboard()->clear();
        press(*m_window, Qt::Key_T);
        QTRY_COMPARE(QApplication::clipboard()->text(), ticket);

        clickTab(*m_window, "Overview");
        QVERIFY(shown<QTextBrowser>(*m_window, "overview")
                    ->toPlainText()
                    .contains(QRegularExpression(R"(Suspect annotations\s+0\s)")));
    }

    void theKeyboardAloneWalksAReview()
    {
        openWindow(files());
        const auto type = [this](Qt::Key key) { QTest::keyClick(m_window->focusWidget(), key); };
        const auto selectedId = [this] {
            return toQString(session().analysis()->term(session().selection().single()).id);
        };
        press(*m_window, Qt::Key_L);
        const QString first = selectedId();
        type(Qt::Key_A);
        const QString second = selectedId();
        type(Qt::Key_D);
        QCOMPARE(QSet({first, second}), QSet<QString>({"T:100", "T:200"}));
        QCOMPARE(session().notes().at(first).status, Note::Status::Accepted);
        QCOMPARE(session().notes().at(second).status, Note::Status::Dismissed);

        press(*m_window, Qt::Key_L, Qt::ShiftModifier);
        QTest::keyClick(list()->view(), Qt::Key_Backtab);
        for (int presses = 0; m_window->focusWidget()->objectName() != "candidateKind"; ++presses) {
            QVERIFY(presses < 10);
            type(Qt::Key_Backtab);
        }
        choose(shown<QComboBox>(*m_window, "candidateKind"), "Branches to retire");
        QTRY_COMPARE(list()->chosenRows().size(), 1);
        const int items = list()->model().rowCount();
        type(Qt::Key_End);
        QTableView* view = list()->view();
        QVERIFY(view->viewport()->rect().contains(view->visualRect(view->currentIndex())));
        type(Qt::Key_Home);
        type(Qt::Key_Down);
        const QString dismissed = selectedId();
        type(Qt::Key_D);
        QCOMPARE(list()->model().rowCount(), items - 1);
        QVERIFY(selectedId() != dismissed);

        type(Qt::Key_N);
        enter(shown<QLineEdit>(*shown<QDialog>(*m_window, "reviewNote")), "Ask the curators");
        activate(*m_window);
        QCOMPARE(shown<QLabel>(*m_window, "termDecisions")->text(),
                 "On the worklist: New, “Ask the curators”");
        type(Qt::Key_T);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("> Ask the curators"));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), selectedId());
    }

    void theSelectionFollowsTheChosenItem()
    {
        openWindow(files());
        const auto isSelected = [this](const char* id) {
            return session().selection().single() == nodeOf(*session().analysis(), id);
        };
        press(*m_window, Qt::Key_L, Qt::ShiftModifier);
        QTRY_VERIFY(isSelected("T:104"));
        chooseFinding(*m_window, "branch <2>");
        clickTab(*m_window, "Worklist");
        clickRow(list()->view(), 0, 1);
        QVERIFY(isSelected("T:104"));
        chooseFinding(*m_window, "branch <2>");
        press(*m_window, Qt::Key_L, Qt::ShiftModifier);
        QVERIFY(isSelected("T:104"));

        clickTab(*m_window, "Use");
        QVERIFY(shown<Plot>(*m_window)->state().highlight.lit.empty());
        session().changeOptions([](AnalysisOptions& options) { options.alpha = 0.01; });
        finishWork(*m_window);
        QTRY_COMPARE(list()->chosenRows().size(), 1);

        // The focus alone chooses nothing.
        list()->view()->selectionModel()->clear();
        session().selection().select({});
        list()->view()->clearFocus();
        list()->view()->setFocus(Qt::TabFocusReason);
        QVERIFY(session().selection().nodes().empty());
    }

    void panelsOutOfSightStayEmpty()
    {
        openWindow(files());
        press(*m_window, Qt::Key_L);
        for (const char* name : {"terms", "subtrees", "runs"}) {
            QCOMPARE(m_window->findChild<TablePanel*>(name)->model().rowCount(), 0);
        }
        openPanel(*m_window, "terms");
        QCOMPARE(shown<TablePanel>(*m_window, "terms")->model().table().rowCount,
                 session().analysis()->dag.size());
    }

    void aCardGrowsUntilItsFirstReasonIsWhole()
    {
        const QStringList paths = files();
        const auto cardHeight = [&](int words) {
            m_scratch.write("planted.obo", plantedOntology().replace(
                                               "branch <1>", QByteArray("word ").repeated(words)));
            openWindow(paths);
            press(*m_window, Qt::Key_L, Qt::ShiftModifier);
            return QTest::qWaitFor([&] { return list()->model().rowCount() == 1; })
                       ? list()->view()->rowHeight(0)
                       : 0;
        };
        const int usual = cardHeight(1);
        QVERIFY(usual > 0 && cardHeight(14) > usual);
    }

    void aTypedNoteStaysOnItsTerm()
    {
        openWindow(files());
        press(*m_window, Qt::Key_L, Qt::ShiftModifier);
        QTRY_COMPARE(list()->chosenRows().size(), 1);
        chooseFinding(*m_window, "branch <2>");
        QTest::keyClicks(shown<QPlainTextEdit>(*m_window), "check");
        QCOMPARE(session().notes().size(), 1);
        QCOMPARE(session().notes().at("T:200").text, "check");
    }

    void aCorrectedTaxonKeepsTheDecisions()
    {
        openWindow(files());
        session().setNote(NoteSubject{"T:104", "suspect", "NCBITaxon:9606"}.key(),
                          {"", Note::Status::Dismissed, ""});
        SetEditor editor(session());
        editor.setTaxon(editor.files().front(), "10090");
        finishWork(*m_window);
        QCOMPARE(NoteSubject::fromKey(session().notes().begin()->first).set, "NCBITaxon:10090");
    }

    void annotationsCannotReplaceTheOntology()
    {
        openWindow(files());
        SetEditor(session()).replaceOntology(m_scratch.write("yeast.gaf", yeastRows()));
        finishWork(*m_window);
        VERIFY_CONTAINS(messageOf(*m_window), "not an ontology");
        QCOMPARE(session().result().inputs.annotationFiles.size(), 1);
    }

    void decisionsStayWithTheirTermAndSpecies()
    {
        const auto studyOf = [&](const QByteArray& ontology, const QByteArray& rows,
                                 const AnalysisOptions& options = {}) {
            return runStudy(loadInputs({m_scratch.write("next.obo", ontology),
                                        m_scratch.write("next.gaf", rows)})
                                .dataset,
                            options);
        };
        const QByteArray rows = plantedAnnotations() + strayRows();
        const Study human = studyOf(plantedOntology(), rows);
        const Notes dismissed{
            {worklist("suspect", human, {}).noteKey(0), {"", Note::Status::Dismissed, ""}}};
        QCOMPARE(worklist("suspect", human, dismissed).items().size(), 0);
        const Study mouse = studyOf(plantedOntology(), QByteArray(rows).replace("9606", "10090"));
        QCOMPARE(worklist("suspect", mouse, dismissed).items().size(), 1);

        // A dismissed leaf that is merged into its parent does not take its siblings along.
        const Study merged = studyOf(
            plantedOntology() + "\n[Term]\nid: T:101\nis_obsolete: true\nreplaced_by: T:100\n",
            rows);
        const Notes leaf{{NoteSubject{"T:101", "unused"}.key(), {"", Note::Status::Dismissed, ""}}};
        QCOMPARE(worklist("unused", merged, leaf).items().size(), 10);

        // Without IEA and IDA the branch seems unused, but to retire it would break those rows.
        AnalysisOptions filtered;
        filtered.filter.evidence.only = {"IMP"};
        const Notes retire{
            {NoteSubject{"T:100", "unused"}.key(), {"", Note::Status::Accepted, ""}}};
        QVERIFY(!AcceptedEdits(studyOf(plantedOntology(), rows, filtered), retire)
                     .kgclCommands()
                     .contains("obsolete T:"));
        const Notes finding{{"T:200", {"", Note::Status::Accepted, ""}}};
        VERIFY_CONTAINS(
            AcceptedEdits(studyOf(plantedOntology(), rows, {}), finding).omissions(false).at(0),
            "cannot express 1 accepted item");
    }

    void thePoolsFindingsNameTheSetsThatUseThem()
    {
        QByteArray rows;
        for (int branch = 1; branch <= 20; ++branch) {
            rows +=
                gafRow(QString("f%1").arg(branch), QString("T:%1").arg(100 * branch), "IDA", "Lab");
        }
        const Inputs inputs = withSet("few", rows, plantedOntology());
        const QJsonObject json = studyJson(inputs, runStudy(inputs.dataset, {}));
        QJsonValue usedBy;
        for (const QJsonValue finding : json["pool"]["analyses"][0]["findings"].toArray()) {
            usedBy = finding["id"] == "T:100" ? finding["used_by"] : usedBy;
        }
        QCOMPARE(usedBy.toArray(), QJsonArray{"few"});
    }

    void aReportOnOneSetKeepsWhatBelongsToTheOthers()
    {
        AnalysisOptions options;
        options.nameSpace = "own";
        options.objects = 5000;
        options.set = "yeast";
        ReportData report;
        report.inputs = withSet("yeast", yeastRows(),
                                "default-namespace: own\n" + plantedOntology() +
                                    "\n[Term]\nid: U:1\nnamespace: other\n");
        report.study = runStudy(report.inputs.dataset, options);
        report.coverEverything({});
        QCOMPARE(report.study.analyses.size(), 2U);
        QCOMPARE(report.study.sets.front()->analyses.back()->objects, 5000U);
        const Table notes = FindingTables::notes(report.study.analyses,
                                                 {{"T:500", {"", Note::Status::Looking, ""}}});
        QCOMPARE(notes.column("now").display(0), "a finding");
    }

    void whatIsAcceptedHasItsReasonsAndEvidence()
    {
        const QStringList paths = files();
        m_scratch.write("planted.obo", plantedOntology() + "\n[Term]\nid: U:1\nnamespace: other\n");
        AnalysisOptions elsewhere;
        elsewhere.nameSpace = "other";
        const Note accepted{"", Note::Status::Accepted, ""};
        const Table table =
            AcceptedEdits(
                runStudy(loadInputs(paths).dataset, elsewhere),
                {{"T:200", accepted},
                 {NoteSubject{"T:104", "suspect", "NCBITaxon:9606", "DB:g1"}.key(), accepted},
                 {NoteSubject{"T:300", "unused"}.key(), accepted}})
                .table();
        const auto cell = [&](const char* key, int row) { return table.column(key).text(row); };
        VERIFY_CONTAINS(cell("reasons", 0), "more");
        VERIFY_CONTAINS(cell("evidence", 0), "; And 3 more.");
        VERIFY_CONTAINS(cell("reasons", 1), "This set uses only 1 of the 13 terms");
        VERIFY_CONTAINS(cell("evidence", 1), "IEA, UniProtKB:P1, Pipe, PMID:77");
        QVERIFY(!cell("evidence", 1).contains("g2"));
        QCOMPARE(cell("reasons", 2), "The present data and options do not list it.");
    }

    void aTicketHasOnlyTheWarningsThatBearOnIt()
    {
        const QStringList paths = files();
        m_scratch.write("planted.obo",
                        plantedOntology() + "\n[Term]\nid: T:250\nis_a: T:200\nis_a: T:77\n");
        ReadingChoices choices;
        choices.sets.files = {
            {"yeast",
             m_scratch.write("yeast.gaf", yeastRows() + gafRow("y", "T:88", "IDA", "Lab"))}};
        const Inputs inputs = loadInputs(paths, nullptr, {}, choices);
        const auto warningsOn = [&](const char* id, const char* set) {
            AnalysisOptions options;
            options.mask.termIds = {"T:301"};
            options.set = set;
            ReportData data{inputs, runStudy(inputs.dataset, options), {}, {}};
            data.testFindings({});
            const QString ticket = data.ticket(0, nodeOf(*data.study.analyses.front(), id));
            QStringList found{"edge is dropped", "row is not counted", "are masked, yet"};
            found.removeIf([&](const QString& warning) { return !ticket.contains(warning); });
            return found.join('|');
        };
        QCOMPARE(warningsOn("T:100", "planted"), "");
        QCOMPARE(warningsOn("T:200", "planted"), "edge is dropped");
        QCOMPARE(warningsOn("T:300", "yeast"), "row is not counted|are masked, yet");
        QCOMPARE(warningsOn("T:100", "pool"), "row is not counted");
    }

    void rowsAndItemsAreDecidedAndTicketed()
    {
        openWindow(files());
        openPanel(*m_window, "worklist");
        QTRY_COMPARE(list()->model().rowCount(), 1);
        clickRow(list()->view(), 0);
        auto* details = shown<TablePanel>(*m_window, "candidateDetails");
        QTRY_COMPARE(details->model().rowCount(), 2);
        clickRow(details->view(), 1);
        clickButton("dismiss");
        QCOMPARE(list()->model().rowCount(), 1);

        details->view()->clearSelection();
        clickButton("reviewTicket");
        QTRY_VERIFY(QApplication::clipboard()->text().contains("UniProtKB:P1"));
        QVERIFY(!QApplication::clipboard()->text().contains("DB:g2"));

        // Without any row left, the item goes too.
        clickRow(details->view(), 0);
        clickButton("dismiss");
        QCOMPARE(list()->model().rowCount(), 0);
        session().undo();
        QCOMPARE(list()->model().rowCount(), 1);
    }

    void aDismissedItemDoesNotReturn()
    {
        const auto studyOf = [&](const QByteArray& ontology, const QByteArray& moreRows) {
            return runStudy(
                loadInputs({m_scratch.write("next.obo", ontology),
                            m_scratch.write("next.gaf", plantedAnnotations() + moreRows)})
                    .dataset,
                {});
        };
        const Note dismissed{"", Note::Status::Dismissed, ""};
        const Notes notes{
            {worklist("unused", studyOf(plantedOntology(), {}), {}).noteKey(0), dismissed},
            {worklist("suspect", runStudy(loadInputs(files()).dataset, {}), {}).noteKey(0),
             dismissed}};
        // In the next release the files have other names, T:104 is merged, and the branch is in
        // pieces.
        const Study next = studyOf(
            plantedOntology() + "\n[Term]\nid: T:104\nis_obsolete: true\nreplaced_by: T:105\n",
            strayRows());
        QCOMPARE(worklist("unused", next, {}).items().size(), 10);
        QCOMPARE(worklist("unused", next, notes).items().size(), 0);
        QCOMPARE(worklist("suspect", next, {}).items().size(), 1);
        QCOMPARE(worklist("suspect", next, notes).items().size(), 0);
    }

    void aProjectOfFormat2OpensWholeAndGivesItsEdits()
    {
        files({});
        m_scratch.write(
            "yeast.gaf",
            QString(yeastRows()).remove(QRegularExpression(R"(.*\tT:1\d\d\t.*\n)")).toUtf8());
        m_scratch.write("never_in.tsv", "T:900\tNCBITaxon:2\n");
        QFile::remove(m_scratch.path("p.termfield"));
        QVERIFY(QFile::copy(TERMFIELD_TESTS "/projects/version-2.termfield",
                            m_scratch.path("p.termfield")));
        const Project project = readProject(m_scratch.path("p.termfield"));
        QCOMPARE(project.explore->recipe.choices.sets.files.at(0).path,
                 m_scratch.path("yeast.gaf"));
        QCOMPARE(project.notes.size(), 4);
        QCOMPARE(projectJson(project)["termfield_project"], 2);
        QCOMPARE(projectFromJson(projectJson(project), {}).notes, project.notes);
        QCOMPARE(projectJson({})["termfield_project"], 1);
        ClassroomDocument classroom;
        classroom.restoreLessonState(project.lessons);
        const QJsonValue place = classroom.lessonState().value("lessons")[0];
        QCOMPARE(place["built_in"], "fugacity");
        QCOMPARE(place["step"], 2);
        const ProgramResult drawn =
            runProgram({"figure", "--project", m_scratch.path("p.termfield"), "--output",
                        m_scratch.path("use.svg")});
        QVERIFY2(drawn.status == 0, qPrintable(drawn.errors));
        for (const char* part : {"width=\"85mm\"", ">Place<", "s yeast</text>"}) {
            VERIFY_CONTAINS(m_scratch.read("use.svg"), part);
        }

        const ProgramResult result =
            runProgram({"report", "--project", m_scratch.path("p.termfield"), "--out",
                        m_scratch.path("edits")});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        const QString commands = m_scratch.read("edits/accepted.kgcl");
        QCOMPARE(commands.count("obsolete T:1"), 13);
        // T:300 was accepted too, but it is in use.
        QVERIFY(!commands.contains("T:3"));
        VERIFY_CONTAINS(result.errors, "No edit is written for");
        VERIFY_CONTAINS(QString(m_scratch.read("edits/accepted.tsv")), "The branch is in use now");
        VERIFY_CONTAINS(QString(m_scratch.read("edits/accepted-robot.tsv")),
                        "\nT:500\t\tNCBITaxon:4932\n");
        const QString report = m_scratch.read("edits/report.html");
        QVERIFY(report.indexOf("<h2>Summary") < report.indexOf("<h2>Worklist"));
        QVERIFY(report.indexOf("SHA-256") > report.indexOf("<h2>Methods"));
    }

    void everyRejectedRowIsListed()
    {
        QByteArray bad;
        for (int row = 0; row < 8; ++row) {
            bad += gafRow("g1", "T:9", "IEA", "Pipe") + gafRow("g1", "T:8", "IEA", "Pipe") +
                   "broken\n";
        }
        const QStringList paths = files(bad);
        m_scratch.write(
            "planted.obo",
            plantedOntology() +
                "\n[Term]\nid: T:9\nis_obsolete: true\nconsider: T:301\nconsider: T:302\n");
        const QJsonArray rows =
            runProgram(QStringList{"analyze", "--rejected", "--exclude-evidence", "IEA", "--format",
                                   "json"} +
                       paths)
                .json()["rejected_rows"]
                .toArray();
        QCOMPARE(rows.size(), 24);
        QCOMPARE(rows[21]["consider"].toArray(), QJsonArray({"T:301", "T:302"}));
        QCOMPARE(rows[22]["cause"], "unknown");
        QCOMPARE(rows[23]["text"], "broken");
    }

    void aSetsFileIsNeverOverwritten()
    {
        QDir().mkpath(m_scratch.path("out"));
        const QString path = m_scratch.write("out/terms.tsv", "x\tT:301\n");
        const ProgramResult result = runProgram(
            QStringList{"analyze", "--set", "own=" + path, "--out", m_scratch.path("out")} +
            files());
        VERIFY_CONTAINS(result.errors, "this is an input");
        QCOMPARE(m_scratch.read("out/terms.tsv"), "x\tT:301\n");
    }

    void textStaysTextInWorkbooksAndPages()
    {
        QString text = "=1+1 <b>{{title}}</b> PMID:12 javascript:1";
        const Table table{
            "t", 1, {{"name", "Name", "", Column::Kind::Text, [=](std::size_t) { return text; }}}};
        const QString workbook =
            unpacked(exportedTable(table, table.allRows(), "xlsx", {"careful"}));
        VERIFY_CONTAINS(workbook, "<t>=1+1 &lt;b&gt;");
        VERIFY_CONTAINS(workbook, "Warning: careful");
        QVERIFY(!workbook.contains("<f>"));

        HtmlPage page;
        page.addTable(table);
        VERIFY_CONTAINS(
            page.render("x"),
            "=1+1 &lt;b&gt;{{title}}&lt;/b&gt; <a "
            "href=\"https://pubmed.ncbi.nlm.nih.gov/12/\">PMID:12</a> javascript:1</td>");
    }
};

QTEST_MAIN(TestWorklist)

} // namespace test_worklist

#include "test_worklist.moc"
