// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/accepted_edits.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/curation/candidate_lists.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/curation/origin_tables.h"
#include "model/results/curation/worklist.h"
#include "model/results/sentences.h"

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

/// The study under the same options, without a namespace or a root.
Study inEveryNamespace(const Study& study)
{
    AnalysisOptions options = study.analyses.front()->options;
    options.objects = study.givenObjects;
    options.nameSpace.reset();
    options.root.reset();
    options.bootstrapReplicates = 0;
    const Dataset& all = study.whole().dataset;
    try {
        return runStudy(all, options);
    } catch (const AnalysisError&) {
        // The decisions are handed on even where their reasons cannot be worked out.
        return study;
    }
}

/// The first rows of a table, as the text of one cell.
QString rowsInWords(const Table& table)
{
    constexpr std::size_t most = 10;
    QStringList rows;
    for (std::size_t row = 0; row < std::min(table.rowCount, most); ++row) {
        QStringList cells;
        for (const Column& column : table.columns) {
            const QString cell =
                column.title.isEmpty() ? QString() : column.display(row, fileLocale());
            if (!cell.isEmpty()) {
                cells << (column.kind == Column::Kind::Text
                              ? cell
                              : AcceptedEdits::tr("%1: %2").arg(column.title, cell));
            }
        }
        rows << cells.join(u", ");
    }
    if (table.rowCount > most) {
        rows << AcceptedEdits::tr("And %1 more.")
                    .arg(countText(table.rowCount - most, fileLocale()));
    }
    return rows.join(u"; ");
}

} // namespace

AcceptedEdits::AcceptedEdits(const Study& study, const Notes& notes)
    : m_study(study), m_notes(notes)
{
    const Ontology& ontology = *study.dataset.ontology;
    for (const auto& [key, note] : notes) {
        const NoteSubject subject = NoteSubject::fromKey(key);
        if (note.status != Note::Status::Accepted && note.status != Note::Status::Gap) {
            continue;
        }
        const Resolution found = ontology.resolve(subject.id.toStdString());
        Entry& entry = m_edits.emplace_back(Entry{subject, note, subject.set, {}, {}, false, {}});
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
    const Study* scope = &study.whole();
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
        entry.obstacle = tr("ROBOT and KGCL need ids of the form PREFIX:id.");
        entry.obsoleted = retires ? ids : QStringList();
    } else {
        entry.obsoleted = retires ? ids : QStringList();
        entry.addsConstraint = !retires;
    }
}

void AcceptedEdits::explainFinding(Entry& entry, const Study& study, std::size_t index, Node node)
{
    // A note names no set, so the term may have been a finding of another one than that shown.
    std::vector<const Study*> parts{&study};
    if (study.pool) {
        parts.push_back(study.pool.get());
        std::ranges::transform(study.sets, std::back_inserter(parts),
                               [](const auto& set) { return set.get(); });
    }
    const auto found = std::ranges::find_if(
        parts, [&](const Study* part) { return part->analyses[index]->finding(node) != nullptr; });
    const Study& part = found == parts.end() ? study : **found;
    const Analysis& analysis = *part.analyses[index];
    if (const Finding* finding = analysis.finding(node)) {
        entry.set = study.pool ? toQString(part.name()) : QString();
        entry.reasons << tr("%1 (p = %2).")
                             .arg(Sentences::finding(analysis, *finding, fileLocale()),
                                  pValueText(finding->test.log10P(), fileLocale()));
    } else {
        entry.reasons << Sentences::term(analysis, node, fileLocale())
                      << Sentences::subtree(analysis, node, fileLocale());
        entry.reasons.removeAll(QString());
    }
    entry.evidence = rowsInWords(OriginTables::contributions(
        std::make_shared<const Origin>(traceOrigin(part, part.analyses[index], node, true))));
}

void AcceptedEdits::explainItem(Entry& entry, const Worklist& list, Node node)
{
    const QString& object = entry.subject.object;
    for (const std::uint32_t item : list.candidates().allRows()) {
        if (list.candidates().item(item) == node &&
            list.noteKey(item, object) == entry.subject.key()) {
            entry.reasons = list.candidates().column("reasons").value(item).toStringList();
            entry.evidence = rowsInWords(
                list.evidenceInForce(item, QStringList(object.isEmpty() ? 0 : 1, object)));
            return;
        }
    }
}

