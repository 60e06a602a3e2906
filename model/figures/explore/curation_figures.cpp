// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/explore/curation_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/explore/icicle_figures.h"
#include "model/figures/ink.h"
#include "model/io/output_file.h"
#include "model/ontology/neighbourhood.h"
#include "model/results/curation/diff_tables.h"
#include "model/results/data_words.h"
#include "model/results/sentences.h"

#include <numbers>
#include <ranges>

namespace termfield {
namespace {

bool isSubclass(const Analysis& analysis, Node child, Node parent)
{
    return std::ranges::any_of(
        analysis.ontology->linksFrom(analysis.dag.term(child)), [&](const Link& link) {
            return link.parent == analysis.dag.term(parent) &&
                   analysis.ontology->relations()[link.relation] == isARelation;
        });
}

void addLinks(Figure& figure, const Analysis& analysis, Node node,
              const std::map<Node, QRectF>& boxes)
{
    const double pitch = 1.0 / Neighbourhood::maxInRow;
    const LineStyle subclass{ink::quiet, 1.1};
    const LineStyle other{ink::comparison, 1.1, Qt::DashLine};
    for (const auto& [child, box] : boxes) {
        const bool isBelow = child != node && analysis.dag.isWithin(child, node);
        for (const Node parent : analysis.dag.parents(child)) {
            if (!boxes.contains(parent) || (isBelow && parent != node)) {
                continue;
            }
            // Links run behind the boxes, so each starts a little aside to stay distinct.
            const QRectF& above = boxes.at(parent);
            const double aside =
                above.top() - box.bottom() > 1 ? 0.04 * pitch * (above.top() - box.bottom()) : 0;
            figure.links.push_back({{{box.center().x() + aside, box.bottom()},
                                     {above.center().x() + aside, above.top()}},
                                    isSubclass(analysis, child, parent) ? subclass : other});
        }
    }
    if (std::ranges::any_of(figure.links, [&](const Curve& link) { return link.style == other; })) {
        figure.key = {
            {.labelHtml = DataWords::relation(*analysis.ontology, isARelation), .line = subclass},
            {.labelHtml = CurationFigures::tr("other relations"), .line = other}};
    }
}

} // namespace

std::vector<ExplorePlot> CurationFigures::plots()
{
    return {{.key = u"graph"_s,
             .title = tr("Graph"),
             .help = tr(
                 "The selected term's nearest ancestors and its children. Click one to go there."),
             .draw = neighbourhood,
             .subject = ExplorePlot::Subject::Selection,
             .fadesUnselected = false},
            {.key = u"change"_s,
             .title = tr("Change"),
             .help = tr("Each term's use now, against its use in the baseline. Both come from the "
                        "shrunken field."),
             .draw = fieldAgainstField,
             .subject = ExplorePlot::Subject::Comparison,
             .fadesUnselected = false}};
}

Figure CurationFigures::neighbourhood(const PlotSource& source)
{
    const Analysis& analysis = *source.analysis;
    const Node node = source.selected;
    Figure figure;
    if (node == noNode) {
        figure.emptyMessage = tr("Select a term to see its ancestors and children.");
        return figure;
    }
    const Neighbourhood near = neighbourhoodOf(analysis.dag, node, [&](Node child) {
        return analysis.totals[child].annotations + 1e-9 * analysis.totals[child].terms;
    });
    figure.name = u"graph-"_s + safeFileName(toQString(analysis.term(node).id));
    figure.title = tr("Around %1").arg(excerpt(analysis.term(node).label()));
    std::map<Node, QRectF> boxes;
    constexpr double height = 0.62;
    for (double level = 0; const std::vector<Node>& row : near.rows) {
        const double width = row.size() == 1 ? 0.56 : 0.95 / row.size();
        for (double place = 0.5; const Node member : row) {
            const QRectF box(place++ / row.size() - width / 2, level, width, height);
            figure.tiles.push_back(IcicleFigures::tileOf(analysis, member, box));
            boxes[member] = box;
        }
        --level;
    }
    addLinks(figure, analysis, node, boxes);
    if (analysis.fit()) {
        IcicleFigures::addTileKey(figure);
    }
    if (near.ancestorsLeftOut + near.childrenLeftOut > 0) {
        figure.key.push_back({tr("not shown: ancestors %1, children %2")
                                  .arg(countText(near.ancestorsLeftOut, source.locale),
                                       countText(near.childrenLeftOut, source.locale))});
    }
    figure.hasGrid = false;
    figure.linksLieUnderTiles = true;
    figure.x.scale = figure.y.scale = Axis::Scale::Hidden;
    figure.x.range = Range{-0.01, 1.01};
    figure.y.range = Range{0.9 - std::max<double>(near.rows.size(), 7), 0.7};
    return figure;
}

namespace {

/// A style for little change, and then one for more and one for less use at each step. The scale
/// has steps because marks share their styles.
std::vector<MarkStyle> stylesOfChange(int steps)
{
    std::vector<MarkStyle> styles{{Shape::Circle, QColor(0xc4c9ce), 3.5}};
    for (int step = 1; step <= steps; ++step) {
        for (const int sign : {-1, 1}) {
            const double shift = sign * step * fieldScaleLimit / steps;
            styles.push_back({fieldShape(shift), fieldColour(shift), 6});
            styles.back().series = shift > 0 ? u"less use"_s : u"more use"_s;
        }
    }
    return styles;
}

} // namespace

Figure CurationFigures::fieldAgainstField(const PlotSource& source)
{
    const auto& change = source.change;
    Figure figure;
    if (change->terms.empty()) {
        figure.emptyMessage = tr("No term has a field in both analyses.");
        return figure;
    }
    figure.title = tr("Use against use: %1").arg(Sentences::scopeName(*change->after));
    constexpr int steps = 5;
    figure.markStyles = stylesOfChange(steps);
    // A moved expectation says nothing of the term's use, so it gets neither of the field's hues.
    const auto expectationStyle = static_cast<std::uint32_t>(figure.markStyles.size());
    figure.markStyles.push_back({Shape::Circle, ink::points, 3.5});
    using Cause = AnalysisDiff::OfTerm::Cause;
    double reach = 0.5;
    std::vector<std::pair<double, PointLabel>> moved;
    for (const AnalysisDiff::OfTerm& term : change->terms) {
        const QPointF at = -QPointF(term.field.before, term.field.after) / std::numbers::ln10;
        const double shift = term.field.after - term.field.before;
        const int size = std::min(qRound(std::abs(shift) * steps / fieldScaleLimit), steps);
        const auto style =
            static_cast<std::uint32_t>(size == 0 ? 0 : 2 * size - (shift < 0 ? 1 : 0));
        figure.marks.push_back(
            {at, term.after,
             size > 0 && term.cause == Cause::Expectation ? expectationStyle : style});
        reach = std::max({reach, std::abs(at.x()), std::abs(at.y())});
        if (size > 0) {
            moved.push_back({-std::abs(shift), {at, {}, term.after}});
        }
    }
    std::ranges::stable_sort(moved, {}, &decltype(moved)::value_type::first);
    for (auto [order, label] : moved | std::views::take(8)) {
        label.text = Sentences::termLabel(*change->after, label.item);
        figure.labels.push_back(label);
    }
    const LineStyle same{ink::quiet, 1, Qt::DashLine};
    figure.links.push_back({{{-reach, -reach}, {reach, reach}}, same});
    figure.key = {{.labelHtml = tr("same use"), .line = same},
                  {.labelHtml = tr("little change"), .mark = figure.markStyles.front()},
                  {.labelHtml = DiffTables::causeName(Cause::MoreUse),
                   .mark = figure.markStyles[2 * steps - 3]},
                  {.labelHtml = DiffTables::causeName(Cause::LessUse),
                   .mark = figure.markStyles[2 * steps - 2]},
                  {.labelHtml = DiffTables::causeName(Cause::Expectation),
                   .mark = figure.markStyles[expectationStyle]}};
    figure.x = {tr("Use in the baseline, as a multiple of the expected"), Axis::Scale::Log};
    figure.y = {tr("Use now"), Axis::Scale::Log};
    figure.sortMarks();
    return figure;
}

} // namespace termfield
