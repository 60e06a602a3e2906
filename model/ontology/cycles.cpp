// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/cycles.h"

#include "model/ontology/graph_order.h"
#include "model/support/analysis_error.h"
#include "model/support/visit_marks.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace termfield {
namespace {

/// A graph that takes an edge only if it stays acyclic.
class AcyclicGraph
{
public:
    explicit AcyclicGraph(TermIndex termCount) : m_parents(termCount), m_seen(termCount) {}

    bool tryAdd(const Edge& edge)
    {
        if (reaches(edge.parent, edge.child)) {
            return false;
        }
        m_parents[edge.child].push_back(edge.parent);
        return true;
    }

private:
    /// About a second of searching; the work can grow as the square of a tangle's size.
    static constexpr std::size_t maxSteps = 200'000'000;

    bool reaches(TermIndex from, TermIndex goal)
    {
        m_seen.clear();
        std::vector<TermIndex> open{from};
        while (!open.empty()) {
            const TermIndex term = open.back();
            open.pop_back();
            if (term == goal) {
                return true;
            }
            m_steps += 1 + m_parents[term].size();
            if (m_steps > maxSteps) {
                throw AnalysisError(AnalysisError::Kind::GraphTooLarge);
            }
            std::ranges::copy_if(m_parents[term], std::back_inserter(open),
                                 [this](TermIndex parent) { return m_seen.insert(parent); });
        }
        return false;
    }

    std::vector<std::vector<TermIndex>> m_parents;
    VisitMarks m_seen;
    std::size_t m_steps = 0;
};

} // namespace

Adjacency parentLists(TermIndex termCount, std::span<const Edge> edges)
{
    std::vector<Adjacency::Pair> pairs;
    pairs.reserve(edges.size());
    for (const Edge& edge : edges) {
        pairs.emplace_back(edge.child, edge.parent);
    }
    return {termCount, pairs};
}

std::vector<Cycle> breakCycles(TermIndex termCount, std::vector<Edge>& edges,
                               const Progress& progress)
{
    progress.throwIfCancelled();
    const auto component = strongComponents(parentLists(termCount, edges));
    progress.throwIfCancelled();
    const auto inCycle = [&](const Edge& edge) {
        return component[edge.child] == component[edge.parent];
    };
    std::vector<Edge> suspects;
    std::ranges::copy_if(edges, std::back_inserter(suspects), inCycle);
    if (suspects.empty()) {
        return {};
    }
    std::erase_if(edges, inCycle);

    std::vector<Cycle> cycles;
    std::map<Adjacency::Index, std::size_t> cycleOfComponent;
    for (const Edge& edge : suspects) {
        const auto [place, isNew] = cycleOfComponent.emplace(component[edge.child], cycles.size());
        std::vector<TermIndex>& terms =
            (isNew ? cycles.emplace_back() : cycles[place->second]).terms;
        if (terms.empty() || terms.back() != edge.child) {
            terms.push_back(edge.child);
        }
    }

    const Adjacency outsideParents = parentLists(termCount, edges);
    std::ranges::sort(suspects, {}, [&](const Edge& edge) {
        return std::tuple(!edge.isA, !outsideParents[edge.child].empty(), edge.child, edge.parent);
    });
    AcyclicGraph kept(termCount);
    for (const Edge& edge : suspects) {
        progress.throwIfCancelled();
        Cycle& cycle = cycles[cycleOfComponent.at(component[edge.child])];
        (kept.tryAdd(edge) ? edges : cycle.dropped).push_back(edge);
    }
    std::ranges::sort(edges, {},
                      [](const Edge& edge) { return std::pair(edge.child, edge.parent); });
    return cycles;
}

} // namespace termfield
