// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/results/thesauri/lexical_study.h"
#include "model/session/run_list.h"

namespace termfield {

/// A PlotSetting is a key of a PlotRecipe that an author can change in a form.
struct PlotSetting {
    enum class Kind { Choice, Choices, Number, Numbers };

    QString key;
    QString label;
    Kind kind;
    std::vector<std::pair<QString, QString>> choices = {}; ///< Each value, and its title.
    Range limits = {};
    QString usual = {}; ///< The choice that holds while the recipe makes none.

    bool operator==(const PlotSetting&) const = default;
};

/// A DrawnPlot is what a PlotRecipe gives on the present data.
struct DrawnPlot {
    PlotRecipe recipe;
    /// If the plot cannot be drawn, its emptyMessage says why.
    FigurePointer figure = {};
    /// Its counts, fit or parameters, which panels often share. Each set has a line.
    QString facts = {};
    QString curves = {};     ///< Sentences on the curves that are fitted for this plot alone.
    QString dataSource = {}; ///< A sentence on the files and their versions.
    QStringList warnings = {};
    Item selected = noItem;
    std::vector<PlotSetting> settings = {};
};

/// PlotData is all that panels are drawn from. A job works on a copy, and so adds to its own list
/// of results.
struct PlotData {
    Q_DECLARE_TR_FUNCTIONS(PlotData)

public:
    /// The value of the setting "run" that stands for the built-in example.
    static constexpr QStringView exampleRun = u":example";
    static constexpr std::size_t maxSweeps = 10'000'000;

    RunList runs;
    std::shared_ptr<const LexicalStudy> thesauri = std::make_shared<LexicalStudy>();
    std::optional<Run> example = {}; ///< Read when a panel first needs it.
    std::vector<std::shared_ptr<const RunResult>> results = {};

    /// Draws a plot, or a message where the data or the settings do not fit. Throws Cancelled.
    DrawnPlot draw(const PlotRecipe& recipe, const Progress& progress);

    // These serve the families of plots, and throw Failure.

    /// The run that the recipe names, with its namespace and root. By default the current one. It
    /// adds the choice of run and namespace to the plot's settings.
    Run runFor(DrawnPlot& plot, const Progress& progress);
    std::shared_ptr<const RunResult> resultOf(const Run& run, const Progress& progress);
};

/// The studies of the sets that the recipe names, or else the run's own. It adds that choice to the
/// plot's settings, and throws Failure for a set that the run lacks.
std::vector<const Study*> chosenSets(DrawnPlot& plot, const Study& study, bool mayBeSeveral);

/// The settings that tie a panel to that run, and to the set and the scope of its study.
QJsonObject runSettings(const QString& run, const Study& study);
/// Whether a plot of Optimal size or the Classroom shows a run's ontology.
bool showsOpenOntology(const PlotRecipe& recipe);
/// The names of the runs that a plot is drawn from. An empty one stands for the current run.
QStringList runsOf(const PlotRecipe& recipe);

// Each family of plots fills in the figure, and whatever else of the DrawnPlot it has.

void drawExplorePlot(DrawnPlot& plot, PlotData& data, const Progress& progress);
void drawSizePlot(DrawnPlot& plot, PlotData& data, const Progress& progress);
void drawClassroomPlot(DrawnPlot& plot, PlotData& data, const Progress& progress);
void drawThesauriPlot(DrawnPlot& plot, PlotData& data, const Progress& progress);
/// For a family that does not have the plot. It throws Failure.
[[noreturn]] void failUnknownPlot(const PlotRecipe& recipe);

} // namespace termfield
