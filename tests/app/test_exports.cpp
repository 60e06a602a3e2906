// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/file_identity.h"
#include "model/session/project/project_format.h"
#include "tests/support/curation_window.h"
#include "tests/support/planted_files.h"
#include "tests/support/window_test.h"
#include "views/classroom/lesson_panel.h"

#include <filesystem>

namespace test_exports {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Width over height of each image, as it is drawn on the pages of a PDF that Qt wrote.
std::vector<double> imageProportions(const QByteArray& pdf)
{
    // An image fills the unit square, which two transformations stretch.
    static const QRegularExpression drawing(
        "(\\S+) 0 0 (\\S+) \\S+ \\S+ cm\\s+(\\S+) 0 0 (\\S+) \\S+ \\S+ cm\\s+/Im\\d+\\s+Do");
    std::vector<double> proportions;
    for (qsizetype at = 0; (at = pdf.indexOf("\nstream\n", at + 1)) >= 0;) {
        const QByteArray stream = pdf.mid(at + 8, pdf.indexOf("endstream", at) - at - 8);
        if (!stream.startsWith('x')) {
            continue;
        }
        const QString content =
            QString::fromLatin1(qUncompress(QByteArray("\0\1\0\0", 4) + stream));
        for (const QRegularExpressionMatch& match : drawing.globalMatch(content)) {
            const auto number = [&](int index) { return match.captured(index).toDouble(); };
            proportions.push_back(std::abs(number(1) * number(3) / (number(2) * number(4))));
        }
    }
    return proportions;
}

} // namespace

class TestExports : public WindowTest
{
    Q_OBJECT

    /// Skips the file dialog's own question about replacing the file, which would block.
    void chooseFile(const QString& name)
    {
        auto* dialog = shown<QFileDialog>(*m_window);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        auto* field = shown<QLineEdit>(*dialog, "fileNameEdit");
        field->setCompleter(nullptr);
        field->setText(m_scratch.path(name));
        static_cast<QDialog*>(dialog)->accept();
        finishWork(*m_window);
    }
    void exportTable(const QString& name)
    {
        press(*m_window, Qt::Key_E, Qt::ShiftModifier);
        chooseFile(name);
    }
    /// Returns what the message box said.
    QString answer(QMessageBox::StandardButton button)
    {
        auto* box = shown<QMessageBox>(*m_window);
        QString text = box->text();
        click(box->button(button));
        activate(*m_window);
        finishWork(*m_window);
        return text;
    }
    std::filesystem::path pathOf(const QString& name) const
    {
        return m_scratch.path(name).toStdString();
    }

private Q_SLOTS:
    void initTestCase()
    {
        QDir().mkpath(m_scratch.path("corpus/deep"));
        m_scratch.write("corpus/deep/text.md", "A big dog met a large dog.\n");
        Project project;
        project.explore = {{writePlantedFiles(m_scratch), {}, {}}, {}};
        project.explore->recipe.paths << m_scratch.write("more.tsv", "object\tterm\ng1\tT:301\n");
        project.explore->recipe.choices.importPaths
            << m_scratch.write("import.obo", "[Term]\nid: T:9\nname: other\nis_a: T:1\n");
        project.explore->options.mask.list = {
            m_scratch.write("mask.tsv.about.txt", "T:505\n").toStdString(), {"T:505"}};
        project.baseline = {
            {{m_scratch.path("planted.obo"), m_scratch.write("old.gaf", plantedAnnotations())},
             {},
             {}},
            {}};
        project.baseline->options.filter.objects = {
            m_scratch.write("genes.csv", "g1\ng2\n").toStdString(), {"g1", "g2"}};
        project.thesauri.thesauri = {
            {m_scratch.write("pairs.tsv", "headword\tsynonym\nbig\tlarge\nlarge\tbig\n")}};
        project.thesauri.corpora = {{{m_scratch.path("corpus")}}};
        project.thesauri.stopWordFile = m_scratch.write("stop.txt", "a\n");
        project.view.page = 1;
        writeProject(m_scratch.path("p.termfield"), project);
        QVERIFY(QFile::copy(TERMFIELD_TESTS "/lessons/version-1.json", m_scratch.path("l.json")));
    }

    void init() override
    {
        WindowTest::init();
        m_window->open({m_scratch.path("p.termfield")});
        finishWork(*m_window);
        m_window->findChild<LessonPanel*>()->openLesson(m_scratch.path("l.json"));
        QVERIFY(!m_window->session().isEmpty());
    }

