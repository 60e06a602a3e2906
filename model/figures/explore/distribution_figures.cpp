// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/explore/distribution_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/statmech/regular_tree.h"

namespace termfield {
namespace {

struct RankedTerm {
    Node node;
    double value;
    double termsWithAsMuch; ///< Those with this value or a higher one.
};

/// The terms with a positive value, highest first.
template <typename ValueOf>
std::vector<RankedTerm> ranked(const Analysis& analysis, const ValueOf& valueOf)
{
    std::vector<RankedTerm> terms;
    for (Node node = 0; node < analysis.dag.size(); ++node) {
        if (const double value = valueOf(node); value > 0) {
            terms.push_back({node, value, 0});
        }
    }
    std::ranges::stable_sort(terms, std::greater(), &RankedTerm::value);
    for (std::size_t rank = terms.size(); rank > 0; --rank) {
        const bool tied = rank < terms.size() && terms[rank].value == terms[rank - 1].value;
        terms[rank - 1].termsWithAsMuch = tied ? terms[rank].termsWithAsMuch : rank;
    }
    return terms;
}

std::vector<RankedTerm> rankedByCount(const Analysis& analysis)
{
    return ranked(analysis, [&](Node node) {
        return analysis.states[node] == TermState::Masked ? 0 : analysis.usage.direct[node];
    });
}

QPointF logPoint(double x, double y)
{
    return {std::log10(x), std::log10(y)};
}

/// (x, the number of terms with x or more that the law expects, over `divisor`)
QList<QPointF> lawCurve(const PowerLaw& law, double highest, double divisor)
{
    constexpr int steps = 40;
    QList<QPointF> points;
    for (int step = 0; step <= steps; ++step) {
        const double x = law.xmin * std::pow(highest / law.xmin, static_cast<double>(step) / steps);
        points << logPoint(x, law.tailCount * law.survival(x) / divisor);
    }
    return points;
}

Figure startFigure(const QString& title, const QString& xTitle, const QString& yTitle,
                   const QString& marksLabel)
{
    Figure figure;
    figure.title = title;
    figure.x = {xTitle, Axis::Scale::Log};
    figure.y = {yTitle, Axis::Scale::Log};
    figure.markStyles = {{Shape::Circle, ink::points, 4.5}};
    figure.key = {{marksLabel, figure.markStyles.front()}};
    return figure;
}

void addCumulativeMarks(Figure& figure, const std::vector<RankedTerm>& terms)
{
    for (const RankedTerm& term : terms) {
        figure.marks.push_back(
            {logPoint(term.value, term.termsWithAsMuch / terms.size()), term.node});
    }
    figure.frame(figure.homeView()); // So that a law which misses cannot stretch the axes.
}

} // namespace

std::vector<ExplorePlot> DistributionFigures::plots()
{
    return {{.key = u"zipf"_s,
             .title = tr("Zipf"),
             .help = tr("Each used term's count against its rank, with the fitted power law."),
             .draw = zipf,
             .isInReport = true,
             .overlaysSets = true},
            {.key = u"cumulative"_s,
             .title = tr("Cumulative"),
             .help = tr(
                 "The share of used terms with at least a given count, with the fitted power law."),
             .draw = cumulative,
             .overlaysSets = true},
            {.key = u"leaves"_s,
             .title = tr("Leaves"),
             .help = tr("How leaf descendants (LD) are distributed, beside a regular tree."),
             .draw = leaves,
             .subject = ExplorePlot::Subject::Ontology}};
}

Figure DistributionFigures::zipf(const PlotSource& source)
{
    const Analysis& analysis = *source.analysis;
    const auto terms = rankedByCount(analysis);
    Figure figure =
        startFigure(tr("Zipf plot"), tr("Rank"), tr("Direct annotations, f<sub>t</sub>"),
                    tr("%1 used term(s)", nullptr, static_cast<int>(terms.size()))
                        .arg(countText(terms.size(), source.locale)));
    for (const RankedTerm& term : terms) {
        figure.marks.push_back({logPoint(figure.marks.size() + 1, term.value), term.node});
    }
    figure.frame(figure.homeView()); // So that a law which misses cannot stretch the axes.
    if (const auto& law = analysis.counts.law) {
        QList<QPointF> points = lawCurve(*law, 2 * terms.front().value, 1);
        for (QPointF& point : points) {
            point = point.transposed();
        }
        figure.addCurve(points, {ink::model},
                        tr("Power law for f<sub>t</sub> ≥ %1: slope against rank %2")
                            .arg(countText(law->xmin, source.locale),
                                 fixedText(law->rankSlope(), source.locale)));
    }
    return figure;
}

Figure DistributionFigures::cumulative(const PlotSource& source)
{
    const Analysis& analysis = *source.analysis;
    const auto terms = rankedByCount(analysis);
    Figure figure =
        startFigure(tr("Cumulative distribution of counts"), tr("Direct annotations, x"),
                    tr("Share of used terms with f<sub>t</sub> ≥ x"),
                    tr("%1 used term(s)", nullptr, static_cast<int>(terms.size()))
                        .arg(countText(terms.size(), source.locale)));
    addCumulativeMarks(figure, terms);
    if (const auto& law = analysis.counts.law) {
        figure.addCurve(
            lawCurve(*law, terms.front().value, terms.size()), {ink::model},
            tr("Power law for f<sub>t</sub> ≥ %1: density exponent %2")
                .arg(countText(law->xmin, source.locale), fixedText(law->alpha, source.locale)));
    }
    return figure;
}

Figure DistributionFigures::leaves(const PlotSource& source)
{
    const Analysis& analysis = *source.analysis;
    const Dag& dag = analysis.applicableDag();
    const auto terms = ranked(analysis, [&](Node node) { return analysis.branchLeaves(node); });
    Figure figure =
        startFigure(tr("Distribution of leaf descendants"), tr("Leaf descendants, x"),
                    tr("Share with LD<sub>t</sub> ≥ x"),
                    tr("%1 term(s) with children", nullptr, static_cast<int>(terms.size()))
                        .arg(countText(terms.size(), source.locale)));
    if (terms.empty()) {
        figure.emptyMessage =
            tr("No term has children here. Choose more relations, or a higher root.");
        return figure;
    }
    addCumulativeMarks(figure, terms);
    if (const auto& law = analysis.branchLeafLaw) {
        figure.addCurve(lawCurve(*law, terms.front().value, terms.size()), {ink::model},
                        tr("Power law for LD<sub>t</sub> ≥ %1: cumulative slope %2")
                            .arg(countText(law->xmin, source.locale),
                                 fixedText(1 - law->alpha, source.locale)));
    }
    if (const auto tree = equivalentTree(dag)) {
        QList<QPointF> stairs;
        for (int layer = 0; layer < tree->depth; ++layer) {
            const double share = tree->shareOfBranchesDownTo(layer);
            stairs << logPoint(tree->leafDescendants(layer), share)
                   << logPoint(tree->leafDescendants(layer + 1), share);
        }
        figure.y.range->low = std::min(figure.y.range->low, stairs.front().y() - 0.1);
        figure.x.range->high = std::max(figure.x.range->high, stairs.front().x() + 0.1);
        figure.addCurve(stairs, {ink::comparison, 1.4, Qt::DashLine},
                        tr("Regular tree with as many leaves: b = %1, L = %2 (eq. 12)")
                            .arg(numberText(tree->branching, source.locale),
                                 countText(tree->depth, source.locale)));
    }
    return figure;
}

} // namespace termfield