std::vector<AcceptedEdits::Entry> AcceptedEdits::explained() const
{
    const Ontology& ontology = *m_study.dataset.ontology;
    const std::vector kinds = CandidateList::all();
    std::optional<Study> wider;
    std::map<std::pair<const Analysis*, QString>, Worklist> lists;
    const auto explain = [&](Entry& entry, const Study& study, TermIndex term) {
        const auto holder = std::ranges::find_if(
            study.analyses, [&](const auto& one) { return one->dag.node(term) != noNode; });
        if (holder == study.analyses.end()) {
            return false;
        }
        const std::size_t index = holder - study.analyses.begin();
        const auto kind = std::ranges::find(kinds, entry.subject.list, &CandidateList::key);
        if (entry.subject.list.isEmpty()) {
            explainFinding(entry, study, index, (*holder)->dag.node(term));
        } else if (kind != kinds.end()) {
            const auto list =
                lists.try_emplace({holder->get(), kind->key}, *kind,
                                  std::make_shared<const SetAnalyses>(study, index), m_notes);
            explainItem(entry, list.first->second, (*holder)->dag.node(term));
        }
        return true;
    };

    std::vector<Entry> entries = m_edits;
    for (Entry& entry : entries) {
        const Resolution found = ontology.resolve(entry.subject.id.toStdString());
        if (found.route == Resolution::Route::Direct && !explain(entry, m_study, found.term)) {
            if (!wider) {
                wider = inEveryNamespace(m_study);
            }
            explain(entry, *wider, found.term);
        }
        if (entry.reasons.isEmpty()) {
            entry.reasons << tr("The present data and options do not list it.");
        }
    }
    return entries;
}

Table AcceptedEdits::table() const
{
    const auto rows = std::make_shared<const std::vector<Entry>>(explained());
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
             text("id", tr("Id"), [](const Entry& entry) { return entry.subject.id; }),
             text("name", tr("Term"), [](const Entry& entry) { return entry.note.name; }),
             text("set", tr("Set"), &Entry::set), text("taxon", tr("Taxon"), &Entry::taxon),
             text("object", tr("Object"), [](const Entry& entry) { return entry.subject.object; }),
             text("status", tr("Status"),
                  [](const Entry& entry) { return Note::keyword(entry.note.status); }),
             text("note", tr("Note"), [](const Entry& entry) { return entry.note.text; }),
             text("terms_to_obsolete", tr("Terms to obsolete"), &Entry::obsoleted),
             text("no_command", tr("Why there is no command"), &Entry::obstacle),
             text("reasons", tr("Reasons"),
                  [](const Entry& entry) { return entry.reasons.join(u' '); }),
             text("evidence", tr("Evidence"), &Entry::evidence)}};
}

QStringList AcceptedEdits::obsoletedIds() const
{
    QStringList ids;
    for (const Entry& entry : m_edits) {
        ids << (entry.obstacle.isEmpty() ? entry.obsoleted : QStringList());
    }
    ids.removeDuplicates();
    return ids;
}

QStringList AcceptedEdits::obstacles() const
{
    QStringList sentences;
    for (const Entry& entry : m_edits) {
        if (!entry.obstacle.isEmpty()) {
            const QString& name = entry.note.name.isEmpty() ? entry.subject.id : entry.note.name;
            sentences << tr("No edit is written for “%1”. %2")
                             .arg(excerpt(name.toStdString()), entry.obstacle);
        }
    }
    return sentences;
}

QStringList AcceptedEdits::omissions(bool isKgcl) const
{
    QStringList sentences = obstacles();
    const auto others = std::ranges::count_if(m_edits, [isKgcl](const Entry& entry) {
        return entry.obstacle.isEmpty() && entry.obsoleted.isEmpty() &&
               (isKgcl || !entry.addsConstraint);
    });
    if (others > 0) {
        sentences << tr("This format cannot express %Ln accepted item(s). The workbook and the CSV "
                        "have them all.",
                        nullptr, static_cast<int>(others));
    }
    return sentences;
}

QByteArray AcceptedEdits::robotTemplate() const
{
    QString text =
        u"Id\tDeprecated\tNever in taxon\nID\tAT owl:deprecated^^xsd:boolean\tAI RO:0002161\n"_s;
    for (const QString& id : obsoletedIds()) {
        text += id + u"\ttrue\t\n"_s;
    }
    for (const Entry& entry : m_edits) {
        text +=
            entry.addsConstraint ? entry.subject.id + u"\t\t"_s + entry.taxon + u'\n' : QString();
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
