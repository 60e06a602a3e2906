// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/commands/command_text.h"
#include "model/results/curation/export_record.h"
#include "model/results/curation/report_page.h"
#include "tests/support/curation_window.h"
#include "tests/support/planted_files.h"
#include "tests/support/program.h"

#include <QLineEdit>
#include <QToolButton>

namespace test_copy_as_command {

using namespace termfield;
using namespace termfield::testing;

class TestCopyAsCommand : public QObject
{
    Q_OBJECT

    static constexpr auto namesOnly = CommandText::Paths::NamesOnly;

    Inputs read(const QStringList& names, const std::map<QString, FileChoices>& choices = {}) const
    {
        InputRecipe recipe{{m_scratch.path("planted.obo")}, {}, {}};
        for (const QString& name : names) {
            recipe.paths << m_scratch.path(name);
        }
        for (const auto& [name, chosen] : choices) {
            recipe.choices.files[m_scratch.path(name)] = chosen;
        }
        return loadRecipe(recipe);
    }
    static FileChoices columns(const QString& object, const QString& term)
    {
        return {FileFormat::Table, {{ColumnRole::Object, object}, {ColumnRole::Term, term}}, {}};
    }
    static QString commandFor(const Inputs& inputs, const AnalysisOptions& options = {})
    {
        return CommandText::analyze(inputs, options, namesOnly);
    }
    /// Runs a command as a shell would split it.
    static ProgramResult run(const QString& line)
    {
        QProcess shell;
        shell.start("sh", {"-c", "printf '%s\\n' " + line + " --format json"});
        shell.waitForFinished();
        return runProgram(QString::fromUtf8(shell.readAll()).trimmed().split('\n').mid(1));
    }
    /// The number of annotations that the command counts.
    static int annotationsOf(const Inputs& inputs, const AnalysisOptions& options = {})
    {
        const QString line = CommandText::analyze(inputs, options, CommandText::Paths::Absolute);
        return run(line).json()["analyses"][0]["annotations"].toInt(-1);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write("planted.obo", plantedOntology());
        m_scratch.write("a.gaf", "!gaf-version: 2.2\n" + gafRow("g1", "T:101", "IDA", "Smith, J.") +
                                     gafRow("g2", "T:102", "IDA", "-lab") +
                                     gafRow("g3", "T:103", "IDA", "Smith"));
        m_scratch.write("two.gaf", "!gaf-version: 2.2\n" + gafRow("h", "T:201", "IDA", "Lab") +
                                       gafRow("m", "T:202", "IDA", "Lab", "PMID:1", "20200101",
                                              "enables", "taxon:10090"));
        m_scratch.write("b.tsv", "x\tT:301\ny\tT:302\n");
        m_scratch.write("c.tsv", "T:401\tv\nT:402\tw\n");
    }

    void init() { prepareApplication(m_scratch); }

    void optionsOfOneFileAreNotForcedOnAnother()
    {
        const Inputs mixed = read({"a.gaf", "b.tsv"}, {{"b.tsv", columns("1", "2")}});
        QCOMPARE(commandFor(mixed), "termfield analyze planted.obo a.gaf b.tsv --for b.tsv "
                                    "columns=object=1,term=2 --for b.tsv as=table");
        QCOMPARE(annotationsOf(mixed), 5);
        QCOMPARE(annotationsOf(read({"a.gaf", "two.gaf"}, {{"two.gaf", {{}, {}, "9606"}}})), 4);

        QCOMPARE(annotationsOf(read({"a.gaf", "two.gaf"}, {{"two.gaf", {{}, {}, "10090"}}})), 4);
        QCOMPARE(annotationsOf(read({"b.tsv", "c.tsv"}, {{"b.tsv", columns("1", "2")}})), 4);

        const auto counted = [](const Inputs& before, const Inputs& after) {
            const QJsonValue json =
                run(CommandText::compare(before, {}, after, {}, CommandText::Paths::Absolute))
                    .json();
            return QList{json["before"]["rows"]["counted"].toInt(-1),
                         json["after"]["rows"]["counted"].toInt(-1)};
        };
        QCOMPARE(counted(read({"b.tsv"}, {{"b.tsv", columns("1", "2")}}),
                         read({"c.tsv"}, {{"c.tsv", columns("2", "1")}})),
                 QList({2, 2}));
        m_scratch.write("e.tsv", "x\tone\tT:301\ny\tone\tT:301\n");
        QCOMPARE(counted(read({"e.tsv"}, {{"e.tsv", columns("1", "3")}}),
                         read({"e.tsv"}, {{"e.tsv", columns("2", "3")}})),
                 QList({2, 1}));
    }

    void anOptionForNoInputIsRefused()
    {
        const QString table = m_scratch.path("b.tsv");
        for (const QStringList& wrong : {QStringList{"other.tsv", "taxon=9606"},
                                         {table, "no-expand"},
                                         {table, "as=nonsense"},
                                         {table}}) {
            const QStringList start{"analyze", m_scratch.path("planted.obo"), table, "--for"};
            const ProgramResult result = runProgram(start + wrong);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.errors, "--for");
        }
    }

