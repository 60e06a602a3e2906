// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/prior.h"

#include "model/support/analysis_error.h"
#include "model/support/visit_marks.h"

#include <unordered_map>

namespace termfield {
namespace {

/// Eq. 2, for leaf weights that need not add up to 1.
std::vector<double> sharesFromLeafWeights(const Dag& dag, const std::vector<double>& weights,
                                          const Progress& progress)
{
    std::vector<double> shares(dag.size());
    double total = 0;
    for (Node leaf = 0; leaf < dag.size(); ++leaf) {
        progress.throwIfCancelled(leaf);
        if (dag.isLeaf(leaf)) {
            total += weights[leaf];
            for (const Node ancestor : dag.lineage(leaf)) {
                shares[ancestor] += weights[leaf];
            }
        }
    }
    for (double& share : shares) {
        share = total > 0 ? share / total : 0;
    }
    return shares;
}

std::vector<double> mostSpecificUnits(const Dag& dag, const Usage& usage, const Progress& progress)
{
    std::vector<double> units(dag.size());
    VisitMarks general(dag.size());
    std::vector<Node> specific;
    for (Symbol object = 0; object < usage.nodesOfObject.size(); ++object) {
        progress.throwIfCancelled();
        general.clear();
        for (const Node node : usage.nodesOfObject[object]) {
            for (const Node ancestor : dag.lineage(node)) {
                if (ancestor != node) {
                    general.insert(ancestor);
                }
            }
        }
        specific.clear();
        std::ranges::copy_if(usage.nodesOfObject[object], std::back_inserter(specific),
                             [&](Node node) { return !general.contains(node); });
        for (const Node node : specific) {
            units[node] += 1.0 / specific.size();
        }
    }
    return units;
}

} // namespace

Prior uniformPrior(const Dag& dag, const Progress& progress)
{
    Prior prior;
    prior.share = sharesFromLeafWeights(dag, std::vector<double>(dag.size(), 1), progress);
    return prior;
}

Prior annotationPrior(const Dag& dag, const Usage& usage, const Progress& progress)
{
    const std::vector<double> units = mostSpecificUnits(dag, usage, progress);
    std::vector<double> weights(dag.size(), 1.0 / dag.shape().leaves);
    for (Node leaf = 0; leaf < dag.size(); ++leaf) {
        progress.throwIfCancelled(leaf);
        if (dag.isLeaf(leaf)) {
            for (const Node ancestor : dag.lineage(leaf)) {
                weights[leaf] += units[ancestor] / dag.leafDescendants(ancestor);
            }
        }
    }
    Prior prior;
    prior.share = sharesFromLeafWeights(dag, weights, progress);
    return prior;
}

Prior classPrior(const Dag& dag, const ClassTable& classes, const SymbolTable& objects,
                 const Usage& usage, const Progress& progress)
{
    std::unordered_map<std::string_view, Node> leafOfObject;
    std::vector<double> weights(dag.size());
    for (const ClassRow& row : classes) {
        progress.throwIfCancelled();
        const Node leaf = dag.node(row.leaf);
        if (leaf == noNode) {
            continue;
        }
        if (!dag.isLeaf(leaf)) {
            throw AnalysisError(AnalysisError::Kind::ClassNotLeaf, row.object, row.line);
        }
        const auto [place, isNew] = leafOfObject.emplace(row.object, leaf);
        if (place->second != leaf) {
            throw AnalysisError(AnalysisError::Kind::SecondClass, row.object, row.line);
        }
        weights[leaf] += isNew ? 1 : 0;
    }

    Prior prior;
    prior.share = sharesFromLeafWeights(dag, weights, progress);
    prior.classifiedObjects = static_cast<std::uint32_t>(leafOfObject.size());
    for (Symbol object = 0; object < usage.nodesOfObject.size(); ++object) {
        progress.throwIfCancelled();
        const auto leaf = leafOfObject.find(objects[object]);
        prior.misplacedAnnotations +=
            std::ranges::count_if(usage.nodesOfObject[object], [&](Node node) {
                return leaf == leafOfObject.end() || !dag.isWithin(leaf->second, node);
            });
    }
    return prior;
}

} // namespace termfield
