// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/project/saved_runs.h"

#include "model/core/strings.h"
#include "model/results/study_warnings.h"
#include "model/session/project/project_document.h"
#include "model/support/analysis_error.h"

namespace termfield {
namespace {

/// Returns a sentence that says what was reset.
QString resetRefusedOption(const AnalysisError& error, const AnalysisOptions& usual,
                           AnalysisOptions& options)
{
    using enum AnalysisError::Kind;
    switch (error.kind()) {
    case UnknownTerm:
    case RootOutsideNamespace:
        options.root = usual.root;
        return ProjectDocument::tr("So the root is reset.");
    case UnknownNamespace:
        options.nameSpace = usual.nameSpace;
        return ProjectDocument::tr("So the namespace is reset.");
    case UnknownSet:
        options.set.reset();
        return ProjectDocument::tr("So the first set is shown.");
    case UnknownRelation:
        std::erase(options.relations, error.subject());
        return ProjectDocument::tr("So that relation is left out.");
    case GraphTooLarge:
        options.relations = usual.relations;
        return ProjectDocument::tr("So the relations are reset.");
    case TooFewObjects:
        options.objects = usual.objects;
        return ProjectDocument::tr("So the number of objects is reset.");
    case RowsNotKept:
        options.filter = usual.filter;
        return ProjectDocument::tr("So the filters are reset.");
    default:
        options.prior = usual.prior;
        return ProjectDocument::tr("So the prior is reset.");
    }
}

bool readsSameOntology(const InputRecipe& a, const InputRecipe& b)
{
    const QString& path = a.paths.front();
    return path == b.paths.front() && a.choices.importPaths == b.choices.importPaths &&
           a.choices.of(path) == b.choices.of(path);
}

} // namespace

std::vector<Run> loadRuns(const std::vector<const Project::Analysed*>& saved,
                          const Progress& progress)
{
    std::vector<Run> runs;
    for (const Project::Analysed* wanted : saved) {
        const auto earlier = [&](const auto& isAlike) -> const Run* {
            const std::size_t index =
                std::ranges::find_if(
                    saved,
                    [&](const auto* other) { return isAlike(other->recipe, wanted->recipe); }) -
                saved.begin();
            return index < runs.size() ? &runs[index] : nullptr;
        };
        const double done = runs.size();
        const Progress part = progress.part(done / saved.size(), (done + 1) / saved.size());
        if (const Run* same = earlier(std::equal_to())) {
            runs.push_back(*same);
            runs.back().options = wanted->options;
        } else if (const Run* related = earlier(readsSameOntology)) {
            Inputs shared = *related->inputs;
            shared.dataset.classes.reset();
            shared.classFile.reset();
            InputRecipe recipe = wanted->recipe;
            recipe.paths.removeFirst();
            runs.emplace_back(loadRecipe(recipe, &shared, part), wanted->options);
        } else {
            runs.emplace_back(loadRecipe(wanted->recipe, nullptr, part), wanted->options);
        }
    }
    return runs;
}

std::shared_ptr<const RunResult> analyseResettingOptions(Run run, QStringList& notices,
                                                         const Progress& progress)
{
    const Inputs& inputs = *run.inputs;
    const AnalysisOptions usual = defaultOptions(inputs.dataset);
    AnalysisOptions& tried = run.options;
    for (;;) {
        try {
            return std::make_shared<const RunResult>(run, progress);
        } catch (const AnalysisError& error) {
            const AnalysisOptions refused = tried;
            const QString remedy = resetRefusedOption(error, usual, tried);
            if (tried == refused) {
                throw Failure(analysisErrorMessage(error, inputs));
            }
            notices << analysisErrorMessage(error, inputs) + u' ' + remedy;
        }
    }
}

Run withOptionsThatFit(const Run& run, const QString& name, const Checksums& saved,
                       QStringList& notices, const Progress& progress)
{
    const Checksums& present = run.inputs->checksums;
    if (std::ranges::all_of(present.keys(),
                            [&](const QString& path) { return saved[path] == present[path]; })) {
        return run;
    }
    QStringList resets;
    Run fitted = run;
    try {
        fitted = analyseResettingOptions(run, resets, progress)->run;
    } catch (const Failure& failure) {
        resets = {failure.message()};
    }
    for (const QString& reset : std::as_const(resets)) {
        notices << ProjectDocument::tr("Run “%1”: %2").arg(withoutControls(name), reset);
    }
    return fitted;
}

} // namespace termfield
