// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/edit_preview.h"
#include "model/session/project/project_format.h"
#include "model/support/analysis_error.h"
#include "tests/support/window_test.h"
#include "tests/support/workbooks.h"
#include "views/explore/column_dialog.h"
#include "views/explore/explore_workspace.h"
#include "views/explore/taxon_dialog.h"

#include <QListWidget>
#include <QtWidgets>

namespace test_reading_window {

using namespace termfield;
using namespace termfield::testing;

/// Tests the questions that the window asks about files, and its report on them.
class TestReadingWindow : public WindowTest
{
    Q_OBJECT

    QString report() { return shown<QTextBrowser>(*m_window, "inputReport")->toPlainText(); }
    void press(const char* name)
    {
        activate(*m_window);
        click(shown<QPushButton>(*m_window, name));
        finishWork(*m_window);
    }
    QPushButton* button(QDialogButtonBox::StandardButton which)
    {
        return shown<QDialogButtonBox>(*m_window)->button(which);
    }
    void answer(QDialogButtonBox::StandardButton which)
    {
        click(button(which));
        finishWork(*m_window);
    }

    void dropAmbiguousTable()
    {
        drop({m_scratch.write(
                  "a.csv",
                  "<b>x,lab 1,Z:2\ny,lab 1,Z:3\ny,lab 1,Z:3\nz,lab 2,<i>gone\nw,lab 2,Z:2\n"),
              m_scratch.write("o.owl", "Ontology(<o> Import(<http://example.org/upper.owl>) "
                                       "SubClassOf(<Z:2> <Z:1>) SubClassOf(<Z:3> <Z:2>))")});
    }

