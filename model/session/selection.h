// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

#include <QObject>

namespace termfield {

/// The one selection that the tree, the plots, the tables and the term panel share.
class Selection : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void select(std::vector<Node> nodes);
    /// Keeps the selected terms that the new analysis has, which may be null. Emits nothing.
    void moveTo(std::shared_ptr<const Analysis> analysis);

    /// The selected terms, in ascending order.
    const std::vector<Node>& nodes() const { return m_nodes; }
    bool contains(Node node) const { return std::ranges::binary_search(m_nodes, node); }
    /// The selected term if there is exactly one, and otherwise noNode.
    Node single() const { return m_nodes.size() == 1 ? m_nodes.front() : noNode; }
    /// For each node, whether it is highlighted: a single term's subtree, or else the selected
    /// terms. Empty if nothing is selected.
    std::vector<bool> litNodes() const;

Q_SIGNALS:
    void changed();

private:
    std::shared_ptr<const Analysis> m_analysis;
    std::vector<Node> m_nodes;
};

} // namespace termfield
