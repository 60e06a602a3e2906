// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/worklist.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/curation/origin_tables.h"
#include "model/results/table_export.h"

namespace termfield {
namespace {

/// Adds the status after the first two columns, and the note at the end.
void addDecisions(Table& table, std::vector<Note> notes)
{
    const auto rows = std::make_shared<const std::vector<Note>>(std::move(notes));
    const auto title = [rows](std::size_t row) {
        return (*rows)[row].status == Note::Status::New ? u" "_s : Note::title((*rows)[row].status);
    };
    table.columns.insert(
        table.columns.begin() + 2,
        {"status", Worklist::tr("Status"), Worklist::tr("Your decision."), Column::Kind::Text,
         [rows](std::size_t row) { return Note::keyword((*rows)[row].status); }, title});
    table.columns.push_back({"note", Worklist::tr("Note"), Worklist::tr("Note"), Column::Kind::Text,
                             [rows](std::size_t row) { return (*rows)[row].text; }});
}

Table withoutEmptyColumns(Table table)
{
    for (Column& column : table.columns) {
        if (std::ranges::all_of(table.allRows(), [&](std::uint32_t row) {
                return column.display(row).trimmed().isEmpty();
            })) {
            column.title.clear();
        }
    }
    return table;
}

} // namespace

Worklist::Worklist(CandidateList list, CandidateList::Source analyses, const Notes& notes)
    : m_list(std::move(list)), m_analyses(std::move(analyses)),
      m_candidates(m_list.table(m_analyses))
{
    setNotes(notes);
}

void Worklist::setNotes(const Notes& notes)
{
    m_decisions.clear();
    const Ontology& ontology = *m_analyses->pool.analysis->ontology;
    // The same rows can stand in more than one list, and are decided once.
    QStringList keys(m_list.key);
    for (const CandidateList& other : CandidateList::all()) {
        keys << QStringList(other.isAboutRows && m_list.isAboutRows ? 1 : 0, other.key);
    }
    for (const auto& entry : notes) {
        const NoteSubject subject = NoteSubject::fromKey(entry.first);
        if (!keys.contains(subject.list)) {
            continue;
        }
        const Resolution found = ontology.resolve(subject.id.toStdString());
        // The main set may have been given its taxon since.
        const NamedSet& first = m_analyses->sets.front().set;
        const bool isOfMainSet = subject.set.isEmpty() && first.isDefault && isAboutOneSet();
        const std::tuple key(found.term, isOfMainSet ? NoteSubject::keyOf(first) : subject.set,
                             subject.object);
        const Note::Status status = entry.second.status;
        // A term's own note outweighs that of a term which was merged into it. Agreeing to an edit
        // of that term says nothing of this one.
        if (found.route == Resolution::Route::Direct) {
            m_decisions.insert_or_assign(key, Decision{entry.first, entry.second, false});
        } else if (status != Note::Status::Accepted && status != Note::Status::Gap) {
            m_decisions.emplace(key, Decision{entry.first, entry.second, true});
        }
    }
}

bool Worklist::isAboutOneSet() const
{
    return m_list.isAboutRows || m_candidates.hasColumn("set");
}

const SetAnalyses::Member& Worklist::memberOf(std::size_t item) const
{
    if (!m_candidates.hasColumn("set")) {
        return m_list.isAboutRows ? m_analyses->shown : m_analyses->pool;
    }
    return *std::ranges::find(m_analyses->sets, m_candidates.column("set").text(item),
                              [](const auto& member) { return toQString(member.set.name); });
}

QString Worklist::setKeyOf(std::size_t item) const
{
    return isAboutOneSet() ? NoteSubject::keyOf(memberOf(item).set) : QString();
}

const Worklist::Decision* Worklist::find(Node node, const QString& set, const QString& object) const
{
    const auto found = m_decisions.find({m_analyses->pool.analysis->dag.term(node), set, object});
    return found == m_decisions.end() ? nullptr : &found->second;
}

QString Worklist::noteKey(std::size_t item, const QString& object) const
{
    const auto* entry = find(m_candidates.item(item), setKeyOf(item), object);
    return entry && !entry->isOfMergedTerm ? entry->key
                                           : NoteSubject{m_candidates.column("id").text(item),
                                                         m_list.key, setKeyOf(item), object}
                                                 .key();
}

Note Worklist::note(std::size_t item, const QString& object) const
{
    const auto* entry =
        m_decisions.empty() ? nullptr : find(m_candidates.item(item), setKeyOf(item), object);
    return entry ? entry->note
                 : Note{m_candidates.column("name").text(item), Note::Status::New, {}};
}

bool Worklist::areAllObjectsDismissed(std::size_t item) const
{
    const SetAnalyses::Member& member = memberOf(item);
    const Node node = m_candidates.item(item);
    const std::pair own(member.analysis->dag.term(node), setKeyOf(item));
    std::uint32_t dismissed = 0;
    for (auto entry = m_decisions.upper_bound({own.first, own.second, {}});
         entry != m_decisions.end() &&
         std::pair(std::get<0>(entry->first), std::get<1>(entry->first)) == own;
         ++entry) {
        const auto object = member.study->dataset.annotations->objects().find(
            std::get<2>(entry->first).toStdString());
        if (object && entry->second.note.status == Note::Status::Dismissed) {
            dismissed += std::ranges::count(member.analysis->usage.nodesOfObject[*object], node);
        }
    }
    return dismissed == member.analysis->usage.direct[node];
}

bool Worklist::isCovered(std::size_t item) const
{
    if (m_list.isAboutRows) {
        return areAllObjectsDismissed(item);
    }
    const auto isDismissed = [&, set = setKeyOf(item)](Node node) {
        const auto* entry = node == m_candidates.item(item) ? nullptr : find(node, set, {});
        return entry && !entry->isOfMergedTerm && entry->note.status == Note::Status::Dismissed;
    };
    // Only where no item holds another can a dismissed ancestor have been this item.
    return (m_list.key == u"unused" || m_list.key == u"specific") &&
           std::ranges::any_of(m_analyses->pool.analysis->dag.lineage(m_candidates.item(item)),
                               isDismissed);
}

Note::Status Worklist::reopenedStatus(std::size_t item, const QString& object) const
{
    const Decision* own = find(m_candidates.item(item), setKeyOf(item), object);
    const bool needsOwnStatus =
        (own && own->isOfMergedTerm) || (object.isEmpty() && isCovered(item));
    return needsOwnStatus ? Note::Status::Looking : Note::Status::New;
}

bool Worklist::hasNotes(std::size_t item) const
{
    const std::pair own(m_analyses->pool.analysis->dag.term(m_candidates.item(item)),
                        setKeyOf(item));
    const auto first = m_decisions.lower_bound({own.first, own.second, {}});
    return first != m_decisions.end() &&
           std::pair(std::get<0>(first->first), std::get<1>(first->first)) == own;
}

Note::Status Worklist::status(std::size_t item) const
{
    if (m_decisions.empty()) {
        return Note::Status::New;
    }
    const Note::Status own = note(item).status;
    return own == Note::Status::New && isCovered(item) ? Note::Status::Dismissed : own;
}

std::vector<std::uint32_t> Worklist::items(bool withDismissed) const
{
    std::vector<std::uint32_t> rows = m_candidates.allRows();
    std::erase_if(rows, [&](std::uint32_t item) {
        return !withDismissed && status(item) == Note::Status::Dismissed;
    });
    return rows;
}

Table Worklist::table(const std::vector<std::uint32_t>& items) const
{
    std::vector<Note> notes;
    notes.reserve(items.size());
    for (const std::uint32_t item : items) {
        notes.push_back({{}, status(item), m_decisions.empty() ? QString() : note(item).text});
    }
    Table shown = m_candidates.withRows(items);
    addDecisions(shown, std::move(notes));

    std::vector<bool> noted(items.size());
    for (std::size_t row = 0; row < items.size() && !m_decisions.empty(); ++row) {
        noted[row] = hasNotes(items[row]);
    }
    shown.card = [shown, noted, namesSet = shown.hasColumn("set") && m_analyses->sets.size() > 1](
                     std::size_t row) {
        const Column& status = shown.column("status");
        const QString decision = status.display(row).trimmed();
        return Card{.title = shown.column("name").display(row),
                    .verdict = namesSet ? shown.column("set").display(row) : QString(),
                    .details = shown.column("reasons").sentences(row, {}),
                    .status = decision.isEmpty() && noted[row] ? tr("Note") : decision,
                    .isMuted = status.text(row) == Note::keyword(Note::Status::Dismissed)};
    };
    return shown;
}

Table Worklist::rowsOf(std::size_t item) const
{
    const SetAnalyses::Member& member = memberOf(item);
    Table rows = OriginTables::rows(std::make_shared<const Origin>(
        traceOrigin(*member.study, member.analysis, m_candidates.item(item), false)));
    std::erase_if(rows.columns,
                  [](const Column& column) { return column.key == "id" || column.key == "name"; });
    // The evidence is read together with what it rests on.
    const auto withFrom = std::ranges::find(rows.columns, "with_from", &Column::key);
    std::rotate(std::ranges::find(rows.columns, "evidence", &Column::key) + 1, withFrom,
                withFrom + 1);
    return withoutEmptyColumns(rows);
}

Table Worklist::termsOf(std::size_t item) const
{
    const auto& pool = m_analyses->pool.analysis;
    const auto subtree = pool->dag.subtree(m_candidates.item(item));
    std::vector<Node> nodes(subtree.begin(), subtree.end());
    std::ranges::stable_sort(nodes, {}, [&](Node node) {
        return std::pair(-static_cast<double>(pool->usage.direct[node]), pool->dag.depth(node));
    });
    Table terms = FindingTables::ofNodes(pool, std::move(nodes));
    terms.name = u"branch"_s;
    for (const SetAnalyses::Member& member : m_analyses->sets) {
        if (member.analysis->isSubtreeUsed[m_candidates.item(item)]) {
            terms.columns.push_back(
                {"count_" + member.set.name,
                 member.set.name.empty() ? tr("Direct") : excerpt(member.set.name),
                 tr("The objects of that set that are annotated directly to the term."),
                 Column::Kind::Count,
                 [analysis = member.analysis, node = terms.item](std::size_t row) {
                     return analysis->usage.direct[node(row)];
                 }});
        }
    }
    return terms;
}

Table Worklist::evidence(std::size_t item) const
{
    return m_list.isAboutRows ? rowsOf(item) : termsOf(item);
}

Table Worklist::withDecisions(std::size_t item, Table evidence) const
{
    if (m_list.isAboutRows) {
        std::vector<Note> notes(evidence.rowCount);
        for (std::size_t row = 0; row < notes.size() && hasNotes(item); ++row) {
            notes[row] = note(item, evidence.column("object").text(row));
        }
        addDecisions(evidence, std::move(notes));
    }
    return evidence;
}

Table Worklist::evidenceInForce(std::size_t item, const QStringList& objects) const
{
    const Table all = evidence(item);
    std::vector<std::uint32_t> rows = all.allRows();
    if (m_list.isAboutRows) {
        std::erase_if(rows, [&](std::uint32_t row) {
            const QString object = all.column("object").text(row);
            return objects.isEmpty() ? note(item, object).status == Note::Status::Dismissed
                                     : !objects.contains(object);
        });
    }
    return all.withRows(std::move(rows));
}

WarningScope Worklist::scopeOf(std::span<const std::uint32_t> items) const
{
    WarningScope scope;
    for (const std::uint32_t item : items) {
        scope.add(memberOf(item).analysis, m_candidates.item(item), memberOf(item).set.name);
    }
    return scope;
}

QString Worklist::ticket(std::span<const std::uint32_t> items, const QStringList& objects) const
{
    QStringList blocks{u"## "_s + escapedForMarkdown(m_list.title)};
    for (const std::uint32_t item : items) {
        const auto cell = [&](const char* key) {
            return escapedForMarkdown(m_candidates.column(key).text(item));
        };
        const QString title = u"%1 (%2)"_s.arg(cell("name"), cell("id"));
        blocks << u"### "_s + (m_candidates.hasColumn("set")
                                   ? tr("%1, in %2").arg(title, cell("set"))
                                   : title)
               << cell("reasons");
        for (const QString& line : note(item).text.split(u'\n', Qt::SkipEmptyParts)) {
            blocks << u"> "_s + escapedForMarkdown(line);
        }
        Table behind = withDecisions(item, evidenceInForce(item, objects));
        std::vector<std::uint32_t> rows = behind.allRows();
        constexpr std::size_t most = 40;
        const std::size_t more = objects.isEmpty() ? rows.size() - std::min(rows.size(), most) : 0;
        rows.resize(rows.size() - more);
        behind = withoutEmptyColumns(behind.withRows(rows));
        if (!rows.empty()) {
            blocks << QString::fromUtf8(tableMarkdown(behind, behind.allRows())).trimmed();
        }
        if (more > 0) {
            blocks << tr("And %1 more.").arg(countText(more, fileLocale()));
        }
    }
    return blocks.join(u"\n\n");
}

} // namespace termfield
