// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/study.h"

#include "model/ontology/propagation.h"
#include "model/ontology/redundancy.h"
#include "model/support/analysis_error.h"
#include "model/support/parallel.h"

#include <atomic>
#include <set>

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
    if (isConceptGroup(ontology, options.nameSpace)) {
        return {std::nullopt};
    }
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

/// The datasets to analyse: that of each set if there are several, and then the whole.
std::vector<Dataset> partsOf(const Dataset& dataset)
{
    std::vector<Dataset> parts;
    for (const NamedSet& set :
         std::span(dataset.sets).first(dataset.sets.size() > 1 ? dataset.sets.size() : 0)) {
        parts.push_back(dataset);
        parts.back().annotations = set.annotations;
        parts.back().sets = {set};
    }
    parts.push_back(dataset);
    return parts;
}

std::size_t chosenPart(std::span<const Study> parts, const std::optional<std::string>& name)
{
    if (!name) {
        const auto& sets = parts.front().dataset.sets;
        return !sets.empty() && sets.front().isDefault ? 0 : parts.size() - 1;
    }
    const auto found = std::ranges::find(parts, *name, &Study::name);
    if (found == parts.end() && *name != poolName) {
        throw AnalysisError(AnalysisError::Kind::UnknownSet, *name);
    }
    return std::min<std::size_t>(found - parts.begin(), parts.size() - 1);
}

/// The options without what was meant for another set: |O| and the classes are the default set's.
AnalysisOptions optionsFor(const Dataset& part, AnalysisOptions options, bool isChosen,
                           bool isAlone)
{
    const bool isDefault = isAlone || (part.sets.size() == 1 && part.sets.front().isDefault);
    if (!isDefault && (part.sets.size() <= 1 || !part.sets.front().isDefault)) {
        options.objects.reset();
    }
    if (!isChosen) {
        options.bootstrapReplicates = 0;
        if (part.annotations->holdsCounts() ||
            (options.prior == PriorKind::Classes && !isDefault)) {
            options.prior = PriorKind::Uniform;
        }
    }
    return options;
}

/// The options without those that only choose among a study's analyses.
AnalysisOptions withoutChoices(AnalysisOptions options, const Ontology& ontology, bool isSeparate)
{
    options.set.reset();
    return isSeparate ? withEveryNamespace(std::move(options), ontology) : options;
}

/// The earlier study of the same annotations; null if there is none.
const Study* counterpartOf(const Study& part, const Study* earlier)
{
    if (!earlier) {
        return nullptr;
    }
    const Study* same = &earlier->whole();
    for (const auto& set : earlier->sets) {
        same = set->dataset.annotations == part.dataset.annotations ? set.get() : same;
    }
    return same->dataset.annotations == part.dataset.annotations ? same : nullptr;
}

/// Gives a part the tally and the analyses of its counterpart, if that has the same options.
/// Returns whether it has.
bool takeFromEarlier(Study& part, const Study& same, const AnalysisOptions& options,
                     std::span<const std::optional<Symbol>> namespaces, bool isSeparate)
{
    const Ontology& ontology = *part.dataset.ontology;
    if (withoutChoices(same.analyses.front()->options, ontology, isSeparate) !=
        withoutChoices(options, ontology, isSeparate)) {
        return false;
    }
    part.tally = same.tally;
    for (std::size_t index = 0; index < namespaces.size(); ++index) {
        for (auto known : same.analyses) {
            if (namespaces[index] && known->term(0).nameSpace != *namespaces[index]) {
                continue;
            }
            if (known->options != options) {
                const auto copy = std::make_shared<Analysis>(*known);
                copy->options = options;
                known = copy;
            }
            part.analyses[index] = known;
        }
    }
    return true;
}

/// `earlier` is null, or has the same hierarchy.
Dag graphOf(const Ontology& ontology, const Hierarchy& hierarchy, std::optional<Symbol> nameSpace,
            const AnalysisOptions& options, const Study* earlier, const Progress& progress)
{
    std::vector<TermIndex> terms =
        termsWithin(ontology, hierarchy, nameSpace, chosenRoot(ontology, options));
    if (isConceptGroup(ontology, options.nameSpace)) {
        const auto group = ontology.subset(*options.nameSpace);
        const std::set<TermIndex> members(group.begin(), group.end());
        std::erase_if(terms, [&](TermIndex term) { return !members.contains(term); });
    }
    if (terms.empty()) {
        throw AnalysisError(AnalysisError::Kind::UnknownNamespace, options.nameSpace.value_or(""));
    }
    for (std::size_t index = 0; earlier && index < earlier->analyses.size(); ++index) {
        const Dag& known = earlier->analyses[index]->dag;
        if (known.size() == terms.size() && std::ranges::all_of(terms, [&](TermIndex term) {
                return known.node(term) != noNode;
            })) {
            return known;
        }
    }
    return {hierarchy, std::move(terms), progress};
}

