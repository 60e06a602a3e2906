// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/usage.h"

#include "model/support/visit_marks.h"

namespace termfield {

Usage countUsage(const Dag& dag, const Adjacency& termsOfObject, const Progress& progress)
{
    Usage usage;
    usage.direct.resize(dag.size());
    usage.propagated.resize(dag.size());
    VisitMarks reached(dag.size());
    std::vector<Node> nodes;
    for (Symbol object = 0; object < termsOfObject.size(); ++object) {
        progress.throwIfCancelled();
        reached.clear();
        nodes.clear();
        for (const TermIndex term : termsOfObject[object]) {
            const Node node = dag.node(term);
            if (node == noNode) {
                continue;
            }
            nodes.push_back(node);
            ++usage.direct[node];
            for (const Node ancestor : dag.lineage(node)) {
                usage.propagated[ancestor] += reached.insert(ancestor) ? 1 : 0;
            }
        }
        usage.nodesOfObject.appendRow(nodes);
        usage.annotatedObjects += nodes.empty() ? 0 : 1;
    }
    return usage;
}

} // namespace termfield
