// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson_player.h"
#include "model/session/project/project_format.h"
#include "tests/support/curation_window.h"
#include "tests/support/planted_files.h"
#include "tests/support/program.h"
#include "tests/support/window_test.h"
#include "views/common/message_bar.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace test_projects {

using namespace termfield;
using namespace termfield::testing;

class TestProjects : public WindowTest
{
    Q_OBJECT

    QString message() { return messageOf(*m_window); }
    void open(const QString& name) { drop({m_scratch.path(name)}); }
    void answer(const QString& button)
    {
        click(shown<QPushButton>(*m_window, button));
        finishWork(*m_window);
    }
    /// The sample of format 1, beside its inputs in a folder of that name.
    QString copySample(const QString& folder)
    {
        QDir().mkpath(m_scratch.path(folder));
        m_scratch.write(folder + "/planted.obo", plantedOntology());
        m_scratch.write(folder + "/planted.gaf", plantedAnnotations());
        m_scratch.write(folder + "/pairs.tsv", "headword\tsynonym\nbig\tlarge\nlarge\tbig\n");
        m_scratch.write(folder + "/text.txt", "A big dog met a large dog.\n");
        QFile::copy(TERMFIELD_TESTS "/projects/version-1.termfield",
                    m_scratch.path(folder + "/p.termfield"));
        return folder + "/p.termfield";
    }
    void verifySample()
    {
        QVERIFY(!session().isEmpty());
        QCOMPARE(session().result().study.tally.rows.filtered, 600);
        QCOMPARE(session().analysis()->countTerms(TermState::Masked), 13);
        QCOMPARE(session().options().alpha, 0.01);
        QCOMPARE(session().notes().at("T:100").status, Note::Status::Ticketed);
        QCOMPARE(session().notes().at("T:100").text, "Never used.\nAsk “why”.");
        QVERIFY(session().baseline());
        QCOMPARE(m_window->sizeDocument().settings().branching, 3);
        QCOMPARE(m_window->sizeDocument().pinnedLambdas(), (std::vector{0.25, 0.75}));
        const Project project = m_window->project().snapshot();
        QCOMPARE(project.classroom.objects, 50);
        QCOMPARE(project.thesauri.thesauri.size(), 1);
        QCOMPARE(project.thesauri.corpora.size(), 1);
        QCOMPARE(project.betas, std::vector{0.5});
    }
    /// Changes the project's file as another window would.
    void saveElsewhere(const QString& name, const std::function<void(ProjectDocument&)>& edit)
    {
        const auto other = shownWindow();
        other->open({m_scratch.path(name)});
        finishWork(*other);
        edit(other->project());
        finishWork(*other);
        press(*other, Qt::Key_S);
        QVERIFY(!other->project().hasUnsavedWork());
        activate(*m_window);
    }
    void saveNoteElsewhere(const QString& name, const QString& id, const Note& note)
    {
        saveElsewhere(name, [&](ProjectDocument& other) { other.session().setNote(id, note); });
    }
    void saveAlphaElsewhere(const QString& name, double alpha)
    {
        saveElsewhere(name, [&](ProjectDocument& other) {
            other.session().setNote("T:300", {"branch 3", Note::Status::New, "Theirs"});
            other.session().changeOptions([&](AnalysisOptions& options) { options.alpha = alpha; });
        });
    }
    QStringList savedNotes(const QString& name) const
    {
        QStringList notes;
        for (const auto& [id, note] : readProject(m_scratch.path(name)).notes) {
            notes << id + ' ' + note.text;
        }
        return notes;
    }
    void recoverAndSave()
    {
        m_window->offerRecovery();
        answer("recoverWork");
        activate(*m_window);
        press(*m_window, Qt::Key_S);
    }

    const QString m_sampleNote = "T:100 Never used.\nAsk “why”.";

private Q_SLOTS:

