// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/analysis.h"

#include "model/ontology/taxon_rules.h"
#include "model/statmech/power_law_bootstrap.h"
#include "model/support/analysis_error.h"
#include "model/support/parallel.h"

namespace termfield {
namespace {

std::optional<std::string> commonNamespace(const Analysis& analysis)
{
    const Symbol first = analysis.dag.size() > 0 ? analysis.term(0).nameSpace : 0;
    for (Node node = 0; node < analysis.dag.size(); ++node) {
        if (analysis.term(node).nameSpace != first) {
            return std::nullopt;
        }
    }
    const std::string_view name = analysis.ontology->namespaces()[first];
    return name.empty() ? std::nullopt : std::optional<std::string>(name);
}

Prior priorOn(const Dag& dag, const Usage& usage, PriorKind kind, const Dataset& dataset,
              const Progress& progress)
{
    switch (kind) {
    case PriorKind::Annotations:
        return annotationPrior(dag, usage, progress);
    case PriorKind::Classes:
        if (!dataset.classes) {
            throw AnalysisError(AnalysisError::Kind::ClassesMissing);
        }
        return classPrior(dag, *dataset.classes, dataset.annotations->objects(), usage, progress);
    case PriorKind::Uniform:
        break;
    }
    return uniformPrior(dag, progress);
}

/// The prior of the applicable terms alone, which is the pruning of the paper's section 3.1.
Prior choosePrior(const Analysis& analysis, const Dataset& dataset, const Tally& tally,
                  const Progress& progress)
{
    const PriorKind kind = analysis.options.prior;
    if (!analysis.applicable) {
        return priorOn(analysis.dag, analysis.usage, kind, dataset, progress);
    }
    const Dag& pruned = *analysis.applicable;
    Prior prior = priorOn(
        pruned,
        kind == PriorKind::Uniform ? Usage() : countUsage(pruned, tally.termsOfObject, progress),
        kind, dataset, progress);
    const std::vector<double> shares =
        std::exchange(prior.share, std::vector<double>(analysis.dag.size()));
    for (Node node = 0; node < pruned.size(); ++node) {
        prior.share[analysis.dag.node(pruned.term(node))] = shares[node];
    }
    return prior;
}

/// Puts the constraints before the other masks, so that a violation names its constraint.
void applyConstraints(Analysis& analysis, const Dataset& dataset, const Progress& progress)
{
    std::vector<Mask> masks;
    std::vector<bool> applies(analysis.dag.size(), true);
    for (auto& [constraint, taxonName, terms] : TaxonRules(dataset).exclusions()) {
        std::erase_if(terms, [&](TermIndex term) { return analysis.dag.node(term) == noNode; });
        for (const TermIndex term : terms) {
            applies[analysis.dag.node(term)] = false;
        }
        if (!terms.empty()) {
            masks.push_back({Mask::Kind::Constraint, taxonName, terms, constraint});
        }
    }
    if (!masks.empty()) {
        analysis.applicable =
            std::make_shared<const Dag>(analysis.dag.restrictedTo(applies, progress));
        analysis.masks.insert(analysis.masks.begin(), masks.begin(), masks.end());
    }
}

/// The objects of a pool that are not the main set's, which come first.
std::uint32_t objectsOfOtherSets(const Analysis& analysis, const Dataset& dataset)
{
    if (dataset.sets.size() < 2) {
        return 0;
    }
    const AnnotationSet& main = *dataset.sets.front().annotations;
    std::uint32_t others =
        dataset.annotations->statedObjects().value_or(0) - main.statedObjects().value_or(0);
    for (Symbol object = main.objects().size(); object < analysis.usage.nodesOfObject.size();
         ++object) {
        others += analysis.usage.nodesOfObject[object].empty() ? 0 : 1;
    }
    return others;
}

std::uint32_t countObjects(const Analysis& analysis, const Dataset& dataset,
                           std::optional<std::uint32_t> stated)
{
    const std::uint32_t annotated = analysis.usage.annotatedObjects;
    if (analysis.prior.classifiedObjects) {
        return *analysis.prior.classifiedObjects;
    }
    const AnalysisOptions& options = analysis.options;
    std::uint32_t objects = options.objects.value_or(stated.value_or(annotated));
    if (options.objects && !options.areObjectsPooled) {
        objects += objectsOfOtherSets(analysis, dataset);
    }
    if (objects < annotated) {
        throw AnalysisError(AnalysisError::Kind::TooFewObjects, std::to_string(annotated));
    }
    return objects;
}

/// N_t, with 0 for the terms that are outside the fit.
std::vector<double> sharesInFit(const Analysis& analysis)
{
    std::vector<double> shares = analysis.prior.share;
    for (const Mask& mask : analysis.masks) {
        for (const TermIndex term : mask.terms) {
            if (const Node node = analysis.dag.node(term); node != noNode) {
                shares[node] = 0;
            }
        }
    }
    return shares;
}

void noteOtherUses(Analysis& analysis, const Tally& tally)
{
    const Dag& dag = analysis.dag;
    analysis.qualifyingUses.resize(dag.size());
    analysis.isSubtreeUsed.resize(dag.size());
    for (const Node node : dag.parentsFirst() | std::views::reverse) {
        analysis.qualifyingUses[node] =
            tally.qualifyingUses.empty() ? 0 : tally.qualifyingUses[dag.term(node)];
        analysis.isSubtreeUsed[node] =
            analysis.usage.direct[node] > 0 || analysis.qualifyingUses[node] > 0 ||
            std::ranges::any_of(dag.children(node),
                                [&](Node child) -> bool { return analysis.isSubtreeUsed[child]; });
    }
}

struct Fitted {
    Analysis analysis;
    std::vector<double> shares; ///< From sharesInFit().
};

Fitted countAndFit(const Dataset& dataset, Dag dag, const Tally& tally,
                   const AnalysisOptions& options, const Progress& progress)
{
    Analysis analysis(dataset.ontology, std::move(dag));
    analysis.options = options;
    analysis.nameSpace = isConceptGroup(*dataset.ontology, options.nameSpace)
                             ? options.nameSpace
                             : commonNamespace(analysis);
    analysis.objectKind = options.objectKind == ObjectKind::Unknown
                              ? dataset.annotations->objectKind()
                              : options.objectKind;
    analysis.hasEvidence = hasFacet(*dataset.annotations, Facet::Evidence);
    analysis.usage = countUsage(analysis.dag, tally.termsOfObject, progress);
    std::optional<std::uint32_t> stated = dataset.annotations->statedObjects();
    if (!tally.countOfTerm.empty()) {
        if (options.prior != PriorKind::Uniform) {
            throw AnalysisError(AnalysisError::Kind::PriorNeedsObjects);
        }
        // A pool may hold named objects beside the counted ones.
        stated = stated ? std::optional(*stated + analysis.usage.annotatedObjects) : stated;
        addCounts(analysis.usage, analysis.dag, tally.countOfTerm);
    }
    noteOtherUses(analysis, tally);
    analysis.masks = masksOf(*dataset.ontology, options, progress);
    applyConstraints(analysis, dataset, progress);
    analysis.prior = choosePrior(analysis, dataset, tally, progress);
    analysis.objects = countObjects(analysis, dataset, stated);
    std::vector<double> shares = sharesInFit(analysis);
    const double objects = analysis.objects;
    for (Node node = 0; node < analysis.dag.size(); ++node) {
        analysis.states.push_back(shares[node] > 0
                                      ? stateOf(analysis.usage.direct[node], shares[node], objects)
                                      : TermState::Masked);
    }
    const auto fitWith = [&](const NamedCovariates& covariates) {
        analysis.covariates = covariates.keys;
        analysis.groups =
            groupTerms(shares, analysis.usage.direct, objects, options.prior == PriorKind::Classes,
                       covariates.values, progress);
        if (dataset.annotations->mixesObjectKinds()) {
            analysis.fits.reason = NoFitReason::MixedObjects;
        } else if (tally.hasPropagatedCounts && !options.filter.keepsRedundant) {
            analysis.fits.reason = NoFitReason::PropagatedCounts;
        } else {
            analysis.fits =
                fitModels(analysis.groups, options.given, options.threads, progress.part(0.2, 1));
        }
    };
    const bool isAutomatic = options.adjustment == Adjustment::Automatic;
    fitWith(isAutomatic && dataset.isSimulated
                ? NamedCovariates()
                : ageCovariates(*dataset.ontology, analysis.dag, shares, options.adjustment));
    // Age has no finite effect if, say, no undated term is used.
    if (isAutomatic && !analysis.covariates.empty() && !analysis.fits.randomField) {
        fitWith({});
    }
    return {std::move(analysis), std::move(shares)};
}

void sumSubtrees(Analysis& analysis, const Progress& progress)
{
    analysis.totals.resize(analysis.dag.size());
    for (const Node node : analysis.dag.parentsFirst()) {
        progress.throwIfCancelled(node);
        if (analysis.states[node] == TermState::Masked) {
            continue;
        }
        const std::uint32_t count = analysis.usage.direct[node];

        for (const Node ancestor : analysis.dag.lineage(node)) {
            SubtreeTotals& totals = analysis.totals[ancestor];
            ++totals.terms;
            totals.usedTerms += count > 0 ? 1 : 0;
            totals.annotations += count;
        }
    }
}

void describeDistributions(Analysis& analysis, std::span<const double> shares,
                           const Progress& progress)
{
    const Dag& dag = analysis.dag;
    std::vector<double> leafCounts(dag.size());
    std::vector<std::uint32_t> branchLeafCounts(dag.size());
    std::vector<std::uint32_t> fittedCounts(dag.size());
    for (Node node = 0; node < dag.size(); ++node) {
        leafCounts[node] = analysis.leafDescendants(node);
        branchLeafCounts[node] = analysis.branchLeaves(node);
        fittedCounts[node] = shares[node] > 0 ? analysis.usage.direct[node] : 0;
    }
    analysis.countsOnLeaves = correlateLogs(leafCounts, fittedCounts);
    analysis.countsOnPrior = correlateLogs(shares, fittedCounts);
    progress.throwIfCancelled();
    analysis.branchLeafCounts = histogramOf(branchLeafCounts);
    analysis.branchLeafLaw = fitPowerLaw(analysis.branchLeafCounts);

    const AnalysisOptions& options = analysis.options;
    CountDistribution& counts = analysis.counts;
    counts.histogram = histogramOf(fittedCounts);
    counts.law = fitPowerLaw(counts.histogram, options.xmin);
    if (counts.law) {
        counts.againstLognormal =
            Lazy<RivalComparison>([histogram = counts.histogram, law = *counts.law] {
                return compareWithLognormal(histogram, law);
            });
        counts.againstExponential = compareWithExponential(counts.histogram, *counts.law);
    }
}

} // namespace

std::optional<double> Analysis::lambdaFromSlope() const
{
    return countsOnPrior ? std::optional(1 - countsOnPrior->slope) : std::nullopt;
}

std::uint32_t Analysis::leafDescendants(Node node) const
{
    return applies(node) ? applicableDag().leafDescendants(applicableDag().node(dag.term(node)))
                         : 0;
}

std::uint32_t Analysis::branchLeaves(Node node) const
{
    return applies(node) && !applicableDag().isLeaf(applicableDag().node(dag.term(node)))
               ? leafDescendants(node)
               : 0;
}

const Mask* Analysis::constraintOn(Node node) const
{
    if (applies(node)) {
        return nullptr;
    }
    return &*std::ranges::find_if(masks, [term = dag.term(node)](const Mask& mask) {
        return std::ranges::count(mask.terms, term) > 0;
    });
}

bool Analysis::isBroad(const Finding& finding) const
{
    return totals[finding.node].terms > std::clamp(groups.termCount / 20.0, 30.0, 300.0);
}

const TermResult* Analysis::result(Node node) const
{
    const std::uint32_t group = groups.groupOf[node];
    return group < groupResults.size() ? &groupResults[group] : nullptr;
}

std::optional<double> Analysis::tint(Node node) const
{
    const TermResult* found = result(node);
    if (!found) {
        return std::nullopt;
    }
    return states[node] == TermState::Unused ? std::max(found->shrunkenField, 0.0)
                                             : found->shrunkenField;
}

std::optional<double> Analysis::subtreeTint(Node node) const
{
    const Finding* found = finding(node);
    const SubtreeTest* test = found ? &found->test : subtreeTest(node);
    if (!test) {
        return std::nullopt;
    }
    return std::copysign(std::min(std::abs(test->shift), std::abs(test->signal())), test->shift);
}

std::optional<double> Analysis::useRatio(Node node) const
{
    const TermResult* own = result(node);
    return own ? std::optional(usage.direct[node] / own->expected) : std::nullopt;
}

double Analysis::useRatio(Node node, const SubtreeTest& test) const
{
    if (test.shift != -infinity) {
        return std::exp(-test.shift);
    }
    double expected = 0;
    for (const Node member : dag.subtree(node)) {
        expected += result(member) ? result(member)->expected : 0;
    }
    return static_cast<double>(totals[node].annotations) / expected;
}

const SubtreeTest* Analysis::subtreeTest(Node node) const
{
    return fit() && totals[node].terms > 0 ? &subtrees.tests[node] : nullptr;
}

const Finding* Analysis::finding(Node node) const
{
    const auto found = std::ranges::find(subtrees.findings, node, &Finding::node);
    return found == subtrees.findings.end() ? nullptr : &*found;
}

std::size_t Analysis::countTerms(TermState state) const
{
    return std::ranges::count(states, state);
}

std::size_t Analysis::usedTerms() const
{
    return usage.direct.size() - std::ranges::count(usage.direct, 0U);
}

std::size_t Analysis::significantTerms() const
{
    double terms = 0;
    for (std::size_t group = 0; group < groupResults.size(); ++group) {
        terms += groupResults[group].significant ? groups.groups[group].terms : 0;
    }
    return static_cast<std::size_t>(terms);
}

void bootstrapPowerLaw(Analysis& analysis, std::size_t replicates, const Progress& progress)
{
    AnalysisOptions& options = analysis.options;
    options.bootstrapReplicates = replicates;
    if (CountDistribution& counts = analysis.counts; counts.law) {
        counts.bootstrapP = bootstrapPValue(
            counts.histogram, *counts.law,
            {replicates, options.seed, options.threads, options.xmin.has_value()}, progress);
    }
}

Analysis fitOnly(const Dataset& dataset, Dag dag, const Tally& tally,
                 const AnalysisOptions& options, const Progress& progress)
{
    return countAndFit(dataset, std::move(dag), tally, options, progress).analysis;
}

Analysis analyse(const Dataset& dataset, Dag dag, const Tally& tally,
                 const AnalysisOptions& options, const Progress& progress)
{
    Fitted fitted = countAndFit(dataset, std::move(dag), tally, options, progress.part(0, 0.5));
    Analysis analysis = std::move(fitted.analysis);
    const std::vector<double>& shares = fitted.shares;
    const double objects = analysis.objects;
    const bool classesKnown = options.prior == PriorKind::Classes;
    const auto describeTerms = [&] {
        analysis.icicle = layOutIcicle(analysis.dag, progress);
        sumSubtrees(analysis, progress);
        analysis.information = informationContent(shares, analysis.usage.direct, objects);
        if (analysis.fit()) {
            const Parameters& parameters = analysis.fit()->parameters;
            analysis.groupResults =
                assessTerms(analysis.groups, parameters, objects, options.alpha, progress);
            const auto& groups = analysis.groups.groups;
            analysis.bands =
                Lazy<std::vector<CountBand>>([=, first = groups.front().exposure.logShare(),
                                              last = groups.back().exposure.logShare()] {
                    return countBands(first, last, parameters, objects, classesKnown);
                });
            analysis.potentials = potentials(shares, parameters, objects, options.omega);
        }
    };
    // The subtree tests take longest, and need none of that.
    parallelFor(2, options.threads, [&](std::size_t task) {
        if (task == 0) {
            describeTerms();
            describeDistributions(analysis, shares, progress);
        } else if (analysis.fit()) {
            analysis.subtrees =
                testSubtrees(analysis.dag, analysis.groups, analysis.fit()->parameters,
                             options.level(), options.alpha, progress.part(0.5, 1));
        }
    });
    return analysis;
}

} // namespace termfield
