// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/analysis_diff.h"
#include "model/figures/figure.h"
#include "model/io/inputs.h"
#include "model/statmech/analysis.h"

namespace termfield {

/// A plot source is all that one of Explore's plots may draw.
struct PlotSource {
    std::shared_ptr<const Analysis> analysis;
    const Inputs& inputs;
    QLocale locale; ///< The format of the figure's numbers.
    Node selected = noNode;
    /// For a plot of a comparison: the change that leads to `analysis`, and the earlier inputs.
    std::shared_ptr<const AnalysisDiff> change = {};
    const Inputs* inputsBefore = nullptr;
    const Study* study = nullptr; ///< The study of `analysis`, for a plot of several sets.
};

/// An ExplorePlot is an entry in the registry from which the window's tabs, the commands' files
/// and the report's pictures follow.
struct ExplorePlot {
    /// The subject decides when a plot is drawn again, and which commands write it.
    enum class Subject {
        Ontology,    ///< Written by analyze and inspect.
        Annotations, ///< Written by analyze.
        Selection,   ///< Written by analyze for each --origin.
        Comparison,  ///< Written by compare. Its tab is hidden until there is a baseline.
    };

    QString key; ///< Names its files, unless the figure has a name of its own.
    QString title;
    QString help;
    /// The figure's items are the nodes of the analysis.
    std::function<Figure(const PlotSource&)> draw;
    Subject subject = Subject::Annotations;
    bool isInReport = false;
    bool fadesUnselected = true; ///< Whether selecting one term fades those outside its subtree.
    bool overlaysSets = false;   ///< Whether a panel can show it for several sets at once.

    /// What `draw` returns, with its file name, its provenance and the tooltips of its terms.
    Figure figure(const PlotSource& source) const;
};

/// The registry of plots, in the order of their tabs.
std::vector<ExplorePlot> explorePlots();
std::vector<ExplorePlot> explorePlots(std::initializer_list<ExplorePlot::Subject> subjects);

/// The lines of a term's tooltip, below its name.
QString termDetails(const Analysis& analysis, Node node, const QLocale& locale);

/// The start of the names of an analysis's files, such as "cellular_component-". May be empty.
QString filePrefixOf(const Analysis& analysis);
/// The namespace and the root of an analysis, as the settings of a PlotRecipe.
QJsonObject scopeSettings(const Analysis& analysis);

} // namespace termfield
