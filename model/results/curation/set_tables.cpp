// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/set_tables.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/finding_tables.h"

namespace termfield {

QString SetTables::patternName(BranchUse::Pattern pattern)
{
    return std::array{tr("hardly any set"), tr("some sets"), tr("all but one")}.at(
        static_cast<std::size_t>(pattern));
}

QString SetTables::cellText(const Analysis& analysis, Node node, const QLocale& locale)
{
    return analysis.applies(node) ? countText(analysis.totals[node].usedTerms, locale) : tr("n/a");
}

Table SetTables::branches(const CandidateList::Source& analyses)
{
    const auto rows = std::make_shared<const std::vector<BranchUse>>(branchMap(*analyses));
    std::vector<Node> nodes(rows->size());
    std::ranges::transform(*rows, nodes.begin(), &BranchUse::node);
    Table table = FindingTables::ofNodes(analyses->pool.analysis, std::move(nodes));
    table.name = u"sets"_s;
    table.append(
        {FindingTables::borrowed(AnalysisTables::subtrees(analyses->pool.analysis), "terms", table),
         {"pattern", tr("Used by"),
          tr("A set lacks a branch that it uses not at all, or over ten times less than "
             "expected."),
          Column::Kind::Text,
          [rows](std::size_t row) {
              return std::array{u"nobody"_s, u"specific"_s, u"gap"_s}.at(
                  static_cast<std::size_t>((*rows)[row].pattern));
          },
          [rows](std::size_t row) { return patternName((*rows)[row].pattern); }}});
    for (const SetAnalyses::Member& member : analyses->sets) {
        const auto analysis = member.analysis;
        table.columns.push_back(
            {.key = "terms_used_" + member.set.name,
             .title = excerpt(member.set.name),
             .help = tr("The branch's terms that this set uses; n/a where a taxon constraint rules "
                        "it out. The colour is its shift."),
             .kind = Column::Kind::Count,
             .value =
                 [=](std::size_t row) {
                     return analysis->applies((*rows)[row].node)
                                ? QVariant(analysis->totals[(*rows)[row].node].usedTerms)
                                : QVariant();
                 },
             .tint =
                 [=](std::size_t row) {
                     const SubtreeTest* test = analysis->subtreeTest((*rows)[row].node);
                     return test ? std::optional(test->shift) : std::nullopt;
                 },
             .phrase =
                 [=](std::size_t row, const QLocale& locale) {
                     return cellText(*analysis, (*rows)[row].node, locale);
                 }});
    }
    return table;
}

} // namespace termfield