    void version1OpensWhole()
    {
        open(copySample("one"));
        verifySample();
        QVERIFY(!m_window->findChild<MessageBar*>()->isVisible());
        QVERIFY(!m_window->isWindowModified());
        QCOMPARE(session().runs().names(), (QStringList{"planted.gaf", "planted.gaf (2)"}));
        QCOMPARE(session().baseline()->options.alpha, 0.01);
    }

    void runsAreKeptShownComparedAndSaved()
    {
        const QString project = copySample("runs");
        open(project);
        openPanel(*m_window, "runs");
        const auto act = [&](int row, const QString& button, const QString& name = {}) {
            clickRow(shown<TablePanel>(*m_window, "runs")->view(), row);
            click(shown<QToolButton>(*m_window, button));
            if (!name.isEmpty()) {
                enter(shown<QLineEdit>(*shown<QInputDialog>(*m_window)), name);
                activate(*m_window);
            }
            finishWork(*m_window);
        };
        act(0, "newRun", "strict");
        QCOMPARE(session().runs().current, "strict");
        act(0, "showRun");
        act(1, "renameRun", "unfiltered");
        session().changeOptions([](AnalysisOptions& options) { options.alpha = 0.2; });
        session().open({m_scratch.write("runs/few.gaf", gafRow("x", "T:1", "IDA", "Lab"))});
        finishWork(*m_window);
        QCOMPARE(session().runs().names(), (QStringList{"few.gaf", "strict", "unfiltered"}));
        openPanel(*m_window, "runs");
        choose(shown<QComboBox>(*m_window, "shownRun"), "Run: unfiltered");
        finishWork(*m_window);
        // It was the baseline, which the change of alpha did not reach, and so they change roles.
        QCOMPARE(session().analysis()->options.alpha, 0.01);
        QCOMPARE(session().runs().baseline, "few.gaf");
        choose(shown<QComboBox>(*m_window, "shownRun"), "Run: few.gaf");
        finishWork(*m_window);
        QCOMPARE(session().analysis()->options.alpha, 0.2);
        act(1, "showRun");
        QCOMPARE(shown<QComboBox>(*m_window, "shownRun")->currentText(), "Run: strict");
        QCOMPARE(session().analysis()->options.alpha, 0.01);
        act(2, "removeRun");
        QVERIFY(!session().baseline());
        press(*m_window, Qt::Key_Z);
        act(0, "compareRun");
        QTRY_VERIFY(session().comparison().diff());
        QCOMPARE(session().comparison().diff()->before->objects, 1U);
        press(*m_window, Qt::Key_S);
        VERIFY_CONTAINS(m_scratch.read(project), "\"termfield_project\": 2");

        m_window = shownWindow();
        open(project);
        const RunList& list = session().runs();
        QCOMPARE(list.names(), (QStringList{"few.gaf", "strict", "unfiltered"}));
        QCOMPARE(list.current, "strict");
        QCOMPARE(list.baseline, "few.gaf");
        QCOMPARE(session().baseline()->options.alpha, 0.2);
        QCOMPARE(list.find("unfiltered")->inputs, list.find("strict")->inputs);
        QCOMPARE(session().baseline()->inputs->dataset.ontology, session().analysis()->ontology);
        QVERIFY(!m_window->isWindowModified());

        Project saved = readProject(m_scratch.path(project));
        QVERIFY(saved.inputPaths().contains(m_scratch.path("runs/few.gaf")));
        saved.explore->recipe.paths.front() = "gone.obo";
        saved.leaveOut({"gone.obo"});
        QCOMPARE(saved.explore->name, "unfiltered");
    }

