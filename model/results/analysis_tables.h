// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/statmech/analysis.h"

#include <QCoreApplication>

namespace termfield {

/// Each table keeps its analysis alive, and its items are nodes.
class AnalysisTables
{
    Q_DECLARE_TR_FUNCTIONS(AnalysisTables)

public:
    using Source = std::shared_ptr<const Analysis>;

    static Table findings(const Source& analysis);
    /// Row n is the subtree of node n.
    static Table subtrees(const Source& analysis);
    /// Row n is node n.
    static Table terms(const Source& analysis);
    /// Use against expected use in plain words, for one of those two tables in the window.
    static Column ratioColumn(const Source& analysis, bool ofSubtrees);

private:
    using NodeOfRow = std::function<Node(std::size_t)>;
    using TestOfRow = std::function<const SubtreeTest*(std::size_t)>;

    static std::vector<Column> nameColumns(const Source& analysis, const NodeOfRow& node);
    static std::vector<Column> testColumns(const Source& analysis, const NodeOfRow& node,
                                           const TestOfRow& test);
};

} // namespace termfield
