// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/set_analyses.h"
#include "model/results/table.h"

#include <QCoreApplication>

namespace termfield {

/// The page about one term, with everything from files escaped. Plain words come first, and the
/// statistics last.
class TermHtml
{
    Q_DECLARE_TR_FUNCTIONS(TermHtml)

public:
    /// References with their numbers of rows, the largest first.
    using References = std::vector<std::pair<std::size_t, std::string>>;

    /// The term is a node of the study's first analysis.
    TermHtml(const Study& study, Node node)
        : m_sets(study, 0), m_analysis(m_sets.shown.analysis), m_node(node)
    {
    }

    /// The page as HTML, with `remarks` below the plain statement. A link leads to a web page, or
    /// has the scheme "node" and a node's number as its path.
    QString page(const QString& remarks, const References& references) const;

private:
    QString verdict() const;
    QString useInSets() const;
    static QString papers(const References& references);
    QString statistics() const;
    QString numbers(const Table& table, std::initializer_list<const char*> keys) const;
    QString relatives(const QString& title, std::span<const Node> nodes) const;
    QString relationsBetween(Node child, Node parent) const;

    SetAnalyses m_sets;
    std::shared_ptr<const Analysis> m_analysis;
    Node m_node;
};

} // namespace termfield
