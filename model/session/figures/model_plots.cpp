// SPDX-License-Identifier: GPL-3.0-only
// The panels of Optimal size and the Classroom. Their settings are those of the workspace's section
// in a project, and a few more.
#include "model/core/failure.h"
#include "model/core/number_text.h"
#include "model/figures/sheet/paper_figures.h"
#include "model/figures/size/size_figures.h"
#include "model/results/sentences.h"
#include "model/results/size_report.h"
#include "model/session/figures/plot_data.h"
#include "model/session/project/project_format.h"
#include "model/settings/project_fields.h"

namespace termfield {
namespace {

struct ModelPanels {
    Q_DECLARE_TR_FUNCTIONS(ModelPanels)
};

constexpr Interval effortLimits{0.01, 100};
constexpr Interval sweepLimits{0, PlotData::maxSweeps};

Range rangeOf(Interval limits)
{
    return {limits.low, limits.high};
}

Project projectWith(const QString& section, const PlotRecipe& recipe)
{
    return projectFromJson({{section, recipe.settings}}, ModelPanels::tr("The panel's settings"));
}

ProjectFields furtherSettings(const DrawnPlot& plot)
{
    return {plot.recipe.settings, ModelPanels::tr("The panel's settings")};
}

void offerSizeSettings(DrawnPlot& plot)
{
    using enum PlotSetting::Kind;
    const QString key = plot.recipe.key();
    auto& settings = plot.settings;
    settings = {{u"branching"_s,
                 ModelPanels::tr("Branching, b"),
                 Number,
                 {},
                 rangeOf(SizeSettings::branchingLimits)}};
    if (key == u"regular-leaves") {
        settings.push_back({u"reference_depth"_s,
                            ModelPanels::tr("Depth, L"),
                            Number,
                            {},
                            {1, SizeSettings::maxReferenceDepth}});
        return;
    }
    settings.push_back({u"nbar"_s,
                        ModelPanels::tr("Terms per object, n̄"),
                        Number,
                        {},
                        rangeOf(SizeSettings::nbarLimits)});
    if (key == u"fixed-information") {
        settings.push_back(
            {u"efforts"_s, ModelPanels::tr("Values of c"), Numbers, {}, rangeOf(effortLimits)});
    } else {
        settings.push_back({u"lambda"_s, u"λ"_s, Number, {}, rangeOf(SizeSettings::lambdaLimits)});
        settings.push_back({u"pinned_lambdas"_s,
                            ModelPanels::tr("Further values of λ"),
                            Numbers,
                            {},
                            rangeOf(SizeSettings::lambdaLimits)});
    }
}

/// The analysis of the run, set and namespace that the panel names.
std::shared_ptr<const Analysis> chosenAnalysis(DrawnPlot& plot, PlotData& data,
                                               const Progress& progress)
{
    const auto result = data.resultOf(data.runFor(plot, progress), progress);
    return chosenSets(plot, result->study, false).front()->analyses.front();
}

/// The plots that assess the user's own ontology.
Figure ownSizeFigure(DrawnPlot& plot, const SizeStudy& study, PlotData& data,
                     const Progress& progress)
{
    const auto analysis = chosenAnalysis(plot, data, progress);
    const auto assessment = assessSize(*analysis, progress);
    if (!assessment) {
        throw Failure(ModelPanels::tr("The size of this ontology cannot be assessed."));
    }
    const QString name = Sentences::scopeName(*analysis);
    if (plot.recipe.key() == u"depth-cuts") {
        return SizeFigures::depthCuts(name, *assessment, study.settings().omega, fileLocale());
    }
    return SizeFigures::staircase(study, OntologyMarker::of(name, *assessment, study.settings()),
                                  fileLocale());
}

/// The settings that a caption needs beside the legend.
QString sizeFacts(const QString& key, const SizeStudy& study)
{
    const SizeSettings& settings = study.settings();
    const QLocale locale = fileLocale();
    const QString nbar = numberText(settings.nbar, locale);
    QStringList values{u"b = "_s + numberText(settings.branching, locale)};
    if (study.pinned.empty() && key != u"map" && key != u"fixed-information") {
        values << u"λ = "_s + numberText(settings.lambda, locale);
    }
    if (key == u"potential" || key == u"occupancy" || key == u"free-energy") {
        values << u"|O| = "_s + numberText(std::exp(study.logObjects), locale);
    }
    if (key == u"staircase" || key == u"potential" || key == u"occupancy" || key == u"map") {
        values << u"ω = "_s + numberText(settings.omega, locale);
    }
    QString held = ModelPanels::tr("n̄ = %1 is held at every depth").arg(nbar);
    if (key != u"fixed-information" && settings.hold == Hold::Z) {
        held = ModelPanels::tr("z is held, such that n̄ = %1 at depth %2")
                   .arg(nbar, countText(settings.referenceDepth, locale));
    } else if (key != u"fixed-information" && settings.hold == Hold::NbarLegendre) {
        held = ModelPanels::tr("%1, with the Legendre term").arg(held);
    }
    return ModelPanels::tr("Regular trees with %1; %2.")
        .arg(values.join(numberSeparator(locale).trimmed() + u' '), held);
}

/// Takes the weight off the curve of the present setting, which in a paper is one among equals. A
/// trend runs within its staircase, and shows only if it is the heavier of the two.
Figure withEqualLines(Figure figure)
{
    const auto isTrend = [](const LineStyle& line) { return line.series.startsWith(u"trend"); };
    const double most = std::ranges::any_of(figure.curves, isTrend, &Curve::style) ? 0.9 : 1.4;
    const auto weigh = [&](LineStyle& line) {
        line.width = isTrend(line) ? 1.2 : std::min(line.width, most);
    };
    std::ranges::for_each(figure.curves, weigh, &Curve::style);
    for (KeyEntry& entry : figure.key) {
        if (entry.line) {
            weigh(*entry.line);
        }
    }
    return figure;
}

Figure sizeFigure(DrawnPlot& plot, PlotData& data, const Progress& progress)
{
    static const std::map<QString, Figure (*)(const SizeStudy&, const QLocale&)> plain{
        {u"potential"_s, SizeFigures::potential},
        {u"occupancy"_s, SizeFigures::occupancy},
        {u"terms-per-object"_s, SizeFigures::termsPerObject},
        {u"information"_s, SizeFigures::information},
        {u"free-energy"_s, SizeFigures::freeEnergy},
        {u"approximation-error"_s, SizeFigures::approximationError},
        {u"approximation-bounds"_s, SizeFigures::approximationBounds}};
    const QString key = plot.recipe.key();
    const QLocale locale = fileLocale();
    const Project::Size size = projectWith(u"optimal_size"_s, plot.recipe).size;
    if (key == u"regular-leaves") {
        return PaperFigures::regularLeaves({size.settings.branching, size.settings.referenceDepth},
                                           locale);
    }
    if (!size.settings.isPossible()) {
        throw Failure(SizeReport::whyImpossible(size.settings));
    }
    const SizeStudy study = studySize(size.settings, size.logObjects, size.pinnedLambdas);
    plot.facts = key == u"depth-cuts" ? QString() : sizeFacts(key, study);
    if (showsOpenOntology(plot.recipe)) {
        return ownSizeFigure(plot, study, data, progress);
    }
    if (key == u"staircase") {
        return SizeFigures::staircase(study, {}, locale);
    }
    if (key == u"map") {
        return SizeFigures::map(study, mapDepths(*study.staircase, progress), locale);
    }
    if (key == u"fixed-information") {
        std::vector<double> efforts;
        furtherSettings(plot).numbers("efforts", efforts, effortLimits);
        return efforts.empty() ? SizeFigures::fixedInformation(study, locale)
                               : SizeFigures::fixedInformationAt(study, efforts, locale);
    }
    if (!plain.contains(key)) {
        failUnknownPlot(plot.recipe);
    }
    return plain.at(key)(study, locale);
}

Figure gasFigure(const PlotRecipe& recipe, ClassroomDocument& classroom, const Progress& progress)
{
    const QString key = recipe.key();
    if (key == u"tree-of-classes") {
        return PaperFigures::treeOfClasses(classroom.experiment(), classroom.excerpt());
    }
    if (key == u"lattice-of-classes") {
        return PaperFigures::latticeOfClasses(classroom.experiment(), classroom.excerpt(),
                                              fileLocale());
    }
    if (std::ranges::none_of(GasFigures::plots(), [&](const GasPlot& entry) {
            return key == QLatin1String(entry.key);
        })) {
        failUnknownPlot(recipe);
    }
    if (GasFigures::plot(key).subject == GasPlot::Subject::RealData) {
        classroom.loadRealCounts(progress);
    }
    return classroom.figure(key, fileLocale());
}

} // namespace

bool showsOpenOntology(const PlotRecipe& recipe)
{
    return recipe.plot == u"size/depth-cuts" ||
           (recipe.plot == u"size/staircase" && recipe.settings[u"own_data"].toBool()) ||
           (recipe.family() == u"classroom" && recipe.settings[u"open_ontology"].toBool());
}

void drawSizePlot(DrawnPlot& plot, PlotData& data, const Progress& progress)
{
    offerSizeSettings(plot);
    plot.figure = std::make_shared<Figure>(withEqualLines(sizeFigure(plot, data, progress)));
}

void drawClassroomPlot(DrawnPlot& plot, PlotData& data, const Progress& progress)
{
    using enum PlotSetting::Kind;
    plot.settings = {
        {u"seed"_s, ModelPanels::tr("Seed"), Number, {}, rangeOf(specOf(Control::Seed).limits)},
        {u"sweeps"_s, ModelPanels::tr("Sweeps"), Number, {}, rangeOf(sweepLimits)}};
    Project project = projectWith(u"classroom"_s, plot.recipe);
    std::size_t sweeps = 1;
    furtherSettings(plot).number("sweeps", sweeps, sweepLimits);
    if (project.classroomUsesOntology) {
        project.classroom.source = chosenAnalysis(plot, data, progress);
    }
    // The gas starts afresh, so that its seed alone decides where the particles are.
    ClassroomDocument classroom;
    classroom.restore(project.classroom);
    while (classroom.experiment().sweeps() < sweeps) {
        progress.report(static_cast<double>(classroom.experiment().sweeps()) / sweeps);
        classroom.step();
    }
    plot.figure = std::make_shared<Figure>(gasFigure(plot.recipe, classroom, progress));
}

} // namespace termfield
