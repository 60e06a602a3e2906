// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/analysis_arguments.h"
#include "app/cli/output.h"
#include "model/core/json_values.h"
#include "model/results/curation/accepted_edits.h"
#include "model/results/curation/curation_json.h"
#include "model/results/study_json.h"
#include "model/results/study_warnings.h"
#include "model/session/project/project_format.h"
#include "views/plot/report_export.h"

#include <QDir>
#include <QFileInfo>

namespace termfield {
namespace {

class WriteReport
{
    Q_DECLARE_TR_FUNCTIONS(WriteReport)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    AnalysisOptions read(ReportData& reportData, const Progress& progress) const;

    CommonOptions m_common;
    AnalysisArguments m_arguments;
    std::optional<std::string> m_project;
    std::optional<std::string> m_output;
};

void WriteReport::declareOptions(CLI::App& command)
{
    m_arguments.declareFiles(command);
    m_arguments.declare(command);
    addProjectOption(command, m_project, tr("Take the files, options and notes from a project"));
    addOption(command, "--output", m_output, "FILE",
              tr("Ends in .html, .pdf or .md; by default report.html in the folder of --out"));
    addCommonOptions(command, m_common);
}

AnalysisOptions WriteReport::read(ReportData& reportData, const Progress& progress) const
{
    if (!m_project) {
        m_arguments.checkUsage();
        InputRecipe recipe = m_arguments.filteredRecipeFor(m_arguments.paths());
        recipe.choices.threads = m_common.threads;
        reportData.inputs = m_arguments.read(recipe, true, progress);
        return m_arguments.options(m_common, {reportData.inputs.dataset.ontology.get()});
    }
    const QString path = toPaths({*m_project}).front();
    const Project project = readProject(path);
    if (!project.explore) {
        throw InputError(path, 0, tr("this project has no ontology to report on."));
    }
    reportData.inputs = loadRecipe(project.explore->recipe, nullptr, progress);
    reportData.notes = project.notes;
    if (project.baseline) {
        reportData.baseline = {loadRecipe(project.baseline->recipe, nullptr, progress.part(1, 1)),
                               project.baseline->options};
    }
    reportData.inputs.ontologyFile.notes << project.changeNotices(reportData.inputs.checksums);
    AnalysisOptions options = project.explore->options;
    options.threads = m_common.threads;
    return options;
}

void WriteReport::run() const
{
    const QString path = m_output ? toPaths({*m_output}).front() : u"report.html"_s;
    const QString suffix = QFileInfo(path).suffix().toLower();
    if ((!m_output && !m_common.outFolder) || !reportSuffixes().contains(suffix)) {
        throw UsageError(tr("Give --output, with a file that ends in .html, .pdf or .md."));
    }
    Output output(m_common);
    const Progress progress = output.progress();
    ReportData reportData;
    const AnalysisOptions options = read(reportData, progress.part(0, 0.3));
    // A project names files of its own.
    output.addInputs(
        recipeOf(reportData.inputs)->allPaths() +
        (reportData.baseline ? recipeOf(reportData.baseline->inputs)->allPaths() : QStringList()) +
        toQStringList(std::array{options.filter.objects.path, options.mask.list.path}));
    try {
        reportData.study = runStudy(reportData.inputs.dataset, options, progress.part(0.3, 0.5));
    } catch (const AnalysisError& error) {
        throwAsFailure(error, reportData.inputs);
    }
    reportData.testFindings(progress.part(0.5, 0.9));
    const QJsonObject summary =
        withRobustness(studyJson(reportData.inputs, reportData.study), reportData);
    if (m_project && suffix != u"md") {
        reportData.coverEverything(progress.part(0.9, 0.9));
        reportData.testFindings(progress.part(0.9, 0.9));
    }
    const QByteArray content =
        renderReport(reportData, drawReportImages(reportData, suffix), suffix);
    m_output ? output.writeNamedFile(path, content) : output.writeFile(path, content);
    output.warn(studyWarnings(reportData.inputs, reportData.study));
    if (const AcceptedEdits accepted(reportData.study, reportData.notes); !accepted.isEmpty()) {
        output.warn(accepted.obstacles());
        output.writeTable({}, accepted.table());
        output.writeFile(u"accepted-robot.tsv"_s, accepted.robotTemplate());
        output.writeFile(u"accepted.kgcl"_s, accepted.kgclCommands());
    }
    output.finish(
        jsonObject({{"report", path}}, summary),
        tr("Wrote %1")
            .arg(m_output ? path : QDir(toPaths({*m_common.outFolder}).front()).filePath(path)));
}

} // namespace

void addReportCommand(CLI::App& app, Command& chosen)
{
    addCommand<WriteReport>(
        app, "report",
        WriteReport::tr("Write the findings, figures and methods as one HTML page or PDF"), chosen);
}

} // namespace termfield