    /// Opens that table with the labs as its objects.
    void openTable()
    {
        dropAmbiguousTable();
        choose(shown<QComboBox>(*m_window, "role2"), "Object");
        choose(shown<QComboBox>(*m_window, "role1"), "Not used");
        answer(QDialogButtonBox::Open);
    }

private Q_SLOTS:
    void anAmbiguousTableGetsAColumnChooser()
    {
        dropAmbiguousTable();
        QVERIFY(session().isEmpty());
        QCOMPARE(
            shown<QTableWidget>(*shown<ColumnDialog>(*m_window), "preview")->item(1, 0)->text(),
            "<b>x");
        QCOMPARE(shown<QComboBox>(*m_window, "role3")->currentText(), "Term");
        choose(shown<QComboBox>(*m_window, "role2"), "Object");
        QVERIFY(!button(QDialogButtonBox::Open)->isEnabled());
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "missing")->text(), "Only one column");
        choose(shown<QComboBox>(*m_window, "role1"), "Term");
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "missing")->text(), "all of them will be counted");
        choose(shown<QComboBox>(*m_window, "role1"), "Not used");
        answer(QDialogButtonBox::Open);
        QCOMPARE(analysis().objects, 2U);
    }

    void aHugeFileKeepsOnlyTheChosenRows()
    {
        // Filters apply while reading only after the first million rows that are kept.
        drop({m_scratch.write("o.obo", "[Term]\nid: Z:1\n\n[Term]\nid: Z:2\nis_a: Z:1\n")});
        const QString huge =
            m_scratch.write("huge.tsv", "object\tterm\tevidence\n" +
                                            QByteArray("a\tZ:1\tIEA\n").repeated(1'100'000) +
                                            "b\tZ:2\tIDA\nc\tZ:2\tTAS\n");
        m_window->findChild<ExploreWorkspace*>()->askToOpenFiltered();
        answerFileDialog(*m_window, huge);
        enter(shown<QLineEdit>(*m_window, "since"), "last year");
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "problem")->text(), "Give a day");
        shown<QLineEdit>(*m_window, "since")->clear();
        enter(shown<QLineEdit>(*m_window, "only-taxon"), "9606 10090");
        VERIFY_CONTAINS(shown<QLabel>(*m_window, "problem")->text(), "is not a taxon");
        shown<QLineEdit>(*m_window, "only-taxon")->clear();
        enter(shown<QLineEdit>(*m_window, "exclude-evidence"), "electronic");
        finishWork(*m_window);
        QCOMPARE(session().result().study.tally.rows.filtered, 1'100'000U);
        QCOMPARE(session().result().inputs.dataset.annotations->rows().size(), 1'000'008U);
        QCOMPARE(analysis().objects, 2U);

        session().changeOptions([](auto& options) { options.filter.evidence.only = {"IDA"}; });
        finishWork(*m_window);
        QCOMPARE(analysis().objects, 1U);
        session().changeOptions([](auto& options) { options.filter = {}; });
        finishWork(*m_window);
        VERIFY_CONTAINS(messageOf(*m_window), "Open the files again");
        QCOMPARE(analysis().objects, 1U);

        const auto& result = session().result();
        QVERIFY_THROWS_EXCEPTION(AnalysisError, previewEdit(result.study, session().analysis(),
                                                            {Edit::Kind::ObsoleteTerm, 1}));

        const QJsonObject saved = projectJson(m_window->project().snapshot());
        QCOMPARE(saved["termfield_project"], 2);
        const Inputs again = loadRecipe(projectFromJson(saved, {}).explore->recipe);
        QCOMPARE(again.dataset.annotations->rows().size(), 1'000'008U);
    }

    void theReportAccountsForEachRow()
    {
        openTable();
        VERIFY_CONTAINS(m_window->statusBar()->currentMessage(),
                        "Counted 3, Duplicate 1, Unknown term 1");
        openPanel(*m_window, "input");
        VERIFY_CONTAINS(report(), "object in column 2, term in column 3");
        VERIFY_CONTAINS(report().simplified(), "Duplicate a.csv, line 3 lab 1 Z:3");
        VERIFY_CONTAINS(report().simplified(), "Unknown term a.csv, line 4 lab 2 <i>gone");
    }

    void importsCanBeAddedAndRemoved()
    {
        openTable();
        openPanel(*m_window, "input");
        VERIFY_CONTAINS(report(), "upper.owl” is not followed");
        press("addImports");
        answerFileDialog(*m_window, m_scratch.write("upper.obo", "[Term]\nid: Z:1\n"));
        finishWork(*m_window);
        QCOMPARE(analysis().dag.size(), 3U);
        QCOMPARE(analysis().objects, 2U);
        QVERIFY(!report().contains("is not followed"));
        press("removeImports");
        QCOMPARE(analysis().dag.size(), 2U);
    }

    void aWorkbookAsksForItsSheet()
    {
        drop({m_scratch.write("book.xlsx",
                              workbookOf({{"Notes", sheetOf("Read me")},
                                          {"Terms", sheetOf("id\tparent\na\t\nb\ta")}}))});
        clickRow(shown<QListWidget>(*m_window, "sheets"), 1);
        answer(QDialogButtonBox::Open);
        QCOMPARE(analysis().dag.size(), 2U);
    }

    void theColumnsCanBeChosenAgain()
    {
        openTable();
        openPanel(*m_window, "input");
        press("reconsider");
        QCOMPARE(shown<QComboBox>(*m_window, "role2")->currentText(), "Object");
        choose(shown<QComboBox>(*m_window, "role1"), "Object");
        choose(shown<QComboBox>(*m_window, "role2"), "Source");
        answer(QDialogButtonBox::Open);
        QCOMPARE(analysis().objects, 3U);
    }

    void countsNeedTheNumberOfObjects()
    {
        openTable();
        const QString counts = m_scratch.write("counts.csv", "term,count\nZ:2,40\nZ:3,2\n");
        const auto before = session().analysis();
        drop({counts});
        answer(QDialogButtonBox::Cancel);
        QCOMPARE(session().analysis(), before);

        drop({counts});
        QVERIFY(!button(QDialogButtonBox::Open)->isEnabled());
        enter(shown<QDoubleSpinBox>(*shown<ColumnDialog>(*m_window), "objects"), "500");
        finishWork(*m_window);
        QCOMPARE(analysis().objects, 500U);
        QCOMPARE(analysis().usage.annotations(), 42U);
    }

    void gene2goAsksForATaxon()
    {
        openTable();
        openPanel(*m_window, "input");
        drop({m_scratch.write("gene2go",
                              "9606\t1\tZ:2\tIDA\t-\tx\t-\tProcess\n9606\t2\tZ:2\tIDA\t-\tx\t-"
                              "\tProcess\n10090\t3\tZ:3\tIDA\t-\tx\t-\tProcess\n")});
        const auto* taxa = shown<QTreeWidget>(*shown<TaxonDialog>(*m_window), "taxa");
        QCOMPARE(taxa->currentItem()->text(1), "Homo sapiens");
        enter(shown<QLineEdit>(*m_window, "taxonSearch"), "mus m");
        finishWork(*m_window);
        QCOMPARE(analysis().objects, 1U);
        QCOMPARE(session().result().study.tally.rows.filtered, 2U);

        press("reconsider");
        clickRow(shown<QTreeWidget>(*m_window, "taxa"), 2);
        answer(QDialogButtonBox::Open);
        QCOMPARE(analysis().objects, 3U);
    }

    void aCutOffFileLeavesTheOpenOnesOpen()
    {
        openTable();
        const auto before = session().analysis();
        drop({m_scratch.write("cut.json", "{\"graphs\": [{\"nodes\": [")});
        VERIFY_CONTAINS(messageOf(*m_window), "cut off");
        QCOMPARE(session().analysis(), before);
    }
};

QTEST_MAIN(TestReadingWindow)

} // namespace test_reading_window

#include "test_reading_window.moc"
