// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/finding_tables.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/origin.h"
#include "model/results/analysis_tables.h"
#include "model/results/sentences.h"
#include "model/settings/option_types.h"
#include "model/settings/restrictions.h"

#include <ranges>

namespace termfield {
namespace {

using Kind = Column::Kind;
using Outcome = Retest::Outcome;

QString outcomeWord(Outcome outcome)
{
    return QStringList{FindingTables::tr("survives"), FindingTables::tr("fades"),
                       FindingTables::tr("reverses"), FindingTables::tr("no fit"), u"–"_s}
        .at(static_cast<int>(outcome));
}

QString retestSentence(const QString& without, const Retest& retest)
{
    const QString p = pValueText(retest.test.log10P());
    switch (retest.outcome) {
    case Outcome::Survives:
        return FindingTables::tr("It survives without %1 (p = %2).").arg(without, p);
    case Outcome::Fades:
        return FindingTables::tr("It is no longer significant without %1 (p = %2).")
            .arg(without, p);
    case Outcome::Reverses:
        return FindingTables::tr("It reverses without %1 (p = %2).").arg(without, p);
    case Outcome::NoFit:
        return FindingTables::tr("Without %1, too little is left to fit.").arg(without);
    case Outcome::NotApplicable:
        break;
    }
    return FindingTables::tr("No count changes without %1.").arg(without);
}

template <typename Rows, typename Read>
std::vector<Node> nodesOf(const Rows& rows, Read read)
{
    std::vector<Node> nodes(rows.size());
    std::ranges::transform(rows, nodes.begin(), read);
    return nodes;
}

/// A column of the table of all terms, or all subtrees, for the rows of another table.
Column borrowed(const Table& from, const char* key, const Table& into)
{
    Column column = from.column(key);
    column.value = [value = column.value, item = into.item](std::size_t row) {
        return value(item(row));
    };
    return column;
}

} // namespace

std::vector<Column> FindingTables::robustnessColumns(const std::vector<Robustness>& results)
{
    const auto shared = std::make_shared<const std::vector<Robustness>>(results);
    const auto known = [shared](const auto& read) {
        return [=](std::size_t row) {
            return row < shared->size() ? QVariant(read((*shared)[row])) : QVariant();
        };
    };
    const auto retestColumn = [&](const char* key, const QString& title, const QString& help,
                                  Retest Robustness::* member) {
        const QStringList keywords{u"survives"_s, u"fades"_s, u"reverses"_s, u"no-fit"_s,
                                   u"not-applicable"_s};
        Column column{key, title, help, Kind::Text, known([=](const Robustness& result) {
                          return keywords[static_cast<int>((result.*member).outcome)];
                      })};
        column.word = [=](std::size_t row) {
            return row < shared->size() ? outcomeWord(((*shared)[row].*member).outcome) : u"…"_s;
        };
        column.tip = [=](std::size_t row) {
            return row < shared->size() ? robustnessSentence((*shared)[row]) : help;
        };
        column.emphasis = [=](std::size_t row) {
            const Outcome outcome =
                row < shared->size() ? ((*shared)[row].*member).outcome : Outcome::NotApplicable;
            return outcome == Outcome::Fades || outcome == Outcome::Reverses ? Emphasis::Flagged
                                                                             : Emphasis::None;
        };
        column.width = 8;
        return column;
    };
    return {retestColumn("without_electronic", tr("No IEA"),
                         tr("Whether the finding survives a refit without electronic annotations."),
                         &Robustness::withoutElectronic),
            retestColumn(
                "without_largest_source", tr("No top source"),
                tr("Whether it survives a refit without the source that has the most rows in it."),
                &Robustness::withoutSource),
            {"largest_source", {}, {}, Kind::Text, known([](const Robustness& result) {
                 return toQString(result.largestSource);
             })}};
}

QString FindingTables::robustnessSentence(const Robustness& result)
{
    const QString electronic =
        retestSentence(tr("electronic annotations"), result.withoutElectronic);
    if (result.largestSource.empty()) {
        return electronic + u' ' + tr("It has no source to leave out.");
    }
    return electronic + u' ' +
           retestSentence(
               tr("its largest source, %1, which has %2% of its rows")
                   .arg(excerpt(result.largestSource), countText(100 * result.shareOfSource)),
               result.withoutSource);
}

std::vector<Column> FindingTables::noteColumns(const Source& analysis, const Notes& notes)
{
    const auto own = std::make_shared<std::vector<Note>>();
    for (const Finding& finding : analysis->subtrees.findings) {
        own->push_back(noteOn(notes, *analysis->ontology, analysis->dag.term(finding.node)));
    }
    Column status{"status",
                  tr("Status"),
                  tr("Your own verdict. Set it beside the selected term."),
                  Kind::Text,
                  [own](std::size_t row) { return Note::keyword((*own)[row].status); },
                  [own](std::size_t row) {
                      return (*own)[row].isBlank() ? u" "_s : Note::title((*own)[row].status);
                  }};
    status.tip = [own](std::size_t row) { return (*own)[row].text; };
    status.width = 11;
    return {status,
            {"note", {}, {}, Kind::Text, [own](std::size_t row) { return (*own)[row].text; }}};
}

Table FindingTables::notes(const Source& analysis, const Notes& notes)
{
    const auto rows =
        std::make_shared<const std::vector<std::pair<QString, Note>>>(notes.begin(), notes.end());
    const auto termOf = [=](std::size_t row) {
        return analysis->ontology->resolve((*rows)[row].first.toStdString()).term;
    };
    const auto rankedScore = [=](std::size_t row) {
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
                {{"id", tr("Id"), tr("The term's identifier."), Kind::Text,
                  [rows](auto row) { return (*rows)[row].first; }},
                 {"name", tr("Term"), tr("The term's name."), Kind::Text,
                  [rows](auto row) { return (*rows)[row].second.name; }},
                 {"status", tr("Status"), tr("Your own verdict."), Kind::Text,
                  [rows](auto row) { return Note::keyword((*rows)[row].second.status); },
                  [rows](auto row) { return Note::title((*rows)[row].second.status); }},
                 {"now", tr("Now"), tr("What the term is in the present analysis."), Kind::Text,
                  rankedScore},
                 {"note", tr("Note"), tr("Note"), Kind::Text,
                  [rows](auto row) { return (*rows)[row].second.text; }}},
                [=](std::size_t row) { return analysis->dag.node(termOf(row)); }};
    table.columns[1].width = 30;
    table.columns[2].width = 13;
    table.columns[3].width = 20;
    return table;
}

Table FindingTables::ofNodes(const QString& name, const Source& analysis, std::vector<Node> nodes)
{
    const auto rows = std::make_shared<const std::vector<Node>>(std::move(nodes));
    Table table{name, rows->size(), {}, [rows](std::size_t row) { return (*rows)[row]; }};
    const Table terms = AnalysisTables::terms(analysis);
    table.columns = {borrowed(terms, "id", table), borrowed(terms, "name", table)};
    return table;
}

Table FindingTables::violations(const Source& analysis)
{
    const auto rows = std::make_shared<const std::vector<Violation>>(violationsOf(*analysis));
    Table table = ofNodes(u"violations"_s, analysis, nodesOf(*rows, &Violation::node));
    table.columns.push_back(borrowed(AnalysisTables::terms(analysis), "count", table));
    table.columns.push_back({"mask", tr("Masked by"),
                             tr("The subset or mask that says that the term should not be used."),
                             Kind::Text, [=](std::size_t row) {
                                 return Restrictions::nameOf(*(*rows)[row].mask,
                                                             *analysis->ontology);
                             }});
    table.columns.back().width = 32;
    return table;
}

Table FindingTables::unusedBranches(const Source& analysis, const Candidates& candidates)
{
    const auto rows = std::make_shared<const std::vector<Candidates::Unused>>(candidates.unused);
    Table table = ofNodes(u"unused"_s, analysis, nodesOf(*rows, &Candidates::Unused::node));
    table.append({borrowed(AnalysisTables::subtrees(analysis), "terms", table),
                  {"expected", tr("Expected"),
                   tr("The annotations that the model expects on the whole branch."), Kind::Number,
                   [=](std::size_t row) {
                       return analysis->fit() ? QVariant((*rows)[row].expected) : QVariant();
                   }},
                  {"created", tr("Newest term"),
                   tr("When the newest term of the branch was made. Old terms often have no date."),
                   Kind::Text,
                   [rows](std::size_t row) {
                       return (*rows)[row].created == 0 ? QVariant()
                                                        : dateText((*rows)[row].created);
                   }},
                  {"age_years", tr("Age in years"),
                   tr("From that date to the newest term of the whole ontology."), Kind::Number,
                   [rows](std::size_t row) {
                       return (*rows)[row].years
                                  ? QVariant(std::round(10 * *(*rows)[row].years) / 10)
                                  : QVariant();
                   }}});
    return table;
}

Table FindingTables::heavyLeaves(const Source& analysis, const Candidates& candidates)
{
    Table table = ofNodes(u"heavy_leaves"_s, analysis, candidates.heavyLeaves);
    const Table terms = AnalysisTables::terms(analysis);
    for (const char* key : {"count", "expected", "log10_q"}) {
        table.columns.push_back(borrowed(terms, key, table));
    }
    return table;
}

Table FindingTables::chains(const Source& analysis, const Candidates& candidates)
{
    const auto rows = std::make_shared<const std::vector<std::vector<Node>>>(candidates.chains);
    Table table = ofNodes(u"chains"_s, analysis,
                          nodesOf(*rows, [](const auto& chain) { return chain.front(); }));
    const auto path = [=](std::size_t row) {
        constexpr std::size_t mostNamed = 12;
        QStringList steps;
        for (const Node node : (*rows)[row] | std::views::drop(1) | std::views::take(mostNamed)) {
            steps << tr("%1 (%2)").arg(Sentences::termLabel(*analysis, node),
                                       countText(analysis->usage.direct[node]));
        }
        return steps.join(u" → ") + ((*rows)[row].size() > mostNamed + 1 ? u" → …"_s : QString());
    };
    table.append({{"length", tr("Length"), tr("The terms in the chain."), Kind::Count,
                   [rows](std::size_t row) { return static_cast<double>((*rows)[row].size()); }},
                  {"chain", tr("Only children"),
                   tr("From the top down, each with its direct annotations."), Kind::Text, path}});
    table.columns.back().width = 80;
    return table;
}

} // namespace termfield
