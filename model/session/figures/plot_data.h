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

    bool operator==(const PlotSetting&) const = default;
};

/// A DrawnPlot is what a PlotRecipe gives on the present data.
struct DrawnPlot {
    PlotRecipe recipe;
    /// If the plot cannot be drawn, its emptyMessage says why.
    FigurePointer figure = {};
    QString facts = {};      ///< Its counts, fit or parameters, which panels often share.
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

    RunList runs;
    std::shared_ptr<const LexicalStudy> thesauri = std::make_shared<LexicalStudy>();
    std::optional<Run> example = {}; ///< Read when a panel first needs it.
    std::vector<std::shared_ptr<const RunResult>> results = {};

    /// Draws a plot, or a message where the data or the settings do not fit. Throws Cancelled.
    DrawnPlot draw(const PlotRecipe& recipe, const Progress& progress);

    // These serve the families of plots, and throw Failure.

    /// The run that the settings name, with their namespace and root. By default the current one.
    Run runFor(const QJsonObject& settings, const Progress& progress);
    std::shared_ptr<const RunResult> resultOf(const Run& run, const Progress& progress);
};

// Each family of plots fills in the figure, and whatever else of the DrawnPlot it has.

void drawExplorePlot(DrawnPlot& plot, PlotData& data, const Progress& progress);
void drawSizePlot(DrawnPlot& plot, PlotData& data, const Progress& progress);
void drawClassroomPlot(DrawnPlot& plot, PlotData& data, const Progress& progress);
void drawThesauriPlot(DrawnPlot& plot, PlotData& data, const Progress& progress);
/// For a family that does not have the plot. It throws Failure.
[[noreturn]] void failUnknownPlot(const PlotRecipe& recipe);

} // namespace termfield
