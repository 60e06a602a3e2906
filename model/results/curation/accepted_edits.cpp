// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/accepted_edits.h"

#include "model/core/strings.h"
#include "model/results/curation/candidate_lists.h"

#include <QRegularExpression>

namespace termfield {
namespace {

/// Whether both formats can hold the id as one word. It comes from the user's file.
bool isPlainId(const QString& id)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z][\w.-]*:[\w./#:%~-]+\z)"_s);
    return id.contains(plain);
}

/// Rows that the filters leave out count too, since the edit would break them as well.
bool usesAny(const Study& study, std::span<const TermIndex> ascendingTerms)
{
    const AnnotationSet& annotations = *study.dataset.annotations;
    for (const AnnotationSet::Row& row : annotations.rows()) {
        if (!annotations.provenances()[row.provenance].negated &&
            std::ranges::binary_search(ascendingTerms, study.tally.termOfId[row.termId])) {
            return true;
        }
    }
    return !study.tally.qualifyingUses.empty() &&
           std::ranges::any_of(ascendingTerms, [&](TermIndex term) {
               return study.tally.qualifyingUses[term] > 0;
           });
}

} // namespace

AcceptedEdits::AcceptedEdits(const Study& study, const Notes& notes)
{
    const Ontology& ontology = *study.dataset.ontology;
    for (const auto& [key, note] : notes) {
        const NoteSubject subject = NoteSubject::fromKey(key);
        if (note.status != Note::Status::Accepted && note.status != Note::Status::Gap) {
            continue;
        }
        const Resolution found = ontology.resolve(subject.id.toStdString());
        Entry& entry =
            m_edits.emplace_back(Entry{subject, note, subject.id, subject.set, {}, {}, false, {}});
        if (found.route == Resolution::Route::Direct) {
            planEdit(entry, study, found.term);
        } else {
            entry.obstacle = tr("It is no longer a term of its own.");
        }
    }
    std::ranges::stable_sort(m_edits, {}, [](const Entry& entry) { return entry.subject.list; });
}

void AcceptedEdits::planEdit(Entry& entry, const Study& study, TermIndex term)
{
    const Ontology& ontology = *study.dataset.ontology;
    const bool retires = entry.subject.list == u"unused";
    const Study* scope = study.pool ? study.pool.get() : &study;
    const auto& sets = scope->dataset.sets;
    if (retires || entry.subject.list.isEmpty() || entry.subject.list == u"heavy_leaves" ||
        entry.subject.list == u"chains") {
        entry.set.clear();
    } else if (const auto set = std::ranges::find_if(sets,
                                                     [&](const NamedSet& one) {
                                                         return entry.subject.set.isEmpty()
                                                                    ? one.isDefault
                                                                    : entry.subject.set ==
                                                                          NoteSubject::keyOf(one);
                                                     });
               set != sets.end()) {
        entry.set = toQString(set->name);
        entry.taxon = toQString(set->taxon);
        scope = study.sets.empty() ? scope : study.sets[set - sets.begin()].get();
    }
    if (!retires && (entry.subject.list != u"specific" || entry.note.status == Note::Status::Gap)) {
        return;
    }
    const std::vector<TermIndex> terms = termsWithin(ontology, study.hierarchy, std::nullopt, term);
    QStringList ids;
    std::ranges::transform(terms, std::back_inserter(ids),
                           [&](TermIndex one) { return toQString(ontology[one].id); });
    if (!retires && entry.taxon.isEmpty()) {
        entry.obstacle = tr("Its set has no taxon.");
    } else if (usesAny(*scope, terms)) {
        entry.obstacle = tr("The branch is in use now, or in rows that the filters leave out.");
    } else if (!std::ranges::all_of(ids, isPlainId)) {
        entry.obstacle = tr("Its ids are not of the form PREFIX:id.");
    } else {
        entry.obsoleted = retires ? ids : QStringList();
        entry.addsConstraint = !retires;
    }
}

Table AcceptedEdits::table() const
{
    const auto rows = std::make_shared<const std::vector<Entry>>(m_edits);
    const auto text = [rows](const char* key, const QString& title, auto read) -> Column {
        return {key, title, title, Column::Kind::Text,
                [rows, read](std::size_t row) { return std::invoke(read, (*rows)[row]); }};
    };
    return {u"accepted"_s,
            rows->size(),
            {text("list", tr("List"),
                  [](const Entry& entry) {
                      return entry.subject.list.isEmpty() ? u"findings"_s : entry.subject.list;
                  }),
             text("id", tr("Id"), &Entry::id),
             text("name", tr("Term"), [](const Entry& entry) { return entry.note.name; }),
             text("set", tr("Set"), &Entry::set), text("taxon", tr("Taxon"), &Entry::taxon),
             text("object", tr("Object"), [](const Entry& entry) { return entry.subject.object; }),
             text("status", tr("Status"),
                  [](const Entry& entry) { return Note::keyword(entry.note.status); }),
             text("note", tr("Note"), [](const Entry& entry) { return entry.note.text; }),
             text("terms_to_obsolete", tr("Terms to obsolete"), &Entry::obsoleted),
             text("no_command", tr("Why there is no command"), &Entry::obstacle)}};
}

QStringList AcceptedEdits::obsoletedIds() const
{
    QStringList ids;
    for (const Entry& entry : m_edits) {
        ids << entry.obsoleted;
    }
    ids.removeDuplicates();
    return ids;
}

QByteArray AcceptedEdits::robotTemplate() const
{
    QString text =
        u"Id\tDeprecated\tNever in taxon\nID\tAT owl:deprecated^^xsd:boolean\tAI RO:0002161\n"_s;
    for (const QString& id : obsoletedIds()) {
        text += id + u"\ttrue\t\n"_s;
    }
    for (const Entry& entry : m_edits) {
        text += entry.addsConstraint ? entry.id + u"\t\t"_s + entry.taxon + u'\n' : QString();
    }
    return text.toUtf8();
}

QByteArray AcceptedEdits::kgclCommands() const
{
    QString text;
    for (const QString& id : obsoletedIds()) {
        text += (id.contains(u"://") ? u"obsolete <%1>\n"_s : u"obsolete %1\n"_s).arg(id);
    }
    return text.toUtf8();
}

} // namespace termfield
