// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/commands/command_text.h"
#include "model/results/curation/export_record.h"
#include "model/results/curation/report_page.h"
#include "tests/support/planted_files.h"
#include "tests/support/program.h"
#include "tests/support/workbench_window.h"
#include "views/common/message_bar.h"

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
    /// Runs the command, and returns the number of annotations that it counted.
    static int annotationsOf(const Inputs& inputs, const AnalysisOptions& options = {})
    {
        const QString line = CommandText::analyze(inputs, options, CommandText::Paths::Absolute);
        const QStringList words = QProcess::splitCommand(line).mid(1) << "--format" << "json";
        return runProgram(words).json()["analyses"][0]["annotations"].toInt(-1);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        prepareApplication(m_scratch);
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

    void optionsOfOneFileAreNotForcedOnAnother()
    {
        const Inputs mixed = read({"a.gaf", "b.tsv"}, {{"b.tsv", columns("1", "2")}});
        QCOMPARE(commandFor(mixed),
                 "termfield analyze planted.obo a.gaf b.tsv --columns object=1,term=2");
        QCOMPARE(annotationsOf(mixed), 5);
        QCOMPARE(annotationsOf(read({"a.gaf", "two.gaf"}, {{"two.gaf", {{}, {}, "9606"}}})), 4);

        VERIFY_CONTAINS(commandFor(read({"a.gaf", "two.gaf"}, {{"two.gaf", {{}, {}, "10090"}}})),
                        "# No command reproduces this. Its files were read for different taxa");
        VERIFY_CONTAINS(commandFor(read({"b.tsv", "c.tsv"}, {{"b.tsv", columns("1", "2")}})),
                        "different columns");
        const QString compared =
            CommandText::compare(read({"b.tsv"}, {{"b.tsv", columns("1", "2")}}), {},
                                 read({"c.tsv"}, {{"c.tsv", columns("2", "1")}}), {}, namesOnly);
        VERIFY_CONTAINS(compared, "different columns");
    }

    void valuesArriveWholeOrNotAtAll()
    {
        const Inputs inputs = read({"a.gaf"});
        AnalysisOptions options;
        options.filter.source.excluded = {"-lab"};
        QCOMPARE(annotationsOf(inputs, options), 2);
        for (const auto& [value, cause] : {std::pair("", "an empty value"),
                                           {"a\tb", "a control character"},
                                           {"Smith, J.", "would split “Smith, J.” at its comma"}}) {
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
            return CommandText::thesauri(runLexicalStudy(request), defaultBeta, namesOnly);
        };
        const QByteArray json = "{\"a\": \"A big dog ran.\", \"b\": \"A large dog ran.\"}\n";
        const auto solr = ThesaurusFormat::Solr;
        LexicalRequest request;
        request.thesauri = {{m_scratch.write("s.txt", "big, large\n"), {}, solr, false, false},
                            {m_scratch.write("p.tsv", "headword\tsynonym\nbig\tlarge\n")}};
        request.corpora = {{{m_scratch.write("j.jsonl", json + json)}, {}, {}, {}, {"a"}},
                           {{m_scratch.write("t.txt", "A big dog met a large dog.\n")}}};
        QCOMPARE(command(request), "termfield thesauri --thesaurus solr:s.txt --thesaurus p.tsv "
                                   "--corpus j.jsonl --corpus t.txt --field a --no-expand");

        request.thesauri.push_back({m_scratch.write("s2.txt", "big, huge\n"), {}, solr});
        request.thesauri.push_back({m_scratch.path("planted.obo"), {}, {}, true});
        request.thesauri.push_back({m_scratch.write("o.obo", plantedOntology())});
        request.corpora.push_back({{m_scratch.write("k.jsonl", json + json)}, {}, {}, {}, {"b"}});
        for (const QString folder : {"one", "other"}) {
            QDir().mkpath(m_scratch.path(folder));
            m_scratch.write(folder + '/' + folder + ".txt", "A big dog ran.\n");
            request.corpora.push_back({{m_scratch.path(folder)}, {}, {}, {folder + ".*"}});
        }
        for (const char* cause : {"Solr files", "loose synonyms", "JSON fields", "file patterns"}) {
            VERIFY_CONTAINS(command(request), cause);
        }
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
        QCOMPARE(shown<MessageBar>(*window)->message(), cause);
        QCOMPARE(QApplication::clipboard()->text(), "# " + cause);
    }
};

QTEST_MAIN(TestCopyAsCommand)
#include "test_copy_as_command.moc"