    void noExportReplacesAnInput_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("input");
        QTest::newRow("annotations") << "more.tsv" << "more.tsv";
        QTest::newRow("an appended suffix") << "more" << "more.tsv";
        QTest::newRow("another spelling") << "corpus/../more.tsv" << "more.tsv";
        QTest::newRow("the side file") << "mask.tsv" << "mask.tsv.about.txt";
        QTest::newRow("the baseline's list") << "genes.csv" << "genes.csv";
        QTest::newRow("a thesaurus") << "pairs.tsv" << "pairs.tsv";
        QTest::newRow("inside a corpus") << "corpus/deep/text.md" << "corpus/deep/text.md";
        for (const QString input : {"planted.obo", "import.obo", "old.gaf", "stop.txt", "l.json",
                                    "p.termfield", "corpus/deep/text.md"}) {
            const QString name = QFileInfo(input).fileName();
            std::filesystem::create_symlink(pathOf(input), pathOf(name + "-soft.tsv"));
            std::filesystem::create_hard_link(pathOf(input), pathOf(name + "-hard.tsv"));
            QTest::addRow("symbolic link to %s", qPrintable(name)) << name + "-soft.tsv" << input;
            QTest::addRow("hard link to %s", qPrintable(name)) << name + "-hard.tsv" << input;
        }
    }
    void noExportReplacesAnInput()
    {
        QFETCH(QString, chosen);
        QFETCH(QString, input);
        const QByteArray content = m_scratch.read(input);
        const QStringList files = QDir(m_scratch.path({})).entryList(QDir::Files);
        exportTable(chosen);
        const QString message = answer(QMessageBox::Ok);
        VERIFY_CONTAINS(message, "Nothing was saved");
        VERIFY_CONTAINS(message, input);
        QCOMPARE(m_scratch.read(input), content);
        QCOMPARE(QDir(m_scratch.path({})).entryList(QDir::Files), files);
    }

    void aProjectReplacesOnlyItsOwnFile()
    {
        std::filesystem::create_symlink(pathOf("planted.obo"), pathOf("link.termfield"));
        press(*m_window, Qt::Key_S, Qt::ShiftModifier);
        chooseFile("link.termfield");
        VERIFY_CONTAINS(answer(QMessageBox::Ok), "Nothing was saved");
        QCOMPARE(m_scratch.read("planted.obo"), plantedOntology());

        m_window->session().setNote("T:1", {"root", Note::Status::Done, "Saved again"});
        press(*m_window, Qt::Key_S, Qt::ShiftModifier);
        chooseFile("p.termfield");
        QVERIFY(m_scratch.read("p.termfield").contains("Saved again"));
        activate(*m_window);
    }

    void filesThatAreReadBesideAnInputAreInputs()
    {
        for (const auto& [named, beside] : {std::pair("nodes.dmp", "names.dmp"),
                                            {"index.noun", "data.verb.gz"},
                                            {"words.dat", "meanings.dat"}}) {
            const QString path = m_scratch.write(beside, "x");
            QCOMPARE(findInputFile(path, {m_scratch.write(named, "x")}), path);
        }
        QCOMPARE(findInputFile(m_scratch.write("data.tsv", "x"), {m_scratch.path("index.noun")}),
                 QString());
    }

    void aSideFileIsReplacedOnlyIfTheUserAgrees()
    {
        m_scratch.write("t.tsv.about.txt", "Mine");
        exportTable("t.tsv");
        VERIFY_CONTAINS(answer(QMessageBox::No), "t.tsv.about.txt exists");
        QVERIFY(!QFile::exists(m_scratch.path("t.tsv")));
        QCOMPARE(m_scratch.read("t.tsv.about.txt"), "Mine");

        exportTable("t.tsv");
        answer(QMessageBox::Yes);
        QTRY_VERIFY(QFile::exists(m_scratch.path("t.tsv")));
        QVERIFY(m_scratch.read("t.tsv.about.txt").contains("planted.obo"));
    }

    void aReportsFiguresKeepTheirProportions()
    {
        press(*m_window, Qt::Key_R);
        chooseFile("report.pdf");
        const std::vector<double> proportions = imageProportions(m_scratch.read("report.pdf"));
        QCOMPARE(proportions.size(), 4U);
        for (const double proportion : proportions) {
            COMPARE_NEAR(proportion, 165.0 / 105, 0.01);
        }
    }
};

QTEST_MAIN(TestExports)

} // namespace test_exports

#include "test_exports.moc"
