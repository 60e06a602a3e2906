// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/candidate_lists.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/candidates.h"
#include "model/curation/origin.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/sentences.h"
#include "model/settings/option_types.h"
#include "model/settings/restrictions.h"

#include <ranges>

namespace termfield {
namespace {

template <typename Rows, typename Read>
std::vector<Node> nodesOf(const Rows& rows, Read read)
{
    std::vector<Node> nodes(rows.size());
    std::ranges::transform(rows, nodes.begin(), read);
    return nodes;
}

Table violationTable(const CandidateList::Source& analysis)
{
    const auto rows = std::make_shared<const std::vector<Violation>>(violationsOf(*analysis));
    Table table = FindingTables::ofNodes(analysis, nodesOf(*rows, &Violation::node));
    table.columns.push_back(
        FindingTables::borrowed(AnalysisTables::terms(analysis), "count", table));
    table.columns.push_back(
        {"mask", CandidateList::tr("Masked by"),
         CandidateList::tr("The subset or mask that says that the term should not be used."),
         Column::Kind::Text, [=](std::size_t row) {
             return Restrictions::nameOf(*(*rows)[row].mask, *analysis->ontology);
         }});
    table.columns.back().width = 32;
    return table;
}

Table unusedTable(const CandidateList::Source& analysis)
{
    const auto rows = std::make_shared<const std::vector<UnusedBranch>>(unusedBranches(*analysis));
    Table table = FindingTables::ofNodes(analysis, nodesOf(*rows, &UnusedBranch::node));
    table.append(
        {FindingTables::borrowed(AnalysisTables::subtrees(analysis), "terms", table),
         {"expected", CandidateList::tr("Expected"),
          CandidateList::tr("The annotations that the model expects on the whole branch."),
          Column::Kind::Number,
          [=](std::size_t row) {
              return analysis->fit() ? QVariant((*rows)[row].expected) : QVariant();
          }},
         {"created", CandidateList::tr("Newest term"),
          CandidateList::tr(
              "When the newest term of the branch was made. Old terms often have no date."),
          Column::Kind::Text,
          [rows](std::size_t row) {
              return (*rows)[row].created == 0 ? QVariant() : dateText((*rows)[row].created);
          }},
         {"age_years", CandidateList::tr("Age in years"),
          CandidateList::tr("From that date to the newest term of the whole ontology."),
          Column::Kind::Number, [rows](std::size_t row) {
              return (*rows)[row].years ? QVariant(std::round(10 * *(*rows)[row].years) / 10)
                                        : QVariant();
          }}});
    return table;
}

Table heavyLeafTable(const CandidateList::Source& analysis)
{
    Table table = FindingTables::ofNodes(analysis, heavyLeaves(*analysis));
    const Table terms = AnalysisTables::terms(analysis);
    for (const char* key : {"count", "expected", "log10_q"}) {
        table.columns.push_back(FindingTables::borrowed(terms, key, table));
    }
    return table;
}

Table chainTable(const CandidateList::Source& analysis)
{
    const auto rows =
        std::make_shared<const std::vector<std::vector<Node>>>(chainsOfOnlyChildren(analysis->dag));
    Table table = FindingTables::ofNodes(
        analysis, nodesOf(*rows, [](const auto& chain) { return chain.front(); }));
    const auto path = [=](std::size_t row, const QLocale& locale) {
        constexpr std::size_t mostNamed = 12;
        QStringList steps;
        for (const Node node : (*rows)[row] | std::views::drop(1) | std::views::take(mostNamed)) {
            steps << CandidateList::tr("%1 (%2)").arg(
                Sentences::termLabel(*analysis, node),
                countText(analysis->usage.direct[node], locale));
        }
        return steps.join(u" → ") + ((*rows)[row].size() > mostNamed + 1 ? u" → …"_s : QString());
    };
    table.append(
        {{"length", CandidateList::tr("Length"), CandidateList::tr("The terms in the chain."),
          Column::Kind::Count,
          [rows](std::size_t row) { return static_cast<double>((*rows)[row].size()); }},
         phraseColumn("chain", CandidateList::tr("Only children"),
                      CandidateList::tr("From the top down, each with its direct annotations."),
                      path)});
    table.columns.back().width = 80;
    return table;
}

} // namespace

std::vector<CandidateList> CandidateList::all()
{
    return {{u"unused"_s, tr("Never used"),
             tr("Terms and branches that no counted annotation uses: %1."), unusedTable},
            {u"heavy_leaves"_s, tr("Heavily used leaves"),
             tr("Leaves with ten or more objects, and thrice the expected, which may need "
                "children: %1."),
             heavyLeafTable},
            {u"chains"_s, tr("Chains of only children"), tr("Chains that might be shorter: %1."),
             chainTable},
            {u"violations"_s, tr("Used though masked"),
             tr("Violations, or masked terms that annotations use: %1."), violationTable,
             tr("Masked terms that annotations use")}};
}

Table CandidateList::table(const Source& analysis) const
{
    Table found = search(analysis);
    found.name = key;
    return found;
}

} // namespace termfield
