// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/icicle_layout.h"

#include <algorithm>

namespace termfield {

namespace {

/// noNode for a root.
Node closestParent(const Dag& dag, Node node)
{
    const auto parents = dag.parents(node);
    if (parents.empty()) {
        return noNode;
    }
    return std::ranges::min(parents, {}, [&](Node parent) { return dag.subtree(parent).size(); });
}

} // namespace

std::vector<IcicleCell> layOutIcicle(const Dag& dag, const Progress& progress)
{
    std::vector<IcicleCell> cells(dag.size());
    std::vector<Node> parentOf(dag.size());
    std::vector<Node> order(dag.parentsFirst().begin(), dag.parentsFirst().end());
    for (std::size_t place = order.size(); place-- > 0;) {
        progress.throwIfCancelled(place);
        const Node node = order[place];
        parentOf[node] = closestParent(dag, node);
        if (parentOf[node] != noNode) {
            cells[parentOf[node]].width += cells[node].width;
        }
    }

    // A parent is wider than each of its children, so this order also puts it before them.
    std::ranges::stable_sort(order, progress.cancellable(std::greater()),
                             [&](Node node) { return cells[node].width; });
    std::vector<std::uint32_t> filled(dag.size());
    std::uint32_t filledByRoots = 0;
    for (const Node node : order) {
        IcicleCell& cell = cells[node];
        const Node parent = parentOf[node];
        std::uint32_t& next = parent == noNode ? filledByRoots : filled[parent];
        cell.left = next;
        cell.row = parent == noNode ? 0 : cells[parent].row + 1;
        next += cell.width;
        filled[node] = cell.left;
    }
    return cells;
}

} // namespace termfield
