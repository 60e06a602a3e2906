// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/results/analysis_tables.h"
#include "model/session/item_models/item_roles.h"
#include "model/session/item_models/table_model.h"
#include "model/session/item_models/term_tree_model.h"
#include "tests/support/fixtures.h"

#include <QAbstractItemModelTester>

namespace test_item_models {

using namespace termfield;
using namespace termfield::testing;

namespace {

constexpr auto failTest = QAbstractItemModelTester::FailureReportingMode::QtTest;

/// Under the paper's model with these parameters, the unused subtree of b is the one finding.
std::shared_ptr<const Analysis> smallAnalysis()
{
    QString annotations;
    for (int object = 0; object < 40; ++object) {
        annotations += QString(" %1:%2").arg(object).arg(object < 10   ? "a,c"
                                                         : object < 20 ? "a,d"
                                                                       : "r");
    }
    AnalysisOptions options;
    options.model = ModelKind::Paper;
    options.given = {0.0, 0.0, std::nullopt};
    options.alpha = 1e-5;
    options.filter.keepsRedundant = true;
    return analysed(sketchDataset("r a<r b<r c<a d<a e<a,b f<b", annotations), options);
}

/// Every row, depth first, with its depth in dots.
QString outline(const QAbstractItemModel& model)
{
    QStringList words;
    std::vector<std::pair<QModelIndex, int>> open{{{}, -1}};
    while (!open.empty()) {
        const auto [index, depth] = open.back();
        open.pop_back();
        if (index.isValid()) {
            words << QString(depth, '.') + index.data().toString();
        }
        for (int row = model.rowCount(index); row-- > 0;) {
            open.emplace_back(model.index(row, 0, index), depth + 1);
        }
    }
    return words.join(' ');
}

int sectionOf(const TableModel& model, std::string_view key)
{
    int section = 0;
    while (model.column(section).key != key) {
        ++section;
    }
    return section;
}

} // namespace

class TestItemModels : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void treeShowsATermUnderEachParent()
    {
        TermTreeModel model;
        const QAbstractItemModelTester tester(&model, failTest);
        const auto analysis = smallAnalysis();
        model.setAnalysis(analysis);
        QCOMPARE(outline(model), "r .a ..c ..d ..e .b ..e ..f");
        model.sort(0, Qt::DescendingOrder);
        QCOMPARE(outline(model), "r .b ..f ..e .a ..e ..d ..c");

        const QModelIndex b = model.indexOf(nodeOf(*analysis, "b"));
        QCOMPARE(b.siblingAtColumn(1).data(), "unused");
        QCOMPARE(b.data(findingRole).toDouble(), infinity);
        QVERIFY(b.data(tintRole).toDouble() > 0);
    }

    void treeCanBePrunedToFindings()
    {
        TermTreeModel model;
        const QAbstractItemModelTester tester(&model, failTest);
        const auto analysis = smallAnalysis();
        QCOMPARE(analysis->subtrees.findings.size(), 1U);
        model.setAnalysis(analysis);
        model.setOnlyFindings(true);
        QCOMPARE(outline(model), "r .b ..e ..f");
        QCOMPARE(model.indexOf(nodeOf(*analysis, "e")).parent().data(), "b");
        QVERIFY(!model.indexOf(nodeOf(*analysis, "c")).isValid());
    }

    void treeIsLazy()
    {
        // Unfolded in full, these sixty layers of two would have 2^60 rows.
        QString sketch = "a0 b0";
        for (int layer = 1; layer <= 60; ++layer) {
            sketch += QString(" a%1<a%2,b%2 b%1<a%2,b%2").arg(layer).arg(layer - 1);
        }
        TermTreeModel model;
        model.setAnalysis(analysed(sketchDataset(sketch)));
        QCOMPARE(model.indexOf(nodeOf(*model.analysis(), "b60")).data(), "b60");
    }