    void valuesArriveWholeOrNotAtAll()
    {
        const Inputs inputs = read({"a.gaf"});
        AnalysisOptions options;
        options.filter.source.excluded = {"-lab"};
        QCOMPARE(annotationsOf(inputs, options), 2);
        options.filter.source.excluded = {"Smith, J.", "-lab"};
        QCOMPARE(annotationsOf(inputs, options), 1);
        for (const auto& [value, cause] :
             {std::pair("", "an empty value"), {"a\tb", "a control character"}}) {
            options.filter.source.excluded = {value};
            VERIFY_CONTAINS(commandFor(inputs, options), cause);
        }

        ReportData reportData{inputs, runStudy(inputs.dataset, options), {}, {}};
        reportData.testFindings({});
        for (const QString& record :
             {ExportRecord::text(inputs, *reportData.study.analyses.front()),
              reportData.ticket(0, 0, {}), ReportPage::html(reportData, ReportPage::Pictures(1))}) {
            VERIFY_CONTAINS(record, "No command reproduces this.");
            QVERIFY(!record.contains("termfield analyze") && !record.contains("termfield report"));
        }
    }

    void listsCountAsTheyWereRead()
    {
        const Inputs inputs = read({"a.gaf"});
        AnalysisOptions options;
        options.mask.list = {m_scratch.write("-mask", "T:101\n").toStdString(), {"T:101"}};
        options.mask.branchIds = {"GONE:1"};
        const QString start = "termfield analyze planted.obo a.gaf ";
        QCOMPARE(commandFor(inputs, options), start + "--mask-list ./-mask");
        m_scratch.write("-mask", "T:102\n");
        QCOMPARE(commandFor(inputs, options), start + "--mask-term T:101");

        options = {};
        options.filter.objects = {m_scratch.write("genes", "g1\n").toStdString(), {"g1"}};
        QCOMPARE(annotationsOf(inputs, options), 1);
        m_scratch.write("genes", "g1\ng2\n");
        VERIFY_CONTAINS(commandFor(inputs, options), "no longer what the file “genes” holds");
    }

    void filesOfOneNameStayApart()
    {
        QDir().mkpath(m_scratch.path("later"));
        m_scratch.write("later/b.tsv", "x\tT:303\ny\tT:304\n");
        QCOMPARE(
            CommandText::compare(read({"b.tsv"}), {}, read({"later/b.tsv"}), {}, namesOnly).line,
            "termfield compare --before planted.obo b.tsv --after planted.obo folder-2/b.tsv");
    }

    void optionsOfOneSourceAreNotForcedOnAnother()
    {
        const auto command = [](const LexicalRequest& request) -> QString {
            return CommandText::thesauri(runLexicalStudy(request), {defaultBeta}, namesOnly);
        };
        const QByteArray json = "{\"a\": \"A big dog ran.\", \"b\": \"A large dog ran.\"}\n";
        const auto solr = ThesaurusFormat::Solr;
        LexicalRequest request;
        request.thesauri = {{m_scratch.write("s.txt", "big, large\n"), {}, solr, false, false},
                            {m_scratch.write("p.tsv", "headword\tsynonym\nbig\tlarge\n")}};
        request.corpora = {{{m_scratch.write("j.jsonl", json + json)}, {}, {}, {}, {"a"}},
                           {{m_scratch.write("t.txt", "A big dog met a large dog.\n")}}};
        QCOMPARE(
            command(request),
            "termfield thesauri --thesaurus solr:s.txt --thesaurus p.tsv --for s.txt no-expand "
            "--corpus j.jsonl --corpus t.txt --for j.jsonl field=a");

        request.thesauri.pop_back();
        request.corpora.back() = {{m_scratch.path("j.jsonl")}, {}, {}, {}, {"b"}};
        QCOMPARE(command(request), "termfield thesauri --thesaurus solr:s.txt --no-expand --corpus "
                                   "j.jsonl --corpus j.jsonl --for 1 field=a --for 2 field=b");
    }

    void anOptionWithoutAControlHasAPlainForm()
    {
        const auto window = shownWindow();
        window->open({m_scratch.path("planted.obo"), m_scratch.path("b.tsv")});
        finishWork(*window);
        openPanel(*window, "model");
        auto* omega = shown<QLineEdit>(*window, "omega");
        const auto omegaAfter = [&](const QString& text) {
            enter(omega, text);
            finishWork(*window);
            return window->session().analysis()->options.omega;
        };
        QCOMPARE(omegaAfter("2,5"), 2.5);
        QCOMPARE(omegaAfter("-1"), 2.5);
        QCOMPARE(omegaAfter("1,000"), 2.5);
        const QString record =
            ExportRecord::text(window->session().result().inputs, *window->session().analysis());
        VERIFY_CONTAINS(record, "Price of complexity: 2.5");
        VERIFY_CONTAINS(record, " --omega 2.5");
        QCOMPARE(omegaAfter(" "), 1.0);
    }

    void theWindowSaysWhenAnInputHasChanged()
    {
        const auto window = shownWindow();
        window->open({m_scratch.path("planted.obo"), m_scratch.write("d.tsv", "x\tT:301\n")});
        finishWork(*window);
        press(*window, Qt::Key_M, Qt::ShiftModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith("termfield analyze "));

        m_scratch.write("d.tsv", "x\tT:302\n");
        press(*window, Qt::Key_M, Qt::ShiftModifier);
        const QString cause =
            "No command reproduces this. d.tsv has changed or gone since it was read.";
        QCOMPARE(messageOf(*window), cause);
        QCOMPARE(QApplication::clipboard()->text(), "# " + cause);
    }
};

QTEST_MAIN(TestCopyAsCommand)

} // namespace test_copy_as_command

#include "test_copy_as_command.moc"
