// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/results/curation/report_data.h"
#include "model/session/edit_history.h"
#include "model/session/job_runner.h"
#include "model/session/selection.h"
#include "model/statmech/study.h"

#include <variant>

namespace termfield {

class Experiment;

/// What is open in Explore. Every request runs in the background, and one that fails or is
/// cancelled leaves the document as it was.
class ExploreDocument : public QObject
{
    Q_OBJECT

public:
    /// The inputs with their analysis, which are replaced as one.
    struct Content {
        Inputs inputs;
        Study study; ///< Of one namespace.
        QStringList warnings;
        std::vector<std::string> namespaces; ///< Those that can be chosen; may be empty.
    };

    /// Files that cannot be read before the user has made a choice.
    struct PendingFiles {
        QStringList paths;
        ReadingChoices choices;
        ReadingQuestion question;
    };

    explicit ExploreDocument(QObject* parent = nullptr);

    /// An ontology, annotations or both. Annotations alone replace those that are open.
    void open(const QStringList& paths) { openWith(paths, {}); }
    void openWith(const QStringList& paths, const ReadingChoices& choices);
    /// Reads the open files again, with these as the files for the ontology's imports.
    void setImports(const QStringList& paths);
    /// Emits choiceNeeded() for one of the open files.
    void reconsider(const ReadingQuestion& question);
    void openExample();
    /// Opens a gas's present particles. `source` is the analysis whose graph it runs on, if any.
    void openSample(const Experiment& experiment, const Analysis* source);
    /// Reads a table of classes and switches to that prior.
    void openClasses(const QString& path);
    /// Analyses again if `edit` changes anything. A bootstrap is not repeated unless it asks.
    void changeOptions(const std::function<void(AnalysisOptions&)>& edit);
    /// For an edit that reads a list from a file, which it does in the background. It may throw
    /// Failure.
    void changeOptionsFromFile(const std::function<void(AnalysisOptions&, const Ontology&)>& edit);
    /// Selects a term, after changing the namespace or the root if it lies outside them.
    void reveal(TermIndex term);

    /// Replaces everything. `content` may be null.
    void adopt(std::shared_ptr<const Content> content, Notes notes);
    /// Throws Failure and Cancelled.
    static std::shared_ptr<const Content>
    analyseInputs(const Inputs& inputs, const AnalysisOptions& options, const Progress& progress);
    static std::shared_ptr<const Content> contentOf(const Inputs& inputs, Study study);
    static AnalysisOptions usualOptions(const Dataset& dataset);

    /// They stay when other files are opened.
    const Notes& notes() const { return m_notes; }
    /// A blank one is removed.
    void setNote(const QString& id, const Note& note);
    /// Takes in the changes from `base` to `theirs`, which are no step to undo.
    void rebaseNotes(const Notes& base, const Notes& theirs);
    /// Over the options and the notes, since the files were read.
    const EditHistory& history() const { return m_history; }
    void undo() { stepThroughHistory(false); }
    void redo() { stepThroughHistory(true); }

    bool isEmpty() const { return !m_content; }
    /// While files are read, options cannot change: they may not suit the next ontology.
    bool isLoading() const { return m_isLoading; }
    // These need a document that is not empty.
    const Content& content() const { return *m_content; }
    const std::shared_ptr<const Content>& sharedContent() const { return m_content; }
    ReportData reportData() const;
    /// By finding. It follows the analysis in the background, and is empty until then.
    const std::vector<Robustness>& robustness() const { return m_robustness; }
    const std::shared_ptr<const Analysis>& analysis() const
    {
        return m_content->study.analyses.front();
    }
    /// Those of the analysis, or of the one that is on its way.
    const AnalysisOptions& options() const { return m_options; }

    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }
    JobRunner& jobs() { return m_jobs; }

Q_SIGNALS:
    void contentChanged();
    /// It has become empty again, and views of the content must go at once.
    void emptied();
    void notesChanged();
    void robustnessChanged();
    /// After contentChanged(), if files were read.
    void opened();
    /// Instead of opened(). The answer is a call of openWith().
    void choiceNeeded(const termfield::ExploreDocument::PendingFiles& files);
    /// Also when the options fall back after a failure, and when isLoading() changes.
    void optionsChanged();
    /// The user asked to see the selected term, which may have been selected already.
    void termRevealed();

private:
    using Prepared = std::variant<std::pair<Inputs, AnalysisOptions>, PendingFiles>;
    using Request = std::function<Prepared(const Progress&)>;

    void run(const Request& request, bool readsFiles, TermIndex termToReveal = noTerm);
    void analyseAgain(const AnalysisOptions& options, TermIndex termToReveal);

    void show(std::shared_ptr<const Content> content, bool isFromFiles);
    void testFindings();
    EditHistory::State state() const;
    void stepThroughHistory(bool forward);

    std::shared_ptr<const Content> m_content;
    std::vector<Robustness> m_robustness;
    Notes m_notes;
    EditHistory m_history;
    AnalysisOptions m_options;
    bool m_isLoading = false;
    Selection m_selection;
    JobRunner m_jobs;
    JobRunner m_testing;
};

} // namespace termfield
