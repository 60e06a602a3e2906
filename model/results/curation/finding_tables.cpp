// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/finding_tables.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/finding_context.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/candidate_lists.h"
#include "model/results/sentences.h"

namespace termfield {

std::vector<Column> FindingTables::noteColumns(const Source& analysis, const Notes& notes)
{
    const auto own = std::make_shared<std::vector<Note>>();
    for (const Finding& finding : analysis->subtrees.findings) {
        own->push_back(noteOn(notes, *analysis->ontology, analysis->dag.term(finding.node)));
    }
    Column status{"status",
                  tr("Status"),
                  tr("Your own verdict."),
                  Column::Kind::Text,
                  [own](std::size_t row) { return Note::keyword((*own)[row].status); },
                  [own](std::size_t row) {
                      return (*own)[row].isBlank() ? u" "_s : Note::title((*own)[row].status);
                  }};
    status.tip = [own](std::size_t row) { return (*own)[row].text; };
    return {status, exportOnlyColumn("note", Column::Kind::Text,
                                     [own](std::size_t row) { return (*own)[row].text; })};
}

std::vector<Column> FindingTables::contextColumns(const Study& study, std::size_t index)
{
    const Source analysis = study.analyses[index];
    const auto contexts =
        std::make_shared<const std::vector<FindingContext>>(findingContexts(study, index));
    const auto isBroad = [=](std::size_t row) {
        return analysis->isBroad(analysis->subtrees.findings[row]);
    };
    const auto reasons = [contexts](std::size_t row, const QLocale& locale) {
        const FindingContext& context = (*contexts)[row];
        QStringList sentences;
        if (!context.usedBy.empty()) {
            sentences
                << tr("Use is ordinary in %1.").arg(toQStringList(context.usedBy).join(u", "));
        }
        if (context.isYoung) {
            sentences << tr("It is young: most of its terms date from %1 or later.")
                             .arg(context.medianYear);
        }
        if (!context.dominantValue.empty()) {
            sentences << tr("%1% of its rows rest on %2.")
                             .arg(countText(100 * context.dominantShare, locale),
                                  excerpt(context.dominantValue));
        }
        return sentences;
    };
    using enum Column::Kind;
    return {
        sentencesColumn(
            "why", tr("Why it may be so"),
            tr("Other sets use it, its terms are young, or its rows rest on one source."), reasons),
        exportOnlyColumn("scale", Text,
                         [=](std::size_t row) { return isBroad(row) ? u"broad"_s : u"local"_s; }),
        exportOnlyColumn("used_by", Text,
                         [=](std::size_t row) { return toQStringList((*contexts)[row].usedBy); }),
        exportOnlyColumn("median_year", Count,
                         [=](std::size_t row) {
                             return (*contexts)[row].medianYear == 0 ? QVariant()
                                                                     : (*contexts)[row].medianYear;
                         }),
        exportOnlyColumn("under", Text, [=](std::size_t row) {
            const Node holder = (*contexts)[row].holder;
            return holder == noNode ? QVariant() : toQString(analysis->term(holder).id);
        })};
}

Table FindingTables::listed(const Table& findings, const Source& analysis)
{
    const std::vector<ListedFinding> order = listedFindings(*analysis);
    std::vector<std::uint32_t> rows(order.size());
    std::ranges::transform(order, rows.begin(), &ListedFinding::index);
    Table table = findings.withRows(std::move(rows));
    Column::Phrase& summary = std::ranges::find(table.columns, "summary", &Column::key)->phrase;
    summary = [=, plain = summary](std::size_t row, const QLocale& locale) {
        const auto [index, depth] = order[row];
        const QString text = analysis->isBroad(analysis->subtrees.findings[index])
                                 ? tr("Broad trend, %1").arg(plain(row, locale))
                                 : plain(row, locale);
        return depth == 0 ? text : QString(depth - 1, u'\u2003') + u"↳ "_s + text;
    };
    return table;
}

Table FindingTables::withCards(Table table, const Source& analysis)
{
    table.card = [table, analysis, order = listedFindings(*analysis)](std::size_t row) {
        const Finding& finding = analysis->subtrees.findings[order[row].index];
        const bool isBroad = analysis->isBroad(finding);
        const int terms = static_cast<int>(analysis->totals[finding.node].terms);
        const QString size = isBroad ? tr("A broad trend over %Ln term(s)", nullptr, terms)
                                     : tr("%Ln term(s)", nullptr, terms);
        QStringList details{Sentences::qualified(size, *analysis, finding) + u'.'};
        for (const Column& column : table.columns) {
            if (column.emphasis && column.emphasis(row) == Emphasis::Flagged) {
                details << tr("%1: %2.").arg(column.title, column.display(row));
            }
        }
        details << table.column("why").display(row);
        const Column& status = table.column("status");
        return Card{Sentences::termLabel(*analysis, finding.node),
                    Sentences::ratio(*analysis, finding.node, finding.test),
                    details,
                    status.display(row).trimmed(),
                    finding.test.shift,
                    order[row].depth,
                    isBroad || status.text(row) == Note::keyword(Note::Status::Dismissed)};
    };
    return table;
}

Table FindingTables::notes(const std::vector<Source>& analyses, const Notes& notes)
{
    const Source& analysis = analyses.front();
    const auto rows =
        std::make_shared<const std::vector<std::pair<QString, Note>>>(notes.begin(), notes.end());
    const auto termOf = [=](std::size_t row) {
        return analysis->ontology
            ->resolve(NoteSubject::fromKey((*rows)[row].first).id.toStdString())
            .term;
    };
    const auto standing = [=](std::size_t row) {
        const TermIndex term = termOf(row);
        if (term == noTerm) {
            return tr("not in this ontology");
        }
        if (const NoteSubject subject = NoteSubject::fromKey((*rows)[row].first);
            !subject.list.isEmpty()) {
            QStringList parts{CandidateList::titleOf(subject.list), subject.set, subject.object};
            parts.removeAll(QString());
            return parts.join(u", ");
        }
        if (toQString((*analysis->ontology)[term].id) != (*rows)[row].first) {
            return tr("merged into %1").arg(excerpt((*analysis->ontology)[term].id));
        }
        for (const Source& one : analyses) {
            if (const Node node = one->dag.node(term); node != noNode) {
                return one->finding(node) ? tr("a finding") : tr("not a finding");
            }
        }
        return tr("outside this scope");
    };
    Table table{u"notes"_s,
                rows->size(),
                {{"id", tr("Id"), tr("The term's identifier."), Column::Kind::Text,
                  [rows](auto row) { return NoteSubject::fromKey((*rows)[row].first).id; }},
                 {"name", tr("Term"), tr("The term's name."), Column::Kind::Text,
                  [rows](auto row) { return (*rows)[row].second.name; }},
                 {"status", tr("Status"), tr("Your own verdict."), Column::Kind::Text,
                  [rows](auto row) { return Note::keyword((*rows)[row].second.status); },
                  [rows](auto row) { return Note::title((*rows)[row].second.status); }},
                 {"now", tr("Now"), tr("What the term is in the present analysis."),
                  Column::Kind::Text, standing},
                 {"note", tr("Note"), tr("Note"), Column::Kind::Text,
                  [rows](auto row) { return (*rows)[row].second.text; }}},
                [=](std::size_t row) { return analysis->dag.node(termOf(row)); }};
    return table;
}

Table FindingTables::ofNodes(const Source& analysis, std::vector<Node> nodes)
{
    const auto rows = std::make_shared<const std::vector<Node>>(std::move(nodes));
    Table table{{}, rows->size(), {}, [rows](std::size_t row) { return (*rows)[row]; }};
    const Table terms = AnalysisTables::terms(analysis);
    table.columns = {borrowed(terms, "id", table), borrowed(terms, "name", table)};
    return table;
}

Column FindingTables::borrowed(const Table& from, const char* key, const Table& into)
{
    std::vector<std::uint32_t> rows = into.allRows();
    std::ranges::transform(rows, rows.begin(), into.item);
    return Table{{}, from.rowCount, {from.column(key)}}.withRows(std::move(rows)).columns.front();
}

} // namespace termfield
