// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/dag.h"

#include "model/ontology/graph_order.h"
#include "model/support/analysis_error.h"
#include "model/support/visit_marks.h"

#include <algorithm>

namespace termfield {

Dag::Dag(const Hierarchy& hierarchy, std::vector<TermIndex> terms, const Progress& progress)
    : m_terms(std::move(terms)), m_nodes(hierarchy.parents.size(), noNode)
{
    for (Node node = 0; node < size(); ++node) {
        m_nodes[m_terms[node]] = node;
    }
    std::vector<Node> parentNodes;
    for (Node node = 0; node < size(); ++node) {
        parentNodes.clear();
        for (const TermIndex parent : hierarchy.parents[m_terms[node]]) {
            if (m_nodes[parent] != noNode) {
                parentNodes.push_back(m_nodes[parent]);
            }
        }
        m_parents.appendRow(parentNodes);
        if (parentNodes.empty()) {
            m_roots.push_back(node);
        }
    }
    m_children = m_parents.transposed(size());
    progress.throwIfCancelled();
    m_order = parentsFirstOrder(m_parents);
    progress.throwIfCancelled();

    m_placeInOrder.resize(size());
    m_depths.resize(size());
    std::size_t leastClosureSize = 0;
    for (std::uint32_t place = 0; place < size(); ++place) {
        const Node node = m_order[place];
        m_placeInOrder[node] = place;
        for (const Node parent : parents(node)) {
            m_depths[node] = std::max(m_depths[node], m_depths[parent] + 1);
        }
        leastClosureSize += m_depths[node] + 1;
    }
    // Refuses a very deep chain at once, before it has taken the memory.
    if (leastClosureSize > maxClosureSize) {
        throw AnalysisError(AnalysisError::Kind::GraphTooLarge);
    }
    close(progress);
}

void Dag::close(const Progress& progress)
{
    const auto closure = std::make_shared<Closure>();
    m_closure = closure;
    VisitMarks seen(size());
    std::vector<Node> line;
    for (const Node node : m_order) {
        progress.throwIfCancelled();
        seen.clear();
        line.assign(1, node);
        for (const Node parent : parents(node)) {
            std::ranges::copy_if(lineage(parent), std::back_inserter(line),
                                 [&](Node ancestor) { return seen.insert(ancestor); });
        }
        if (closure->lineages.entryCount() + line.size() > maxClosureSize) {
            throw AnalysisError(AnalysisError::Kind::GraphTooLarge);
        }
        closure->lineages.appendRow(line);
    }

    closure->subtrees = Adjacency::collect(size(), [&](const auto& add) {
        for (Node node = 0; node < size(); ++node) {
            progress.throwIfCancelled(node);
            for (const Node ancestor : lineage(node)) {
                add(ancestor, node);
            }
        }
    });
    m_leafDescendants.resize(size());
    for (const Node node : m_order) {
        progress.throwIfCancelled(node);
        if (isLeaf(node)) {
            for (const Node ancestor : lineage(node)) {
                ++m_leafDescendants[ancestor];
            }
        }
    }
}

GraphShape Dag::shape() const
{
    const auto leaves = std::ranges::count_if(m_order, [this](Node node) { return isLeaf(node); });
    return {size(), m_parents.entryCount(), static_cast<std::size_t>(leaves), m_roots.size()};
}

bool Dag::isWithin(Node node, Node top) const
{
    return std::ranges::binary_search(subtree(top), node);
}

Dag Dag::restrictedTo(const std::vector<bool>& isKept, const Progress& progress) const
{
    Hierarchy hierarchy;
    hierarchy.parents = Adjacency::collect(m_nodes.size(), [&](const auto& add) {
        for (Node node = 0; node < size(); ++node) {
            for (const Node parent : parents(node)) {
                add(term(node), term(parent));
            }
        }
    });
    std::vector<TermIndex> terms;
    std::ranges::copy_if(m_terms, std::back_inserter(terms),
                         [&](TermIndex one) { return isKept[node(one)]; });
    return {hierarchy, std::move(terms), progress};
}

} // namespace termfield
