// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/sentences.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/ontology/taxon_rules.h"
#include "model/results/data_words.h"
#include "model/settings/restrictions.h"

#include <array>

namespace termfield {

QString Sentences::termLabel(const Analysis& analysis, Node node)
{
    return withoutControls(toQString(analysis.term(node).label()));
}

QString Sentences::scopeName(const Analysis& analysis)
{
    if (analysis.dag.roots().size() == 1 && (analysis.options.root || !analysis.nameSpace)) {
        return termLabel(analysis, analysis.dag.roots().front());
    }
    return analysis.nameSpace
               ? excerpt(*analysis.nameSpace).replace(u'_', u' ')
               : (analysis.ontology->kind() == Ontology::Kind::Skos ? tr("whole vocabulary")
                                                                    : tr("whole ontology"));
}

QString Sentences::modelName(ModelKind model)
{
    return model == ModelKind::Paper ? tr("The paper's model") : tr("Random field");
}

QString Sentences::stateName(TermState state, bool isSubtreeUsed)
{
    switch (state) {
    case TermState::Unused:
        return isSubtreeUsed ? tr("no direct use") : tr("unused");
    case TermState::Saturated:
        return tr("saturated");
    case TermState::Masked:
        return tr("masked");
    case TermState::Measured:
        break;
    }
    return tr("measured");
}

QString Sentences::factorText(double factor, const QLocale& locale)
{
    return factor < 10 ? fixedText(factor, 1, locale) : numberText(std::round(factor), locale);
}

QString Sentences::ratio(double ratio, bool isSubtreeUsed, const QLocale& locale)
{
    if (ratio == 0) {
        return stateName(TermState::Unused, isSubtreeUsed);
    }
    if (std::abs(std::log(ratio)) < std::log(1.05)) {
        return tr("as expected");
    }
    return ratio < 1 ? tr("%1× less used").arg(factorText(1 / ratio, locale))
                     : tr("%1× more used").arg(factorText(ratio, locale));
}

QString Sentences::ratio(const Analysis& analysis, Node node, const SubtreeTest& test,
                         const QLocale& locale)
{
    return ratio(analysis.useRatio(node, test), analysis.isSubtreeUsed[node], locale);
}

QString Sentences::describeShiftOfTerm(bool isUsed, const SubtreeTest& test, const QLocale& locale)
{
    if (!isUsed || std::isinf(test.shift)) {
        return isUsed ? tr("this term is used on every object possible")
                      : tr("this term is not used");
    }
    return (test.shift > 0 ? tr("this term is typically used %1 times less than expected")
                           : tr("this term is typically used %1 times more than expected"))
        .arg(factorText(std::exp(std::abs(test.shift)), locale));
}

QString Sentences::describeShift(const Analysis& analysis, Node node, const SubtreeTest& test,
                                 const QLocale& locale)
{
    const SubtreeTotals& totals = analysis.totals[node];
    const int terms = static_cast<int>(totals.terms);
    const QString size = countText(terms, locale);
    if (terms == 1 && (totals.usedTerms > 0 || !analysis.isSubtreeUsed[node])) {
        return describeShiftOfTerm(totals.usedTerms > 0, test, locale);
    }
    if (totals.usedTerms == 0) {
        return (analysis.isSubtreeUsed[node]
                    ? tr("none of its %1 term(s) in the fit is annotated directly", nullptr, terms)
                    : tr("none of its %1 term(s) is used", nullptr, terms))
            .arg(size);
    }
    if (std::isinf(test.shift)) {
        return tr("its %1 term(s) are used on every object possible", nullptr, terms).arg(size);
    }
    // The shift is in log-odds, and at the counts of real data odds and rates are alike.
    const QString times = factorText(std::exp(std::abs(test.shift)), locale);
    return (test.shift > 0 ? tr("its %1 term(s) are typically used %2 times less than expected",
                                nullptr, terms)
                           : tr("its %1 term(s) are typically used %2 times more than expected",
                                nullptr, terms))
        .arg(size, times);
}

QString Sentences::finding(const Analysis& analysis, const Finding& finding, const QLocale& locale)
{
    return tr("%1: %2").arg(
        termLabel(analysis, finding.node),
        qualified(describeShift(analysis, finding.node, finding.test, locale), analysis, finding));
}

QString Sentences::qualified(const QString& verdict, const Analysis& analysis,
                             const Finding& finding)
{
    if (analysis.totals[finding.node].usedTerms == 0 || !finding.allowsForEarlier) {
        return verdict;
    }
    return finding.within == noNode
               ? tr("%1, beyond what stronger findings explain").arg(verdict)
               : tr("%1 within “%2”").arg(verdict, termLabel(analysis, finding.within));
}

QString Sentences::findingsSummary(const Analysis& analysis, const QLocale& locale)
{
    if (!analysis.fit()) {
        return whyNoFit(analysis);
    }
    const int count = static_cast<int>(analysis.subtrees.findings.size());
    if (count == 0) {
        return tr("No subtree stands out at α = %1: use is in line with the model.")
            .arg(numberText(analysis.options.alpha, locale));
    }
    if (analysis.subtrees.truncated) {
        return tr("The list is cut at the %1 strongest findings; there are more.")
            .arg(countText(count, locale));
    }
    return tr("%1 subtree(s) stand out from the rest: places to look, not verdicts.", nullptr,
              count)
        .arg(countText(count, locale));
}

QString Sentences::speciesCaveat(const Study& study)
{
    const Analysis& analysis = *study.analyses.front();
    const auto& sets = study.dataset.sets;
    // A plain table does not name its species, but GO is about every one.
    const bool isOfSpecies =
        sets.size() == 1 && (!sets.front().taxon.empty() || analysis.term(0).id.starts_with("GO:"));
    if (!isOfSpecies || !study.sets.empty() || !TaxonRules(study.dataset).isEmpty()) {
        return {};
    }
    return tr(
        "This is one set without taxon constraints, so a branch may be unused only because it is "
        "about other organisms. Add other species as sets, or add constraints.");
}

QString Sentences::term(const Analysis& analysis, Node node, const QLocale& locale)
{
    const int count = static_cast<int>(analysis.usage.direct[node]);
    const TermState state = analysis.states[node];
    QString use = count == 0 ? tr("Nothing is annotated directly to this term.")
                             : tr("%1 are annotated directly to this term.", nullptr, count)
                                   .arg(DataWords::counted(analysis.objectKind,
                                                           analysis.usage.direct[node], locale));
    if (const int qualifying = static_cast<int>(analysis.qualifyingUses[node]); qualifying > 0) {
        use += u' ' + tr("It qualifies other annotations %1 time(s), as a frequency, onset, "
                         "modifier or extension.",
                         nullptr, qualifying)
                          .arg(countText(qualifying, locale));
    } else if (std::ranges::any_of(analysis.dag.subtree(node), [&](Node below) {
                   return analysis.qualifyingUses[below] > 0;
               })) {
        use += u' ' + tr("Terms under it qualify other annotations.");
    }
    if (const Mask* constraint = analysis.constraintOn(node)) {
        return use + u' ' +
               tr("It does not apply to this species, since %1.")
                   .arg(Restrictions::nameOf(*constraint, *analysis.ontology));
    }
    if (state == TermState::Masked) {
        return use + u' ' +
               (analysis.prior.share[node] > 0
                    ? tr("It is masked, so it is left out of the fit and the tests.")
                    : tr("No object's class lies under it, so it is left out of the fit."));
    }
    const TermResult* result = analysis.result(node);
    if (!result) {
        return use;
    }

    QStringList sentences{use, tr("For a term of this breadth the model expects about %1.")
                                   .arg(numberText(result->expected, locale))};
    if (!result->significant && result->log10P < std::log10(0.05)) {
        sentences << tr("That is unusual (p = %1), but not significant among the %2 terms tested.")
                         .arg(pValueText(result->log10P, locale),
                              countText(analysis.groups.termCount, locale));
    } else if (!result->significant) {
        sentences << tr("Single terms vary so widely that this count alone does not stand out.");
    } else if (count > result->expected) {
        sentences << tr("It is significantly over-used.");
    } else {
        sentences << tr("It is significantly under-used.");
    }
    if (state == TermState::Saturated) {
        sentences << tr("It is saturated: the prior makes it apply to only %1 objects, so βΔv has "
                        "no value.")
                         .arg(numberText(analysis.objects * analysis.prior.share[node], locale));
    }
    return sentences.join(u' ');
}

QString Sentences::subtree(const Analysis& analysis, Node node, const QLocale& locale)
{
    if (const Finding* found = analysis.finding(node)) {
        return tr("A finding at %1.").arg(finding(analysis, *found, locale));
    }
    const SubtreeTest* test = analysis.subtreeTest(node);
    if (!test || analysis.dag.isLeaf(node) ||
        analysis.totals[node].terms == analysis.groups.termCount) {
        return {};
    }
    if (test->log10P() > analysis.subtrees.log10Threshold) {
        return tr("As a whole, its subtree does not stand out.");
    }
    return (analysis.subtrees.truncated
                ? tr("As a subtree, %1. It is not among the strongest findings.")
                : tr("As a subtree, %1. The findings account for that."))
        .arg(describeShift(analysis, node, *test, locale));
}

QString Sentences::estimate(double value, const std::optional<Interval>& interval,
                            const QLocale& locale)
{
    if (!interval) {
        return tr("%1 (given)").arg(fixedText(value, locale));
    }
    return u"%1 [%2%3%4]"_s.arg(fixedText(value, locale), fixedText(interval->low, locale),
                                numberSeparator(locale), fixedText(interval->high, locale));
}

QString Sentences::fitLine(const Analysis& analysis, const Parameters* truth, const QLocale& locale)
{
    const auto& fit = analysis.fit();
    if (!fit) {
        return whyNoFit(analysis);
    }
    QStringList parts{
        tr("λ = %1").arg(estimate(fit->parameters.lambda, fit->lambdaInterval, locale)),
        tr("log z = %1").arg(estimate(fit->parameters.logZ, fit->logZInterval, locale))};
    if (fit->model == ModelKind::RandomField) {
        parts << tr("σ = %1").arg(estimate(fit->parameters.sigma, fit->sigmaInterval, locale));
    }
    if (truth) {
        const std::array values{truth->lambda, truth->logZ, truth->sigma};
        for (qsizetype part = 0; part < parts.size(); ++part) {
            parts[part] = tr("%1, true %2").arg(parts[part], fixedText(values[part], locale));
        }
    }
    return parts.join(u"   ");
}

QString Sentences::whyNoFit(const Analysis& analysis)
{
    switch (analysis.fits.reason) {
    case NoFitReason::NoAnnotations:
        return tr("No fit: no annotation is counted on these terms.");
    case NoFitReason::TooFewTerms:
        return tr("No fit: fewer than %1 terms cannot determine the model. Give λ and log z to "
                  "test against values of your own.")
            .arg(Fits::minTerms);
    case NoFitReason::OneShare:
        return tr("No fit: every term has the same prior, so λ and z cannot be told apart. Give "
                  "one of them.");
    case NoFitReason::PropagatedCounts:
        return tr("No fit: nearly every term's count is at most a parent's, so the counts seem to "
                  "include the objects of descendants. The model is of direct annotations, which "
                  "such totals do not reveal. Use direct counts or a table of objects. If these "
                  "counts are direct, keep redundant annotations under Filters, or give "
                  "--keep-redundant.");
    case NoFitReason::MixedObjects:
        return tr("No fit: some of the annotation files are about genes and others about diseases, "
                  "and the two cannot be counted together. Open one kind at a time.");
    case NoFitReason::Undetermined:
        break;
    }
    return tr("No fit: these counts do not determine the parameters, because the likelihood keeps "
              "rising as one of them grows. Try the other model, or give λ and log z.");
}

} // namespace termfield
