// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/finding_tables.h"

#include "model/core/strings.h"
#include "model/results/analysis_tables.h"

namespace termfield {

std::vector<Column> FindingTables::noteColumns(const Source& analysis, const Notes& notes)
{
    const auto own = std::make_shared<std::vector<Note>>();
    for (const Finding& finding : analysis->subtrees.findings) {
        own->push_back(noteOn(notes, *analysis->ontology, analysis->dag.term(finding.node)));
    }
    Column status{"status",
                  tr("Status"),
                  tr("Your own verdict. Set it beside the selected term."),
                  Column::Kind::Text,
                  [own](std::size_t row) { return Note::keyword((*own)[row].status); },
                  [own](std::size_t row) {
                      return (*own)[row].isBlank() ? u" "_s : Note::title((*own)[row].status);
                  }};
    status.tip = [own](std::size_t row) { return (*own)[row].text; };
    status.width = 11;
    return {status, {"note", {}, {}, Column::Kind::Text, [own](std::size_t row) {
                         return (*own)[row].text;
                     }}};
}

Table FindingTables::notes(const Source& analysis, const Notes& notes)
{
    const auto rows =
        std::make_shared<const std::vector<std::pair<QString, Note>>>(notes.begin(), notes.end());
    const auto termOf = [=](std::size_t row) {
        return analysis->ontology->resolve((*rows)[row].first.toStdString()).term;
    };
    const auto standing = [=](std::size_t row) {
        const TermIndex term = termOf(row);
        if (term == noTerm) {
            return tr("not in this ontology");
        }
        if (toQString((*analysis->ontology)[term].id) != (*rows)[row].first) {
            return tr("merged into %1").arg(excerpt((*analysis->ontology)[term].id));
        }
        if (analysis->dag.node(term) == noNode) {
            return tr("outside this scope");
        }
        return analysis->finding(analysis->dag.node(term)) ? tr("a finding") : tr("not a finding");
    };
    Table table{u"notes"_s,
                rows->size(),
                {{"id", tr("Id"), tr("The term's identifier."), Column::Kind::Text,
                  [rows](auto row) { return (*rows)[row].first; }},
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
    table.columns[1].width = 30;
    table.columns[2].width = 13;
    table.columns[3].width = 20;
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
    Column column = from.column(key);
    column.value = [value = column.value, item = into.item](std::size_t row) {
        return value(item(row));
    };
    return column;
}

} // namespace termfield
