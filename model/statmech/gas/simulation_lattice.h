// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"

namespace termfield {

/// A TreeRecipe describes a tree to be generated.
struct TreeRecipe {
    enum class Kind {
        FigureTwo,    ///< 12 terms and 7 leaves, like the tree of the paper's Fig. 2.
        Regular,      ///< Every inner node has `branching` children, rounded.
        GaltonWatson, ///< The number of children is Poisson, with `branching` as its mean.
    };

    Kind kind = Kind::FigureTwo;
    double branching = 2;
    int depth = 4;

    /// The number of terms: exact for the first two kinds, and the mean for the third.
    double expectedTerms() const;
    bool operator==(const TreeRecipe&) const = default;
};

/// A graph, and objects that each belong to one of its leaves.
struct SimulationLattice {
    std::shared_ptr<const Ontology> ontology;
    std::shared_ptr<const Dag> dag;
    std::vector<double> shares;     ///< N_t under the uniform prior, by Node.
    std::vector<Node> leafOfObject; ///< Objects of one leaf follow each other.
    std::vector<double> applicable; ///< By Node: the objects whose leaf lies under the term.

    const Term& term(Node node) const { return (*ontology)[dag->term(node)]; }
    std::size_t objects() const { return leafOfObject.size(); }
    bool isValidCell(std::size_t object, Node term) const
    {
        return dag->isWithin(leafOfObject[object], term);
    }
};

/// The lattice on a new tree, whose nodes are the terms t1, t2 ... in breadth-first order. A
/// Galton-Watson tree is drawn again until it reaches the depth with at most four times its
/// expected size. Fig. 2's objects are dealt to the leaves in turn; all others draw theirs.
SimulationLattice makeLattice(const TreeRecipe& recipe, std::size_t objects, std::uint64_t seed);

/// The lattice on a given graph. Without a seed, the objects are dealt to the leaves in turn.
SimulationLattice makeLattice(std::shared_ptr<const Ontology> ontology,
                              std::shared_ptr<const Dag> dag, std::size_t objects,
                              std::optional<std::uint64_t> seed);

/// The streams of randomStream() that one simulation uses.
enum class GasStream : std::uint64_t { Tree, Classes, Fields, Particles };

} // namespace termfield
