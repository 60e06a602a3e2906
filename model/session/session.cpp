// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/session.h"

#include "model/results/study_warnings.h"
#include "model/session/edit_command.h"
#include "model/session/note_merge.h"

namespace termfield {

Session::Session(QObject* parent) : QObject(parent)
{
    connect(&m_jobs, &JobRunner::becameIdle, this, &Session::finishRequest);
    connect(&m_testing, &JobRunner::failed, &m_jobs, &JobRunner::failed);
}

const AnalysisOptions& Session::options() const
{
    static const AnalysisOptions none;
    return m_runs.current ? m_runs.runs[*m_runs.current].options : none;
}

void Session::start(const Request& request, bool readsFiles, TermIndex termToReveal)
{
    m_isLoading = readsFiles;
    m_testing.cancel();
    m_jobs.start(readsFiles ? tr("Reading…") : tr("Analysing…"),
                 [=, this](const Progress& progress) -> JobRunner::Completion {
                     const double readingShare = readsFiles ? 0.6 : 0;
                     const auto prepared = request(progress.part(0, readingShare));
                     if (const auto* pending = std::get_if<PendingFiles>(&prepared)) {
                         return [this, files = *pending] { Q_EMIT choiceNeeded(files); };
                     }
                     const Run& run = std::get<Run>(prepared);
                     try {
                         return [=, this,
                                 result = std::make_shared<const RunResult>(
                                     run, progress.part(readingShare, 1))] {
                             show(result, readsFiles);
                             if (termToReveal != noTerm) {
                                 reveal(termToReveal);
                             }
                         };
                     } catch (const AnalysisError& error) {
                         throw Failure(analysisErrorMessage(error, *run.inputs));
                     }
                 });
    Q_EMIT optionsChanged();
}

void Session::show(std::shared_ptr<const RunResult> result, bool isFromFiles)
{
    m_result = std::move(result);
    m_robustness.clear();
    m_isLoading = false;
    m_selection.moveTo(isEmpty() ? nullptr : analysis());
    if (m_result) {
        m_runs.assign(&RunList::current, m_result->run);
    }
    if (isFromFiles) {
        m_undoStack.clear();
        m_recordedRuns = m_runs;
    }
    if (isEmpty()) {
        Q_EMIT emptied();
        m_comparison.compare(nullptr, nullptr);
        return;
    }
    m_comparison.compare(baseline(), m_result);
    Q_EMIT resultChanged();
    if (isFromFiles) {
        Q_EMIT opened();
    }
}

/// Ends a request. If it failed or was cancelled, the run that is shown becomes current again.
void Session::finishRequest()
{
    m_isLoading = false;
    if (m_result && m_runs.runs[*m_runs.current] != m_result->run) {
        const auto shown = std::ranges::find(m_runs.runs, m_result->run);
        if (m_runs.current != m_recordedRuns.current && shown != m_runs.runs.end()) {
            m_runs.current = shown - m_runs.runs.begin();
        }
        m_runs.assign(&RunList::current, m_result->run);
    }
    recordRuns();
    testFindings();
    Q_EMIT optionsChanged();
}

void Session::recordRuns()
{
    if (m_runs == m_recordedRuns) {
        return;
    }
    const auto apply = [this](const RunList& /*from*/, const RunList& to) {
        m_recordedRuns = to;
        setRuns(to);
    };
    m_undoStack.push(
        new EditCommand<RunList>(std::exchange(m_recordedRuns, m_runs), m_runs, apply));
}

void Session::setRuns(RunList runs, TermIndex termToReveal)
{
    const RunList before = std::exchange(m_runs, std::move(runs));
    if (m_runs.withRole(&RunList::baseline) != before.withRole(&RunList::baseline)) {
        m_comparison.compare(baseline(), m_result);
    }
    if (const auto run = m_runs.withRole(&RunList::current);
        run != before.withRole(&RunList::current)) {
        start([run](const Progress&) { return run.value(); }, false, termToReveal);
    } else if (!m_jobs.isBusy()) {
        recordRuns();
    }
}

void Session::editRuns(const std::function<void(RunList&)>& edit)
{
    if (isEmpty()) {
        return;
    }
    RunList runs = m_runs;
    edit(runs);
    const bool isCurrentSame =
        runs.withRole(&RunList::current) == m_runs.withRole(&RunList::current);
    if (runs != m_runs && (isCurrentSame || !m_isLoading)) {
        setRuns(std::move(runs));
    }
}

void Session::changeOptions(const std::function<void(AnalysisOptions&)>& edit)
{
    editRuns([&](RunList& list) { edit(list.runs[*list.current].options); });
}

void Session::changeOptionsFromFile(
    const std::function<void(AnalysisOptions&, const Ontology&)>& edit)
{
    if (isEmpty() || m_isLoading) {
        return;
    }
    start(
        [edit, before = m_runs.runs[*m_runs.current]](const Progress&) {
            Run run = before;
            edit(run.options, *run.inputs->dataset.ontology);
            return run;
        },
        false);
}

void Session::reveal(TermIndex term)
{
    if (const Node node = analysis()->dag.node(term); node != noNode) {
        m_selection.select({node});
        Q_EMIT termRevealed();
        return;
    }
    const Ontology& ontology = *analysis()->ontology;
    RunList runs = m_runs;
    AnalysisOptions& options = runs.runs[*runs.current].options;
    options.root.reset();
    options.nameSpace.reset();
    if (!m_result->namespaces.empty()) {
        options.nameSpace = ontology.namespaces()[ontology[term].nameSpace];
    }
    if (!ontology[term].obsolete && !m_isLoading) {
        setRuns(std::move(runs), term);
    }
}

void Session::pinBaseline()
{
    editRuns([this](RunList& list) { list.assign(&RunList::baseline, m_result->run); });
}

void Session::shareRestrictions()
{
    editRuns([this](RunList& list) {
        AnalysisOptions& shared = list.runs[list.baseline.value()].options;
        shared.filter = options().filter;
        shared.mask = options().mask;
    });
}

void Session::removeBaseline()
{
    editRuns([](RunList& list) { list.remove(list.baseline.value()); });
}

void Session::adopt(RunList runs, std::shared_ptr<const RunResult> result, Notes notes)
{
    m_jobs.cancel();
    m_baselineJobs.cancel();
    m_testing.cancel();
    m_runs = std::move(runs);
    m_notes = std::move(notes);
    show(std::move(result), true);
    finishRequest();
    Q_EMIT notesChanged();
}

void Session::setNotes(const Notes& changed)
{
    Notes before;
    Notes after;
    for (const auto& [id, note] : changed) {
        if (auto old = m_notes.extract(id)) {
            before.insert(std::move(old));
        }
        if (!note.isBlank()) {
            after[id] = note;
        }
    }
    m_notes.insert(after.begin(), after.end());
    if (before == after) {
        return;
    }
    const auto& [id, note] = *changed.begin();
    // Someone else's changes may be merged in before an undo, which takes back only our own.
    const auto apply = [this](const Notes& from, const Notes& to) { rebaseNotes(from, to); };
    const bool isTyping =
        changed.size() == 1 &&
        note.status == (before.empty() ? Note::Status::New : before.at(id).status);
    m_undoStack.push(new EditCommand<Notes>(before, after, apply, isTyping ? id : QString()));
    Q_EMIT notesChanged();
}

void Session::rebaseNotes(const Notes& base, const Notes& theirs)
{
    m_notes = mergeNotes(base, m_notes, theirs).notes;
    Q_EMIT notesChanged();
}

void Session::undo()
{
    if (!m_isLoading) {
        // A change that is still being worked out is a step too.
        recordRuns();
        m_undoStack.undo();
    }
}

void Session::redo()
{
    if (!m_isLoading) {
        recordRuns();
        m_undoStack.redo();
    }
}

void Session::bootstrap(std::size_t replicates)
{
    if (isEmpty() || m_jobs.isBusy()) {
        return;
    }
    m_jobs.start(tr("Analysing…"), [this, replicates, shown = m_result](const Progress& progress) {
        const auto tested = std::make_shared<Analysis>(*shown->study.analyses.front());
        bootstrapPowerLaw(*tested, replicates, progress);
        const auto result = std::make_shared<RunResult>(*shown);
        result->study.analyses = {tested};
        return [this, result] {
            m_testing.cancel();
            show(result, false);
        };
    });
}

void Session::testFindings()
{
    if (isEmpty() || m_robustness.size() == analysis()->subtrees.findings.size()) {
        return;
    }
    m_testing.start({}, [this, result = m_result](const Progress& progress) {
        return [this,
                checks = testRobustness(result->study, *result->study.analyses.front(), progress)] {
            m_robustness = checks;
            Q_EMIT robustnessChanged();
        };
    });
}

ReportData Session::reportData() const
{
    ReportData known{m_result->inputs, m_result->study, m_notes, {}};
    if (m_robustness.size() == analysis()->subtrees.findings.size()) {
        known.robustness = {m_robustness};
    }
    if (const Run* earlier = baseline()) {
        known.baseline = {*earlier->inputs, earlier->options};
    }
    return known;
}

} // namespace termfield
