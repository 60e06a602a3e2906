// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/thesauri/thesaurus_review.h"
#include "views/thesauri/thesauri_page.h"

class QPushButton;

namespace termfield {

class ConcordancePanel;
class TablePanel;

/// The page on which an editor decides suggestions and dead rules, and saves the thesaurus.
class RuleReviewPage : public ThesauriPage
{
    Q_OBJECT

public:
    explicit RuleReviewPage(ThesauriDocument& document);

Q_SIGNALS:
    /// Undo or Redo has changed a decision, so the page should come into sight.
    void attentionNeeded();

protected:
    void refresh() override;

private:
    enum Kind { Suggestions, DeadRules, Decided };

    QLayout* makeDecisionButtons();
    QColor badgeColour(std::size_t row) const;
    const ThesaurusFile& file() const;
    void showList(ThesaurusReview::List list);
    void choose(const RuleChange& change);
    /// Selects the first of the changes, in another list if this one lacks any of them.
    void reveal(const std::vector<RuleChange>& changes);
    void showDecisions();
    void showEvidence();
    void decide(std::optional<RuleDecision> decision);
    void showDiff();

    QComboBox* m_thesaurus;
    QComboBox* m_corpus;
    QComboBox* m_kind;
    QPushButton* m_save;
    TablePanel* m_list;
    ConcordancePanel* m_concordance;
    JobRunner* m_listJobs;
    JobRunner* m_evidenceJobs;
    JobRunner* m_diffJobs;
    std::shared_ptr<const ThesaurusReview::List> m_items;
    std::optional<RuleChange> m_wanted; ///< To be selected in the list that is on its way.
};

} // namespace termfield
