// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/selection.h"

namespace termfield {

void Selection::select(std::vector<Node> nodes)
{
    std::erase(nodes, noNode);
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    if (nodes != m_nodes) {
        m_nodes = std::move(nodes);
        Q_EMIT changed();
    }
}

void Selection::moveTo(std::shared_ptr<const Analysis> analysis)
{
    const bool sameOntology = m_analysis && analysis && m_analysis->ontology == analysis->ontology;
    for (Node& node : m_nodes) {
        node = sameOntology ? analysis->dag.node(m_analysis->dag.term(node)) : noNode;
    }
    std::erase(m_nodes, noNode);
    m_analysis = std::move(analysis);
}

std::vector<bool> Selection::litNodes() const
{
    if (m_nodes.empty()) {
        return {};
    }
    std::vector<bool> lit(m_analysis->dag.size());
    for (const Node node :
         single() == noNode ? std::span(m_nodes) : m_analysis->dag.subtree(single())) {
        lit[node] = true;
    }
    return lit;
}

} // namespace termfield
