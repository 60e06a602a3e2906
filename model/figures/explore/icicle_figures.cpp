// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/explore/icicle_figures.h"

#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/results/curation/export_record.h"
#include "model/results/sentences.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace termfield {

std::vector<ExplorePlot> IcicleFigures::plots()
{
    return {{.key = u"icicle"_s,
             .title = tr("Icicle"),
             .help = tr("The whole ontology, coloured by the use of each subtree. Double-click a "
                        "term to zoom into it."),
             .draw = icicle,
             .subject = ExplorePlot::Subject::Ontology,
             .isInReport = true,
             .fadesUnselected = false}};
}

Tile IcicleFigures::tileOf(const Analysis& analysis, Node node, const QRectF& box)
{
    const auto tint = analysis.subtreeTint(node);
    return {box, tint ? fieldColour(*tint) : QColor(0xc9ced3), node,
            tint && analysis.finding(node) ? std::optional(fieldShape(*tint)) : std::nullopt};
}

void IcicleFigures::addTileKey(Figure& figure)
{
    figure.key.push_back(fieldScaleKey(tr("Use:")));
    figure.key.push_back({tr("Finding, under-used"), MarkStyle{Shape::TriangleDown, ink::text, 8}});
    figure.key.push_back({tr("Finding, over-used"), MarkStyle{Shape::TriangleUp, ink::text, 8}});
}

Figure IcicleFigures::sideBySide(std::span<const std::shared_ptr<const Analysis>> analyses,
                                 bool itemsAreTerms)
{
    Figure figure;
    double deepest = 0;
    double left = 0;
    std::multimap<std::pair<bool, double>, PointLabel> labels;
    for (const auto& analysis : analyses) {
        const std::size_t first = figure.tiles.size();
        for (Node node = 0; node < analysis->dag.size(); ++node) {
            const IcicleCell& cell = analysis->icicle[node];
            figure.tiles.push_back(
                tileOf(*analysis, node, QRectF(left + cell.left, -0.5 - cell.row, cell.width, 1)));
            figure.tiles.back().item = itemsAreTerms ? analysis->dag.term(node) : node;
            deepest = std::max<double>(deepest, cell.row);
        }
        // Local findings are named first, the strongest before the others.
        for (const Finding& finding : analysis->subtrees.findings) {
            const Tile& tile = figure.tiles[first + finding.node];
            labels.insert({{analysis->isBroad(finding), -finding.test.statistic},
                           {tile.box.center(), Sentences::termLabel(*analysis, finding.node),
                            tile.item, tile.box.width()}});
        }
        left += analysis->dag.size();
    }
    std::ranges::copy(labels | std::views::values | std::views::take(40),
                      std::back_inserter(figure.labels));
    std::ranges::sort(figure.tiles, {},
                      [](const Tile& tile) { return std::pair(tile.box.y(), tile.box.x()); });

    const bool hasFit =
        std::ranges::any_of(analyses, [](const auto& one) { return one->fit().has_value(); });
    figure.title = hasFit ? tr("The hierarchy by use") : tr("The hierarchy");
    figure.hasGrid = false;
    figure.tilesHaveGaps = true;
    figure.x = {tr("Terms, each under its most specific parent"), Axis::Scale::Whole,
                Range{0, left}};
    figure.y = {tr("Depth"), Axis::Scale::Depth, Range{-deepest - 0.5, 0.5}};
    // Rows stay in place while they are few enough to read.
    figure.y.zooms = deepest > 30;
    if (hasFit) {
        addTileKey(figure);
    }
    return figure;
}

Figure IcicleFigures::icicle(const PlotSource& source)
{
    return sideBySide({&source.analysis, 1}, false);
}

Figure IcicleFigures::ofStudy(const Study& study, const Inputs& inputs, const QLocale& locale)
{
    Figure figure = sideBySide(study.analyses, true);
    figure.name = u"overview"_s;
    figure.recipe = {u"explore/overview"_s};
    figure.idOf = [ontology = study.dataset.ontology](Item term) {
        return toQString((*ontology)[term].id);
    };
    if (study.pool) {
        figure.title = tr("%1: %2").arg(figure.title, excerpt(study.name()));
    }
    for (const auto& analysis : study.analyses) {
        figure.provenance += ExportRecord::text(inputs, *analysis) + u'\n';
    }
    figure.nameOf = [ontology = study.dataset.ontology](Item term) {
        return withoutControls(toQString((*ontology)[term].label()));
    };
    figure.detailsOf = [analyses = study.analyses, locale](Item term) {
        const auto analysis = *std::ranges::find_if(
            analyses, [term](const auto& one) { return one->dag.node(term) != noNode; });
        return termDetails(*analysis, analysis->dag.node(term), locale);
    };
    return figure;
}

} // namespace termfield
