// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/notes.h"
#include "model/results/table.h"
#include "model/statmech/study.h"

namespace termfield {

class Worklist;

/// AcceptedEdits is what the editor has accepted, in every namespace, in the forms that are handed
/// on. An item that the present data no longer bear out stays in the table, but makes no command.
class AcceptedEdits
{
    Q_DECLARE_TR_FUNCTIONS(AcceptedEdits)

public:
    AcceptedEdits(const Study& study, const Notes& notes);

    bool isEmpty() const { return m_edits.empty(); }
    /// Each item with its reasons and evidence. It analyses the namespaces that the study lacks.
    Table table() const;
    /// A ROBOT template that deprecates the terms of retired branches, and adds "never in taxon".
    QByteArray robotTemplate() const;
    /// KGCL commands that obsolete those terms. It has none for an annotation such as "never in
    /// taxon".
    QByteArray kgclCommands() const;
    /// A sentence for each retirement or constraint that both of those must leave out.
    QStringList obstacles() const;
    /// The same, with sentences on the items that one of those formats cannot express.
    QStringList omissions(bool isKgcl) const;

private:
    struct Entry {
        NoteSubject subject;
        Note note;
        QString set;
        QString taxon;
        QStringList obsoleted;
        bool addsConstraint = false;
        QString obstacle; ///< Why it makes no command.
        QStringList reasons = {};
        QString evidence = {};
    };

    static void planEdit(Entry& entry, const Study& study, TermIndex term);
    static void explainFinding(Entry& entry, const Study& study, std::size_t index, Node node);
    static void explainItem(Entry& entry, const Worklist& list, Node node);
    std::vector<Entry> explained() const;
    QStringList obsoletedIds() const;

    Study m_study;
    Notes m_notes;
    std::vector<Entry> m_edits;
};

} // namespace termfield
