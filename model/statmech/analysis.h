// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/icicle_layout.h"
#include "model/ontology/tally.h"
#include "model/statmech/analysis_options.h"
#include "model/statmech/correlation.h"
#include "model/statmech/findings.h"
#include "model/statmech/rival_distributions.h"
#include "model/statmech/term_results.h"
#include "model/statmech/thermodynamics.h"
#include "model/support/lazy.h"

namespace termfield {

/// Sums over the terms of a subtree that are in the fit.
struct SubtreeTotals {
    std::uint32_t terms = 0;
    std::uint32_t usedTerms = 0;
    std::uint64_t annotations = 0;
};

struct CountDistribution {
    Histogram histogram;
    std::optional<PowerLaw> law;
    // These need the law.
    Lazy<RivalComparison> againstLognormal;
    RivalComparison againstExponential;
    std::optional<double> bootstrapP;
};

/// An Analysis holds all results for one namespace under one set of options. Vectors are by Node.
struct Analysis {
    Analysis(std::shared_ptr<const Ontology> source, Dag graph)
        : ontology(std::move(source)), dag(std::move(graph))
    {
    }

    std::shared_ptr<const Ontology> ontology;
    Dag dag;
    AnalysisOptions options;
    std::optional<std::string> nameSpace; ///< Nothing if the terms have none, or several.
    ObjectKind objectKind = ObjectKind::Unknown;
    bool hasEvidence = false; ///< Whether any row has an evidence code.
    std::vector<IcicleCell> icicle;
    /// The graph without the terms that taxon constraints make inapplicable; null if there are
    /// none. Those terms stay in `dag`, as masked ones, so that a Node is the same in every set.
    std::shared_ptr<const Dag> applicable;

    Usage usage;
    /// Uses as a frequency, onset, modifier or extension, in any row of the files.
    std::vector<std::uint32_t> qualifyingUses;
    /// Whether anything uses the term or one under it: masked terms and qualifying uses count.
    std::vector<bool> isSubtreeUsed;
    std::uint32_t objects = 0; ///< |O|
    Prior prior;
    std::vector<Mask> masks;
    std::vector<TermState> states;
    std::vector<std::string> covariates; ///< The key of each coefficient of the random field.
    TermGroups groups;
    std::vector<SubtreeTotals> totals;
    InformationContent information;

    std::optional<Correlation> countsOnLeaves; ///< log f_t on log LD_t, Fig. 3b
    std::optional<Correlation> countsOnPrior;  ///< log f_t on log N_t
    CountDistribution counts;
    Histogram branchLeafCounts; ///< LD_t of the terms with children, Fig. 3a
    std::optional<PowerLaw> branchLeafLaw;

    Fits fits;
    // The rest is empty without fit().
    std::vector<TermResult> groupResults;
    Lazy<std::vector<CountBand>> bands;
    SubtreeReport subtrees;
    std::optional<Potentials> potentials;

    /// The fit of the chosen model.
    const std::optional<Fit>& fit() const
    {
        return options.model == ModelKind::Paper ? fits.paper : fits.randomField;
    }
    /// The paper's quick estimate, from the dilute limit of eq. 18.
    std::optional<double> lambdaFromSlope() const;
    const Term& term(Node node) const { return (*ontology)[dag.term(node)]; }
    /// The graph that the prior is made from.
    const Dag& applicableDag() const { return applicable ? *applicable : dag; }
    std::size_t inapplicableTerms() const { return dag.size() - applicableDag().size(); }
    bool applies(Node node) const { return applicableDag().node(dag.term(node)) != noNode; }
    /// LD_t among the applicable terms; 0 for an inapplicable one.
    std::uint32_t leafDescendants(Node node) const;
    /// The same, but 0 for a leaf too, as in Fig. 3a.
    std::uint32_t branchLeaves(Node node) const;
    /// The constraint that makes the term inapplicable, or null.
    const Mask* constraintOn(Node node) const;
    /// Whether a finding is too large to act on: it has more than a twentieth of the terms in the
    /// fit, but at least 30 and at most 300 are allowed.
    bool isBroad(const Finding& finding) const;
    /// The term's result; null without a fit, and for a masked term.
    const TermResult* result(Node node) const;
    /// The field by which a term is coloured: the shrunken one, except that an unused term never
    /// looks over-used, as it would at sigma = 0 where less than half an annotation is expected.
    std::optional<double> tint(Node node) const;
    /// The field by which a subtree is coloured: its shift, but no more than its signal, so that a
    /// few unused terms stay pale. A finding has the shift with which it is listed.
    std::optional<double> subtreeTint(Node node) const;
    /// The term's direct count over the expected one. A saturated term has one too.
    std::optional<double> useRatio(Node node) const;
    /// The same for the typical term of a subtree, as a test of it says. For a saturated subtree it
    /// is the ratio of the sums.
    double useRatio(Node node, const SubtreeTest& test) const;
    /// The subtree's test; null without a fit, and for a subtree that is masked throughout.
    const SubtreeTest* subtreeTest(Node node) const;
    const Finding* finding(Node node) const;
    std::size_t countTerms(TermState state) const;
    std::size_t usedTerms() const;
    std::size_t significantTerms() const;
};

/// Fits one graph, and tests its terms and subtrees. Throws AnalysisError and Cancelled.
Analysis analyse(const Dataset& dataset, Dag dag, const Tally& tally,
                 const AnalysisOptions& options, const Progress& progress = {});

/// Tests the power law of the counts. It takes far longer than analyse(), which leaves it out.
void bootstrapPowerLaw(Analysis& analysis, std::size_t replicates, const Progress& progress = {});

/// The first part of analyse(): the counts, the prior, the masks and the fits, but no tests.
Analysis fitOnly(const Dataset& dataset, Dag dag, const Tally& tally,
                 const AnalysisOptions& options, const Progress& progress = {});

} // namespace termfield
