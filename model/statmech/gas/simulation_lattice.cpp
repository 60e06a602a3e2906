// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/gas/simulation_lattice.h"

#include "model/ontology/ontology_builder.h"
#include "model/statmech/prior.h"
#include "model/support/random.h"

#include <algorithm>

namespace termfield {
namespace {

/// For each node in breadth-first order, its parent. The root's entry is unused.
using ParentList = std::vector<std::size_t>;

int drawPoisson(double mean, RandomEngine& random)
{
    int count = 0;
    for (double waited = -std::log(drawUniform(random)); waited < mean; ++count) {
        waited -= std::log(drawUniform(random));
    }
    return count;
}

/// Nothing if the tree dies out, or outgrows its limit.
std::optional<ParentList> growTree(const TreeRecipe& recipe, RandomEngine& random)
{
    ParentList parents{0};
    std::size_t layerStart = 0;
    for (int depth = 0; depth < recipe.depth; ++depth) {
        const std::size_t layerEnd = parents.size();
        for (std::size_t node = layerStart; node < layerEnd; ++node) {
            const long children = recipe.kind == TreeRecipe::Kind::Regular
                                      ? std::lround(recipe.branching)
                                      : drawPoisson(recipe.branching, random);
            parents.insert(parents.end(), children, node);
        }
        if (parents.size() == layerEnd || parents.size() > 4 * recipe.expectedTerms()) {
            return std::nullopt;
        }
        layerStart = layerEnd;
    }
    return parents;
}

std::shared_ptr<const Ontology> ontologyOf(const ParentList& parents)
{
    // Padded, so that the order of the ids is the order of the nodes.
    const auto idOf = [](std::size_t node) {
        const std::string number = std::to_string(node + 1);
        return "SIM:" + std::string(7 - std::min<std::size_t>(number.size(), 7), '0') + number;
    };
    OntologyBuilder builder;
    for (std::size_t node = 0; node < parents.size(); ++node) {
        const Symbol term = builder.declareTerm(idOf(node));
        builder.setName(term, 't' + std::to_string(node + 1));
        if (node > 0) {
            builder.addLink(term, isARelation, idOf(parents[node]));
        }
    }
    return std::make_shared<const Ontology>(std::move(builder).build());
}

} // namespace

double TreeRecipe::expectedTerms() const
{
    if (kind == Kind::FigureTwo) {
        return 12;
    }
    const double children = kind == Kind::Regular ? std::round(branching) : branching;
    return children == 1 ? depth + 1 : (std::pow(children, depth + 1) - 1) / (children - 1);
}

SimulationLattice makeLattice(const TreeRecipe& recipe, std::size_t objects, std::uint64_t seed)
{
    const bool isFigureTwo = recipe.kind == TreeRecipe::Kind::FigureTwo;
    std::optional<ParentList> parents;
    if (isFigureTwo) {
        parents = {0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 9, 9};
    }
    RandomEngine random = randomStream(seed, static_cast<std::uint64_t>(GasStream::Tree));
    while (!parents) {
        parents = growTree(recipe, random);
    }
    auto ontology = ontologyOf(*parents);
    const Hierarchy hierarchy =
        makeHierarchy(*ontology, defaultRelations(), CrossNamespaceEdges::Keep);
    auto dag =
        std::make_shared<const Dag>(hierarchy, termsWithin(*ontology, hierarchy, std::nullopt));
    return makeLattice(std::move(ontology), std::move(dag), objects,
                       isFigureTwo ? std::nullopt : std::optional(seed));
}

SimulationLattice makeLattice(std::shared_ptr<const Ontology> ontology,
                              std::shared_ptr<const Dag> dag, std::size_t objects,
                              std::optional<std::uint64_t> seed)
{
    std::vector<Node> leaves;
    for (Node node = 0; node < dag->size(); ++node) {
        if (dag->isLeaf(node)) {
            leaves.push_back(node);
        }
    }
    SimulationLattice lattice{std::move(ontology), std::move(dag), {}, {}, {}};
    lattice.shares = uniformPrior(*lattice.dag).share;
    lattice.applicable.resize(lattice.dag->size());
    RandomEngine random =
        randomStream(seed.value_or(0), static_cast<std::uint64_t>(GasStream::Classes));
    std::vector<std::uint32_t> objectsOfLeaf(lattice.dag->size());
    for (std::size_t object = 0; object < objects; ++object) {
        ++objectsOfLeaf[leaves[seed ? drawIndex(random, leaves.size()) : object % leaves.size()]];
    }
    for (const Node leaf : leaves) {
        if (objectsOfLeaf[leaf] == 0) {
            continue;
        }
        lattice.leafOfObject.insert(lattice.leafOfObject.end(), objectsOfLeaf[leaf], leaf);
        for (const Node term : lattice.dag->lineage(leaf)) {
            lattice.applicable[term] += objectsOfLeaf[leaf];
        }
    }
    return lattice;
}

} // namespace termfield
