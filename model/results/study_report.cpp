// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/study_report.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/data_words.h"
#include "model/results/import_report.h"
#include "model/results/sentences.h"
#include "model/statmech/gas/experiment.h"

namespace termfield {

Report StudyReport::inputs(const Inputs& inputs, const Study& study)
{
    Report report{ImportReport::files(inputs)};
    if (!inputs.annotationFiles.empty()) {
        report.push_back(ImportReport::rows(study));
    }
    if (study.pool) {
        report.push_back({tr("Sets"),
                          {},
                          tr("The results below are those of “%1”. Choose another set or the pool "
                             "with --show-set.")
                              .arg(excerpt(study.name()))});
        for (const NamedSet& set : inputs.dataset.sets) {
            report.back().rows.push_back({excerpt(set.name), set.taxon.empty()
                                                                 ? tr("no single taxon")
                                                                 : toQString(set.taxon)});
        }
    }
    return report;
}

Report StudyReport::analysis(const Analysis& analysis, const QLocale& locale)
{
    Report report{fit(analysis, locale), lambdas(analysis, locale), size(analysis, locale),
                  distributions(analysis, locale), derived(analysis, locale)};
    std::erase_if(report, [](const ReportSection& section) {
        return section.rows.empty() && section.remark.isEmpty();
    });
    return report;
}

ReportSection StudyReport::truth(const Analysis& analysis, const SimulationTruth& truth)
{
    const auto& fit = analysis.fit();
    const auto fitted = [&](double Parameters::* value, std::optional<Interval> Fit::* interval) {
        return fit ? tr("Fitted: %1")
                         .arg(Sentences::estimate(fit->parameters.*value, (*fit).*interval))
                   : QString();
    };
    ReportSection section{tr("The true values of this simulation"),
                          {{tr("λ"), fixedText(truth.parameters.lambda),
                            fitted(&Parameters::lambda, &Fit::lambdaInterval)},
                           {tr("log z"), fixedText(truth.parameters.logZ),
                            fitted(&Parameters::logZ, &Fit::logZInterval)},
                           {tr("σ"), fixedText(truth.parameters.sigma),
                            fitted(&Parameters::sigma, &Fit::sigmaInterval)}}};

    // Each planted subtree is listed once, at its top.
    const auto plantedOn = [&](Node node) {
        const auto found = truth.betaDeltaV.find(analysis.dag.term(node));
        return found == truth.betaDeltaV.end() ? 0 : found->second;
    };
    for (const auto& [term, shift] : truth.betaDeltaV) {
        const Node node = analysis.dag.node(term);
        const auto sharesIt = [&](Node other) { return plantedOn(other) == plantedOn(node); };
        if (node == noNode || (std::ranges::any_of(analysis.dag.parents(node), sharesIt) &&
                               std::ranges::all_of(analysis.dag.subtree(node), sharesIt))) {
            continue;
        }
        const bool isSubtree = std::ranges::all_of(analysis.dag.subtree(node), sharesIt);
        const SubtreeTest* test = analysis.subtreeTest(node);
        const TermResult* result = analysis.result(node);
        const double ownField = result ? result->betaDeltaV.value_or(infinity) : infinity;
        const double estimate = isSubtree && test ? test->shift : ownField;
        const QString name = Sentences::termLabel(analysis, node);
        section.rows.push_back(
            {isSubtree ? tr("βΔv of the subtree of %1").arg(name) : tr("βΔv of %1").arg(name),
             signedText(shift),
             std::isfinite(estimate) ? tr("Fitted: %1").arg(signedText(estimate))
                                     : tr("Its count gives no finite estimate.")});
    }
    if (!truth.isIdeal) {
        section.remark = tr("The sample has mis-annotation or a coupling. The fitted model knows "
                            "of neither, so it can miss the true values.");
    } else if (!truth.betaDeltaV.empty()) {
        section.remark = tr("The fit does not know of the planted fields, so they widen σ and can "
                            "pull λ and z aside.");
    } else {
        section.remark =
            tr("The fit takes each term's share from the objects' classes. With few objects for "
               "each leaf that is noisy, and λ and z can be off by more than their intervals.");
    }
    return section;
}

ReportSection StudyReport::graph(const GraphShape& shape, const QLocale& locale)
{
    return {tr("Size"),
            {{tr("Terms"), countText(shape.terms, locale)},
             {tr("Edges"), countText(shape.edges, locale)},
             {tr("Leaves"), countText(shape.leaves, locale)},
             {tr("Roots"), countText(shape.roots, locale)}}};
}

ReportSection StudyReport::size(const Analysis& analysis, const QLocale& locale)
{
    ReportSection section = graph(analysis.dag.shape(), locale);
    section.rows.insert(
        section.rows.end(),
        {{tr("%1, |O|").arg(DataWords::objects(analysis.objectKind)),
          countText(analysis.objects, locale)},
         {tr("Annotations"), countText(analysis.usage.annotations(), locale)},
         {tr("Terms used"), countText(analysis.usedTerms(), locale)},
         {tr("Terms saturated"), countText(analysis.countTerms(TermState::Saturated), locale),
          tr("Used on at least as many objects as the prior makes them apply to.")}});
    if (analysis.inapplicableTerms() > 0) {
        section.rows.push_back(
            {tr("Terms inapplicable"), countText(analysis.inapplicableTerms(), locale),
             tr("Ruled out by taxon constraints. %1 leaves are left.")
                 .arg(countText(analysis.applicableDag().shape().leaves, locale))});
    }
    if (const std::size_t masked =
            analysis.countTerms(TermState::Masked) - analysis.inapplicableTerms();
        masked > 0) {
        section.rows.push_back({tr("Terms masked"), countText(masked, locale),
                                tr("In the graph, but not in the fit or the tests.")});
    }
    return section;
}

ReportSection StudyReport::fit(const Analysis& analysis, const QLocale& locale)
{
    ReportSection section{tr("Fit: %1").arg(Sentences::modelName(analysis.options.model)), {}};
    const auto& fit = analysis.fit();
    if (!fit) {
        section.remark = Sentences::whyNoFit(analysis);
        return section;
    }
    section.rows = {
        {tr("λ"), Sentences::estimate(fit->parameters.lambda, fit->lambdaInterval, locale),
         tr("Above 0 annotators favour specific terms, below 0 general ones. Brackets hold 95% "
            "intervals.")},
        {tr("log z"), Sentences::estimate(fit->parameters.logZ, fit->logZInterval, locale),
         tr("The fugacity: how readily any applicable term is used.")}};
    if (fit->model == ModelKind::RandomField) {
        section.rows.push_back(
            {tr("σ"), Sentences::estimate(fit->parameters.sigma, fit->sigmaInterval, locale),
             tr("The ordinary spread of the terms' own fields, in log-odds.")});
        section.remark =
            tr("The random field is Termfield's extension of the model of Hoyle and "
               "Brass. Their model is the case σ = 0, under which ordinary differences "
               "between terms count as significant.");
    }
    for (std::size_t index = 0; index < fit->coefficientIntervals.size(); ++index) {
        const bool isAge = analysis.covariates[index] == "age";
        section.rows.push_back(
            {isAge ? tr("Age") : tr("Undated"),
             Sentences::estimate(fit->parameters.coefficients[index],
                                 fit->coefficientIntervals[index], locale),
             isAge
                 ? tr("The rise in log-odds with log(1 + years). Above 0, older terms are used "
                      "more.")
                 : tr("The log-odds of terms without a date, against those of the newest terms.")});
    }
    if (fit->likelihoodRatio) {
        section.rows.push_back({tr("Against σ = 0"),
                                tr("%1 (p = %2)")
                                    .arg(numberText(*fit->likelihoodRatio, locale),
                                         pValueText(*fit->log10LikelihoodRatioP(), locale)),
                                tr("Twice the gain in log-likelihood over the paper's model.")});
    }
    section.rows.push_back({tr("Log-likelihood"), fixedText(fit->logLikelihood, 1, locale)});
    section.rows.push_back({tr("Significant terms"), countText(analysis.significantTerms(), locale),
                            tr("One by one, at a false discovery rate of %1.")
                                .arg(numberText(analysis.options.alpha, locale))});
    return section;
}

ReportSection StudyReport::lambdas(const Analysis& analysis, const QLocale& locale)
{
    ReportSection section{tr("Three estimates of λ"), {}};
    const auto addFitted = [&](const std::optional<Fit>& fit, const QString& explanation) {
        if (fit && fit->lambdaInterval) {
            section.rows.push_back(
                {Sentences::modelName(fit->model),
                 Sentences::estimate(fit->parameters.lambda, fit->lambdaInterval, locale),
                 explanation});
        }
    };
    addFitted(analysis.fits.randomField,
              tr("Uses every term, the unused ones too, and lets no single term dominate."));
    if (const auto lambda = analysis.lambdaFromSlope()) {
        section.rows.push_back({tr("Slope"), fixedText(*lambda, locale),
                                tr("The paper's quick estimate: 1 minus the slope of log count on "
                                   "log prior.")});
    }
    addFitted(analysis.fits.paper, tr("The binomial likelihood, with no spread between terms."));
    if (section.rows.size() > 1) {
        section.remark = tr("These differ on real data. The slope ignores unused terms, and a few "
                            "very large counts decide the fit of the paper's model.");
    } else {
        section.title = tr("Estimate of λ");
    }
    return section;
}

QString StudyReport::verdict(const RivalComparison& comparison, const QString& rivalWins,
                             const QLocale& locale)
{
    // Clauset, Shalizi and Newman's level for trusting the sign of the ratio.
    constexpr double level = 0.1;
    const QString winner = comparison.statistic > 0 ? tr("power law is better") : rivalWins;
    const double log10P = log10ChiSquaredTail(comparison.statistic * comparison.statistic);
    return tr("%1 (p = %2)")
        .arg(comparison.p < level ? winner : tr("undecided"), pValueText(log10P, locale));
}

ReportSection StudyReport::distributions(const Analysis& analysis, const QLocale& locale)
{
    ReportSection section{tr("Distribution of counts"), {}};
    if (const auto& correlation = analysis.countsOnLeaves; correlation && correlation->rInterval) {
        section.rows.push_back(
            {tr("Pearson's r"),
             Sentences::estimate(*correlation->r, correlation->rInterval, locale),
             tr("Of log count and log leaf descendants, over used terms; p = %1.")
                 .arg(pValueText(*correlation->log10P, locale))});
    }
    const CountDistribution& counts = analysis.counts;
    if (!counts.law) {
        return section;
    }
    section.rows.insert(
        section.rows.end(),
        {{tr("Density exponent"), fixedText(counts.law->alpha, locale),
          tr("Of the power law fitted to the %1 counts from %2 up. The model predicts "
             "1 + 1/(1 − λ).")
              .arg(countText(counts.law->tailCount, locale), countText(counts.law->xmin, locale))},
         {tr("Slope against rank"), fixedText(counts.law->rankSlope(), locale),
          tr("The same law as Zipf wrote it. The model predicts −(1 − λ).")},
         {tr("Largest gap, KS"), numberText(counts.law->ks, locale),
          tr("Between the cumulative distributions of the data and the law.")},
         {tr("Against lognormal"),
          verdict(*counts.againstLognormal, tr("lognormal is better"), locale),
          tr("Vuong's test, on the same counts.")},
         {tr("Against exponential"),
          verdict(counts.againstExponential, tr("exponential is better"), locale)}});
    constexpr double leastReliableTail = 50;
    if (counts.law->tailCount < leastReliableTail) {
        section.remark = tr("The law rests on only %1 counts, which is too few to rely on.")
                             .arg(countText(counts.law->tailCount, locale));
    }
    if (counts.bootstrapP) {
        section.rows.push_back({tr("Bootstrap p"), numberText(*counts.bootstrapP, locale),
                                tr("From %1 replicates. Below 0.1, the power law is rejected.")
                                    .arg(countText(analysis.options.bootstrapReplicates, locale))});
    }
    return section;
}

ReportSection StudyReport::derived(const Analysis& analysis, const QLocale& locale)
{
    const InformationContent& information = analysis.information;
    ReportSection section{tr("Derived figures, in natural logarithms"),
                          {{tr("Information content"), numberText(information.total, locale),
                            tr("Of the ontology: minus the log prior, summed over its terms.")}}};
    if (analysis.usage.annotations() > 0) {
        section.rows.push_back({tr("Terms per object"),
                                numberText(information.termsPerObject, locale),
                                tr("The observed n̄.")});
        section.rows.push_back({tr("Information per object"),
                                numberText(information.perObject, locale),
                                tr("The information content of an object's terms, on average.")});
    }
    if (const auto& potentials = analysis.potentials) {
        section.rows.insert(
            section.rows.end(),
            {{tr("Entropy"), numberText(potentials->entropy, locale), tr("Equation 14.")},
             {tr("Free energy, βF*"), numberText(potentials->betaFreeEnergy, locale),
              tr("Equation 19.")},
             {tr("Potential, βΩ*"), numberText(potentials->betaOmega, locale),
              tr("Equation 22, with ω = %1.").arg(numberText(analysis.options.omega, locale))}});
    }
    return section;
}

} // namespace termfield
