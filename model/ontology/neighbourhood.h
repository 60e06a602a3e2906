// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"

#include <functional>

namespace termfield {

/// A term with its nearest ancestors and some of its children, in rows for drawing.
struct Neighbourhood {
    static constexpr std::size_t maxAncestors = 9;
    static constexpr std::size_t maxChildren = 9;
    static constexpr std::size_t maxInRow = 3;

    /// The rows from the top down. Every parent stands in a higher row than its children.
    std::vector<std::vector<Node>> rows;
    std::size_t ancestorsLeftOut = 0;
    std::size_t childrenLeftOut = 0;
};

/// A node's neighbourhood, which keeps the children with the greatest weight.
Neighbourhood neighbourhoodOf(const Dag& dag, Node node, const std::function<double(Node)>& weight);

} // namespace termfield