    void aSavedProjectMovesWithItsFolder()
    {
        open(copySample("two"));
        session().setNote("T:200", {"branch 2", Note::Status::Artefact, "Pipe"});
        QTRY_VERIFY(m_window->isWindowModified());
        press(*m_window, Qt::Key_S);
        QVERIFY(!m_window->isWindowModified());
        QVERIFY(QDir().rename(m_scratch.path("two"), m_scratch.path("moved")));

        m_window = shownWindow();
        open("moved/p.termfield");
        verifySample();
        QCOMPARE(session().notes().at("T:200").text, "Pipe");
    }

    void aSimulatedSampleDoesNotDisplaceTheFiles()
    {
        const QString project = copySample("sampled");
        open(project);
        session().openSample(m_window->classroomDocument().experiment(), nullptr);
        finishWork(*m_window);
        QVERIFY(session().result().inputs.truth);
        press(*m_window, Qt::Key_S);
        VERIFY_CONTAINS(m_window->statusBar()->currentMessage(),
                        "without the simulated annotations");
        open(project);
        verifySample();
    }

    void masksOutlastTheExampleOrAreLiftedWithANotice()
    {
        const std::vector<std::string> plastid{"GO:0009536"};
        session().openExample();
        finishWork(*m_window);
        session().changeOptions(
            [&](AnalysisOptions& options) { options.mask.branchIds = plastid; });
        finishWork(*m_window);
        session().openExample();
        finishWork(*m_window);
        QCOMPARE(session().options().mask.branchIds, plastid);
        QVERIFY(!m_window->findChild<MessageBar*>()->isVisible());

        m_scratch.write("other.obo", plantedOntology());
        open("other.obo");
        VERIFY_CONTAINS(message(), "no longer apply: masked: the branch “plastid”.");
    }

    void movedInputsAreFoundTogether()
    {
        copySample("three");
        QVERIFY(QFile::rename(m_scratch.path("three/p.termfield"), m_scratch.path("p.termfield")));
        open("p.termfield");
        answer("locateFile");
        answerFileDialog(*m_window, m_scratch.path("three/planted.obo"));
        finishWork(*m_window);
        verifySample();
        QVERIFY(m_window->project().hasUnsavedWork());
    }

    void aChangedInputIsNoticedAndTheNotesStay()
    {
        const QString project = copySample("four");
        m_scratch.write("four/planted.gaf",
                        plantedAnnotations() + gafRow("x", "T:1", "IDA", "Lab"));
        open(project);
        VERIFY_CONTAINS(message(), "planted.gaf");
        QVERIFY(!message().contains("planted.obo"));
        verifySample();
    }

    void newerAndDamagedFilesAreRefusedUntouched()
    {
        const QByteArray sample = m_scratch.read(copySample("five"));
        open("five/p.termfield");
        const auto edited = [&](const char* from, const char* to) {
            return QByteArray(sample).replace(from, to);
        };
        for (const auto& [content, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {edited("project\": 1", "project\": 3"), "a newer Termfield"},
                 {edited("\"alpha\": 0.01", "\"alpha\": \"low\""), "alpha"},
                 {sample.left(900), "damaged"},
                 {"{}", "not a Termfield project"}}) {
            m_scratch.write("five/bad.termfield", content);
            open("five/bad.termfield");
            VERIFY_CONTAINS(message(), cause);
            QCOMPARE(m_scratch.read("five/bad.termfield"), content);
            verifySample();
        }
    }

