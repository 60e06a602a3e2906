// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/explore/set_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/results/curation/set_tables.h"

namespace termfield {
namespace {

/// The first of each pattern in turn, grouped by pattern and then by the sets that use them.
std::vector<BranchUse> firstBranches(std::vector<BranchUse> all)
{
    constexpr std::size_t most = 13;
    std::multimap<std::size_t, BranchUse> byPlace;
    std::map<BranchUse::Pattern, std::size_t> seen;
    for (const BranchUse& use : all) {
        byPlace.emplace(seen[use.pattern]++, use);
    }
    all.clear();
    std::ranges::copy(byPlace | std::views::values | std::views::take(most),
                      std::back_inserter(all));
    std::ranges::stable_sort(all, [](const BranchUse& a, const BranchUse& b) {
        return std::tie(a.pattern, b.isUsedBy) < std::tie(b.pattern, a.isUsedBy);
    });
    return all;
}

QString shortened(const QString& text, qsizetype longest)
{
    // Long names often differ only at their ends.
    return text.size() > longest ? text.left(longest / 2) + u'…' + text.right(longest / 2 - 1)
                                 : text;
}

} // namespace

std::vector<ExplorePlot> SetFigures::plots()
{
    return {{.key = u"sets"_s,
             .title = tr("Sets"),
             .help = tr("Branches against sets: what nobody uses, what only some use, and where "
                        "one has a gap."),
             .draw = heatMap,
             .isInReport = true,
             .fadesUnselected = false}};
}

Figure SetFigures::heatMap(const PlotSource& source)
{
    Figure figure;
    figure.title = tr("Terms used in each set");
    if (!source.study || !source.study->pool) {
        figure.emptyMessage = tr("This plot needs two or more sets. Add them in the Data panel.");
        return figure;
    }
    const auto& own = source.study->analyses;
    const SetAnalyses analyses(*source.study,
                               std::ranges::find(own, source.analysis) - own.begin());
    const Analysis& pool = *analyses.pool.analysis;
    const std::vector<BranchUse> rows = firstBranches(branchMap(analyses));
    if (rows.empty()) {
        figure.emptyMessage = tr("No set plainly lacks a branch of five or more terms.");
        return figure;
    }
    double y = 0;
    bool hasInapplicable = false;
    for (const BranchUse& row : rows) {
        if (&row == rows.data() || (&row - 1)->pattern != row.pattern) {
            figure.y.specialTicks.push_back(
                {y--,
                 u"<b>%1</b>"_s.arg(
                     tr("Used by %1").arg(SetTables::patternName(row.pattern)).toHtmlEscaped())});
        }
        const QString name = withoutControls(toQString(pool.term(row.node).label()));
        figure.y.specialTicks.push_back(
            {y, tr("%1 (%2)")
                    .arg(shortened(name, 44), countText(pool.totals[row.node].terms, source.locale))
                    .toHtmlEscaped()});
        for (double x = 0; const SetAnalyses::Member& member : analyses.sets) {
            const SubtreeTest* test = member.analysis->subtreeTest(row.node);
            const QColor colour = test ? fieldColour(test->shift) : ink::faded;
            hasInapplicable |= !member.analysis->applies(row.node);
            figure.tiles.push_back({QRectF(x - 0.48, y - 0.46, 0.96, 0.92), colour, row.node});
            figure.texts.push_back(
                {.at = {x++, y},
                 .text = SetTables::cellText(*member.analysis, row.node, source.locale),
                 .colour = inkOn(colour),
                 .subject = tr("%1, in %2").arg(name, excerpt(member.set.name))});
        }
        --y;
    }
    // An axis would drop names that touch, so they stand above the columns, on two lines if many.
    const bool hasLongName = std::ranges::any_of(
        analyses.sets, [](const auto& member) { return member.set.name.size() > 9; });
    const int lines = analyses.sets.size() > (hasLongName ? 2U : 4U) ? 2 : 1;
    for (int x = 0; const SetAnalyses::Member& member : analyses.sets) {
        figure.texts.push_back({QPointF(x, x % lines), shortened(excerpt(member.set.name), 16)});
        ++x;
    }
    figure.x.scale = Axis::Scale::Hidden;
    figure.y.scale = Axis::Scale::Named;
    figure.x.range = Range{-0.5, analyses.sets.size() - 0.5};
    figure.y.range = Range{y + 0.5, lines - 0.5};
    figure.hasGrid = false;
    figure.namesTiles = false;
    figure.key = {fieldScaleKey(tr("Use:")), {tr("In brackets: all its terms")}};
    if (hasInapplicable) {
        figure.key.push_back(
            {.labelHtml = tr("n/a: ruled out by a taxon constraint"), .area = ink::faded});
    }
    return figure;
}

} // namespace termfield
