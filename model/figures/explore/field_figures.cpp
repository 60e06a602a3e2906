// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/explore/field_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/results/sentences.h"

#include <numbers>

namespace termfield {
namespace {

/// Later ones are drawn on top.
enum class Prominence { Ordinary, Strong };

constexpr int shadesEachWay = 10;
constexpr std::size_t mostLabels = 12;
/// The gap between a scale and the strip for values that it has no place for, in decades.
constexpr double stripGap = 0.3;

/// For each emphasis, the shades from the weakest outwards, over-use before under-use.
std::vector<MarkStyle> fieldMarkStyles()
{
    std::vector<MarkStyle> styles;
    for (const Prominence emphasis : {Prominence::Ordinary, Prominence::Strong}) {
        for (int shade = 0; shade <= shadesEachWay; ++shade) {
            for (const double sign : {-1, 1}) {
                styles.push_back(
                    {emphasis == Prominence::Ordinary ? Shape::Circle : fieldShape(sign),
                     fieldColour(sign * fieldScaleLimit * shade / shadesEachWay),
                     emphasis == Prominence::Strong ? 7.5 : 5, emphasis == Prominence::Strong});
            }
        }
    }
    return styles;
}

std::uint32_t fieldMarkStyle(double field, Prominence emphasis)
{
    const int shade = qRound(std::min(std::abs(field) / fieldScaleLimit, 1.0) * shadesEachWay);
    return 2 * (static_cast<int>(emphasis) * (shadesEachWay + 1) + shade) + (field > 0 ? 1 : 0);
}

/// Where unused terms stand: below the expected counts, unless those are minute.
double zeroRowOf(const Analysis& analysis)
{
    double lowest = -0.15;
    for (const CountBand& band : *analysis.bands) {
        lowest = std::min(lowest, std::log10(band.expected) - 0.1);
    }
    return std::max(lowest, -1.5) - stripGap;
}

void labelExtremeTerms(Figure& figure, const Analysis& analysis)
{
    std::vector<Mark> extremes(std::min<std::size_t>(figure.marks.size(), 5));
    const auto rank = [&](const Mark& mark) {
        return std::pair(analysis.result(mark.item)->log10P, mark.item);
    };
    std::ranges::partial_sort_copy(figure.marks, extremes, {}, rank, rank);
    for (const Mark& mark : extremes) {
        // Only terms outside the band are worth naming.
        if (rank(mark).first < std::log10(0.05)) {
            figure.labels.push_back(
                {mark.at, Sentences::termLabel(analysis, mark.item), mark.item});
        }
    }
}

} // namespace

std::vector<ExplorePlot> FieldFigures::plots()
{
    return {
        {.key = u"usage"_s,
         .title = tr("Use"),
         .help = tr("Each term's direct annotations against its leaf descendants, with what the "
                    "model expects."),
         .draw = usage,
         .isInReport = true},
        {.key = u"volcano"_s,
         .title = tr("Volcano"),
         .help = tr("Each subtree's significance against the size of its over- or under-use."),
         .draw = volcano,
         .isInReport = true,
         .fadesUnselected = false}};
}

void FieldFigures::addDirectionKey(Figure& figure, const QString& over, const QString& under)
{
    figure.key.push_back({under, figure.markStyles[fieldMarkStyle(3, Prominence::Strong)]});
    figure.key.push_back({over, figure.markStyles[fieldMarkStyle(-3, Prominence::Strong)]});
}

void FieldFigures::addModel(Figure& figure, const Analysis& analysis, double zeroRow,
                            const QLocale& locale)
{
    const double leaves = analysis.applicableDag().shape().leaves;
    const auto rowOf = [zeroRow](double count) { return count > 0 ? std::log10(count) : zeroRow; };
    QList<QPointF> expected;
    QPolygonF band;
    for (const CountBand& step : *analysis.bands) {
        const double x = std::log10(step.share * leaves);
        expected << QPointF(x, std::max(rowOf(step.expected), zeroRow));
        band.append({x, rowOf(step.counts.high)});
        band.prepend({x, rowOf(step.counts.low)});
    }
    figure.bands = {{band, ink::band}};
    figure.addCurve(expected, {ink::model, 1.8},
                    tr("Expected (λ = %1), with 95% band")
                        .arg(fixedText(analysis.fit()->parameters.lambda, locale)));
    figure.key.back().area = ink::band;
    if (analysis.significantTerms() > 0) {
        addDirectionKey(figure, tr("Significantly over-used"), tr("Significantly under-used"));
    }
    figure.key.push_back(fieldScaleKey(tr("Use:")));
    labelExtremeTerms(figure, analysis);
}

Figure FieldFigures::usage(const PlotSource& source)
{
    const Analysis& analysis = *source.analysis;
    const bool isUniform = analysis.options.prior == PriorKind::Uniform;
    const double zeroRow = zeroRowOf(analysis);
    Figure figure;
    figure.title = tr("Use against breadth");
    // Under another prior the expected count follows N_t, so that is the axis, in units of leaves.
    figure.x = {isUniform ? tr("Leaf descendants, LD<sub>t</sub>")
                          : tr("Leaf descendants, weighted by the prior"),
                Axis::Scale::Log};
    figure.y = {tr("Direct annotations, f<sub>t</sub>"), Axis::Scale::Log};
    figure.y.specialTicks = {{zeroRow, countText(0, source.locale)}};
    figure.y.scaleHolds.low = zeroRow + stripGap;
    figure.markStyles = analysis.fit() ? fieldMarkStyles()
                                       : std::vector<MarkStyle>{{Shape::Circle, ink::points, 4.5}};

    const double leaves = analysis.applicableDag().shape().leaves;
    for (Node node = 0; node < analysis.dag.size(); ++node) {
        if (analysis.states[node] == TermState::Masked) {
            continue;
        }
        const double count = analysis.usage.direct[node];
        const QPointF at(std::log10(analysis.prior.share[node] * leaves),
                         count > 0 ? std::log10(count) : zeroRow);
        const TermResult* result = analysis.result(node);
        const Prominence emphasis =
            result && result->significant ? Prominence::Strong : Prominence::Ordinary;
        figure.marks.push_back(
            {at, node, result ? fieldMarkStyle(*analysis.tint(node), emphasis) : 0});
    }
    if (analysis.fit()) {
        addModel(figure, analysis, zeroRow, source.locale);
    }
    const auto& correlation = isUniform ? analysis.countsOnLeaves : analysis.countsOnPrior;
    if (correlation && correlation->rInterval) {
        figure.key.push_back(
            {tr("Used terms: r = %1, p = %2")
                 .arg(Sentences::estimate(*correlation->r, correlation->rInterval, source.locale),
                      pValueText(*correlation->log10P, source.locale))});
    }
    return figure;
}

Figure FieldFigures::volcano(const PlotSource& source)
{
    const Analysis& analysis = *source.analysis;
    Figure figure;
    figure.title = tr("Subtree tests");
    if (!analysis.fit()) {
        figure.emptyMessage = Sentences::whyNoFit(analysis);
        return figure;
    }
    const SubtreeReport& report = analysis.subtrees;
    // A finding stands where the list has it, so that the two cannot seem to disagree.
    std::vector<SubtreeTest> tests = report.tests;
    for (const Finding& finding : report.findings) {
        tests[finding.node] = finding.test;
    }
    // In decades of use against expected use.
    const auto decades = [](const SubtreeTest& test) { return -test.shift / std::numbers::ln10; };
    Range finite{-0.5, 0.5};
    for (const SubtreeTest& test : tests) {
        if (std::isfinite(test.shift)) {
            finite = {std::min(finite.low, decades(test)), std::max(finite.high, decades(test))};
        }
    }
    const Range strips{finite.low - 0.12 * finite.length(), finite.high + 0.12 * finite.length()};
    const auto positionOf = [&](Node node) {
        const SubtreeTest& test = tests[node];
        return QPointF(std::clamp(decades(test), strips.low, strips.high), -test.log10P());
    };
    const bool isAnyUsedOtherwise =
        std::ranges::any_of(std::views::iota(Node{0}, analysis.dag.size()), [&](Node node) {
            return tests[node].isUnused() && analysis.isSubtreeUsed[node];
        });
    figure.x = {tr("Use of the subtree, as a multiple of the expected"), Axis::Scale::Log};
    figure.x.scaleHolds = finite;
    figure.x.specialTicks = {
        {strips.low, Sentences::stateName(TermState::Unused, isAnyUsedOtherwise).toHtmlEscaped()},
        {strips.high, Sentences::stateName(TermState::Saturated, true).toHtmlEscaped()}};
    figure.y = {tr("Significance, −log<sub>10</sub> p")};
    figure.markStyles = fieldMarkStyles();
    for (Node node = 0; node < analysis.dag.size(); ++node) {
        if (const SubtreeTest* test = analysis.subtreeTest(node)) {
            figure.marks.push_back(
                {positionOf(node), node, fieldMarkStyle(test->shift, Prominence::Ordinary)});
        }
    }
    for (const Finding& finding : report.findings) {
        std::ranges::lower_bound(figure.marks, finding.node, {}, &Mark::item)->style =
            fieldMarkStyle(finding.test.shift, Prominence::Strong);
        if (figure.labels.size() < mostLabels) {
            figure.labels.push_back({positionOf(finding.node),
                                     Sentences::termLabel(analysis, finding.node), finding.node});
        }
    }

    QRectF view = figure.homeView();
    view.setWidth(std::max(view.width(), 0.1) * 1.02);
    figure.x.range = {view.left(), view.right()};
    addDirectionKey(figure, tr("Finding, over-used"), tr("Finding, under-used"));
    figure.key.push_back({tr("Other subtrees, each tested alone"),
                          figure.markStyles[fieldMarkStyle(0, Prominence::Ordinary)]});
    figure.key.push_back(fieldScaleKey(tr("Use:")));
    figure.addCurve({{view.left(), -report.log10Threshold}, {view.right(), -report.log10Threshold}},
                    {ink::quiet, 1, Qt::DashLine},
                    tr("Threshold, p = %1 / %2")
                        .arg(numberText(analysis.options.alpha, source.locale),
                             countText(analysis.groups.termCount, source.locale)));
    return figure;
}

} // namespace termfield
