// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/run.h"

#include "model/core/strings.h"
#include "model/ontology/streaming_row_filter.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/study_warnings.h"
#include "model/statmech/gas/experiment.h"

#include <QFileInfo>

#include <map>

namespace termfield {
namespace {

struct SampleNames {
    Q_DECLARE_TR_FUNCTIONS(SampleNames)
};

/// The namespace with the most used terms, and of those the largest.
std::optional<std::string> busiestNamespace(const Dataset& dataset)
{
    const Ontology& ontology = *dataset.ontology;
    if (separateNamespaces(ontology).empty()) {
        return std::nullopt;
    }
    std::map<Symbol, std::pair<std::size_t, std::size_t>> usedAndAll;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        usedAndAll[ontology[term].nameSpace].second += ontology[term].obsolete ? 0 : 1;
    }
    for (const std::string_view id : dataset.annotations->termIds()) {
        if (const TermIndex term = ontology.resolve(id).term; term != noTerm) {
            ++usedAndAll[ontology[term].nameSpace].first;
        }
    }
    const auto busiest =
        std::ranges::max_element(usedAndAll, {}, [](auto& entry) { return entry.second; });
    return std::string(ontology.namespaces()[busiest->first]);
}

} // namespace

Run::Run(Inputs read, AnalysisOptions chosen)
    : inputs(std::make_shared<const Inputs>(std::move(read))), options(std::move(chosen))
{
}

QString Run::filesName() const
{
    QStringList files;
    const QString& mainSet = inputs->choices.sets.mainName;
    for (const SourceFile& file : inputs->annotationFiles) {
        const QString& set = file.set.isEmpty() ? mainSet : file.set;
        files << (set.isEmpty() ? QFileInfo(file.name).fileName() : set);
    }
    files.removeDuplicates();
    return withoutControls(files.isEmpty() ? QFileInfo(inputs->ontologyFile.name).fileName()
                                           : files.join(u" + "));
}

RunResult::RunResult(Run analysed, const Progress& progress, const StudyPlan& plan)
    : run(std::move(analysed)), inputs(*run.inputs),
      study(runStudy(inputs.dataset, run.options, progress, plan)),
      warnings(studyWarnings(inputs, study)),
      findingContexts(FindingTables::contextColumns(study, 0)),
      namespaces(separateNamespaces(*inputs.dataset.ontology))
{
    // The views will read these, and would otherwise work them out on the GUI thread.
    *study.analyses.front()->bands;
    *study.analyses.front()->counts.againstLognormal;
}

std::shared_ptr<const RunResult> analyseRun(const Run& run, const Progress& progress,
                                            const StudyPlan& plan)
{
    return explainingErrors(*run.inputs,
                            [&] { return std::make_shared<const RunResult>(run, progress, plan); });
}

AnalysisOptions defaultOptions(const Dataset& dataset)
{
    AnalysisOptions options;
    options.nameSpace = busiestNamespace(dataset);
    if (const RowFilter* read = dataset.annotations->readingFilter()) {
        options.filter = *read;
    }
    return options;
}

bool isSameOntology(const Ontology& ontology, const Analysis& earlier)
{
    return std::ranges::any_of(earlier.dag.roots(), [&](Node root) {
        return ontology.resolve(earlier.term(root).id).term != noTerm;
    });
}

Run runOnNewInputs(Inputs inputs, const RunResult* earlier)
{
    const Dataset& dataset = inputs.dataset;
    AnalysisOptions options = defaultOptions(dataset);
    const std::optional<RowFilter>& chosen = inputs.choices.streamingFilter;
    options.filter = chosen.value_or(options.filter);
    if (!earlier || !isSameOntology(*dataset.ontology, *earlier->study.analyses.front())) {
        return {std::move(inputs), options};
    }
    const Ontology& ontology = *dataset.ontology;
    const std::optional<std::string> busiest =
        std::exchange(options, earlier->run.options).nameSpace;
    if (chosen && (chosen != earlier->inputs.choices.streamingFilter ||
                   !hasRowsFor(*dataset.annotations, options.filter))) {
        options.filter = *chosen;
    }
    if (options.set != poolName &&
        std::ranges::count(dataset.sets, options.set.value_or(""), &NamedSet::name) == 0) {
        options.set.reset();
    }
    if ((options.prior == PriorKind::Classes && !dataset.classes) ||
        dataset.annotations->holdsCounts()) {
        options.prior = PriorKind::Uniform;
    }
    if (dataset.ontology != earlier->inputs.dataset.ontology) {
        // Another release may lack these names, and its annotations have other objects.
        options.root.reset();
        options.objects.reset();
        std::erase_if(options.relations, [&](const std::string& name) {
            return name != isARelation && name != partOfRelation &&
                   !ontology.relations().find(name);
        });
        if (!isConceptGroup(ontology, options.nameSpace) &&
            std::ranges::count(separateNamespaces(ontology), options.nameSpace.value_or("")) == 0) {
            options.nameSpace = busiest;
        }
    }
    return {std::move(inputs), options};
}

Run runAsBaseline(Inputs inputs, const AnalysisOptions& own, const RunResult* later)
{
    Run run = runOnNewInputs(std::move(inputs), later);
    run.options.filter = own.filter;
    run.options.mask = own.mask;
    return run;
}

Run runOnSample(const Experiment& experiment, const AnalysisOptions* source)
{
    AnalysisOptions options;
    options.prior = PriorKind::Classes;
    if (source) {
        options.nameSpace = source->nameSpace;
        options.root = source->root;
        options.relations = source->relations;
        options.mask.standardSubsets = false;
    }
    const auto named = [](const QString& name) {
        return SourceFile{{}, name, FileFormat::Table, {}};
    };
    Inputs inputs{experiment.sample(),
                  named(SampleNames::tr("Classroom graph")),
                  {named(SampleNames::tr("simulated annotations"))},
                  named(SampleNames::tr("simulated classes")),
                  std::make_shared<const SimulationTruth>(experiment.truth())};
    inputs.dataset.isSimulated = true;
    return {std::move(inputs), options};
}

} // namespace termfield