    void aLessonItsPlaceAndItsNotesAreKept()
    {
        LessonPlayer& player = m_window->classroomDocument().lessons();
        player.choose(6);
        player.reveal(0);
        player.goOn();
        player.start(readLesson(TERMFIELD_TESTS "/lessons/version-1.json"));
        QVERIFY(!m_window->project().hasUnsavedWork());
        player.setNote("Ask why.");
        QVERIFY(m_window->project().hasUnsavedWork());
        player.choose(6);
        player.goOn();
        player.reveal();
        m_window->classroomDocument().set(Control::Sigma, 1.5);
        const QString answers = player.answersText();
        m_window->project().save(m_scratch.path("class.termfield"), {});

        m_window = shownWindow();
        open("class.termfield");
        const ClassroomDocument& classroom = m_window->classroomDocument();
        const LessonPlayer& later = m_window->classroomDocument().lessons();
        const auto verifyLesson = [&] {
            QCOMPARE(later.lesson()->title, "The Fermi function");
            QVERIFY(later.stepIndex() == 1 && !later.awaitsAnswer());
            QCOMPARE(later.lessons().back().title, "Every key of version 1");
            QCOMPARE(later.answersText(), answers);
            QCOMPARE(classroom.value(Control::Temperature), 0.2);
            QCOMPARE(classroom.value(Control::Sigma), 1.5);
            QVERIFY(!m_window->project().hasUnsavedWork());
        };
        verifyLesson();

        const QByteArray saved = m_scratch.read("class.termfield");
        for (const auto& [from, to, cause] : std::vector<std::array<const char*, 3>>{
                 {"fermi-function", "other", "built_in"},
                 {"\"step\": 2", "\"step\": 4", "teaching.lessons.step"},
                 {"\"choice\": 1", "\"choice\": 4", "teaching.lessons.answers.choice"},
                 {"\"Ask why.\"", "7", "teaching.lessons.answers.note"},
                 {"\"choices\"", "\"options\"", "in step 1, “options” is not known"}}) {
            m_scratch.write("bad.termfield", QByteArray(saved).replace(from, to));
            open("bad.termfield");
            VERIFY_CONTAINS(message(), "bad.termfield");
            VERIFY_CONTAINS(message(), cause);
            verifyLesson();
        }
    }

