// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/cycles.h"

namespace termfield {

std::vector<std::string> defaultRelations();

/// The namespaces that are analysed apart, sorted; empty if the ontology is one analysis.
/// They are apart when there are several and no is_a link crosses them, as in GO.
std::vector<std::string> separateNamespaces(const Ontology& ontology);

/// The SKOS schemes and collections that hold only a part of the terms, sorted. Each can be chosen
/// like a namespace, and is a subset of that name.
std::vector<std::string> conceptGroups(const Ontology& ontology);
bool isConceptGroup(const Ontology& ontology, const std::optional<std::string>& name);

/// An ontology's links over the chosen relations, without cycles.
struct Hierarchy {
    Adjacency parents; ///< By TermIndex.
    std::vector<Cycle> cycles;
    std::vector<DanglingLink> danglingLinks;
};

enum class CrossNamespaceEdges { Keep, Drop };

/// What an analysis does with edges between namespaces: it drops them if those are analysed apart.
inline CrossNamespaceEdges edgesBetweenNamespaces(const Ontology& ontology)
{
    return separateNamespaces(ontology).empty() ? CrossNamespaceEdges::Keep
                                                : CrossNamespaceEdges::Drop;
}

/// Builds it. Throws AnalysisError for a relation that is neither a default nor in the ontology.
Hierarchy makeHierarchy(const Ontology& ontology, std::span<const std::string> relations,
                        CrossNamespaceEdges crossing, const Progress& progress = {});

/// The size and outline of a hierarchy or of a part of it.
struct GraphShape {
    std::size_t terms = 0;
    std::size_t edges = 0;
    std::size_t leaves = 0;
    std::size_t roots = 0;
};

GraphShape shapeOf(const Ontology& ontology, const Hierarchy& hierarchy);

/// The live terms, in ascending order, that lie in a namespace and under a root. Either
/// condition may be left out.
std::vector<TermIndex> termsWithin(const Ontology& ontology, const Hierarchy& hierarchy,
                                   std::optional<Symbol> nameSpace, TermIndex root = noTerm);

} // namespace termfield
