// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/input_recipe.h"
#include "model/results/curation/report_data.h"
#include "model/session/run_comparison.h"
#include "model/session/run_list.h"
#include "model/session/selection.h"

#include <QUndoStack>

namespace termfield {

/// What is open in Explore: any number of runs, the result of the current one, and the notes. Every
/// request runs in the background, and one that fails or is cancelled leaves the session as it was.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Files that cannot be read before the user has made a choice.
    struct PendingFiles {
        QStringList paths;
        ReadingChoices choices;
        ReadingQuestion question;
        bool areBaseline = false;
        bool replaceRun = false; ///< They were given to setFiles().
    };

    explicit Session(QObject* parent = nullptr);

    /// Sets the test for a run that must stay when other files are opened.
    void keepRunsIf(std::function<bool(const QString&)> isInUse) { m_isInUse = std::move(isInUse); }

    // These clear the undo history. The current run's own files, read again, replace it, and other
    // files are opened as RunList::openAsCurrent() does.

    /// Opens an ontology, annotations or both. Annotations alone replace those that are open.
    void open(const QStringList& paths, const ReadingChoices& choices = {});
    /// Reads the open files again, with these as the files for the ontology's imports.
    void setImports(const QStringList& paths);
    /// Emits choiceNeeded() for one of the open files.
    void reconsider(const ReadingQuestion& question);
    /// Reads these files, sets and constraints into the current run, in place of its own. The
    /// first path is the ontology.
    void setFiles(const QStringList& paths, const ReadingChoices& choices);
    /// Goes on with the files of choiceNeeded().
    void answer(const PendingFiles& files, const ReadingChoices& choices);
    void openExample();
    /// Opens a gas's present particles. `source` is the analysis whose graph it runs on, if any.
    void openSample(const Experiment& experiment, const Analysis* source);
    /// Reads a table of classes and switches to that prior.
    void openClasses(const QString& path);
    /// Replaces everything. `result` is that of the current run, and null if there is none.
    void adopt(RunList runs, std::shared_ptr<const RunResult> result, Notes notes);

    // These are steps that can be undone.

    /// Adds, removes or changes runs, or gives their roles to others. The current run is analysed
    /// again if it changes.
    void editRuns(const std::function<void(RunList&)>& edit);
    /// Edits the current run's options, as editRuns() would.
    void changeOptions(const std::function<void(AnalysisOptions&)>& edit);
    /// Likewise, but in the background, for an edit that reads a file. It may throw Failure.
    void changeOptionsFromFile(const std::function<void(AnalysisOptions&, const Ontology&)>& edit);
    /// Selects a term, after changing the namespace or the root if it lies outside them.
    void reveal(TermIndex term);
    /// Adds a copy of the current run as the baseline, so that other filters or files can be
    /// compared.
    void pinBaseline();
    /// Reads an ontology, annotations or both as a new baseline. The rest is the current run's.
    void openBaseline(const QStringList& paths, const ReadingChoices& choices = {});
    /// Gives the baseline the filters and masks of the current run.
    void shareRestrictions();
    /// Compares with the run of that name, which is not the current one; with none if it is empty.
    void setBaseline(const QString& name);
    /// Sets a term's note, or removes it if it is blank.
    void setNote(const QString& id, const Note& note) { setNotes({{id, note}}); }
    /// The same for several, as one step.
    void setNotes(const Notes& changed);

    /// Merges the changes from `base` to `theirs` into the notes, without an undo step.
    void rebaseNotes(const Notes& base, const Notes& theirs);
    const QUndoStack& undoStack() const { return m_undoStack; }
    void undo();
    void redo();
    /// The title of the step that undo() would take back, or redo() repeat; empty if there is none.
    QString undoText() const;
    QString redoText() const;
    /// Tests the power law of the present result. The next analysis has no such test again.
    void bootstrap(std::size_t replicates);