    void aKilledSaveLosesNothing()
    {
        const QString name = copySample("six");
        const QByteArray before = m_scratch.read(name);
        Project project = readProject(m_scratch.path(name));
        project.notes["T:1"].text = QString(100'000, 'x');
        for (const rlim_t bytes : {1, 2'000, 90'000}) {
            const pid_t child = fork();
            if (child == 0) {
                // The kernel ends the process in the middle of its writing.
                const rlimit size{bytes, bytes};
                setrlimit(RLIMIT_FSIZE, &size);
                std::ignore = std::signal(SIGXFSZ, [](int) { std::ignore = raise(SIGKILL); });
                writeProject(m_scratch.path(name), project);
                _exit(0);
            }
            int status = 0;
            QCOMPARE(waitpid(child, &status, 0), child);
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
            QCOMPARE(m_scratch.read(name), before);
        }
    }

    void unsavedWorkPromptsOnExit()
    {
        const QString name = copySample("seven");
        open(name);
        session().setNote("T:200", {"branch 2", Note::Status::Looking, {}});
        m_window->close();
        answer("keepWorking");
        QVERIFY(m_window->isVisible());
        m_window->close();
        answer("saveWork");
        QVERIFY(!m_window->isVisible());
        QCOMPARE(readProject(m_scratch.path(name)).notes.size(), 2);
        QVERIFY(RecoveryFile::abandoned().empty());
    }

    void unsavedWorkSurvivesACrash()
    {
        const QString name = copySample("eight");
        open(name);
        session().setNote("T:200", {"branch 2", Note::Status::Looking, "Half a thought"});
        const auto hasCopy = [&] {
            return QDirIterator(m_scratch.path("data"), {"*.termfield"}, QDir::Files,
                                QDirIterator::Subdirectories)
                .hasNext();
        };
        QTRY_VERIFY(hasCopy());
        QVERIFY(RecoveryFile::abandoned().empty());

        m_window = shownWindow(); // The first one goes without being closed.
        m_window->offerRecovery();
        answer("recoverWork");
        verifySample();
        QCOMPARE(session().notes().at("T:200").text, "Half a thought");
        QCOMPARE(m_window->project().path(), m_scratch.path(name));
        QVERIFY(m_window->project().hasUnsavedWork());
    }

    void twoWindowsKeepEachOthersNotes()
    {
        const QString name = copySample("both");
        open(name);
        session().setNote("T:200", {"branch 2", Note::Status::New, "Ours"});
        saveNoteElsewhere(name, "T:300", {"branch 3", Note::Status::New, "Theirs"});
        press(*m_window, Qt::Key_S);
        QCOMPARE(savedNotes(name), (QStringList{m_sampleNote, "T:200 Ours", "T:300 Theirs"}));
        QCOMPARE(session().notes().at("T:300").text, "Theirs");
        QVERIFY(!m_window->isWindowModified());

        session().undo();
        press(*m_window, Qt::Key_S);
        QCOMPARE(savedNotes(name), (QStringList{m_sampleNote, "T:300 Theirs"}));

        session().setNote("T:300", {"branch 3", Note::Status::New, "Here"});
        saveNoteElsewhere(name, "T:300", {"branch 3", Note::Status::New, "There"});
        press(*m_window, Qt::Key_S);
        QCOMPARE(savedNotes(name), (QStringList{m_sampleNote, "T:300 There\n\nHere"}));
        VERIFY_CONTAINS(message(), "both versions: T:300.");
    }

    void settingsChangedOnDiskAreAskedAbout_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<double>("alpha");
        QTest::newRow("the window's") << "keepOurs" << 0.01;
        QTest::newRow("the file's") << "keepTheirs" << 0.03;
    }
    void settingsChangedOnDiskAreAskedAbout()
    {
        QFETCH(QString, button);
        QFETCH(double, alpha);
        const QString name = copySample(button);
        open(name);
        session().setNote("T:200", {"branch 2", Note::Status::New, "Ours"});
        m_window->sizeDocument().setPinnedLambdas({0.5});
        saveAlphaElsewhere(name, 0.02);
        const QByteArray theirs = m_scratch.read(name);
        m_window->close();
        answer("saveWork");
        const QString question = shown<QMessageBox>(*m_window)->text();
        VERIFY_CONTAINS(question, "Explore's");
        QVERIFY(!question.contains("Optimal size"));
        answer("cancelSaving");
        QVERIFY(m_window->isVisible());
        QCOMPARE(m_scratch.read(name), theirs);

        // An answer does not hold for what is saved while the question is open.
        activate(*m_window);
        press(*m_window, Qt::Key_S);
        Project later = readProject(m_scratch.path(name));
        later.explore->options.alpha = 0.03;
        writeProject(m_scratch.path(name), later);
        answer(button);
        QCOMPARE(savedNotes(name).size(), 2);
        answer(button);
        QCOMPARE(savedNotes(name), (QStringList{m_sampleNote, "T:200 Ours", "T:300 Theirs"}));
        const Project saved = readProject(m_scratch.path(name));
        QCOMPARE(saved.explore->options.alpha, alpha);
        QCOMPARE(saved.size.pinnedLambdas, std::vector{0.5});
        QCOMPARE(session().options().alpha, alpha);
        QVERIFY(!m_window->project().hasUnsavedWork());
    }

    void anUnreadableFileIsReplacedOnlyIfTheUserAgrees()
    {
        const QString name = copySample("newer");
        open(name);
        m_scratch.write(name, "{\"termfield_project\": 3}");
        press(*m_window, Qt::Key_S);
        VERIFY_CONTAINS(shown<QMessageBox>(*m_window)->text(), "a newer Termfield");
        QCOMPARE(m_scratch.read(name), "{\"termfield_project\": 3}");
        answer("replaceFile");
        QCOMPARE(savedNotes(name), QStringList(m_sampleNote));
    }

