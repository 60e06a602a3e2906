// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/candidate_lists.h"
#include "model/results/curation/notes.h"
#include "model/results/study_warnings.h"

#include <map>

namespace termfield {

/// A Worklist is one list of candidates with the editor's decisions on its items. An item is known
/// by its row in `candidates()`.
class Worklist
{
    Q_DECLARE_TR_FUNCTIONS(Worklist)

public:
    /// Runs the list's search.
    Worklist(CandidateList list, CandidateList::Source analyses, const Notes& notes);
    void setNotes(const Notes& notes);

    const CandidateList& list() const { return m_list; }
    const Table& candidates() const { return m_candidates; }
    /// The items in their order, without the dismissed ones unless they are asked for.
    std::vector<std::uint32_t> items(bool withDismissed = false) const;
    /// The table of those items, with their statuses and notes.
    Table table(const std::vector<std::uint32_t>& items) const;
    /// What stands behind an item: its annotation rows, which have the column "object", or else the
    /// terms of its branch with their use in each set. It reads every row of the annotations.
    Table evidence(std::size_t item) const;
    /// That table with the statuses and notes of its rows, if they can have any.
    Table withDecisions(std::size_t item, Table evidence) const;
    /// The part of the evidence that is handed on: the rows of these objects, or else all that are
    /// not dismissed.
    Table evidenceInForce(std::size_t item, const QStringList& objects) const;
    /// The terms and sets that the items are about.
    WarningScope scopeOf(std::span<const std::uint32_t> items) const;

    /// The key under which the note on an item, or on one object's rows in it, is or would be kept.
    QString noteKey(std::size_t item, const QString& object = {}) const;
    Note note(std::size_t item, const QString& object = {}) const;
    /// Whether there is a note or a decision on the item, or on any of its rows.
    bool hasNotes(std::size_t item) const;
    /// The status that takes a decision back. It is not New where another note would then hide the
    /// item again.
    Note::Status reopenedStatus(std::size_t item, const QString& object = {}) const;
    /// The note's status, or else Dismissed if the item is covered.
    Note::Status status(std::size_t item) const;

    /// Markdown about the items, for one ticket. `objects` may narrow their rows.
    QString ticket(std::span<const std::uint32_t> items, const QStringList& objects = {}) const;

private:
    struct Decision {
        QString key;
        Note note;
        bool isOfMergedTerm = false;
    };
    /// By term, set and object.
    using Decisions = std::map<std::tuple<TermIndex, QString, QString>, Decision>;

    bool isAboutOneSet() const;
    const SetAnalyses::Member& memberOf(std::size_t item) const;
    QString setKeyOf(std::size_t item) const;
    const Decision* find(Node node, const QString& set, const QString& object) const;
    /// Whether other decisions dismiss the item: all its objects are dismissed, or it is what a new
    /// release has left of a dismissed branch.
    bool isCovered(std::size_t item) const;
    bool areAllObjectsDismissed(std::size_t item) const;
    Table rowsOf(std::size_t item) const;
    Table termsOf(std::size_t item) const;

    CandidateList m_list;
    CandidateList::Source m_analyses;
    Table m_candidates;
    Decisions m_decisions;
};

} // namespace termfield
