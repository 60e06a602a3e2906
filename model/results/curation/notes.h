// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dataset.h"
#include "model/ontology/ontology.h"

#include <QCoreApplication>

#include <array>
#include <map>

namespace termfield {

/// What the editor has decided about a finding, or about any term.
struct Note {
    Q_DECLARE_TR_FUNCTIONS(Note)

public:
    enum class Status {
        New,
        Looking,
        Artefact,
        Expected,
        Ticketed,
        Done,
        Accepted,
        Gap,
        Dismissed
    };
    /// The statuses that a term can have. Only an item of the worklist can be a gap.
    static constexpr std::array ofTerms{Status::New,       Status::Looking,  Status::Accepted,
                                        Status::Dismissed, Status::Artefact, Status::Expected,
                                        Status::Ticketed,  Status::Done};

    static QString title(Status status);
    /// For files.
    static QString keyword(Status status);

    QString name; ///< The term's, for when the ontology no longer has it.
    Status status = Status::New;
    QString text;

    bool isBlank() const { return status == Status::New && text.isEmpty(); }
    bool operator==(const Note&) const = default;
};

/// A note's subject is a term, an item of the worklist, or the rows of one object in such an item.
struct NoteSubject {
    QString id;
    QString list = {}; ///< The key of a list of candidates.
    QString set = {};  ///< As keyOf() gives it.
    QString object = {};

    /// A set's name, but the main set's taxon, since its name changes with its file's.
    static QString keyOf(const NamedSet& set);
    /// The subject's key in Notes, which for a term is its id.
    QString key() const;
    static NoteSubject fromKey(const QString& key);
};

/// Notes are kept by their subjects' keys. The id in a key is the one that the term had then, which
/// a later release may merge or retire.
using Notes = std::map<QString, Note>;

/// The notes with the decisions on one set moved to another key.
Notes withRenamedSet(const Notes& notes, const QString& from, const QString& to);

/// The id under which the term's note is kept: its own, unless only a term merged into it has one.
QString noteIdOf(const Notes& notes, const Ontology& ontology, TermIndex term);
/// Blank if there is none.
Note noteOn(const Notes& notes, const Ontology& ontology, TermIndex term);

} // namespace termfield