    void everyTablePassesTheTester()
    {
        for (const auto& analysis : {smallAnalysis(), analysed(sketchDataset("r a<r"))}) {
            for (const auto make :
                 {AnalysisTables::findings, AnalysisTables::subtrees, AnalysisTables::terms}) {
                TableModel model;
                const QAbstractItemModelTester tester(&model, failTest);
                model.setTable(make(analysis));
                for (int section = 0; section < model.columnCount(); ++section) {
                    model.sort(section, Qt::DescendingOrder);
                    QVERIFY(!model.column(section).help.isEmpty());
                }
                QCOMPARE(model.rowCount(), static_cast<int>(model.table().rowCount));
            }
        }
    }

    void tablesSortByValueAndFilter()
    {
        TableModel model;
        const QAbstractItemModelTester tester(&model, failTest);
        model.setTable(AnalysisTables::terms(smallAnalysis()));
        model.sort(sectionOf(model, "count"), Qt::DescendingOrder);
        QCOMPARE(outline(model), "a r c d b e f");
        // Saturated, then measured, then unused.
        model.sort(sectionOf(model, "beta_delta_v"), Qt::AscendingOrder);
        QCOMPARE(outline(model), "c d a r b e f");
        model.setTextFilter("SATURATED");
        QCOMPARE(outline(model), "c d");
        model.setItemFilter({false, false, false, true, true, true, true});
        QCOMPARE(outline(model), "d");
    }

    void ofAHugeTableOnlyTheLastArrangementCounts()
    {
        constexpr std::size_t rows = 100'000;
        TableModel model;
        model.setTable(
            {"numbers", rows, {{"text", "Text", {}, Column::Kind::Text, [](std::size_t row) {
                                    return QString("<%1>").arg(row);
                                }}}});
        model.setTextFilter("<1");
        model.sort(0, Qt::DescendingOrder);
        model.setTextFilter("<9999");
        QTRY_VERIFY(!model.jobs().isBusy());
        QCOMPARE(outline(model), "<9999> <99999> <99998> <99997> <99996> <99995> <99994> <99993> "
                                 "<99992> <99991> <99990>");
    }

    void exportsKeepTextAsText()
    {
        const QStringList names{"=1+1", " @x", "-a\tb", "<b>", "a;=b", "say \"hi\", ok", "crème"};
        const std::vector<double> numbers{-1.5, 0.1, infinity, 1e-300, 0, 0, 1234567.25};
        const Table table{
            "t",
            numbers.size(),
            {{"name", "", "", Column::Kind::Text, [&](auto row) { return names[row]; }},
             {"x", "", "", Column::Kind::Number, [&](auto row) { return numbers[row]; }}}};
        QLocale::setDefault(QLocale::German);
        QCOMPARE(tableText(table, TableFormat::Tsv),
                 "name\tx\n'=1+1\t-1.5\n' @x\t0.1\n'-a b\t\n'<b>\t1e-300\na;=b\t0\n"
                 "\"say \"\"hi\"\", ok\"\t0\ncrème\t1234567.25\n");
        const std::vector<std::uint32_t> rows{5, 4, 0};
        QCOMPARE(tableText(table, rows, TableFormat::Csv),
                 "\xEF\xBB\xBFname,x\r\n\"say \"\"hi\"\", ok\",0\r\n\"a;=b\",0\r\n'=1+1,-1.5\r\n");
        QCOMPARE(cellData(table.columns[0], 3, Qt::ToolTipRole), "<qt>&lt;b&gt;</qt>");
        initTestCase();
    }

    void numbersForPeople()
    {
        QCOMPARE(pValueText(-7293.41), "4e−7294");
        QCOMPARE(pValueText(std::log10(9.7e-6)), "1e−5");
        QCOMPARE(pValueText(std::log10(0.0432)), "0.043");
        QCOMPARE(numberText(12345.6), "12,346");
        QCOMPARE(numberText(-0.012345), "−0.0123");
        QCOMPARE(numberText(7.48e-5), "7.48e−05");
        QCOMPARE(signedText(-0.001), "0.00");
        QCOMPARE(signedText(1.5), "+1.50");
    }
};

QTEST_GUILESS_MAIN(TestItemModels)

} // namespace test_item_models

#include "test_item_models.moc"
