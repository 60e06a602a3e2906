// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/explore_document.h"

#include "model/io/input_recipe.h"
#include "model/results/study_warnings.h"
#include "model/settings/example.h"
#include "model/statmech/gas/experiment.h"

#include <map>

namespace termfield {
namespace {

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

/// Whether it is another release of the same ontology, to which filters and masks still apply.
bool continues(const Ontology& ontology, const Analysis& earlier)
{
    return std::ranges::any_of(earlier.dag.roots(), [&](Node root) {
        return ontology.resolve(earlier.term(root).id).term != noTerm;
    });
}

} // namespace

AnalysisOptions ExploreDocument::usualOptions(const Dataset& dataset)
{
    AnalysisOptions options;
    options.nameSpace = busiestNamespace(dataset);
    return options;
}

std::shared_ptr<const ExploreDocument::Content> ExploreDocument::contentOf(const Inputs& inputs,
                                                                           Study study)
{
    const QStringList warnings = studyWarnings(inputs, study);
    return std::make_shared<const Content>(
        Content{inputs, std::move(study), warnings, separateNamespaces(*inputs.dataset.ontology)});
}

std::shared_ptr<const ExploreDocument::Content>
ExploreDocument::analyseInputs(const Inputs& inputs, const AnalysisOptions& options,
                               const Progress& progress)
{
    try {
        return contentOf(inputs, runStudy(inputs.dataset, options, progress));
    } catch (const AnalysisError& error) {
        throw Failure(analysisErrorMessage(error, inputs));
    }
}

ExploreDocument::ExploreDocument(QObject* parent) : QObject(parent)
{
    connect(&m_jobs, &JobRunner::becameIdle, this, [this] {
        m_isLoading = false;
        m_options = isEmpty() ? AnalysisOptions() : analysis()->options;
        m_history.record(state());
        testFindings();
        Q_EMIT optionsChanged();
    });
    connect(&m_testing, &JobRunner::failed, &m_jobs, &JobRunner::failed);
}

void ExploreDocument::show(std::shared_ptr<const Content> content, bool isFromFiles)
{
    m_content = std::move(content);
    m_robustness.clear();
    m_options = isEmpty() ? AnalysisOptions() : analysis()->options;
    m_isLoading = false;
    m_selection.moveTo(isEmpty() ? nullptr : analysis());
    if (isFromFiles) {
        m_history.reset(state());
    }
    if (isEmpty()) {
        Q_EMIT emptied();
        return;
    }
    Q_EMIT contentChanged();
    if (isFromFiles) {
        Q_EMIT opened();
    }
}

void ExploreDocument::adopt(std::shared_ptr<const Content> content, Notes notes)
{
    m_jobs.cancel();
    m_testing.cancel();
    m_notes = std::move(notes);
    show(std::move(content), true);
    testFindings();
    Q_EMIT optionsChanged();
    Q_EMIT notesChanged();
}

void ExploreDocument::testFindings()
{
    if (isEmpty() || m_robustness.size() == analysis()->subtrees.findings.size()) {
        return;
    }
    m_testing.start({}, [this, content = m_content](const Progress& progress) {
        return [this, results = testRobustness(content->study, *content->study.analyses.front(),
                                               progress)] {
            m_robustness = results;
            Q_EMIT robustnessChanged();
        };
    });
}

EditHistory::State ExploreDocument::state() const
{
    EditHistory::State now{m_options, m_notes};
    now.options.bootstrapReplicates = 0;
    return now;
}

void ExploreDocument::setNote(const QString& id, const Note& note)
{
    const auto known = m_notes.find(id);
    const bool isTyping =
        note.status == (known == m_notes.end() ? Note::Status::New : known->second.status);
    if (note.isBlank()) {
        m_notes.erase(id);
    } else {
        m_notes[id] = note;
    }
    m_history.record(state(), isTyping ? id : QString());
    Q_EMIT notesChanged();
}

void ExploreDocument::rebaseNotes(const Notes& base, const Notes& theirs)
{
    m_notes = mergeNotes(base, m_notes, theirs).notes;
    m_history.rebaseNotes(base, theirs);
    Q_EMIT notesChanged();
}

void ExploreDocument::stepThroughHistory(bool forward)
{
    if (m_isLoading) {
        return;
    }
    // A change that is still being worked out is a step too.
    m_history.record(state());
    const EditHistory::State wanted = m_history.step(forward);
    m_notes = wanted.notes;
    if (wanted.options != state().options) {
        analyseAgain(wanted.options, noTerm);
    }
    Q_EMIT notesChanged();
}

void ExploreDocument::run(const Request& request, bool readsFiles, TermIndex termToReveal)
{
    m_isLoading = readsFiles;
    m_testing.cancel();
    m_jobs.start(readsFiles ? tr("Reading…") : tr("Analysing…"),
                 [=, this](const Progress& progress) -> JobRunner::Completion {
                     const double readingShare = readsFiles ? 0.6 : 0;
                     const Prepared prepared = request(progress.part(0, readingShare));
                     if (const auto* pending = std::get_if<PendingFiles>(&prepared)) {
                         return [this, files = *pending] { Q_EMIT choiceNeeded(files); };
                     }
                     const auto& [inputs, options] = std::get<0>(prepared);
                     const auto content =
                         analyseInputs(inputs, options, progress.part(readingShare, 1));
                     return [this, content, readsFiles, termToReveal] {
                         show(content, readsFiles);
                         if (termToReveal != noTerm) {
                             reveal(termToReveal);
                         }
                     };
                 });
    Q_EMIT optionsChanged();
}

void ExploreDocument::setImports(const QStringList& paths)
{
    ReadingChoices choices = m_content->inputs.choices;
    choices.importPaths = paths;
    choices.importPaths.removeDuplicates();
    openWith(m_content->inputs.paths(), choices);
}

void ExploreDocument::reconsider(const ReadingQuestion& question)
{
    const Inputs& inputs = m_content->inputs;
    // The ontology, and with it the options, can stay unless the question is about it.
    const bool keepsOntology = question.format != FileFormat::ParentTable;
    Q_EMIT choiceNeeded({inputs.paths().mid(keepsOntology ? 1 : 0), inputs.choices, question});
}

void ExploreDocument::openWith(const QStringList& paths, const ReadingChoices& choices)
{
    run(
        [paths, choices, current = m_content,
         kept = m_options](const Progress& progress) -> Prepared {
            auto loaded =
                loadOrAsk({paths, choices, {}}, current ? &current->inputs : nullptr, progress);
            if (const auto* question = std::get_if<ReadingQuestion>(&loaded)) {
                return PendingFiles{paths, choices, *question};
            }
            auto& inputs = std::get<Inputs>(loaded);
            AnalysisOptions options = kept;
            options.bootstrapReplicates = 0;
            if ((options.prior == PriorKind::Classes && !inputs.dataset.classes) ||
                inputs.dataset.annotations->holdsCounts()) {
                options.prior = PriorKind::Uniform;
            }
            if (!current || inputs.dataset.ontology != current->inputs.dataset.ontology) {
                options = usualOptions(inputs.dataset);
                if (current &&
                    continues(*inputs.dataset.ontology, *current->study.analyses.front())) {
                    options.filter = kept.filter;
                    options.mask = kept.mask;
                    const auto namespaces = separateNamespaces(*inputs.dataset.ontology);
                    options.nameSpace =
                        kept.nameSpace && std::ranges::count(namespaces, *kept.nameSpace) > 0
                            ? kept.nameSpace
                            : options.nameSpace;
                }
            }
            return std::pair(std::move(inputs), options);
        },
        true);
}

void ExploreDocument::openExample()
{
    run(
        [current = m_content, kept = m_options](const Progress& progress) {
            Inputs inputs = loadRecipe({examplePaths(), {}, {}}, nullptr, progress);
            AnalysisOptions options;
            options.nameSpace = exampleNamespace;
            if (current && continues(*inputs.dataset.ontology, *current->study.analyses.front())) {
                options.filter = kept.filter;
                options.mask = kept.mask;
            }
            return std::pair(std::move(inputs), options);
        },
        true);
}

void ExploreDocument::openSample(const Experiment& experiment, const Analysis* source)
{
    AnalysisOptions options;
    options.prior = PriorKind::Classes;
    if (source) {
        options.nameSpace = source->options.nameSpace;
        options.root = source->options.root;
        options.relations = source->options.relations;
        options.mask.standardSubsets = false;
    }
    const auto named = [](const QString& name) {
        return SourceFile{{}, name, FileFormat::Table, {}};
    };
    Inputs inputs{{},
                  named(tr("Classroom graph")),
                  {named(tr("simulated annotations"))},
                  named(tr("simulated classes")),
                  std::make_shared<const SimulationTruth>(experiment.truth())};
    // The job gets a copy of the gas, which runs on.
    run(
        [experiment, inputs, options](const Progress&) {
            Inputs sampled = inputs;
            sampled.dataset = experiment.sample();
            sampled.dataset.isSimulated = true;
            return std::pair(std::move(sampled), options);
        },
        true);
}

void ExploreDocument::openClasses(const QString& path)
{
    m_options.prior = PriorKind::Classes;
    run(
        [path, current = m_content, options = m_options](const Progress& progress) {
            Inputs inputs = withClasses(current->inputs, path, progress);
            inputs.checksums.insert(checksumsOf({path}, progress));
            return std::pair(std::move(inputs), options);
        },
        true);
}

void ExploreDocument::changeOptions(const std::function<void(AnalysisOptions&)>& edit)
{
    AnalysisOptions options = m_options;
    edit(options);
    if (options != m_options) {
        if (options.bootstrapReplicates == m_options.bootstrapReplicates) {
            options.bootstrapReplicates = 0;
        }
        analyseAgain(options, noTerm);
    }
}

void ExploreDocument::changeOptionsFromFile(
    const std::function<void(AnalysisOptions&, const Ontology&)>& edit)
{
    if (isEmpty() || m_isLoading) {
        return;
    }
    run(
        [edit, current = m_content, before = state().options](const Progress&) {
            AnalysisOptions options = before;
            edit(options, *current->inputs.dataset.ontology);
            return std::pair(current->inputs, options);
        },
        false);
}

ReportData ExploreDocument::reportData() const
{
    ReportData known{m_content->inputs, m_content->study, m_notes, {}};
    if (m_robustness.size() == analysis()->subtrees.findings.size()) {
        known.robustness = {m_robustness};
    }
    return known;
}

void ExploreDocument::analyseAgain(const AnalysisOptions& options, TermIndex termToReveal)
{
    if (isEmpty() || m_isLoading) {
        return;
    }
    m_options = options;
    run([current = m_content,
         options](const Progress&) { return std::pair(current->inputs, options); },
        false, termToReveal);
}

void ExploreDocument::reveal(TermIndex term)
{
    if (const Node node = analysis()->dag.node(term); node != noNode) {
        m_selection.select({node});
        Q_EMIT termRevealed();
        return;
    }
    const Ontology& ontology = *analysis()->ontology;
    AnalysisOptions options = m_options;
    options.root.reset();
    options.bootstrapReplicates = 0;
    if (options.nameSpace) {
        options.nameSpace = ontology.namespaces()[ontology[term].nameSpace];
    }
    if (!ontology[term].obsolete) {
        analyseAgain(options, term);
    }
}

} // namespace termfield
