// SPDX-License-Identifier: GPL-3.0-only
// The figure command, which draws a preset or a project's figure without a window.
#include "app/cli/analysis_arguments.h"
#include "app/cli/output.h"
#include "model/core/json_values.h"
#include "model/figures/explore/explore_figures.h"
#include "model/io/output_file.h"
#include "model/session/project/project_document.h"
#include "model/session/project/project_format.h"
#include "model/settings/example.h"
#include "model/support/analysis_error.h"
#include "views/plot/sheet_scene.h"

#include <QJsonArray>

#include <set>
#include <span>

namespace termfield {
namespace {

class DrawFigure
{
    Q_DECLARE_TR_FUNCTIONS(DrawFigure)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    Sheet fromPreset(PlotData& data, const Progress& progress) const;
    Sheet fromProject(PlotData& data, Output& output, const Progress& progress) const;
    /// Applies the options that were given. The others leave the sheet as it was saved.
    void resize(Sheet& sheet) const;

    std::set<std::string> m_givenSizes; ///< The flags of size that were given.
    QString m_dataOption; ///< One that was given of the files and the options of an analysis.
    CommonOptions m_common;
    AnalysisArguments m_arguments;
    std::optional<std::string> m_preset;
    std::optional<std::string> m_project;
    std::optional<std::string> m_name;
    std::optional<std::string> m_output;
    bool m_isGreyscale = false;
};

void DrawFigure::declareOptions(CLI::App& command)
{
    std::vector<std::string> keys;
    for (const Preset& preset : presets()) {
        keys.push_back(preset.key.toStdString());
    }
    addOption(command, "--preset", m_preset, "",
              tr("A figure of the papers, on the given files or else the example"))
        ->check(CLI::IsMember(keys));
    const std::size_t first = command.get_options().size();
    m_arguments.declareFiles(command);
    m_arguments.declare(command);
    for (const auto all = command.get_options();
         CLI::Option* option : std::span(all).subspan(first)) {
        option->each([this, option](const std::string& value) {
            m_dataOption = toQString(option->nonpositional() ? option->get_name() : value);
        });
    }
    CLI::Option* project =
        addProjectOption(command, m_project, tr("Take the figure and its data from a project"));
    addOption(command, "--name", m_name, "NAME", tr("Which of its figures, if it has several"))
        ->needs(project);
    addOption(command, "--output", m_output, "FILE", tr("Ends in .svg, .pdf or .png"))->required();
    command.add_flag("--greyscale", m_isGreyscale,
                     tr("Use the style for greyscale print").toStdString());
    addCommonOptions(command, m_common);
    for (const char* unused : {"--figures", "--no-titles", "--dark-figures"}) {
        command.remove_option(command.get_option(unused));
    }
    for (const auto& [name, help] :
         {std::pair("--figure-width", tr("85 for one column; 180 for a preset")),
          {"--figure-height", tr("For a preset, what its panels need")},
          {"--text-size", tr("8 for a preset")},
          {"--dpi", tr("Of a PNG file; 600 for a preset")}}) {
        command.get_option(name)
            ->description(help.toStdString())
            ->each(
                [this, flag = name](const std::string& /*value*/) { m_givenSizes.insert(flag); });
    }
    command.get_option("--out")->description(
        tr("Also write each panel's data and the caption to this folder").toStdString());
}

Sheet DrawFigure::fromPreset(PlotData& data, const Progress& progress) const
{
    const std::vector<Preset> all = presets();
    const Preset& preset = *std::ranges::find(all, toQString(*m_preset), &Preset::key);
    if (Sheet sheet = preset.sheet({}); sheet.panels.front().recipe.family() != u"explore") {
        if (!m_dataOption.isEmpty()) {
            throw UsageError(tr("The preset %1 shows no ontology, so it has no use for %2.")
                                 .arg(preset.key, m_dataOption));
        }
        if (sheet.panels.front().recipe.family() == u"thesauri") {
            data.thesauri = std::make_shared<const LexicalStudy>(
                runLexicalStudy(lexicalExample(), {}, progress));
        }
        return sheet;
    }
    AnalysisArguments arguments = m_arguments;
    arguments.useExampleWithoutFiles();
    arguments.checkUsage();
    const Inputs inputs =
        arguments.read(arguments.filteredRecipeFor(arguments.paths()), true, progress);
    AnalysisOptions options = arguments.options(m_common, {inputs.dataset.ontology.get()});
    if (!options.nameSpace && !options.root) {
        options.nameSpace = arguments.paths() == examplePaths()
                                ? exampleNamespace
                                : defaultOptions(inputs.dataset).nameSpace;
    }
    const Run run(inputs, options);
    data.runs.openAsCurrent(run);
    try {
        data.results = {std::make_shared<const RunResult>(run, progress.part(1, 1))};
    } catch (const AnalysisError& error) {
        throwAsFailure(error, inputs);
    }
    return preset.sheet(scopeSettings(*data.results.front()->study.analyses.front()));
}

Sheet DrawFigure::fromProject(PlotData& data, Output& output, const Progress& progress) const
{
    const QString path = toPaths({*m_project}).front();
    Project project = readProject(path);
    if (project.figures.empty()) {
        throw InputError(path, 0, tr("this project has no figures."));
    }
    const auto found = m_name ? std::ranges::find(project.figures, toQString(*m_name), &Sheet::name)
                              : project.figures.begin();
    if (found == project.figures.end() || (!m_name && project.figures.size() > 1)) {
        QStringList names;
        std::ranges::transform(project.figures, std::back_inserter(names), &Sheet::name);
        throw UsageError(
            tr("Give --name with one of the project's figures: %1.").arg(names.join(u", ")));
    }
    Sheet sheet = *found;
    project.mapPaths([&](const QString& input) {
        output.addInputs({input});
        return input;
    });
    QStringList notices;
    data = ProjectDocument::loadPlotData(project, sheet, notices, progress);
    output.warn(notices);
    return sheet;
}

void DrawFigure::resize(Sheet& sheet) const
{
    const auto isGiven = [this](const char* name) { return m_givenSizes.contains(name); };
    const ExportOptions& given = m_common.figure;
    if (isGiven("--figure-width")) {
        sheet.width = given.millimetres.width();
    }
    if (isGiven("--figure-height")) {
        sheet.height = given.millimetres.height();
    }
    sheet.dpi = isGiven("--dpi") ? given.dpi : sheet.dpi;
    sheet.style.textPoints = given.textPoints.value_or(sheet.style.textPoints);
    sheet.style.isGreyscale = sheet.style.isGreyscale || m_isGreyscale;
}

void DrawFigure::run() const
{
    const QString path = toPaths({*m_output}).front();
    const std::optional<FigureFormat> format = figureFormatOf(path);
    if (!format) {
        throw UsageError(tr("Give --output, with a file that ends in .svg, .pdf or .png."));
    }
    if (!m_preset && !m_project) {
        throw UsageError(tr("Give --preset or --project."));
    }
    Output output(m_common);
    const Progress progress = output.progress();
    PlotData data;
    Sheet sheet = m_preset ? fromPreset(data, progress.part(0, 0.7))
                           : fromProject(data, output, progress.part(0, 0.7));
    resize(sheet);
    std::vector<DrawnPlot> plots;
    plots.reserve(sheet.panels.size());
    for (const SheetPanel& panel : sheet.panels) {
        plots.push_back(data.draw(panel.recipe, progress.part(0.7, 1)));
    }
    const auto composed = std::make_shared<const ComposedSheet>(sheet, plots);
    const SheetScene scene(composed);
    if (const QString obstacle = scene.obstacle(); !obstacle.isEmpty()) {
        throw Failure(obstacle);
    }

    output.warn(scene.warnings());
    output.writeNamedFile(path, scene.drawing().fileContent(*format, sheet.dpi));
    output.writeFile(safeFileName(sheet.name) + u"-caption.txt"_s,
                     composed->caption().toUtf8() + '\n');
    QJsonArray panels;
    for (std::size_t index = 0; const ComposedPanel& panel : composed->panels) {
        output.writeTable({}, composed->dataOf(index++));
        panels << jsonObject({{"id", panel.id}, {"plot", panel.plot.recipe.plot}});
    }
    const QSizeF size = scene.drawing().millimetres;
    output.finish(jsonObject({{"figure", path},
                              {"name", sheet.name},
                              {"width_mm", size.width()},
                              {"height_mm", size.height()},
                              {"panels", panels},
                              {"caption", composed->caption()},
                              {"warnings", QJsonArray::fromStringList(scene.warnings())}}),
                  tr("Wrote %1").arg(path) + u"\n\n"_s + composed->caption());
}

} // namespace

void addFigureCommand(CLI::App& app, Command& chosen)
{
    addCommand<DrawFigure>(app, "figure",
                           DrawFigure::tr("Draw a figure for a paper, from a preset or a project"),
                           chosen);
}

} // namespace termfield
