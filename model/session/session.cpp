// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/session.h"

#include "model/core/strings.h"
#include "model/results/study_warnings.h"
#include "model/session/edit_command.h"
#include "model/session/note_merge.h"

namespace termfield {
namespace {

/// The title of the command that sets these notes.
QString notesChange(const Notes& changed, bool isTyping)
{
    const auto& [key, note] = *changed.begin();
    if (changed.size() > 1) {
        return Session::tr("Change %Ln Note(s)", nullptr, static_cast<int>(changed.size()));
    }
    const NoteSubject subject = NoteSubject::fromKey(key);
    const QString term = note.name.isEmpty() ? subject.id : note.name;
    const QString name = excerpt((subject.object.isEmpty() ? term : subject.object).toStdString());
    return isTyping ? Session::tr("Edit the Note on “%1”").arg(name)
                    : Session::tr("Mark “%1” as “%2”").arg(name, Note::title(note.status));
}

bool differOnlyInRows(AnalysisOptions before, const AnalysisOptions& after)
{
    before.filter = after.filter;
    before.mask = after.mask;
    return before == after;
}

} // namespace

Session::Session(QObject* parent) : QObject(parent)
{
    connect(&m_jobs, &JobRunner::becameIdle, this, &Session::finishRequest);
    connect(&m_testing, &JobRunner::failed, &m_jobs, &JobRunner::failed);
}

const AnalysisOptions& Session::options() const
{
    static const AnalysisOptions none;
    const Run* current = m_runs.find(m_runs.current);
    return current ? current->options : none;
}

void Session::start(const Request& request, Change change)
{
    const bool readsFiles = change != Change::Options;
    m_isLoading = readsFiles;
    m_testing.cancel();
    m_jobs.start(
        readsFiles ? tr("Reading…") : tr("Analysing…"),
        [=, this](const Progress& progress) -> JobRunner::Completion {
            const double readingShare = readsFiles ? 0.6 : 0;
            const auto prepared = request(progress.part(0, readingShare));
            if (const auto* pending = std::get_if<PendingFiles>(&prepared)) {
                return [this, files = *pending] { Q_EMIT choiceNeeded(files); };
            }
            return [=, this,
                    result = analyseRun(std::get<Run>(prepared), progress.part(readingShare, 1))] {
                if (readsFiles) {
                    takeRun(result->run, change);
                }
                show(result, readsFiles);
            };
        });
    Q_EMIT optionsChanged();
}

void Session::analyse(const Run& run, TermIndex termToReveal)
{
    m_isLoading = false;
    m_testing.cancel();
    const auto earlier = run.inputs == m_result->run.inputs ? m_result : nullptr;
    const auto analyseAll = [=, this](const std::shared_ptr<const Study>& known) {
        m_jobs.start(tr("Analysing…"), [=, this](const Progress& progress) {
            return [=, this, result = analyseRun(run, progress, {known.get()})] {
                show(result, false);
                if (termToReveal != noTerm) {
                    reveal(termToReveal);
                }
            };
        });
    };
    if (earlier && earlier->study.pool && differOnlyInRows(earlier->run.options, run.options)) {
        m_jobs.start(tr("Analysing…"), [=, this](const Progress& progress) {
            const auto first = explainingErrors(*run.inputs, [&] {
                return std::make_shared<const Study>(
                    runStudy(run.inputs->dataset, run.options, progress.part(0, 0),
                             {.earlier = &earlier->study, .isChosenOnly = true}));
            });
            return [=, this] {
                Q_EMIT previewed(first->analyses.front());
                analyseAll(first);
            };
        });
    } else {
        analyseAll(earlier ? std::shared_ptr<const Study>(earlier, &earlier->study) : nullptr);
    }
    Q_EMIT optionsChanged();
}

void Session::takeRun(const Run& run, Change change)
{
    const RunList before = m_runs;
    if (change == Change::OwnFiles || m_runs.currentHasFilesOf(run)) {
        m_runs.replaceCurrent(run);
        noteRename(before);
    } else {
        m_runs.openAsCurrent(run, m_isInUse && m_isInUse(m_runs.current));
    }
}

void Session::show(std::shared_ptr<const RunResult> result, bool isFromFiles)
{
    m_result = std::move(result);
    m_robustness.clear();
    m_isLoading = false;
    m_selection.moveTo(isEmpty() ? nullptr : analysis());
    if (m_result) {
        m_runs.runs.at(m_runs.current) = m_result->run;
    }
    m_shownName = m_runs.current;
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
    if (m_result && m_runs.runs.at(m_runs.current) != m_result->run) {
        m_runs.runs.insert_or_assign(m_shownName, m_result->run);
        m_runs.makeCurrent(m_shownName);
        m_comparison.compare(baseline(), m_result);
    }
    recordRuns();
    testFindings();
    Q_EMIT optionsChanged();
}

void Session::noteRename(const RunList& before)
{
    if (const auto renamed = m_runs.renamedSince(before)) {
        m_shownName = m_shownName == renamed->first ? renamed->second : m_shownName;
        Q_EMIT runRenamed(renamed->first, renamed->second);
    }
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
    const RunList before = std::exchange(m_recordedRuns, m_runs);
    m_undoStack.push(new EditCommand<RunList>(m_runs.changeSince(before), before, m_runs, apply));
}

void Session::setRuns(RunList runs, TermIndex termToReveal)
{
    const RunList before = std::exchange(m_runs, std::move(runs));
    noteRename(before);
    const Run& run = m_runs.runs.at(m_runs.current);
    const Run* earlier = before.find(before.baseline);
    if (earlier && baseline() ? *earlier != *baseline() : earlier != baseline()) {
        // A new result is compared when it arrives.
        m_comparison.compare(baseline(), run == m_result->run ? m_result : nullptr);
    }
    if (run != before.runs.at(before.current)) {
        analyse(run, termToReveal);
        return;
    }
    if (!m_jobs.isBusy()) {
        m_shownName = m_runs.current;
        recordRuns();
    }
    Q_EMIT optionsChanged();
}

void Session::editRuns(const std::function<void(RunList&)>& edit)
{
    if (isEmpty()) {
        return;
    }
    RunList runs = m_runs;
    edit(runs);
    const bool isCurrentSame = runs.runs.at(runs.current) == m_runs.runs.at(m_runs.current);
    if (runs != m_runs && (isCurrentSame || !m_isLoading)) {
        setRuns(std::move(runs));
    }
}

void Session::changeOptions(const std::function<void(AnalysisOptions&)>& edit)
{
    editRuns([&](RunList& list) { edit(list.runs.at(list.current).options); });
}

void Session::changeOptionsFromFile(
    const std::function<void(AnalysisOptions&, const Ontology&)>& edit)
{
    if (isEmpty() || m_isLoading) {
        return;
    }
    start(
        [edit, before = m_runs.runs.at(m_runs.current)](const Progress&) {
            Run run = before;
            edit(run.options, *run.inputs->dataset.ontology);
            return run;
        },
        Change::Options);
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
    AnalysisOptions& options = runs.runs.at(runs.current).options;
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
    editRuns([this](RunList& list) { list.baseline = list.add(list.current, m_result->run); });
}

void Session::shareRestrictions()
{
    editRuns([this](RunList& list) {
        AnalysisOptions& shared = list.runs.at(list.baseline).options;
        shared.filter = options().filter;
        shared.mask = options().mask;
    });
}

void Session::setBaseline(const QString& name)
{
    editRuns([&](RunList& list) {
        if (name.isEmpty() || (name != list.current && list.find(name))) {
            list.baseline = name;
        }
    });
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
    m_undoStack.push(new EditCommand<Notes>(notesChange(changed, isTyping), before, after, apply,
                                            isTyping ? id : QString()));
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

QString Session::undoText() const
{
    return m_runs == m_recordedRuns ? m_undoStack.undoText() : m_runs.changeSince(m_recordedRuns);
}

QString Session::redoText() const
{
    return m_runs == m_recordedRuns ? m_undoStack.redoText() : QString();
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
