// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/notes.h"

#include "model/core/strings.h"

namespace termfield {
namespace {

std::pair<QString, QString> keywordAndTitle(Note::Status status)
{
    using enum Note::Status;
    return std::map<Note::Status, std::pair<QString, QString>>{
        {New, {u"new"_s, Note::tr("New")}},
        {Looking, {u"looking"_s, Note::tr("Looking into it")}},
        {Artefact, {u"artefact"_s, Note::tr("Artefact")}},
        {Expected, {u"expected"_s, Note::tr("As expected")}},
        {Ticketed, {u"ticketed"_s, Note::tr("Ticket filed")}},
        {Done, {u"done"_s, Note::tr("Done")}},
        {Accepted, {u"accepted"_s, Note::tr("Accepted")}},
        {Gap, {u"gap"_s, Note::tr("A gap")}},
        {Dismissed, {u"dismissed"_s, Note::tr("Dismissed")}}}
        .at(status);
}

} // namespace

QString Note::title(Status status)
{
    return keywordAndTitle(status).second;
}

QString Note::keyword(Status status)
{
    return keywordAndTitle(status).first;
}

QString NoteSubject::keyOf(const NamedSet& set)
{
    return toQString(set.isDefault ? set.taxon : set.name);
}

QString NoteSubject::key() const
{
    return list.isEmpty() ? id : QStringList{id, list, set, object}.join(u'\n');
}

NoteSubject NoteSubject::fromKey(const QString& key)
{
    return {key.section(u'\n', 0, 0), key.section(u'\n', 1, 1), key.section(u'\n', 2, 2),
            key.section(u'\n', 3)};
}

Notes withRenamedSet(const Notes& notes, const QString& from, const QString& to)
{
    Notes renamed;
    for (const auto& [key, note] : notes) {
        NoteSubject subject = NoteSubject::fromKey(key);
        const bool moves = std::exchange(subject.set, to) == from && !notes.contains(subject.key());
        renamed[moves ? subject.key() : key] = note;
    }
    return renamed;
}

QString noteIdOf(const Notes& notes, const Ontology& ontology, TermIndex term)
{
    QString own = toQString(ontology[term].id);
    if (notes.contains(own)) {
        return own;
    }
    const auto merged = std::ranges::find_if(notes, [&](const auto& entry) {
        return !entry.first.contains(u'\n') &&
               ontology.resolve(entry.first.toStdString()).term == term;
    });
    return merged == notes.end() ? own : merged->first;
}

Note noteOn(const Notes& notes, const Ontology& ontology, TermIndex term)
{
    const auto found = notes.find(noteIdOf(notes, ontology, term));
    return found == notes.end() ? Note() : found->second;
}

} // namespace termfield
