// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/axis_ticks.h"
#include "model/figures/ink.h"
#include "model/figures/size/size_figures.h"
#include "model/results/size_report.h"
#include "model/statmech/size/euler_maclaurin.h"

namespace termfield {
namespace {

constexpr int depthsShown = 30;

/// A quantity of the gas at each depth from the least on.
QList<QPointF> againstDepth(const Staircase& staircase,
                            const std::function<double(const LayeredGas&)>& quantity)
{
    const SizeSettings& settings = staircase.settings();
    LayeredGas gas = staircase.gasAt(staircase.leastDepth());
    QList<QPointF> points;
    for (; gas.tree.depth <= std::max(depthsShown, staircase.leastDepth() + 10); ++gas.tree.depth) {
        gas = settings.hold == Hold::Z ? gas
                                       : gasWithTermsPerObject(gas.tree, gas.lambda, settings.nbar);
        points << QPointF(gas.tree.depth, quantity(gas));
    }
    return points;
}

QList<QPointF> errorOf(const Staircase& staircase, double GainApproximation::* part)
{
    return againstDepth(staircase, [part](const LayeredGas& gas) {
        // Where the formula is exact, rounding would fill the plot with noise.
        const double error = approximateGain(gas).*part / gas.gain() - 1;
        return std::abs(error) < 1e-12 ? 0 : error;
    });
}

/// The vertical range of the content, widened to round values so that the axis seldom moves.
Range roundedOutwards(const Figure& figure)
{
    const QRectF view = figure.homeView();
    const double step = roundStep(view.height() / 7);
    return {step * std::floor(view.top() / step), step * std::ceil(view.bottom() / step)};
}

/// From pale to dark, in one hue that is neither of the field scale's.
QColor depthColour(double share)
{
    return QColor::fromHsvF(static_cast<float>(0.2 + 0.27 * share),
                            static_cast<float>(0.18 + 0.82 * std::sqrt(share)),
                            static_cast<float>(0.99 - 0.76 * share));
}

} // namespace

Figure SizeFigures::perObject(Figure figure, const QString& axisTitle,
                              double (LayeredGas::*quantity)() const, const SizeStudy& study,
                              const QLocale& locale)
{
    figure.x = depthAxis();
    figure.y = {axisTitle};
    const auto curveOf = [=](const Staircase& stairs) { return againstDepth(stairs, quantity); };
    addCurves(figure, study, curveOf, locale);
    figure.y.range = {0, roundedOutwards(figure).high};
    return figure;
}

Figure SizeFigures::termsPerObject(const SizeStudy& study, const QLocale& locale)
{
    return perObject(start("terms-per-object", tr("Terms on an object (eq. 24)"), study.settings()),
                     tr("Terms per object, n̄"), &LayeredGas::termsPerObject, study, locale);
}

Figure SizeFigures::information(const SizeStudy& study, const QLocale& locale)
{
    return perObject(
        start("information", tr("Information on an object (eq. 25)"), study.settings()),
        tr("Information per object, I"), &LayeredGas::informationPerObject, study, locale);
}

Figure SizeFigures::map(const SizeStudy& study, const DepthMap& map, const QLocale& locale)
{
    Figure figure =
        start("map", tr("Optimal depth over λ and the number of objects"), study.settings());
    if (map.staircases.empty()) {
        figure.emptyMessage = tr("Drawing the map…");
        return figure;
    }
    const double reach = map.staircases.front().maxLogObjects();
    const double rowHeight =
        (DepthMap::lambdas.high - DepthMap::lambdas.low) / (DepthMap::rows - 1);
    figure.x = {tr("Objects, log |O|"), Axis::Scale::Linear, Range{0, reach}};
    figure.y = {tr("λ"), Axis::Scale::Linear, Range{DepthMap::lambdas.low, DepthMap::lambdas.high}};
    figure.hasGrid = false;
    figure.namesTiles = false;

    double deepest = 1;
    for (const Staircase& staircase : map.staircases) {
        deepest = std::max<double>(deepest, staircase.optimalDepth(reach));
    }
    for (const Staircase& staircase : map.staircases) {
        const auto addTread = [&](double left, double right, int depth) {
            // Every fifth depth is darker, like an index contour.
            const QColor colour =
                depthColour(depth / deepest).darker(depth % 5 == 0 && depth > 0 ? 116 : 100);
            figure.tiles.push_back(
                {QRectF(left, staircase.settings().lambda - rowHeight / 2, right - left, rowHeight),
                 colour, static_cast<Item>(depth)});
        };
        double left = 0;
        for (const Transition& step : staircase.transitions()) {
            if (step.logObjects > 0) {
                addTread(std::exchange(left, step.logObjects), step.logObjects, step.from);
            }
        }
        addTread(left, reach, staircase.optimalDepth(reach));
    }

    KeyEntry scale{tr("L<sub>opt</sub>, with every fifth marked:")};
    for (int step = 0; step <= 10; ++step) {
        scale.ramp.push_back(depthColour(step / 10.0));
    }
    scale.rampStart = countText(0, locale);
    scale.rampEnd = countText(deepest, locale);
    figure.key = {scale};
    addRing(figure, {study.logObjects, study.settings().lambda},
            tr("Present setting: L<sub>opt</sub> = %1").arg(study.optimalDepth()), true);
    figure.nameOf = [](Item depth) { return tr("Optimal depth %1").arg(depth); };
    figure.detailsOf = [b = study.settings().branching, locale](Item depth) {
        return tr("Leaves: %1").arg(numberText(std::pow(b, depth), locale));
    };
    return figure;
}

Figure SizeFigures::fixedInformationAt(const SizeStudy& study, std::span<const double> efforts,
                                       const QLocale& locale)
{
    const SizeSettings& settings = study.settings();
    Figure figure =
        start("fixed-information", tr("The λ that holds n̄ and I as the tree grows"), settings);
    if (!settings.nbarFitsReferenceDepth()) {
        figure.emptyMessage = SizeReport::whyImpossible(settings);
        return figure;
    }
    figure.x = depthAxis();
    figure.y = {tr("λ")};
    const double reference =
        gasWithTermsPerObject({settings.branching, settings.referenceDepth}, 0, settings.nbar)
            .informationPerObject();
    for (const double factor : efforts) {
        const QColor colour = colourOf(figure.curves.size());
        const QString label = tr("c = %1").arg(numberText(factor, locale));
        figure.markStyles.push_back({Shape::Circle, colour, 4.5});
        const QString series = figure.markStyles.back().series = u"c %1"_s.arg(factor);
        QList<QPointF> points;
        for (int depth = 1; depth <= std::max(20, settings.referenceDepth + 10); ++depth) {
            const auto lambda = lambdaForInformation({settings.branching, depth}, settings.nbar,
                                                     factor * reference);
            points << QPointF(depth, lambda.value_or(qQNaN()));
            if (lambda) {
                figure.marks.push_back(
                    {points.back(), noItem, static_cast<std::uint32_t>(figure.curves.size())});
            }
        }
        const bool exists = std::isfinite(points.back().y());
        figure.addCurve(points, {.colour = colour, .series = series},
                        exists ? label : tr("%1: no λ gives that").arg(label));
        if (exists) {
            figure.labels.push_back({points.back(), label});
        }
    }
    figure.y.range = roundedOutwards(figure);
    figure.key.push_back(
        {tr("<i>I</i> is <i>c</i> times its value at λ = 0 and L = %1, with n̄ = %2. A curve has "
            "a gap where no λ fits.")
             .arg(countText(settings.referenceDepth, locale), numberText(settings.nbar, locale))});
    return figure;
}

Figure SizeFigures::freeEnergy(const SizeStudy& study, const QLocale& locale)
{
    Figure figure = start("free-energy", tr("Exact free energy"), study.settings());
    figure.x = depthAxis();
    figure.y = {u"β<i>F</i>*"_s};
    const auto total = [objects = std::exp(study.logObjects)](const LayeredGas& gas) {
        return -objects * gas.gain();
    };
    addCurves(
        figure, study, [&](const Staircase& stairs) { return againstDepth(stairs, total); },
        locale);
    figure.provenance +=
        u' ' + tr("|O| = %1").arg(numberText(std::exp(study.logObjects), locale)) + u'.';
    return figure;
}

Figure SizeFigures::approximationError(const SizeStudy& study, const QLocale& locale)
{
    Figure figure = start("approximation-error",
                          study.settings().hold == Hold::Z ? tr("Error of eq. 27, with z held")
                                                           : tr("Error of eq. 27, with n̄ held"),
                          study.settings());
    figure.x = depthAxis();
    figure.y = {tr("Relative error of the free energy")};
    addCurves(
        figure, study,
        [](const Staircase& staircase) { return errorOf(staircase, &GainApproximation::value); },
        locale);
    figure.y.range = roundedOutwards(figure);
    if (study.settings().lambda == 0) {
        figure.key.push_back({tr("At λ = 0 the formula is exact.")});
    }
    return figure;
}

Figure SizeFigures::approximationBounds(const SizeStudy& study, const QLocale& locale)
{
    Figure figure = approximationError({study.logObjects, study.staircase, {}}, locale);
    figure.name = u"approximation-bounds"_s;
    figure.recipe = {u"size/"_s + figure.name};
    figure.title = tr("Error of eq. 27 within its bounds");

    const QList<QPointF> lower = errorOf(*study.staircase, &GainApproximation::lowerBound);
    const QList<QPointF> upper = errorOf(*study.staircase, &GainApproximation::upperBound);
    QPolygonF outline(lower);
    std::ranges::reverse_copy(upper, std::back_inserter(outline));
    figure.bands = {{outline, ink::band}};
    figure.key.push_back({.labelHtml = tr("Bounds of eq. A.3"), .area = ink::band});
    figure.addCurve(lower, {ink::model, 0.8, Qt::DotLine});
    figure.addCurve(upper, {ink::model, 0.8, Qt::DotLine});
    figure.y.range.reset();
    figure.y.range = roundedOutwards(figure);
    return figure;
}

} // namespace termfield