    /// The runs, including edits that are still being analysed.
    const RunList& runs() const { return m_runs; }
    /// The baseline run; null if there is none.
    const Run* baseline() const { return m_runs.find(m_runs.baseline); }
    const RunComparison& comparison() const { return m_comparison; }
    /// The notes, by term id. They are kept when other files are opened.
    const Notes& notes() const { return m_notes; }
    /// The current run's options, whose analysis may still be running.
    const AnalysisOptions& options() const;
    /// The filter with which the shown files were opened, which is mostly the default one.
    RowFilter openingFilter() const
    {
        return m_result ? m_result->inputs.choices.streamingFilter.value_or(RowFilter())
                        : RowFilter();
    }
    bool isEmpty() const { return !m_result; }
    /// Whether files are being read. Options cannot change then: they may not suit the new files.
    bool isLoading() const { return m_isLoading; }

    // These need a session that is not empty.
    const RunResult& result() const { return *m_result; }
    const std::shared_ptr<const RunResult>& sharedResult() const { return m_result; }
    const std::shared_ptr<const Analysis>& analysis() const
    {
        return m_result->study.analyses.front();
    }
    ReportData reportData() const;
    /// The checks of each finding. They follow the analysis in the background, and are empty until
    /// then.
    const std::vector<Robustness>& robustness() const { return m_robustness; }

    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }
    JobRunner& jobs() { return m_jobs; }
    /// The jobs that read a baseline, so that they do not interrupt work on the current run.
    JobRunner& baselineJobs() { return m_baselineJobs; }

Q_SIGNALS:
    void resultChanged();
    /// The shown set's analysis under new filters or masks, while the other sets are still being
    /// analysed. No result follows if that work fails or is cancelled.
    void previewed(const std::shared_ptr<const termfield::Analysis>& analysis);
    /// The session has become empty again, and views of the result must go at once.
    void emptied();
    void notesChanged();
    void robustnessChanged();
    /// Files were read. It follows resultChanged().
    void opened();
    /// Files need a choice before they can be read. It is given to answer().
    void choiceNeeded(const termfield::Session::PendingFiles& files);
    /// The runs or their options have changed or fallen back after a failure, or isLoading() has
    /// changed.
    void optionsChanged();
    /// A run has another name, which the user or its new files gave it.
    void runRenamed(const QString& from, const QString& to);
    /// The user asked to see the selected term, which may have been selected already.
    void termRevealed();

private:
    using Request = std::function<std::variant<Run, PendingFiles>(const Progress&)>;

    /// What a request does to the current run.
    enum class Change { Options, OtherFiles, OwnFiles };

    void start(const Request& request, Change change);
    void takeRun(const Run& run, Change change);
    /// Analyses a run whose files are read, with what the shown result already has of it.
    void analyse(const Run& run, TermIndex termToReveal);
    void setRuns(RunList runs, TermIndex termToReveal = noTerm);
    void show(std::shared_ptr<const RunResult> result, bool isFromFiles);
    void finishRequest();
    void noteRename(const RunList& before);
    /// What stays of the open files, unless the new ones replace it.
    enum class Keep { Nothing, Ontology, OntologyAndConstraints };
    void read(const QStringList& paths, const ReadingChoices& choices, Keep kept, Change change);
    void recordRuns();
    void testFindings();

    RunList m_runs;
    RunList m_recordedRuns; ///< As the undo stack last knew them.
    std::shared_ptr<const RunResult> m_result;
    QString m_shownName; ///< That of the run whose result this is.
    std::vector<Robustness> m_robustness;
    Notes m_notes;
    bool m_isLoading = false;
    std::function<bool(const QString&)> m_isInUse;
    QUndoStack m_undoStack;
    Selection m_selection;
    RunComparison m_comparison;
    JobRunner m_jobs;
    JobRunner m_baselineJobs;
    JobRunner m_testing;
};

} // namespace termfield
