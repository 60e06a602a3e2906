// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/thesauri/thesaurus_edit.h"
#include "model/results/thesauri/lexical_study.h"
#include "model/results/thesauri/rule_decisions.h"
#include "model/session/job_runner.h"

#include <QUndoStack>

namespace termfield {

/// The thesauri and corpora that are open, and their comparison. A change that fails or is
/// cancelled leaves them as they were.
class ThesauriDocument : public QObject
{
    Q_OBJECT

public:
    explicit ThesauriDocument(QObject* parent = nullptr);

    const LexicalStudy& study() const { return *m_study; }
    const std::shared_ptr<const LexicalStudy>& sharedStudy() const { return m_study; }
    const ComparisonPointer& comparison() const { return m_study->comparison; }
    /// The request that is being worked out, or else the one that is shown.
    const LexicalRequest& request() const { return m_request; }
    JobRunner& jobs() { return m_jobs; }

    void editRequest(const std::function<void(LexicalRequest&)>& edit);
    /// Adds each path as a thesaurus or a corpus, by its content. Loose texts become one corpus.
    void add(const QStringList& paths);
    void openExample();
    /// Replaces the study with one that is complete.
    void adopt(std::shared_ptr<const LexicalStudy> study);
    /// Calls runLexicalStudy(), and adds the checksums that `earlier` does not have.
    static std::shared_ptr<const LexicalStudy> runWithChecksums(const LexicalRequest& request,
                                                                const LexicalStudy& earlier,
                                                                const Progress& progress);

    /// The values of β for Depth_β, which need no new comparison. There is at least one.
    const std::vector<double>& betas() const { return m_betas; }
    void setBetas(std::vector<double> betas);

    const RuleDecisions& decisions() const { return m_decisions; }
    /// Replaces them, and starts the undo history afresh.
    void setDecisions(RuleDecisions decisions);
    /// A step that can be undone. Without a decision, it takes the earlier ones back.
    void decide(std::span<const RuleChange> changes, std::optional<RuleDecision> decision);
    /// Replaces the thesaurus's file unless the edit changes nothing, settles the decisions that
    /// the edit carries out, and reads the file again. A failure is reported as that of a job.
    /// The undo history starts afresh, since it cannot put the file back.
    bool save(const ThesaurusEdit& edit);
    QUndoStack& undoStack() { return m_undoStack; }

Q_SIGNALS:
    void aboutToChange();
    void studyChanged();
    void requestChanged();
    void betasChanged();
    void decisionsChanged();
    /// Follows decisionsChanged() after Undo or Redo. There is at least one change.
    void decisionsRestored(const std::vector<termfield::RuleChange>& changes);

private:
    void settleDecisions(const ThesaurusEdit& edit);
    void startStudy(const std::shared_ptr<const LexicalStudy>& earlier);
    void show(std::shared_ptr<const LexicalStudy> study);

    JobRunner m_jobs;
    LexicalRequest m_request;
    std::shared_ptr<const LexicalStudy> m_study = std::make_shared<LexicalStudy>();
    std::vector<double> m_betas{defaultBeta};
    RuleDecisions m_decisions;
    QUndoStack m_undoStack;
};

} // namespace termfield
