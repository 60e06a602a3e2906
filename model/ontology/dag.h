// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/hierarchy.h"

namespace termfield {

/// A term's index in one Dag.
using Node = std::uint32_t;
inline constexpr Node noNode = std::numeric_limits<Node>::max();

/// The graph of one analysis, with its transitive closure. Immutable.
class Dag
{
public:
    /// The most ancestor-descendant pairs, which take 8 bytes each. GO has half a million.
    static constexpr std::size_t maxClosureSize = 100'000'000;

    /// The graph over `terms`, which must ascend. Throws AnalysisError beyond maxClosureSize.
    Dag(const Hierarchy& hierarchy, std::vector<TermIndex> terms, const Progress& progress = {});

    /// The graph over the nodes that are kept. Its nodes are numbered anew.
    Dag restrictedTo(const std::vector<bool>& isKept, const Progress& progress = {}) const;

    Node size() const { return static_cast<Node>(m_terms.size()); }
    GraphShape shape() const;

    TermIndex term(Node node) const { return m_terms[node]; }
    /// A term's node; noNode for noTerm and for a term outside this graph.
    Node node(TermIndex term) const { return term < m_nodes.size() ? m_nodes[term] : noNode; }

    std::span<const Node> parents(Node node) const { return m_parents[node]; }
    std::span<const Node> children(Node node) const { return m_children[node]; }
    std::span<const Node> roots() const { return m_roots; }
    bool isLeaf(Node node) const { return m_children[node].empty(); }
    /// Every node, each after all of its parents.
    std::span<const Node> parentsFirst() const { return m_order; }

    /// The node and its distinct ancestors. They lie in memory in the order of parentsFirst().
    std::span<const Node> lineage(Node node) const
    {
        return m_closure->lineages[m_placeInOrder[node]];
    }
    /// The node and its distinct descendants, ascending.
    std::span<const Node> subtree(Node node) const { return m_closure->subtrees[node]; }
    bool isWithin(Node node, Node top) const;

    /// LD_t: distinct leaves in the subtree. Summing over children would count shared ones twice.
    std::uint32_t leafDescendants(Node node) const { return m_leafDescendants[node]; }
    /// The longest path from a root.
    std::uint32_t depth(Node node) const { return m_depths[node]; }

private:
    struct Closure {
        Adjacency lineages;
        Adjacency subtrees;
    };

    void close(const Progress& progress);

    std::vector<TermIndex> m_terms;
    std::vector<Node> m_nodes;
    Adjacency m_parents;
    Adjacency m_children;
    std::vector<Node> m_roots;
    std::vector<Node> m_order;
    std::vector<std::uint32_t> m_placeInOrder;
    /// Most of the memory, which the copies for several sets therefore share.
    std::shared_ptr<const Closure> m_closure;
    std::vector<std::uint32_t> m_leafDescendants;
    std::vector<std::uint32_t> m_depths;
};

} // namespace termfield
