// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/notes.h"

#include "model/core/strings.h"

namespace termfield {

QString Note::title(Status status)
{
    return QStringList{tr("New"),         tr("Looking into it"), tr("Artefact"),
                       tr("As expected"), tr("Ticket filed"),    tr("Done")}
        .at(static_cast<int>(status));
}

QString Note::keyword(Status status)
{
    return QStringList{u"new"_s,      u"looking"_s,  u"artefact"_s,
                       u"expected"_s, u"ticketed"_s, u"done"_s}
        .at(static_cast<int>(status));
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
