// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/candidate_lists.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/candidates.h"
#include "model/curation/origin.h"
#include "model/results/analysis_tables.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/data_words.h"
#include "model/results/sentences.h"
#include "model/settings/option_types.h"
#include "model/settings/restrictions.h"

#include <cmath>
#include <ranges>

namespace termfield {
namespace {

/// CandidateTables makes the table of each list.
class CandidateTables
{
    Q_DECLARE_TR_FUNCTIONS(CandidateTables)

public:
    using Source = CandidateList::Source;

    static Table unused(const Source& analyses);
    static Table suspect(const Source& analyses);
    static Table specific(const Source& analyses);
    static Table leaves(const Source& analyses);
    static Table chains(const Source& analyses);
    static Table violations(const Source& analyses);

private:
    using Reasons = std::function<QStringList(std::size_t, const QLocale&)>;

    static Column reasonsColumn(const Reasons& reasons);
    template <typename Rows>
    static Column setColumn(const Source& analyses, const Rows& rows);
    static QStringList whyUnused(const SetAnalyses& analyses, const UnusedBranch& branch,
                                 const QLocale& locale);
    static QStringList whySuspect(const SetAnalyses& analyses, const SuspectTerm& suspect,
                                  const QLocale& locale);
    static QStringList whySpecific(const SetAnalyses& analyses, const SpecificBranch& branch,
                                   const QLocale& locale);
};

template <typename Row>
auto sharedRows(std::vector<Row> rows)
{
    return std::make_shared<const std::vector<Row>>(std::move(rows));
}

template <typename Rows, typename Read>
Table startTable(const CandidateList::Source& analyses, const Rows& rows, Read read)
{
    std::vector<Node> nodes(rows.size());
    std::ranges::transform(rows, nodes.begin(), read);
    return FindingTables::ofNodes(analyses->pool.analysis, std::move(nodes));
}

Column CandidateTables::reasonsColumn(const Reasons& reasons)
{
    return sentencesColumn("reasons", tr("Reasons"), tr("Why it has this place in the list."),
                           reasons);
}

template <typename Rows>
Column CandidateTables::setColumn(const Source& analyses, const Rows& rows)
{
    return {"set", tr("Set"), tr("The annotation set that the item is about."), Column::Kind::Text,
            [=](std::size_t row) { return toQString(analyses->sets[(*rows)[row].set].set.name); }};
}

QStringList CandidateTables::whyUnused(const SetAnalyses& analyses, const UnusedBranch& branch,
                                       const QLocale& locale)
{
    const Analysis& pool = *analyses.pool.analysis;
    const int terms = static_cast<int>(pool.totals[branch.node].terms);
    QStringList reasons{terms == 1 ? tr("It is never used.")
                                   : tr("No set uses any of its %1 term(s).", nullptr, terms)
                                         .arg(countText(terms, locale))};
    if (pool.options.filter != RowFilter()) {
        reasons << tr("That is under the present filters.");
    }
    if (pool.fit()) {
        reasons << (analyses.sets.size() > 1
                        ? tr("The model expects %1 annotations in all sets together.")
                        : tr("The model expects %1 annotations."))
                       .arg(numberText(branch.expected, locale));
    }
    if (pool.fit() && !pool.dag.parents(branch.node).empty()) {
        if (branch.field >= std::log(1.1)) {
            reasons << tr("Its neighbourhood is used %1 times less than expected.")
                           .arg(fixedText(std::exp(branch.field), 1, locale));
        } else {
            reasons << tr("Its neighbourhood is in ordinary use.");
        }
    }
    if (branch.created != 0) {
        reasons << tr("Its newest term dates from %1.").arg(dateText(branch.created));
    }
    return reasons;
}

Table CandidateTables::unused(const Source& analyses)
{
    const auto& pool = analyses->pool.analysis;
    const auto rows = sharedRows(unusedBranches(*pool));
    Table table = startTable(analyses, *rows, &UnusedBranch::node);
    table.append(
        {FindingTables::borrowed(AnalysisTables::subtrees(pool), "terms", table),
         exportOnlyColumn("expected", Column::Kind::Number,
                          [=](std::size_t row) {
                              return pool->fit() ? QVariant((*rows)[row].expected) : QVariant();
                          }),
         exportOnlyColumn("created", Column::Kind::Text,
                          [rows](std::size_t row) {
                              return (*rows)[row].created == 0 ? QVariant()
                                                               : dateText((*rows)[row].created);
                          }),
         exportOnlyColumn("age_years", Column::Kind::Number,
                          [rows](std::size_t row) {
                              return (*rows)[row].years
                                         ? QVariant(std::round(10 * *(*rows)[row].years) / 10)
                                         : QVariant();
                          }),
         exportOnlyColumn("smoothed_field", Column::Kind::Field,
                          [rows](std::size_t row) { return (*rows)[row].field; }),
         reasonsColumn([=](std::size_t row, const QLocale& locale) {
             return whyUnused(*analyses, (*rows)[row], locale);
         })});
    return table;
}

QStringList CandidateTables::whySuspect(const SetAnalyses& analyses, const SuspectTerm& suspect,
                                        const QLocale& locale)
{
    const Analysis& own = *analyses.sets[suspect.set].analysis;
    const int objects = static_cast<int>(own.usage.direct[suspect.node]);
    const QString use = tr("%1 have this term.", nullptr, objects)
                            .arg(DataWords::counted(own.objectKind, objects, locale));
    if (const Mask* constraint = own.constraintOn(suspect.node)) {
        return {tr("It breaks a taxon constraint: %1.")
                    .arg(Restrictions::nameOf(*constraint, *own.ontology)),
                use};
    }
    const SubtreeTotals& totals = own.totals[suspect.branch];
    QStringList reasons{tr("This set uses only %1 of the %2 terms of “%3”.")
                            .arg(countText(totals.usedTerms, locale),
                                 countText(totals.terms, locale),
                                 Sentences::termLabel(own, suspect.branch))};
    if (analyses.sets.size() > 1) {
        reasons << tr("Other sets use %1 of them.").arg(countText(suspect.usedElsewhere, locale));
    }
    return reasons << use;
}

Table CandidateTables::suspect(const Source& analyses)
{
    const auto rows = sharedRows(suspectTerms(*analyses));
    Table table = startTable(analyses, *rows, &SuspectTerm::node);
    table.append(
        {setColumn(analyses, rows),
         {"objects", DataWords::objects(analyses->shown.analysis->objectKind),
          tr("The objects of that set that are annotated directly to the term."),
          Column::Kind::Count,
          [=](std::size_t row) {
              return analyses->sets[(*rows)[row].set].analysis->usage.direct[(*rows)[row].node];
          }},
         exportOnlyColumn("is_violation", Column::Kind::Text,
                          [rows](std::size_t row) { return (*rows)[row].branch == noNode; }),
         reasonsColumn([=](std::size_t row, const QLocale& locale) {
             return whySuspect(*analyses, (*rows)[row], locale);
         })});
    return table;
}

QStringList CandidateTables::whySpecific(const SetAnalyses& analyses, const SpecificBranch& branch,
                                         const QLocale& locale)
{
    const SetAnalyses::Member& member = analyses.sets[branch.set];
    const int terms = static_cast<int>(member.analysis->totals[branch.node].terms);
    QStringList reasons{
        tr("This set uses none of its %1 term(s).", nullptr, terms).arg(countText(terms, locale)),
        tr("Other sets use %1 of them: %2.")
            .arg(countText(branch.usedElsewhere, locale),
                 toQStringList(branch.usedBy).join(u", "))};
    if (const std::uint32_t created = member.analysis->term(branch.node).created; created != 0) {
        reasons << tr("It dates from %1.").arg(dateText(created));
    }
    if (DataWords::concernsOrganisms(member.study->dataset)) {
        reasons << (member.analysis->applicable
                        ? tr("No taxon constraint rules it out.")
                        : tr("No taxon constraint is in force for this set."));
    }
    return reasons;
}

Table CandidateTables::specific(const Source& analyses)
{
    const auto rows = sharedRows(specificBranches(*analyses));
    Table table = startTable(analyses, *rows, &SpecificBranch::node);
    table.append(
        {setColumn(analyses, rows),
         exportOnlyColumn("used_by", Column::Kind::Text,
                          [rows](std::size_t row) { return toQStringList((*rows)[row].usedBy); }),
         exportOnlyColumn("terms_used_elsewhere", Column::Kind::Count,
                          [rows](std::size_t row) { return (*rows)[row].usedElsewhere; }),
         reasonsColumn([=](std::size_t row, const QLocale& locale) {
             return whySpecific(*analyses, (*rows)[row], locale);
         })});
    return table;
}

Table CandidateTables::leaves(const Source& analyses)
{
    const auto& pool = analyses->pool.analysis;
    Table table = startTable(analyses, heavyLeaves(*pool), std::identity());
    const Table terms = AnalysisTables::terms(pool);
    for (const char* key : {"count", "expected", "log10_q"}) {
        table.columns.push_back(FindingTables::borrowed(terms, key, table));
    }
    table.columns.back().title.clear();
    table.append({reasonsColumn([pool, node = table.item](std::size_t row, const QLocale& locale) {
        return QStringList{
            tr("It has no children, yet %1 are annotated to it.")
                .arg(DataWords::counted(pool->objectKind, pool->usage.direct[node(row)], locale)),
            tr("The model expects %1 annotations.")
                .arg(numberText(pool->result(node(row))->expected, locale))};
    })});
    return table;
}

Table CandidateTables::chains(const Source& analyses)
{
    const auto& pool = analyses->pool.analysis;
    const auto rows = sharedRows(chainsOfOnlyChildren(pool->dag));
    Table table = startTable(analyses, *rows, [](const auto& chain) { return chain.front(); });
    const auto path = [=](std::size_t row, const QLocale& locale) {
        constexpr std::size_t mostNamed = 12;
        QStringList steps;
        for (const Node node : (*rows)[row] | std::views::drop(1) | std::views::take(mostNamed)) {
            steps << tr("%1 (%2)").arg(Sentences::termLabel(*pool, node),
                                       countText(pool->usage.direct[node], locale));
        }
        return steps.join(u" → ") + ((*rows)[row].size() > mostNamed + 1 ? u" → …"_s : QString());
    };
    table.append({{"length", tr("Length"), tr("The terms in the chain."), Column::Kind::Count,
                   [rows](std::size_t row) { return static_cast<double>((*rows)[row].size()); }},
                  phraseColumn("chain", {}, {}, path),
                  reasonsColumn([=](std::size_t row, const QLocale& locale) {
                      return QStringList(
                          tr("Each of these is an only child, with its direct annotations: %1.")
                              .arg(path(row, locale)));
                  })});
    return table;
}

Table CandidateTables::violations(const Source& analyses)
{
    const auto& shown = analyses->shown.analysis;
    const auto rows = sharedRows(violationsOf(*shown));
    Table table = startTable(analyses, *rows, &Violation::node);
    const auto mask = [=](std::size_t row) {
        return Restrictions::nameOf(*(*rows)[row].mask, *shown->ontology);
    };
    table.append({FindingTables::borrowed(AnalysisTables::terms(shown), "count", table),
                  exportOnlyColumn("mask", Column::Kind::Text, mask),
                  reasonsColumn([=](std::size_t row, const QLocale&) {
                      return QStringList((shown->applies((*rows)[row].node)
                                              ? tr("It is masked by %1.")
                                              : tr("It breaks a taxon constraint: %1."))
                                             .arg(mask(row)));
                  })});
    return table;
}

} // namespace

std::vector<CandidateList> CandidateList::all()
{
    return {{.key = u"suspect"_s,
             .title = tr("Suspect annotations"),
             .summary = tr(
                 "Are these mistakes? Terms that a set uses in a branch that it hardly uses: %1."),
             .search = CandidateTables::suspect,
             .isAboutRows = true},
            {u"specific"_s, tr("Missing constraints or gaps"),
             tr("Is a constraint missing, or are annotations? Branches that only other sets "
                "use: %1."),
             CandidateTables::specific},
            {u"unused"_s, tr("Branches to retire"),
             tr("Retire these? Terms and branches that no set uses: %1."), CandidateTables::unused},
            {u"heavy_leaves"_s, tr("Leaves to split"),
             tr("Do these need children? Leaves with at least ten annotations, and three times "
                "as many as expected: %1."),
             CandidateTables::leaves},
            {u"chains"_s, tr("Chains of only children"), tr("Chains that might be shorter: %1."),
             CandidateTables::chains},
            {u"violations"_s, tr("Used though masked"),
             tr("Violations, or masked terms that annotations use: %1."),
             CandidateTables::violations, tr("Masked terms that annotations use"), true}};
}

QString CandidateList::titleOf(const QString& key)
{
    const std::vector lists = all();
    const auto found = std::ranges::find(lists, key, &CandidateList::key);
    return found == lists.end() ? key : found->title;
}

Table CandidateList::table(const Source& analyses) const
{
    Table found = search(analyses);
    found.name = key;
    return found;
}

} // namespace termfield
