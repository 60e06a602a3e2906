// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/size_report.h"

#include "model/core/number_text.h"
#include "model/settings/keywords.h"

namespace termfield {

QString SizeReport::answer(const Staircase& staircase, double logObjects)
{
    const double objects = std::exp(logObjects);
    return tr("For %1 object(s), the best regular tree has a depth of %2.", nullptr,
              objects > 1 ? 2 : 1)
        .arg(numberText(objects), countText(staircase.optimalDepth(logObjects)));
}

QString SizeReport::optimum(const Staircase& staircase, double logObjects)
{
    const LayeredGas& gas = staircase.gasAt(staircase.optimalDepth(logObjects));
    return tr("At |O| = %1 the optimal depth is %2: leaves %3, n̄ = %4, I = %5, log z = %6.")
        .arg(numberText(std::exp(logObjects)), countText(gas.tree.depth),
             numberText(gas.tree.leaves()), numberText(gas.termsPerObject()),
             numberText(gas.informationPerObject()), fixedText(gas.logZ));
}

QString SizeReport::scalingLaw(const SizeSettings& settings)
{
    if (settings.hold == Hold::Nbar) {
        return tr("With n̄ held, the optimal depth never grows.");
    }
    if (settings.lambda >= 0) {
        return tr("For λ ≥ 0, L log b grows as log |O|: leaves keep pace with the objects.");
    }
    return tr("For λ < 0, L log b grows as log |O| / (1 − λ): leaves grow as |O| to the power %1.")
        .arg(fixedText(settings.growthExponent()));
}

QString SizeReport::whyFlat()
{
    return tr(
        "The line is flat because a new layer only spreads the same n̄ terms more thinly, which "
        "never lowers βΩ*. The paper's eq. 34 predicts growth for λ < 0, through a slip of sign "
        "in its Appendix B. Either of the other two modes grows.");
}

QString SizeReport::whyImpossible(const SizeSettings& settings)
{
    return tr("At the reference depth %1 an object has only %2 terms to choose from, so n̄ must be "
              "below %2. Raise the reference depth for a larger n̄.")
        .arg(settings.referenceDepth)
        .arg(settings.referenceDepth + 1);
}

QString SizeReport::settingsLine(const SizeSettings& settings)
{
    return tr("b = %1, λ = %2, n̄ = %3, ω = %4, reference depth %5, hold %6.")
        .arg(settings.branching)
        .arg(settings.lambda)
        .arg(settings.nbar)
        .arg(settings.omega)
        .arg(settings.referenceDepth)
        .arg(keyword(settings.hold));
}

ReportSection SizeReport::asRegularTree(const QString& name, const SizeAssessment& assessment)
{
    const SizeSettings& settings = assessment.settings;
    ReportSection section{
        tr("As a regular tree: %1").arg(name),
        {{tr("Depth, L"), countText(settings.referenceDepth), tr("The mean depth of the leaves.")},
         {tr("Branching, b"), numberText(settings.branching),
          tr("Gives its %1 leaves.").arg(countText(assessment.leaves))},
         {tr("λ"), fixedText(settings.lambda), tr("From the fit.")},
         {tr("n̄"), numberText(settings.nbar),
          assessment.usesFittedZ ? tr("From the fitted z.") : tr("As observed.")},
         {tr("Objects, |O|"), countText(assessment.objects)}}};
    if (assessment.usesFittedZ) {
        section.remark =
            tr("Objects carry %1 terms each, from several branches. That is more than one "
               "path of this tree holds, so the fitted z is used instead.")
                .arg(numberText(assessment.observedNbar));
    }
    return section;
}

Report SizeReport::assessment(const QString& name, const SizeAssessment& assessment, double omega)
{
    ReportSection size{tr("Is it the right size?"), {}};
    size.remark = tr("That depends on ω, the price of complexity, which the data cannot tell. ");
    if (const auto& range = assessment.omegaRange) {
        size.remark +=
            tr("The present depth is the optimum for ω from %1 to %2. At a lower price a deeper "
               "tree would pay, and at a higher one a shallower tree.")
                .arg(numberText(range->low), numberText(range->high));
    } else {
        size.remark += tr("No ω makes the present depth the optimum: the staircase jumps over it.");
    }

    ReportSection growth{tr("If it suits today's objects, then"),
                         {},
                         tr("This is the scaling law of eq. 44, which needs no ω.")};
    for (const GrowthForecast& forecast : assessment.forecasts) {
        growth.rows.push_back({tr("%1 times as many suit").arg(countText(forecast.objectFactor)),
                               tr("%1 leaves").arg(numberText(forecast.leaves))});
    }

    const std::size_t best = assessment.bestCut(omega);
    const ReportSection cut{
        tr("Cutting the real graph"),
        {},
        tr("At ω = %1, βΩ* is least with the graph cut at depth %2 of %3, which keeps "
           "%4 of its %5 terms. This weighs the leaves of each cut alike.")
            .arg(numberText(omega), countText(best), countText(assessment.cuts.size() - 1),
                 countText(assessment.cuts[best].terms), countText(assessment.cuts.back().terms))};
    return {size, growth, cut, asRegularTree(name, assessment)};
}

} // namespace termfield
