// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/analysis_arguments.h"
#include "app/cli/workbench_arguments.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/finding_context.h"
#include "model/figures/explore/explore_figures.h"
#include "model/io/output_file.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/candidate_lists.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/curation/set_tables.h"
#include "model/results/sentences.h"
#include "model/results/study_json.h"
#include "model/results/study_report.h"
#include "model/results/study_warnings.h"

#include <QSet>

namespace termfield {
namespace {

class Analyze
{
    Q_DECLARE_TR_FUNCTIONS(Analyze)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    /// Reads and analyses the files, and returns the summary and the text.
    std::pair<QJsonObject, QString> work(Output& output, const QStringList& paths) const;
    static QString describe(const ReportData& reportData, std::size_t index,
                            std::span<const TermIndex> terms);
    static Report describeFindings(const ReportData& reportData, std::size_t index);
    static void writeSetTables(Output& output, const Study& study, std::size_t index,
                               const QString& prefix);
    static void writeFiles(Output& output, const ReportData& reportData);

    CommonOptions m_common;
    AnalysisArguments m_arguments;
    WorkbenchArguments m_workbench;
    std::vector<std::string> m_terms;
};

void Analyze::declareOptions(CLI::App& command)
{
    m_arguments.declareFiles(command);
    m_arguments.declare(command);
    addOption(command, "--term", m_terms, "ID", tr("Give this term's numbers; may be repeated"));
    m_workbench.declare(command);
    addCommonOptions(command, m_common);
}

Report Analyze::describeFindings(const ReportData& reportData, std::size_t index)
{
    const Analysis& analysis = *reportData.study.analyses[index];
    const Column why = FindingTables::contextColumns(reportData.study, index).front();
    ReportSection local{tr("Findings"), {}, Sentences::findingsSummary(analysis)};
    ReportSection broad{
        tr("Broad trends"), {}, tr("These are background: they are too large to act on.")};
    for (const auto [row, depth] : listedFindings(analysis)) {
        const Finding& finding = analysis.subtrees.findings[row];
        auto& rows = (analysis.isBroad(finding) ? broad : local).rows;
        const QString indent(2 * qsizetype{depth}, u' ');
        rows.push_back({excerpt(analysis.term(finding.node).id),
                        indent + tr("%1 (p = %2)")
                                     .arg(Sentences::finding(analysis, finding),
                                          pValueText(finding.test.log10P()))});
        for (const QString& remark :
             {why.display(row),
              reportData.robustness.empty()
                  ? QString()
                  : FindingChecks::sentences(reportData.robustness[index][row], {})}) {
            if (!remark.isEmpty()) {
                rows.push_back({{}, indent + u"  "_s + remark});
            }
        }
    }
    return broad.rows.empty() ? Report{local} : Report{local, broad};
}

void Analyze::writeSetTables(Output& output, const Study& study, std::size_t index,
                             const QString& prefix)
{
    output.writeTable(prefix,
                      SetTables::branches(std::make_shared<const SetAnalyses>(study, index)));
    for (int number = 1; const auto& set : study.sets) {
        const Study own = study.seenFrom(*set);
        Table findings = AnalysisTables::findings(own.analyses[index]);
        findings.append(FindingTables::contextColumns(own, index));
        // The number keeps apart names that are the same as parts of a file's name.
        output.writeTable(u"%1set%2-%3-"_s.arg(prefix, QString::number(number++),
                                               safeFileName(toQString(own.name()))),
                          findings);
    }
}

QString Analyze::describe(const ReportData& reportData, std::size_t index,
                          std::span<const TermIndex> terms)
{
    const auto& analysis = reportData.study.analyses[index];
    Report report = analysis->fit() ? describeFindings(reportData, index) : Report();
    std::ranges::copy(StudyReport::analysis(*analysis), std::back_inserter(report));
    for (const TermIndex term : terms) {
        if (const Node node = analysis->dag.node(term); node != noNode) {
            ReportSection& section = report.emplace_back();
            section.title = Sentences::termLabel(*analysis, node);
            section.remark =
                Sentences::term(*analysis, node) + u' ' + Sentences::subtree(*analysis, node);
            for (const Column& column : AnalysisTables::terms(analysis).columns) {
                if (!column.title.isEmpty() && !column.display(node).isEmpty()) {
                    section.rows.push_back({column.title, column.display(node)});
                }
            }
        }
    }
    return u"== %1 ==\n\n%2"_s.arg(Sentences::scopeName(*analysis), reportAsText(report));
}

void Analyze::writeFiles(Output& output, const ReportData& reportData)
{
    QSet<QString> prefixes;
    for (std::size_t index = 0; index < reportData.study.analyses.size(); ++index) {
        const auto& analysis = reportData.study.analyses[index];
        // Two namespaces may differ only in case, or in characters that file names cannot have.
        QString distinction;
        while (prefixes.contains((distinction + filePrefixOf(*analysis)).toLower())) {
            distinction += u'_';
        }
        const QString prefix = distinction + filePrefixOf(*analysis);
        prefixes << prefix.toLower();
        Table findings = AnalysisTables::findings(analysis);
        if (!reportData.robustness.empty()) {
            findings.append(FindingChecks::columns(reportData.robustness[index]));
        }
        findings.append(FindingTables::contextColumns(reportData.study, index));
        output.writeTable(prefix, findings);
        if (reportData.study.pool) {
            writeSetTables(output, reportData.study, index, prefix);
        }
        const auto analyses = std::make_shared<const SetAnalyses>(reportData.study, index);
        for (const CandidateList& list : CandidateList::all()) {
            if (const Table table = list.isAlwaysReported() ? list.table(analyses) : Table();
                table.rowCount > 0) {
                output.writeTable(prefix, table);
            }
        }
        output.writeTable(prefix, AnalysisTables::subtrees(analysis));
        output.writeTable(prefix, AnalysisTables::terms(analysis));
        for (const ExplorePlot& plot :
             explorePlots({ExplorePlot::Subject::Ontology, ExplorePlot::Subject::Annotations})) {
            output.writeFigure([&](const QLocale& locale) {
                Figure figure = plot.figure({.analysis = analysis,
                                             .inputs = reportData.inputs,
                                             .locale = locale,
                                             .study = &reportData.study});
                figure.name.prepend(distinction);
                return figure;
            });
        }
    }
}

void Analyze::run() const
{
    const QStringList paths = m_arguments.paths();
    m_arguments.checkUsage();
    Output output(m_common);
    // The data are freed before the JSON is written, which can take as much memory again.
    const auto [summary, text] = work(output, paths);
    output.finish(summary, text);
}

std::pair<QJsonObject, QString> Analyze::work(Output& output, const QStringList& paths) const
{
    const Progress progress = output.progress();
    ReportData reportData;
    InputRecipe recipe = m_workbench.needsEveryRow() ? m_arguments.recipeFor(paths)
                                                     : m_arguments.filteredRecipeFor(paths);
    recipe.choices.threads = m_common.threads;
    reportData.inputs = m_arguments.read(recipe, output.writesFiles(), progress.part(0, 0.5));
    const Inputs& inputs = reportData.inputs;
    try {
        reportData.study =
            runStudy(inputs.dataset, m_arguments.options(m_common, {inputs.dataset.ontology.get()}),
                     progress.part(0.5, 1));
        const Study& study = reportData.study;
        std::vector<TermIndex> terms;
        for (const std::string& id : m_terms) {
            const auto [index, node] = WorkbenchArguments::locate(study, id);
            terms.push_back(study.analyses[index]->dag.term(node));
        }
        if (m_workbench.wantsRobustness()) {
            reportData.testFindings({});
        }
        QJsonObject summary = studyJson(inputs, study, terms);
        Report further;
        output.warn(studyWarnings(inputs, study));
        m_workbench.run(reportData, output, summary, further);
        if (output.writesFiles()) {
            writeFiles(output, reportData);
        }
        QString text = reportAsText(StudyReport::inputs(inputs, study));
        if (const QString caveat = Sentences::speciesCaveat(study); !caveat.isEmpty()) {
            further.push_back({tr("One species"), {}, caveat});
        }
        for (std::size_t index = 0; index < study.analyses.size(); ++index) {
            text += describe(reportData, index, terms);
        }
        return {summary, text + reportAsText(further)};
    } catch (const AnalysisError& error) {
        throwAsFailure(error, inputs);
    }
}

} // namespace

void addAnalyzeCommand(CLI::App& app, Command& chosen)
{
    addCommand<Analyze>(
        app, "analyze",
        Analyze::tr("Fit the model, and list the subtrees that are over- or under-used"), chosen);
}

} // namespace termfield
