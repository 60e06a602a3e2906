// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/neighbourhood.h"

#include <algorithm>

namespace termfield {
namespace {

/// Breadth first, so the nearest are kept and each hangs on a path to the term.
std::vector<Node> nearestAncestors(const Dag& dag, Node node)
{
    std::vector<Node> found{node};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Node parent : dag.parents(found[next])) {
            if (found.size() <= Neighbourhood::maxAncestors &&
                std::ranges::count(found, parent) == 0) {
                found.push_back(parent);
            }
        }
    }
    return found;
}

} // namespace

Neighbourhood neighbourhoodOf(const Dag& dag, Node node, const std::function<double(Node)>& weight)
{
    Neighbourhood result;
    const auto place = [&](Node member, bool startsRow) {
        if (startsRow || result.rows.back().size() == Neighbourhood::maxInRow) {
            result.rows.emplace_back();
        }
        result.rows.back().push_back(member);
    };
    std::vector<Node> above = nearestAncestors(dag, node);
    std::ranges::stable_sort(above, {}, [&](Node member) { return dag.depth(member); });
    for (std::size_t index = 0; index < above.size(); ++index) {
        place(above[index], index == 0 || dag.depth(above[index]) != dag.depth(above[index - 1]));
    }
    result.ancestorsLeftOut = dag.lineage(node).size() - above.size();

    std::vector<Node> children(dag.children(node).begin(), dag.children(node).end());
    std::ranges::stable_sort(children, std::greater(), weight);
    const std::size_t shown = std::min(children.size(), Neighbourhood::maxChildren);
    for (std::size_t index = 0; index < shown; ++index) {
        place(children[index], index == 0);
    }
    result.childrenLeftOut = children.size() - shown;
    return result;
}

} // namespace termfield
