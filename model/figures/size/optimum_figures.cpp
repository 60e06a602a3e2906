// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/axis_ticks.h"
#include "model/figures/ink.h"
#include "model/figures/size/size_figures.h"

namespace termfield {
namespace {

QList<QPointF> stairsOf(const Staircase& staircase)
{
    QList<QPointF> points{{0, static_cast<double>(staircase.optimalDepth(0))}};
    for (const Transition& step : staircase.transitions()) {
        if (step.logObjects > 0) {
            points << QPointF(step.logObjects, step.from) << QPointF(step.logObjects, step.to);
        }
    }
    return points << QPointF(staircase.maxLogObjects(), points.back().y());
}

QList<QPointF> trendOf(const Staircase& staircase)
{
    QList<QPointF> points;
    for (const auto& [logObjects, depth] : staircase.trend()) {
        points << QPointF(logObjects, depth);
    }
    return points;
}

} // namespace

Figure SizeFigures::staircase(const SizeStudy& study, const std::optional<OntologyMarker>& marker,
                              const QLocale& locale)
{
    Figure figure = start("staircase", tr("Optimal depth"), study.settings());
    figure.x = {tr("Objects, log |O|"), Axis::Scale::Linear,
                Range{0, study.staircase->maxLogObjects()}};
    figure.y = {tr("Optimal depth, L<sub>opt</sub>"), Axis::Scale::Whole};
    addCurves(figure, study, stairsOf, locale);

    double highest = marker ? marker->depth : 0;
    for (const Curve& curve : figure.curves) {
        highest = std::max(highest, curve.points.back().y());
    }
    // In rounds of ten, so that the axis holds still while a slider moves.
    const double top = 10 * std::ceil((highest + 1) / 10);
    figure.y.range = {-0.015 * top, top};

    // Each trend follows its own staircase in the key, since its slope depends on λ.
    const std::vector<KeyEntry> key = std::exchange(figure.key, {});
    auto entry = key.begin();
    const auto addTrend = [&](const Staircase& staircase, std::size_t colour) {
        const SizeSettings& settings = staircase.settings();
        figure.key.push_back(*entry++);
        if (settings.hold != Hold::Nbar) {
            figure.addCurve(trendOf(staircase),
                            {colourOf(colour).darker(190), 1, Qt::DashLine,
                             u"trend of "_s + seriesOf(staircase)},
                            tr("Trend for λ = %1: L<sub>opt</sub> log b ~ %2 log |O|")
                                .arg(numberText(settings.lambda, locale),
                                     numberText(settings.growthExponent(), locale)));
        }
    };
    for (std::size_t pin = 0; pin < study.pinned.size(); ++pin) {
        if (study.pinned[pin] != study.staircase) {
            addTrend(*study.pinned[pin], pin + 1);
        }
    }
    addTrend(*study.staircase, 0);

    // Invisible marks at the steps, for their tooltips.
    figure.markStyles = {{Shape::Circle, Qt::transparent, 1}};
    figure.markStyles.back().series = seriesOf(*study.staircase);
    const auto& transitions = study.staircase->transitions();
    for (Item index = 0; index < transitions.size(); ++index) {
        figure.marks.push_back({{transitions[index].logObjects,
                                 (transitions[index].from + transitions[index].to) / 2.0},
                                index});
    }
    figure.nameOf = [staircase = study.staircase](Item index) {
        return tr("From depth %1 to %2")
            .arg(staircase->transitions()[index].from)
            .arg(staircase->transitions()[index].to);
    };
    figure.detailsOf = [staircase = study.staircase, locale](Item index) {
        const double logObjects = staircase->transitions()[index].logObjects;
        return tr("at %1 objects, log |O| = %2")
            .arg(numberText(std::exp(logObjects), locale), fixedText(logObjects, locale));
    };

    addRing(figure, {study.logObjects, static_cast<double>(study.optimalDepth())},
            tr("|O| = %1").arg(numberText(std::exp(study.logObjects), locale)), true);
    if (marker) {
        figure.addMark(QPointF(marker->logObjects, marker->depth),
                       {Shape::TriangleUp, ink::comparison, 9, true});
        figure.key.push_back({marker->name.toHtmlEscaped(), figure.markStyles.back()});
    }
    return figure;
}

Figure SizeFigures::potential(const SizeStudy& study, const QLocale& /*locale*/)
{
    constexpr int reach = 4;
    const Staircase& staircase = *study.staircase;
    const bool isLegendre = study.settings().hold == Hold::NbarLegendre;
    const int best = study.optimalDepth();
    Figure figure = start("potential", tr("Gain against cost"), study.settings());
    figure.x = depthAxis();
    figure.y = {isLegendre ? tr("βΩ* + |O| n̄ log z, from its minimum")
                           : tr("βΩ*, from its minimum")};

    // A jump of several layers has a second minimum, which should be in sight.
    int first = std::max(best - reach, staircase.leastDepth());
    int last = best + reach;
    for (const Transition& step : staircase.transitions()) {
        first = step.to == best ? std::min(first, step.from) : first;
        last = step.from == best ? std::max(last, step.to + 1) : last;
    }
    QList<QPointF> gain;
    QList<QPointF> cost;
    QList<QPointF> total;
    figure.markStyles = {{Shape::Circle, ink::model, 5}};
    figure.markStyles.back().series = u"sum"_s;
    for (int depth = first; depth <= last; ++depth) {
        const PotentialDifference difference =
            staircase.potentialFrom(best, depth, study.logObjects);
        gain << QPointF(depth, difference.freeEnergy);
        cost << QPointF(depth, difference.complexity);
        total << QPointF(depth, difference.total());
        figure.marks.push_back({total.back()});
    }
    // The cost explodes, so the axis follows the two layers on either side of the minimum.
    const PotentialDifference deeper =
        staircase.potentialFrom(best, std::max(best + 2, last - reach), study.logObjects);
    const PotentialDifference shallower =
        staircase.potentialFrom(best, std::max(best - 2, first), study.logObjects);
    const double scale = roundStep(0.7 * std::max({deeper.complexity, std::abs(deeper.freeEnergy),
                                                   std::abs(shallower.freeEnergy)}));
    figure.y.range = {-0.7 * scale, 1.3 * scale};
    figure.x.range = {first - 0.3, last + 0.3};
    figure.addCurve(gain, {ink::points, 1.3, Qt::DashLine}, tr("Free energy"));
    figure.addCurve(cost, {ink::comparison, 1.3, Qt::DotLine}, tr("Complexity"));
    figure.addCurve(total, {ink::model, 2, Qt::SolidLine, u"sum"_s}, tr("Sum"));
    addRing(figure, {static_cast<double>(best), 0}, tr("Minimum"), false);
    return figure;
}

Figure SizeFigures::occupancy(const SizeStudy& study, const QLocale& locale)
{
    const LayeredGas gas = study.staircase->gasAt(study.optimalDepth());
    Figure figure = start("occupancy", tr("Layers of the optimal tree"), study.settings());
    figure.x = {tr("Layer, l (0 is the root)"), Axis::Scale::Whole,
                Range{-0.6, 5 * std::ceil((gas.tree.depth + 1) / 5.0) - 0.4}};
    figure.y = {tr("Occupancy, p"), Axis::Scale::Linear, Range{0, 1.02}};
    for (int layer = 0; layer <= gas.tree.depth; ++layer) {
        figure.tiles.push_back({QRectF(layer - 0.4, 0, 0.8, gas.occupancy(layer)),
                                ink::model.lighter(135), static_cast<Item>(layer)});
    }
    figure.namesTiles = false;
    figure.nameOf = [](Item layer) { return tr("Layer %1").arg(layer); };
    figure.detailsOf = [gas, locale](Item layer) {
        return tr("p = %1").arg(numberText(gas.occupancy(static_cast<int>(layer)), locale));
    };
    return figure;
}

Figure SizeFigures::depthCuts(const QString& name, const SizeAssessment& assessment, double omega,
                              const QLocale& locale)
{
    SizeSettings settings = assessment.settings;
    settings.omega = omega;
    Figure figure =
        start("depth-cuts", tr("The real graph, cut at each depth: %1").arg(name), settings);
    figure.x = {tr("Depth of the cut"), Axis::Scale::Whole};
    figure.y = {tr("βΩ* (eq. 22)")};
    figure.markStyles = {{Shape::Circle, ink::model, 5}};
    figure.markStyles.back().series = u"cuts"_s;
    QList<QPointF> points;
    for (const DepthCut& cut : assessment.cuts) {
        figure.marks.push_back({QPointF(points.size(), cut.potential(assessment.objects, omega)),
                                static_cast<Item>(points.size())});
        points << figure.marks.back().at;
    }
    figure.addCurve(points, {ink::model, 2, Qt::SolidLine, u"cuts"_s},
                    tr("ω = %1").arg(numberText(omega, locale)));
    addRing(figure, points[assessment.bestCut(omega)], tr("Minimum"), false);
    figure.nameOf = [](Item depth) { return tr("Cut at depth %1").arg(depth); };
    figure.detailsOf = [cuts = assessment.cuts, points, locale](Item depth) {
        return tr("Terms: %1\nβΩ* = %2")
            .arg(countText(cuts[depth].terms, locale), numberText(points[depth].y(), locale));
    };
    return figure;
}

} // namespace termfield
