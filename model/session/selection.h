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

    /// Ascending.
    const std::vector<Node>& nodes() const { return m_nodes; }
    bool contains(Node node) const { return std::ranges::binary_search(m_nodes, node); }
    /// The selected term if there is exactly one, and otherwise noNode.
    Node single() const { return m_nodes.size() == 1 ? m_nodes.front() : noNode; }
    /// By Node: the subtree of a single term, or else the selected terms. Empty if there are none.
    std::vector<bool> litNodes() const;

Q_SIGNALS:
    void changed();

private:
    std::shared_ptr<const Analysis> m_analysis;
    std::vector<Node> m_nodes;
};

} // namespace termfield
