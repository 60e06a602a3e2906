// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/study_json.h"

#include "model/core/json_values.h"
#include "model/core/strings.h"
#include "model/curation/finding_context.h"
#include "model/curation/origin.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/import_report.h"
#include "model/results/sentences.h"
#include "model/results/study_warnings.h"
#include "model/settings/filter_options.h"
#include "model/settings/keywords.h"
#include "model/settings/model_options.h"
#include "model/settings/restrictions.h"

#include <QJsonArray>

namespace termfield {
namespace {

/// A member of something that may be missing.
template <typename Holder, typename Member>
QJsonValue memberOf(const Holder& holder, Member member)
{
    return holder ? jsonNumber(std::invoke(member, *holder)) : QJsonValue();
}

QJsonValue intervalJson(const std::optional<Interval>& interval)
{
    return interval ? QJsonArray{interval->low, interval->high} : QJsonValue();
}

QJsonArray stringsJson(std::span<const std::string> strings)
{
    return QJsonArray::fromStringList(toQStringList(strings));
}

QJsonValue fitJson(const Analysis& analysis, const std::optional<Fit>& fit)
{
    if (!fit) {
        return {};
    }
    QJsonObject covariates;
    for (std::size_t index = 0; index < fit->coefficientIntervals.size(); ++index) {
        covariates[toQString(analysis.covariates[index])] =
            jsonObject({{"value", fit->parameters.coefficients[index]},
                        {"interval", intervalJson(fit->coefficientIntervals[index])}});
    }
    return jsonObject({{"model", keyword(fit->model)},
                       {"covariates", covariates},
                       {"lambda", fit->parameters.lambda},
                       {"log_z", fit->parameters.logZ},
                       {"sigma", fit->parameters.sigma},
                       {"log_likelihood", fit->logLikelihood},
                       {"lambda_interval", intervalJson(fit->lambdaInterval)},
                       {"log_z_interval", intervalJson(fit->logZInterval)},
                       {"sigma_interval", intervalJson(fit->sigmaInterval)},
                       {"likelihood_ratio", jsonNumber(fit->likelihoodRatio)},
                       {"likelihood_ratio_log10_p", jsonNumber(fit->log10LikelihoodRatioP())}});
}

QJsonObject rivalJson(const RivalComparison& rival)
{
    return jsonObject({{"log_likelihood_ratio", rival.logLikelihoodRatio},
                       {"statistic", rival.statistic},
                       {"p", rival.p}});
}

QJsonValue powerLawJson(const CountDistribution& counts)
{
    if (!counts.law) {
        return {};
    }
    return jsonObject({{"alpha", counts.law->alpha},
                       {"xmin", counts.law->xmin},
                       {"ks", counts.law->ks},
                       {"bootstrap_p", jsonNumber(counts.bootstrapP)},
                       {"tail_terms", counts.law->tailCount},
                       {"rank_slope", counts.law->rankSlope()},
                       {"against_lognormal", rivalJson(*counts.againstLognormal)},
                       {"against_exponential", rivalJson(counts.againstExponential)}});
}

QJsonObject subtreeJson(const Analysis& analysis, Node node, const SubtreeTest& test,
                        const QJsonObject& base = {})
{
    const SubtreeTotals& totals = analysis.totals[node];
    return jsonObject({{"direction", directionKeyword(test)},
                       {"state", stateKeyword(test)},
                       {"statistic", test.statistic},
                       {"log10_p", test.log10P()},
                       {"beta_delta_v", jsonNumber(test.shift)},
                       {"terms", jsonCount(totals.terms)},
                       {"terms_used", jsonCount(totals.usedTerms)},
                       {"annotations", jsonCount(totals.annotations)}},
                      base);
}

QJsonArray findingsJson(const Study& study, std::size_t index)
{
    const Analysis& analysis = *study.analyses[index];
    const QJsonArray contexts = tableJson(
        {{}, analysis.subtrees.findings.size(), FindingTables::contextColumns(study, index)});
    QJsonArray findings;
    for (const Finding& finding : analysis.subtrees.findings) {
        const Term& term = analysis.term(finding.node);
        const QJsonValue within =
            finding.within == noNode ? QJsonValue() : toQString(analysis.term(finding.within).id);
        findings << jsonObject({{"id", toQString(term.id)},
                                {"name", jsonText(term.name)},
                                {"within", within},
                                {"summary", Sentences::finding(analysis, finding)}},
                               subtreeJson(analysis, finding.node, finding.test,
                                           contexts[findings.size()].toObject()));
    }
    return findings;
}

QJsonValue constraintJson(const Ontology& ontology, const Mask& mask)
{
    if (mask.kind != Mask::Kind::Constraint) {
        return {};
    }
    const auto& [term, kind, taxon] = mask.constraint;
    return jsonObject(
        {{"kind", kind == TaxonConstraint::Kind::OnlyIn ? u"only-in"_s : u"never-in"_s},
         {"taxon", toQString(taxon)},
         {"on", toQString(ontology[term].id)},
         {"summary", Restrictions::nameOf(mask, ontology)}});
}

QJsonArray violationsJson(const Analysis& analysis)
{
    QJsonArray violations;
    for (const auto& [node, mask] : violationsOf(analysis)) {
        violations << jsonObject({{"id", toQString(analysis.term(node).id)},
                                  {"name", jsonText(analysis.term(node).name)},
                                  {"count", jsonCount(analysis.usage.direct[node])},
                                  {"mask", toQString(mask->name)},
                                  {"constraint", constraintJson(*analysis.ontology, *mask)}});
    }
    return violations;
}

QJsonObject termJson(const Analysis& analysis, Node node)
{
    const TermResult* result = analysis.result(node);
    const SubtreeTest* test = analysis.subtreeTest(node);
    return jsonObject({{"name", jsonText(analysis.term(node).name)},
                       {"leaf_descendants", jsonCount(analysis.leafDescendants(node))},
                       {"count", jsonCount(analysis.usage.direct[node])},
                       {"propagated_count", jsonNumber(analysis.usage.propagatedCount(node))},
                       {"prior", analysis.prior.share[node]},
                       {"state", keyword(analysis.states[node])},
                       {"expected", memberOf(result, &TermResult::expected)},
                       {"log10_p", memberOf(result, &TermResult::log10P)},
                       {"log10_q", memberOf(result, &TermResult::log10Q)},
                       {"shrunken_field", memberOf(result, &TermResult::shrunkenField)},
                       {"beta_delta_v", memberOf(result, &TermResult::betaDeltaV)},
                       {"delta_v", memberOf(result, &TermResult::deltaV)},
                       {"delta_v_thresholded", memberOf(result, &TermResult::thresholdedDeltaV)},
                       {"v_estimated", memberOf(result, &TermResult::estimatedField)},
                       {"v_intrinsic", memberOf(result, &TermResult::intrinsicField)},
                       {"subtree", test ? subtreeJson(analysis, node, *test) : QJsonValue()}});
}

QJsonObject derivedJson(const Analysis& analysis)
{
    const auto perObject = [&](double value) {
        return analysis.objects > 0 ? QJsonValue(value) : QJsonValue();
    };
    return jsonObject(
        {{"nbar", perObject(analysis.information.termsPerObject)},
         {"information_per_object", perObject(analysis.information.perObject)},
         {"information_content", analysis.information.total},
         {"entropy", memberOf(analysis.potentials, &Potentials::entropy)},
         {"beta_free_energy", memberOf(analysis.potentials, &Potentials::betaFreeEnergy)},
         {"beta_omega", memberOf(analysis.potentials, &Potentials::betaOmega)}});
}

QJsonObject analysisJson(const Study& study, std::size_t index,
                         std::span<const TermIndex> detailedTerms)
{
    const Analysis& analysis = *study.analyses[index];
    QJsonObject details;
    for (const TermIndex term : detailedTerms) {
        if (const Node node = analysis.dag.node(term); node != noNode) {
            details[toQString(analysis.term(node).id)] = termJson(analysis, node);
        }
    }
    const auto& pearson = analysis.countsOnLeaves;
    const auto& fit = analysis.fit();
    return jsonObject(
        {{"namespace", jsonText(analysis.nameSpace.value_or(""))},
         {"objects", jsonCount(analysis.objects)},
         {"annotations", jsonCount(analysis.usage.annotations())},
         {"terms_used", jsonCount(analysis.usedTerms())},
         {"terms_saturated", jsonCount(analysis.countTerms(TermState::Saturated))},
         {"terms_masked",
          jsonCount(analysis.countTerms(TermState::Masked) - analysis.inapplicableTerms())},
         {"terms_inapplicable", jsonCount(analysis.inapplicableTerms())},
         {"leaves_applicable", jsonCount(analysis.applicableDag().shape().leaves)},
         {"terms_significant", fit ? jsonCount(analysis.significantTerms()) : QJsonValue()},
         {"pearson", memberOf(pearson, &Correlation::r)},
         {"pearson_interval", intervalJson(pearson ? pearson->rInterval : std::nullopt)},
         {"pearson_log10_p", memberOf(pearson, &Correlation::log10P)},
         {"lambda_slope", jsonNumber(analysis.lambdaFromSlope())},
         {"fit", fitJson(analysis, fit)},
         {"no_fit_reason", fit ? QJsonValue() : keyword(analysis.fits.reason)},
         {"fits", jsonObject({{"random_field", fitJson(analysis, analysis.fits.randomField)},
                              {"paper", fitJson(analysis, analysis.fits.paper)}})},
         {"derived", derivedJson(analysis)},
         {"power_law", powerLawJson(analysis.counts)},
         {"findings", findingsJson(study, index)},
         {"findings_truncated", analysis.subtrees.truncated},
         {"violations", violationsJson(analysis)},
         {"term_details", details}},
        shapeJson(analysis.dag.shape()));
}

QJsonArray analysesJson(const Study& study, std::span<const TermIndex> detailedTerms)
{
    QJsonArray analyses;
    for (std::size_t index = 0; index < study.analyses.size(); ++index) {
        analyses << analysisJson(study, index, detailedTerms);
    }
    return analyses;
}

/// The named sets in their order, and then the default one.
QJsonArray setsJson(const Study& study, std::span<const TermIndex> detailedTerms)
{
    QJsonArray sets;
    for (const bool isDefault : {false, true}) {
        for (const auto& part :
             study.sets.empty() ? std::vector{std::make_shared<const Study>(study)} : study.sets) {
            const Study own = study.seenFrom(*part);
            if (own.dataset.sets.front().isDefault == isDefault) {
                sets << jsonObject({{"name", toQString(own.name())},
                                    {"taxon", jsonText(own.dataset.sets.front().taxon)},
                                    {"rows", ImportReport::rowsJson(own)},
                                    {"analyses", analysesJson(own, detailedTerms)}});
            }
        }
    }
    return sets;
}

QJsonObject analysisOptionsJson(AnalysisOptions options)
{
    ProjectFields fields;
    exchangeOptions(fields, modelOptions(options));
    exchangeOptions(fields, filterOptions(options));
    QJsonObject json = fields.written();
    // Each analysis reports the value that it used.
    for (const char* key : {"namespace", "objects", "lambda", "log_z", "sigma", "xmin"}) {
        json.remove(QLatin1String(key));
    }
    return jsonObject({{"excluded_evidence", stringsJson(options.filter.evidence.excluded)},
                       {"bootstrap", jsonCount(options.bootstrapReplicates)},
                       {"seed", jsonCount(options.seed)}},
                      json);
}

} // namespace

QJsonObject shapeJson(const GraphShape& shape)
{
    return jsonObject({{"terms", jsonCount(shape.terms)},
                       {"edges", jsonCount(shape.edges)},
                       {"leaves", jsonCount(shape.leaves)},
                       {"roots", jsonCount(shape.roots)}});
}

QJsonObject ontologyJson(const SourceFile& file, const Ontology& ontology,
                         const Hierarchy& hierarchy, const QJsonObject& base)
{
    return jsonObject({{"file", file.name},
                       {"format", formatName(file.format)},
                       {"version", jsonText(ontology.version())},
                       {"obsolete_terms", jsonCount(ontology.obsoleteCount())},
                       {"cycles", jsonCount(hierarchy.cycles.size())},
                       {"dangling_edges", jsonCount(hierarchy.danglingLinks.size())},
                       {"imports", stringsJson(ontology.imports())}},
                      base);
}

QJsonObject studyJson(const Inputs& inputs, const Study& study,
                      std::span<const TermIndex> detailedTerms)
{
    QJsonObject checksums;
    for (const auto& [path, sum] : inputs.checksums.asKeyValueRange()) {
        checksums[path] = sum;
    }
    const bool hasSets =
        study.pool || !inputs.choices.sets.files.empty() || !inputs.choices.sets.splitBy.isEmpty();
    return jsonObject(
        {{"ontology", ontologyJson(inputs.ontologyFile, *study.dataset.ontology, study.hierarchy)},
         {"import_files", ImportReport::filesJson(inputs.importFiles)},
         {"annotation_files", ImportReport::filesJson(inputs.annotationFiles)},
         {"options", analysisOptionsJson(study.analyses.front()->options)},
         {"termfield", QCoreApplication::applicationVersion()},
         {"checksums", checksums},
         {"rows", ImportReport::rowsJson(study)},
         {"row_examples", ImportReport::examplesJson(study)},
         {"includes_ancestors", !study.tally.propagatedFiles.empty()},
         {"warnings", QJsonArray::fromStringList(studyWarnings(inputs, study))},
         {"constraint_files", ImportReport::filesJson(inputs.constraintFiles)},
         {"set", jsonText(study.name())},
         {"sets", hasSets ? setsJson(study, detailedTerms) : QJsonArray()},
         {"pool", study.pool ? jsonObject({{"analyses", analysesJson(study.seenFrom(*study.pool),
                                                                     detailedTerms)}})
                             : QJsonValue()},
         {"analyses", analysesJson(study, detailedTerms)}});
}

} // namespace termfield