/// tallyRows(), which spares the search for ancestors where they are known to be absent.
Tally tallyUnder(const Dataset& dataset, const Hierarchy& hierarchy, const AnalysisOptions& options,
                 bool mayHoldAncestors, const Progress& progress)
{
    const Ontology& ontology = *dataset.ontology;
    const AnnotationSet& annotations = *dataset.annotations;
    Tally tally = tallyAnnotations(ontology, annotations, options.filter, progress);
    auto [files, relations] =
        mayHoldAncestors ? findPropagation(ontology, hierarchy, annotations, tally, progress)
                         : Propagation();
    tally.propagatedFiles = files;
    tally.hasPropagatedCounts =
        std::ranges::any_of(files, [&](std::size_t file) { return annotations.holdsCounts(file); });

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

/// The chosen part, with all the sets and their pool if there are several parts.
Study joined(std::vector<Study> parts, std::size_t chosen)
{
    if (parts.size() == 1) {
        return std::move(parts.front());
    }
    Study study = parts[chosen];
    for (Study& part : parts) {
        study.sets.push_back(std::make_shared<const Study>(std::move(part)));
    }
    study.pool = study.sets.back();
    study.sets.pop_back();
    return study;
}

} // namespace

std::string Study::name() const
{
    if (dataset.sets.size() > 1) {
        return std::string(poolName);
    }
    return dataset.sets.empty() ? std::string() : dataset.sets.front().name;
}

Study Study::seenFrom(Study part) const
{
    part.sets = sets;
    part.pool = pool;
    return part;
}

AnalysisOptions withEveryNamespace(AnalysisOptions options, const Ontology& ontology)
{
    if (!options.root && !isConceptGroup(ontology, options.nameSpace)) {
        options.nameSpace.reset();
    }
    return options;
}

Tally tallyRows(const Dataset& dataset, const Hierarchy& hierarchy, const AnalysisOptions& options,
                const Progress& progress)
{
    return tallyUnder(dataset, hierarchy, options, true, progress);
}

Study runStudy(const Dataset& dataset, const AnalysisOptions& options, const Progress& progress,
               const StudyPlan& plan)
{
    const Ontology& ontology = *dataset.ontology;
    const std::vector<std::string> separate = separateNamespaces(ontology);
    const auto namespaces =
        chooseNamespaces(ontology, separate, options, chosenRoot(ontology, options));

    const Study* earlier =
        plan.earlier && plan.earlier->analyses.front()->options.relations == options.relations
            ? plan.earlier
            : nullptr;
    const auto crossEdges =
        separate.empty() ? CrossNamespaceEdges::Keep : CrossNamespaceEdges::Drop;
    const Hierarchy hierarchy =
        earlier ? earlier->hierarchy
                : makeHierarchy(ontology, options.relations, crossEdges, progress);
    std::vector<Study> parts;
    for (const Dataset& part : partsOf(dataset)) {
        parts.push_back({part, hierarchy, {}, decltype(Study::analyses)(namespaces.size())});
        parts.back().givenObjects = options.objects;
    }
    const std::size_t chosen = chosenPart(parts, options.set);
    std::vector<AnalysisOptions> optionsOf;
    optionsOf.reserve(parts.size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        optionsOf.push_back(
            optionsFor(parts[part].dataset, options, part == chosen, parts.size() == 1));
    }
    if (plan.isChosenOnly) {
        parts = {parts[chosen]};
        optionsOf = {optionsOf[chosen]};
    }

    // The graphs need no annotations, so they are closed while the rows are counted.
    std::vector<std::optional<Dag>> graphs(namespaces.size());
    parallelFor(parts.size() + graphs.size(), options.threads, [&](std::size_t task) {
        if (task >= parts.size()) {
            const std::size_t index = task - parts.size();
            graphs[index] =
                graphOf(ontology, hierarchy, namespaces[index], options, earlier, progress);
            return;
        }
        Study& part = parts[task];
        const Study* same = counterpartOf(part, earlier);
        if (!same ||
            !takeFromEarlier(part, *same, optionsOf[task], namespaces, !separate.empty())) {
            part.tally = tallyUnder(part.dataset, hierarchy, optionsOf[task],
                                    !same || !same->tally.propagatedFiles.empty(), progress);
        }
    });

    const std::size_t tasks = parts.size() * namespaces.size();
    std::atomic<std::size_t> finished = 0;
    parallelFor(tasks, options.threads, [&](std::size_t task) {
        Study& part = parts[task % parts.size()];
        const std::size_t index = task / parts.size();
        const AnalysisOptions& ownOptions = optionsOf[task % parts.size()];
        // Analyses that run side by side would move one bar back and forth.
        const double done = static_cast<double>(finished) / tasks;
        const Progress own = tasks == 1 ? progress : progress.part(done, done);
        if (!part.analyses[index]) {
            const double analysed = ownOptions.bootstrapReplicates > 0 ? 0.3 : 1;
            const auto analysis = std::make_shared<Analysis>(analyse(
                part.dataset, *graphs[index], part.tally, ownOptions, own.part(0, analysed)));
            bootstrapPowerLaw(*analysis, ownOptions.bootstrapReplicates, own.part(analysed, 1));
            part.analyses[index] = analysis;
        }
        ++finished;
    });
    return joined(std::move(parts), chosen);
}

} // namespace termfield