    void recoveredWorkKeepsNewerNotes()
    {
        const QString name = copySample("crash");
        open(name);
        session().setNote("T:200", {"branch 2", Note::Status::New, "Before the crash"});
        m_window->project().autosave();
        m_window = shownWindow();
        saveNoteElsewhere(name, "T:100", {"branch 1", Note::Status::Done, "Rewritten"});
        saveNoteElsewhere(name, "T:300", {"branch 3", Note::Status::New, "Newer"});
        recoverAndSave();
        QCOMPARE(savedNotes(name),
                 (QStringList{"T:100 Rewritten", "T:200 Before the crash", "T:300 Newer"}));
        QVERIFY(RecoveryFile::abandoned().empty());
    }

    void aRecoveryFileWithoutItsBaseLosesNoText()
    {
        const QString name = copySample("released");
        open(name);
        session().setNote("T:200", {"branch 2", Note::Status::New, "Before the crash"});
        m_window->project().autosave();
        m_window = shownWindow();
        const QString copy =
            QDir(m_scratch.path({})).relativeFilePath(RecoveryFile::abandoned().at(0)->path());
        QJsonObject json = QJsonDocument::fromJson(m_scratch.read(copy)).object();
        QVERIFY(json.take("recovered_base").isObject());
        m_scratch.write(copy, QJsonDocument(json).toJson());
        saveNoteElsewhere(name, "T:200", {"branch 2", Note::Status::New, "Newer"});
        recoverAndSave();
        verifySample();
        QCOMPARE(savedNotes(name), (QStringList{m_sampleNote, "T:200 Newer\n\nBefore the crash"}));
    }

    void everyRecoveryFileIsOffered()
    {
        for (int crash = 0; crash < 2; ++crash) {
            RecoveryFile().write({}, {}, {});
        }
        m_window->offerRecovery();
        answer("discardRecovery");
        answer("discardRecovery");
        QVERIFY(RecoveryFile::abandoned().empty());
    }

    void onlyTheOptionsThatNoLongerFitAreReset()
    {
        const QString name = copySample("lost");
        Project project = readProject(m_scratch.path(name));
        project.explore->options.root = "T:9999";
        project.explore->options.relations = {"is_a", "regulates"};
        project.explore->options.prior = PriorKind::Annotations;
        project.explore->options.objects = 5000;
        writeProject(m_scratch.path(name), project);
        open(name);
        VERIFY_CONTAINS(message(), "So the root is reset.");
        QVERIFY(!session().options().root);
        QCOMPARE(session().options().relations, std::vector<std::string>{"is_a"});
        QCOMPARE(session().options().prior, PriorKind::Annotations);
        QCOMPARE(session().options().objects, 5000U);
    }

    void theCommandLineReportsOnAProject()
    {
        const QString project = m_scratch.path(copySample("nine"));
        for (const auto& [name, part] :
             {std::pair("r.html", "Never used."), {"r.md", "Never used."}, {"r.pdf", "%PDF-"}}) {
            QCOMPARE(runProgram({"report", "--project", project, "--output", m_scratch.path(name)})
                         .status,
                     0);
            QVERIFY(m_scratch.read(name).contains(part));
        }
    }

    void compareFailsOnlyOnANewFinding()
    {
        const QStringList command =
            QStringList{"compare", "--format", "json", "--before"} + writePlantedFiles(m_scratch);
        const auto run = [&](const QStringList& more) { return runProgram(command + more); };
        VERIFY_CONTAINS(run({}).errors, "Both sides are the same");
        QCOMPARE(run({"--before-exclude-evidence", "IEA"}).status, 0);
        QCOMPARE(run({"--after-exclude-evidence", "IEA", "--fail-on-new"}).status, 0);
        const ProgramResult result = run({"--before-exclude-evidence", "IEA", "--fail-on-new"});
        QCOMPARE(result.status, 3);
        QCOMPARE(result.json()["new_findings"].toInt(), 1);
        QCOMPARE(result.json()["comparisons"][0]["findings"][0]["id"].toString(), "T:200");
    }
};

QTEST_MAIN(TestProjects)

} // namespace test_projects

#include "test_projects.moc"
