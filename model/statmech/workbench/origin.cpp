// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/workbench/origin.h"

#include "model/support/visit_marks.h"

namespace termfield {
namespace {

template <typename ValueOfRow>
std::vector<Origin::Group> groupRows(const Origin& origin, Symbol valueCount,
                                     const ValueOfRow& valueOfRow)
{
    const auto& rows = origin.annotations->rows();
    const Adjacency members = Adjacency::collect(valueCount, [&](const auto& add) {
        for (std::uint32_t place = 0; place < origin.rows.size(); ++place) {
            add(valueOfRow(rows[origin.rows[place].index]), place);
        }
    });
    VisitMarks objects(origin.annotations->objects().size());
    VisitMarks nodes(origin.analysis->dag.size());
    std::vector<Origin::Group> groups;
    for (Symbol value = 0; value < valueCount; ++value) {
        Origin::Group group{value, members[value].size()};
        objects.clear();
        nodes.clear();
        for (const std::uint32_t place : members[value]) {
            group.objects += objects.insert(rows[origin.rows[place].index].object) ? 1 : 0;
            group.terms += nodes.insert(origin.rows[place].node) ? 1 : 0;
        }
        if (group.rows > 0) {
            groups.push_back(group);
        }
    }
    std::ranges::stable_sort(groups, std::greater(), &Origin::Group::rows);
    return groups;
}

/// A finding is split as it stood when it was taken, after the shifts of the findings before it.
std::vector<Origin::Contribution> contributionsTo(const Analysis& analysis, Node top,
                                                  std::span<const Node> nodes)
{
    if (!analysis.subtreeTest(top)) {
        return {};
    }
    SubtreeTester tester(analysis.groups, analysis.fit()->parameters);
    const Finding* own =
        nodes.size() == analysis.dag.subtree(top).size() ? analysis.finding(top) : nullptr;
    for (const Finding* earlier = analysis.subtrees.findings.data(); own && earlier != own;
         ++earlier) {
        tester.applyShift(analysis.dag.subtree(earlier->node), earlier->test.shift);
    }
    const double shift = tester.test(nodes).shift;
    std::vector<Origin::Contribution> contributions;
    for (const Node node : nodes) {
        if (analysis.states[node] != TermState::Masked) {
            contributions.push_back({node, tester.partOfStatistic(node, shift)});
        }
    }
    std::ranges::stable_sort(contributions, std::greater(), &Origin::Contribution::statistic);
    return contributions;
}

} // namespace

Adjacency admittedRowsByNode(const Study& study, const Dag& dag)
{
    return Adjacency::collect(dag.size(), [&](const auto& add) {
        for (std::uint32_t index = 0;
             const AnnotationSet::Row& row : study.dataset.annotations->rows()) {
            const Node node = dag.node(study.tally.termOfId[row.termId]);
            if (node != noNode && study.tally.isAdmitted[index]) {
                add(node, index);
            }
            ++index;
        }
    });
}

Origin traceOrigin(const Study& study, const std::shared_ptr<const Analysis>& analysis, Node node,
                   bool includesSubtree, const Progress& progress)
{
    Origin origin{analysis, study.dataset.annotations, node, includesSubtree, {}, {}, {}, {}};
    const AnnotationSet& annotations = *origin.annotations;
    const auto nodes =
        includesSubtree ? analysis->dag.subtree(node) : std::span<const Node>(&node, 1);
    const Adjacency rowsOfNode = admittedRowsByNode(study, analysis->dag);
    for (const Node member : nodes) {
        for (const std::uint32_t index : rowsOfNode[member]) {
            origin.rows.push_back({index, member});
        }
    }
    for (const Facet facet : allFacets) {
        progress.throwIfCancelled();
        origin.groupsByFacet[static_cast<std::size_t>(facet)] = groupRows(
            origin, valuesOf(annotations, facet).size(),
            [&](const AnnotationSet::Row& row) { return valueOf(annotations, row, facet); });
    }
    if (!annotations.holdsCounts()) {
        origin.objects = groupRows(origin, annotations.objects().size(),
                                   [](const AnnotationSet::Row& row) { return row.object; });
    }
    origin.contributions = contributionsTo(*analysis, node, nodes);
    return origin;
}

std::vector<Violation> violationsOf(const Analysis& analysis)
{
    std::vector<Violation> violations;
    VisitMarks listed(analysis.dag.size());
    for (const Mask& mask : analysis.masks) {
        for (const TermIndex term : mask.terms) {
            const Node node = analysis.dag.node(term);
            if (node != noNode && analysis.usage.direct[node] > 0 && listed.insert(node)) {
                violations.push_back({node, &mask});
            }
        }
    }
    std::ranges::stable_sort(violations, std::greater(), [&](const Violation& violation) {
        return analysis.usage.direct[violation.node];
    });
    return violations;
}

} // namespace termfield
