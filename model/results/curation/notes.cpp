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
        {Done, {u"done"_s, Note::tr("Done")}}}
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

QString noteIdOf(const Notes& notes, const Ontology& ontology, TermIndex term)
{
    QString own = toQString(ontology[term].id);
    if (notes.contains(own)) {
        return own;
    }
    const auto merged = std::ranges::find_if(notes, [&](const auto& entry) {
        return ontology.resolve(entry.first.toStdString()).term == term;
    });
    return merged == notes.end() ? own : merged->first;
}

Note noteOn(const Notes& notes, const Ontology& ontology, TermIndex term)
{
    const auto found = notes.find(noteIdOf(notes, ontology, term));
    return found == notes.end() ? Note() : found->second;
}

} // namespace termfield
