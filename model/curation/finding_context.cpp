// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/finding_context.h"

#include "model/curation/origin.h"

#include <cmath>
#include <map>

namespace termfield {
namespace {

Node holderOf(const Analysis& analysis, const Finding& finding)
{
    const Dag& dag = analysis.dag;
    Node holder = noNode;
    for (const Finding& other : analysis.subtrees.findings) {
        if (&other != &finding && analysis.isBroad(other) == analysis.isBroad(finding) &&
            dag.isWithin(finding.node, other.node) &&
            (holder == noNode || dag.subtree(other.node).size() < dag.subtree(holder).size())) {
            holder = other.node;
        }
    }
    return holder;
}

int medianYearOf(const Analysis& analysis, Node top)
{
    std::vector<int> years;
    for (const Node node : analysis.dag.subtree(top)) {
        years.push_back(analysis.term(node).year());
    }
    const auto middle = years.begin() + (std::ssize(years) - 1) / 2;
    std::ranges::nth_element(years, middle);
    return *middle;
}

/// Whether most rows of the whole set have that value, so that it explains nothing.
bool isCommonplace(const AnnotationSet& annotations, const Facet& facet, Symbol value)
{
    const std::vector<std::size_t> rows = rowsByValue(annotations, facet);
    return 2 * rows[value] > std::reduce(rows.begin(), rows.end());
}

/// The columns that may explain why a subtree is over-used.
std::vector<Facet> sourceFacets(const AnnotationSet& annotations)
{
    std::vector<Facet> facets{Facet::Reference, Facet::Source};
    for (const AnnotationSet::FurtherColumn& column : annotations.furtherColumns()) {
        facets.emplace_back(column.heading);
    }
    std::erase_if(facets,
                  [&](const Facet& facet) { return valuesOf(annotations, facet).size() < 2; });
    return facets;
}

void findDominantValue(FindingContext& context, const AnnotationSet& annotations,
                       std::span<const Node> nodes, const Adjacency& rowsOfNode)
{
    for (const Facet& facet : sourceFacets(annotations)) {
        const SymbolTable& values = valuesOf(annotations, facet);
        std::map<Symbol, double> rows;
        double all = 0;
        for (const Node node : nodes) {
            for (const std::uint32_t row : rowsOfNode[node]) {
                ++rows[valueOf(annotations, annotations.rows()[row], facet)];
                ++all;
            }
        }
        for (const auto& [value, count] : rows) {
            if (3 * count >= 2 * all && !values[value].empty() &&
                !isCommonplace(annotations, facet, value)) {
                context.dominantValue = (facet.heading.empty() ? "" : facet.heading + " = ") +
                                        std::string(values[value]);
                context.dominantShare = count / all;
                return;
            }
        }
    }
}

} // namespace

std::vector<FindingContext> findingContexts(const Study& study, std::size_t index)
{
    const Analysis& analysis = *study.analyses[index];
    const AnnotationSet& annotations = *study.dataset.annotations;
    const bool hasSources = !sourceFacets(annotations).empty();
    const Adjacency rowsOfNode =
        hasSources ? admittedRowsByNode(study, analysis.dag, {}) : Adjacency();
    const int newest = newestYear(*analysis.ontology);
    std::vector<FindingContext> contexts;
    for (const Finding& finding : analysis.subtrees.findings) {
        FindingContext& context = contexts.emplace_back();
        context.holder = holderOf(analysis, finding);
        context.medianYear = medianYearOf(analysis, finding.node);
        context.isYoung = context.medianYear != 0 && newest - context.medianYear < 5;
        for (const auto& other : study.sets) {
            const SubtreeTest* test = other->analyses[index]->subtreeTest(finding.node);
            if (finding.test.shift > 0 && other->name() != study.name() && test &&
                test->shift <= std::min(std::log(3), finding.test.shift / 2)) {
                context.usedBy.push_back(other->name());
            }
        }
        if (hasSources && finding.test.shift < 0 && !analysis.isBroad(finding)) {
            // The rows of masked terms have no part in the finding.
            std::vector<Node> fitted;
            std::ranges::copy_if(
                analysis.dag.subtree(finding.node), std::back_inserter(fitted),
                [&](Node node) { return analysis.states[node] != TermState::Masked; });
            findDominantValue(context, annotations, fitted, rowsOfNode);
        }
    }
    return contexts;
}

std::vector<ListedFinding> listedFindings(const Analysis& analysis)
{
    const std::vector<Finding>& findings = analysis.subtrees.findings;
    std::vector<Node> holders(findings.size());
    std::ranges::transform(findings, holders.begin(),
                           [&](const Finding& one) { return holderOf(analysis, one); });
    std::vector<ListedFinding> open;
    const auto push = [&](Node holder, bool isBroad, int depth) {
        for (auto index = static_cast<std::uint32_t>(findings.size()); index-- > 0;) {
            if (holders[index] == holder && analysis.isBroad(findings[index]) == isBroad) {
                open.push_back({index, depth});
            }
        }
    };
    push(noNode, true, 0);
    push(noNode, false, 0);
    std::vector<ListedFinding> listed;
    while (!open.empty()) {
        listed.push_back(open.back());
        open.pop_back();
        const Finding& finding = findings[listed.back().index];
        push(finding.node, analysis.isBroad(finding), listed.back().depth + 1);
    }
    return listed;
}

} // namespace termfield
