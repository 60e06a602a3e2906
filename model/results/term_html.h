// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/statmech/analysis.h"

#include <QCoreApplication>

namespace termfield {

/// The page about one term, with everything from the ontology's file escaped.
class TermHtml
{
    Q_DECLARE_TR_FUNCTIONS(TermHtml)

public:
    TermHtml(std::shared_ptr<const Analysis> analysis, Node node)
        : m_analysis(std::move(analysis)), m_node(node)
    {
    }

    /// The page as HTML. The path of each link's URL is the number of a node.
    QString page() const;

private:
    QString numbers(const Table& table, std::initializer_list<const char*> keys) const;
    QString relatives(const QString& title, std::span<const Node> nodes) const;
    QString relationsBetween(Node child, Node parent) const;

    std::shared_ptr<const Analysis> m_analysis;
    Node m_node;
};

} // namespace termfield
