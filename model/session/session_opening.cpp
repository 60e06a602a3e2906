// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/session/session.h"
#include "model/settings/example.h"
#include "model/statmech/gas/experiment.h"

#include <QFileInfo>

// The members of Session that read files or take a sample.

namespace termfield {
namespace {

/// For another release of the ontology, which is to be analysed under the same annotations.
void takeAnnotations(Inputs& inputs, const Inputs& from)
{
    inputs.dataset.annotations = from.dataset.annotations;
    inputs.dataset.isSimulated = from.dataset.isSimulated;
    inputs.dataset.sets = from.dataset.sets;
    inputs.dataset.constraints = from.dataset.constraints;
    inputs.constraintFiles = from.constraintFiles;
    inputs.choices.sets = from.choices.sets;
    inputs.annotationFiles = from.annotationFiles;
    inputs.choices.files.insert(from.choices.files.begin(), from.choices.files.end());
    inputs.choices.objects = from.choices.objects;
    inputs.choices.streamingFilter = from.choices.streamingFilter;
    Checksums sums = from.checksums;
    sums.insert(inputs.checksums);
    inputs.checksums = sums;
}

/// Constraints belong to the ontology, so they stay for other annotations and other releases.
void keepConstraints(Inputs& inputs, const RunResult& result)
{
    const Inputs& earlier = result.inputs;
    if (isSameOntology(*inputs.dataset.ontology, *result.study.analyses.front()) &&
        inputs.choices.sets == SetChoices()) {
        inputs.dataset.constraints = earlier.dataset.constraints;
        inputs.constraintFiles = earlier.constraintFiles;
        for (const SourceFile& file : earlier.constraintFiles) {
            inputs.checksums[file.path] = earlier.checksums.value(file.path);
        }
        inputs.choices.sets.constraintPaths = earlier.choices.sets.constraintPaths;
    }
}

/// The shown result, with the options that may still be on their way. Null in an empty session.
std::shared_ptr<const RunResult> withLatestOptions(const Session& session)
{
    if (session.isEmpty() || session.result().run.options == session.options()) {
        return session.sharedResult();
    }
    const auto latest = std::make_shared<RunResult>(session.result());
    latest->run.options = session.options();
    return latest;
}

} // namespace

void Session::open(const QStringList& paths, const ReadingChoices& choices)
{
    read(paths, choices, Keep::OntologyAndConstraints, Change::OtherFiles);
}

void Session::answer(const PendingFiles& files, const ReadingChoices& choices)
{
    if (files.areBaseline) {
        openBaseline(files.paths, choices);
    } else {
        read(files.paths, choices, Keep::OntologyAndConstraints,
             files.replaceRun ? Change::OwnFiles : Change::OtherFiles);
    }
}

void Session::setFiles(const QStringList& paths, const ReadingChoices& choices)
{
    const bool keepsOntology = paths.front() == m_result->inputs.ontologyFile.path;
    read(paths.mid(keepsOntology ? 1 : 0), choices, keepsOntology ? Keep::Ontology : Keep::Nothing,
         Change::OwnFiles);
}

void Session::read(const QStringList& paths, const ReadingChoices& choices, Keep kept,
                   Change change)
{
    start(
        [paths, choices, kept, change, earlier = withLatestOptions(*this)](
            const Progress& progress) -> std::variant<Run, PendingFiles> {
            auto loaded =
                loadOrAsk({paths, choices, {}},
                          earlier && kept != Keep::Nothing ? &earlier->inputs : nullptr, progress);
            if (const auto* question = std::get_if<ReadingQuestion>(&loaded)) {
                return PendingFiles{paths, choices, *question, false, change == Change::OwnFiles};
            }
            if (earlier && kept == Keep::OntologyAndConstraints) {
                keepConstraints(std::get<Inputs>(loaded), *earlier);
            }
            return runOnNewInputs(std::get<Inputs>(std::move(loaded)), earlier.get());
        },
        change);
}

void Session::setImports(const QStringList& paths)
{
    ReadingChoices choices = m_result->inputs.choices;
    choices.importPaths = paths;
    choices.importPaths.removeDuplicates();
    open(m_result->inputs.paths(), choices);
}

void Session::reconsider(const ReadingQuestion& question)
{
    const Inputs& inputs = m_result->inputs;
    // The ontology, and with it the options, can stay unless the question is about it.
    const bool keepsOntology = question.path != inputs.ontologyFile.path &&
                               !inputs.choices.importPaths.contains(question.path);
    Q_EMIT choiceNeeded({inputs.paths().mid(keepsOntology ? 1 : 0), inputs.choices, question});
}

void Session::openExample()
{
    start(
        [earlier = withLatestOptions(*this)](const Progress& progress) {
            Run run = runOnNewInputs(loadRecipe(exampleRecipe(), nullptr, progress), earlier.get());
            run.options.nameSpace = exampleNamespace;
            return run;
        },
        Change::OtherFiles);
}

void Session::openSample(const Experiment& experiment, const Analysis* source)
{
    // The job gets a copy of the gas, which runs on.
    start([experiment, scope = source ? std::optional(source->options) : std::nullopt](
              const Progress&) { return runOnSample(experiment, scope ? &*scope : nullptr); },
          Change::OtherFiles);
}

void Session::openClasses(const QString& path)
{
    AnalysisOptions& wanted = m_runs.runs.at(m_runs.current).options;
    wanted.prior = PriorKind::Classes;
    start(
        [path, shown = m_result, wanted](const Progress& progress) {
            Inputs inputs = withClasses(shown->inputs, path, progress);
            inputs.checksums.insert(checksumsOf({path}, progress));
            return Run(std::move(inputs), wanted);
        },
        Change::OwnFiles);
}

void Session::openBaseline(const QStringList& paths, const ReadingChoices& choices)
{
    m_baselineJobs.start(
        tr("Reading…"),
        [=, this,
         shown = withLatestOptions(*this)](const Progress& progress) -> JobRunner::Completion {
            InputRecipe recipe{paths, choices, {}};
            // Another release of a huge file is huge too, and it gets the same filters.
            if (shown->inputs.dataset.annotations->readingFilter()) {
                recipe.choices.streamingFilter = shown->inputs.choices.streamingFilter;
            }
            auto loaded = loadOrAsk(recipe, &shown->inputs, progress);
            if (const auto* asked = std::get_if<ReadingQuestion>(&loaded)) {
                return [=, this, question = *asked] {
                    Q_EMIT choiceNeeded({paths, choices, question, true});
                };
            }
            auto& inputs = std::get<Inputs>(loaded);
            if (inputs.annotationFiles.empty()) {
                takeAnnotations(inputs, shown->inputs);
            }
            keepConstraints(inputs, *shown);
            // What was not opened is the current run's, and does not tell the two apart.
            const QString name = QFileInfo(paths.front()).fileName();
            return [this, name = paths.size() == 1 ? withoutControls(name) : QString(),
                    run = runAsBaseline(std::move(inputs), shown->run.options, shown.get())] {
                editRuns([&](RunList& list) { list.baseline = list.add(name, run); });
            };
        });
}

} // namespace termfield
