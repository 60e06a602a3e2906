// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/origin.h"

#include "model/support/visit_marks.h"

#include <map>
#include <set>

namespace termfield {
namespace {

template <typename ValueOfRow>
std::vector<Origin::Group> groupRows(const Origin& origin, Symbol valueCount,
                                     const ValueOfRow& valueOfRow, const Progress& progress)
{
    const auto& rows = origin.annotations->rows();
    const Adjacency members = Adjacency::collect(valueCount, [&](const auto& add) {
        for (std::uint32_t place = 0; place < origin.rows.size(); ++place) {
            progress.throwIfCancelled(place);
            add(valueOfRow(origin.rows[place].index), place);
        }
    });
    VisitMarks objects(origin.annotations->objects().size());
    VisitMarks nodes(origin.analysis->dag.size());
    std::vector<Origin::Group> groups;
    for (Symbol value = 0; value < valueCount; ++value) {
        Origin::Group group{value, members[value].size()};
        objects.clear();
        nodes.clear();
        for (std::size_t step = 0; const std::uint32_t place : members[value]) {
            progress.throwIfCancelled(step++);
            group.objects += objects.insert(rows[origin.rows[place].index].object) ? 1 : 0;
            group.terms += nodes.insert(origin.rows[place].node) ? 1 : 0;
        }
        if (group.rows > 0) {
            groups.push_back(group);
        }
    }
    std::ranges::stable_sort(groups, progress.cancellable(std::greater()), &Origin::Group::rows);
    return groups;
}

/// A finding is split as it stood when it was taken, after the shifts of the findings before it.
std::vector<Origin::Contribution> contributionsTo(const Analysis& analysis, Node top,
                                                  std::span<const Node> nodes,
                                                  const Progress& progress)
{
    if (!analysis.subtreeTest(top)) {
        return {};
    }
    SubtreeTester tester(analysis.groups, analysis.fit()->parameters, analysis.options.level(),
                         progress);
    const Finding* own =
        nodes.size() == analysis.dag.subtree(top).size() ? analysis.finding(top) : nullptr;
    for (const Finding* earlier = analysis.subtrees.findings.data(); own && earlier != own;
         ++earlier) {
        progress.throwIfCancelled();
        tester.takeFinding(analysis.dag.subtree(earlier->node), earlier->test.shift);
    }
    const double shift = tester.test(nodes).shift;
    std::vector<Origin::Contribution> contributions;
    for (const Node node : nodes) {
        progress.throwIfCancelled();
        if (analysis.states[node] != TermState::Masked) {
            contributions.push_back({node, tester.partOfStatistic(node, shift)});
        }
    }
    std::ranges::stable_sort(contributions, progress.cancellable(std::greater()),
                             &Origin::Contribution::statistic);
    return contributions;
}

} // namespace

std::size_t Origin::setOfRow(std::size_t index) const
{
    std::size_t set = 0;
    for (; set + 1 < sets.size() && index >= sets[set].annotations->rows().size(); ++set) {
        index -= sets[set].annotations->rows().size();
    }
    return set;
}

Adjacency admittedRowsByNode(const Study& study, const Dag& dag, const Progress& progress)
{
    return Adjacency::collect(dag.size(), [&](const auto& add) {
        for (std::uint32_t index = 0;
             const AnnotationSet::Row& row : study.dataset.annotations->rows()) {
            progress.throwIfCancelled(index);
            const Node node = dag.node(study.tally.termOfId[row.termId]);
            if (node != noNode && study.tally.isAdmitted[index]) {
                add(node, index);
            }
            ++index;
        }
    });
}

std::vector<std::pair<std::size_t, std::string>>
referencesUnder(const Study& study, const Dag& dag, Node node, const Progress& progress)
{
    const AnnotationSet& annotations = *study.dataset.annotations;
    const Adjacency rowsOfNode = admittedRowsByNode(study, dag, progress);
    std::map<Symbol, std::size_t> rows;
    for (const Node member : dag.subtree(node)) {
        for (const std::uint32_t index : rowsOfNode[member]) {
            ++rows[annotations.rows()[index].reference];
        }
    }
    std::vector<std::pair<std::size_t, std::string>> references;
    references.reserve(rows.size());
    for (const auto& [reference, count] : rows) {
        references.emplace_back(count, annotations.references()[reference]);
    }
    std::ranges::sort(references, std::greater());
    return references;
}

Origin traceOrigin(const Study& study, const std::shared_ptr<const Analysis>& analysis, Node node,
                   bool includesSubtree, const Progress& progress)
{
    const Study& whole = study.whole();
    Origin origin{analysis,
                  study.dataset.annotations,
                  whole.dataset.sets,
                  study.dataset.sets.size() > 1,
                  node,
                  {},
                  {},
                  {},
                  {},
                  {},
                  {}};
    const AnnotationSet& annotations = *origin.annotations;
    const auto nodes =
        includesSubtree ? analysis->dag.subtree(node) : std::span<const Node>(&node, 1);
    const Adjacency rowsOfNode = admittedRowsByNode(study, analysis->dag, progress);
    std::size_t rows = 0;
    for (const Node member : nodes) {
        rows += rowsOfNode[member].size();
    }
    origin.rows.reserve(rows);
    for (const Node member : nodes) {
        for (const std::uint32_t index : rowsOfNode[member]) {
            progress.throwIfCancelled(origin.rows.size());
            origin.rows.push_back({index, member});
        }
    }
    const std::vector<Facet> present = facetsOf(annotations);
    std::set<Facet> facets(present.begin(), present.end());
    facets.insert(standardFacets.begin(), standardFacets.end());
    for (const Facet& facet : facets) {
        origin.groupsByFacet[facet] = groupRows(
            origin, valuesOf(annotations, facet).size(),
            [&](std::size_t row) { return valueOf(annotations, annotations.rows()[row], facet); },
            progress);
    }
    origin.objects = groupRows(
        origin, annotations.objects().size(),
        [&](std::size_t row) { return annotations.rows()[row].object; }, progress);
    // Rows of counts name no object.
    std::erase_if(origin.objects,
                  [&](const auto& group) { return annotations.objects()[group.value].empty(); });
    const bool knowsEachSet = !study.sets.empty() || !origin.isOfPool;
    for (Symbol set = 0; knowsEachSet && set < origin.sets.size(); ++set) {
        const Adjacency rowsInSet = admittedRowsByNode(
            study.sets.empty() ? study : *study.sets[set], analysis->dag, progress);
        Origin::Group& group = origin.bySet.emplace_back(Origin::Group{set});
        for (const Node member : nodes) {
            group.rows += rowsInSet[member].size();
            group.terms += rowsInSet[member].empty() ? 0 : 1;
        }
    }
    for (const AnnotationSet::QualifyingUse& use : annotations.qualifyingUses()) {
        progress.throwIfCancelled(use.row);
        if (const Node used = analysis->dag.node(study.tally.termOfQualifyingId[use.id]);
            std::ranges::binary_search(nodes, used)) {
            origin.qualifyingRows.push_back({use.row, used, use.role});
        }
    }
    origin.contributions = contributionsTo(*analysis, node, nodes, progress);
    return origin;
}

std::vector<Violation> violationsOf(const Analysis& analysis)
{
    std::vector<Violation> violations;
    VisitMarks listed(analysis.dag.size());
    for (const Mask& mask : analysis.masks) {
        // HPO also annotates directly to these, as with an age of onset for a whole disease.
        if (mask.kind == Mask::Kind::QualifyingBranch) {
            continue;
        }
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
