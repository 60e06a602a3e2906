// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/usage.h"

#include "model/support/analysis_error.h"
#include "model/support/visit_marks.h"

namespace termfield {
namespace {

void addToLineages(const Dag& dag, std::span<const std::uint32_t> counts,
                   std::span<std::uint32_t> totals, const Progress& progress)
{
    for (const Node node : dag.parentsFirst()) {
        progress.throwIfCancelled();
        if (counts[node] == 0) {
            continue;
        }
        for (const Node ancestor : dag.lineage(node)) {
            totals[ancestor] += counts[node];
        }
    }
}

} // namespace

std::size_t Usage::annotations() const
{
    return std::accumulate(direct.begin(), direct.end(), std::size_t{0});
}

void addCounts(Usage& usage, const Dag& dag, std::span<const std::uint64_t> countOfTerm)
{
    usage.propagated.clear();
    for (Node node = 0; node < dag.size(); ++node) {
        const std::uint64_t count = usage.direct[node] + countOfTerm[dag.term(node)];
        if (!std::in_range<std::uint32_t>(count)) {
            throw AnalysisError(AnalysisError::Kind::TooFewObjects, std::to_string(count));
        }
        usage.direct[node] = static_cast<std::uint32_t>(count);
        usage.annotatedObjects = std::max(usage.annotatedObjects, usage.direct[node]);
    }
}

Usage countUsage(const Dag& dag, const Adjacency& termsOfObject, const Progress& progress)
{
    Usage usage;
    usage.direct.resize(dag.size());
    usage.propagated.resize(dag.size());
    VisitMarks reached(dag.size());
    const auto climb = [&](std::span<const Node> from) {
        reached.clear();
        for (const Node node : from) {
            for (const Node ancestor : dag.lineage(node)) {
                usage.propagated[ancestor] += reached.insert(ancestor) ? 1 : 0;
            }
        }
    };
    std::vector<Node> nodes;
    // Objects with one term cannot reach an ancestor twice, so they climb together at the end.
    std::vector<std::uint32_t> alone(dag.size());
    for (Symbol object = 0; object < termsOfObject.size(); ++object) {
        progress.throwIfCancelled();
        nodes.clear();
        for (const TermIndex term : termsOfObject[object]) {
            const Node node = dag.node(term);
            if (node == noNode) {
                continue;
            }
            nodes.push_back(node);
            ++usage.direct[node];
        }
        if (nodes.size() == 1) {
            ++alone[nodes.front()];
        } else {
            climb(nodes);
        }
        usage.nodesOfObject.appendRow(nodes);
        usage.annotatedObjects += nodes.empty() ? 0 : 1;
    }
    addToLineages(dag, alone, usage.propagated, progress);
    return usage;
}

} // namespace termfield
