// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/study.h"

#include "model/ontology/propagation.h"
#include "model/ontology/redundancy.h"
#include "model/support/analysis_error.h"
#include "model/support/parallel.h"

#include <atomic>

namespace termfield {
namespace {

TermIndex chosenRoot(const Ontology& ontology, const AnalysisOptions& options)
{
    const TermIndex root = options.root ? ontology.resolve(*options.root).term : noTerm;
    if (options.root && root == noTerm) {
        throw AnalysisError(AnalysisError::Kind::UnknownTerm, *options.root);
    }
    return root;
}

/// The namespace of each analysis; nothing stands for the whole ontology.
std::vector<std::optional<Symbol>> chooseNamespaces(const Ontology& ontology,
                                                    std::span<const std::string> separate,
                                                    const AnalysisOptions& options, TermIndex root)
{
    if (options.nameSpace) {
        // The window and the summary write cellular_component with a space.
        std::string underscored = *options.nameSpace;
        std::ranges::replace(underscored, ' ', '_');
        auto chosen = ontology.namespaces().find(*options.nameSpace);
        chosen = chosen ? chosen : ontology.namespaces().find(underscored);
        if (!chosen) {
            throw AnalysisError(AnalysisError::Kind::UnknownNamespace, *options.nameSpace);
        }
        if (root != noTerm && ontology[root].nameSpace != *chosen) {
            throw AnalysisError(AnalysisError::Kind::RootOutsideNamespace, *options.root);
        }
        return {chosen};
    }
    if (separate.empty() || root != noTerm) {
        return {std::nullopt};
    }
    std::vector<std::optional<Symbol>> all;
    for (const std::string& name : separate) {
        all.push_back(ontology.namespaces().find(name));
    }
    return all;
}

} // namespace

Tally tallyRows(const Dataset& dataset, const Hierarchy& hierarchy, const AnalysisOptions& options,
                const Progress& progress)
{
    const Ontology& ontology = *dataset.ontology;
    const AnnotationSet& annotations = *dataset.annotations;
    Tally tally = tallyAnnotations(ontology, annotations, options.filter, progress);
    auto [files, relations] = findPropagation(ontology, hierarchy, annotations, tally, progress);
    tally.propagatedFiles = files;

    // The classes prior is the model's own setting, in which an object may well have every term
    // that applies to it.
    if (!files.empty() && !options.filter.keepsRedundant && !dataset.isSimulated &&
        options.prior != PriorKind::Classes) {
        std::ranges::copy(options.relations, std::back_inserter(relations));
        const std::size_t filtered = tally.rows.filtered;
        dropRedundant(
            tally, annotations,
            makeHierarchy(ontology, relations, edgesBetweenNamespaces(ontology), progress),
            {files, liveTerms(ontology, options.filter.excludedTerms)}, progress);
        tally.ancestorRows = tally.rows.filtered - filtered;
    }
    if (options.filter.dropsRedundant) {
        dropRedundant(tally, annotations, hierarchy, {}, progress);
    }
    return tally;
}

Study runStudy(const Dataset& dataset, const AnalysisOptions& options, const Progress& progress)
{
    const Ontology& ontology = *dataset.ontology;
    const std::vector<std::string> separate = separateNamespaces(ontology);
    const TermIndex root = chosenRoot(ontology, options);
    const auto namespaces = chooseNamespaces(ontology, separate, options, root);

    Study study;
    study.dataset = dataset;
    study.hierarchy = makeHierarchy(
        ontology, options.relations,
        separate.empty() ? CrossNamespaceEdges::Keep : CrossNamespaceEdges::Drop, progress);
    // The graphs need no annotations, so they are closed while the rows are counted.
    std::vector<std::optional<Dag>> graphs(namespaces.size());
    parallelFor(1 + graphs.size(), options.threads, [&](std::size_t task) {
        if (task == 0) {
            study.tally = tallyRows(dataset, study.hierarchy, options, progress);
            return;
        }
        std::vector<TermIndex> terms =
            termsWithin(ontology, study.hierarchy, namespaces[task - 1], root);
        if (terms.empty()) {
            throw AnalysisError(AnalysisError::Kind::UnknownNamespace,
                                options.nameSpace.value_or(""));
        }
        graphs[task - 1].emplace(study.hierarchy, std::move(terms), progress);
    });

    study.analyses.resize(namespaces.size());
    std::atomic<std::size_t> finished = 0;
    parallelFor(namespaces.size(), options.threads, [&](std::size_t index) {
        // Analyses that run side by side would move one bar back and forth.
        const double done = static_cast<double>(finished) / namespaces.size();
        const Progress own = namespaces.size() == 1 ? progress : progress.part(done, done);
        const double analysed = options.bootstrapReplicates > 0 ? 0.3 : 1;
        const auto analysis = std::make_shared<Analysis>(analyse(
            dataset, std::move(*graphs[index]), study.tally, options, own.part(0, analysed)));
        bootstrapPowerLaw(*analysis, options.bootstrapReplicates, own.part(analysed, 1));
        study.analyses[index] = analysis;
        ++finished;
    });
    return study;
}

} // namespace termfield
