// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/hierarchy.h"

#include "model/support/analysis_error.h"

#include <algorithm>
#include <set>

namespace termfield {
namespace {

bool crossesNamespaces(const Ontology& ontology, const Link& link)
{
    return ontology[link.child].nameSpace != ontology[link.parent].nameSpace;
}

std::vector<bool> chosenRelations(const Ontology& ontology, std::span<const std::string> names)
{
    std::vector<bool> chosen(ontology.relations().size());
    for (const std::string& name : names) {
        if (const auto relation = ontology.relations().find(name)) {
            chosen[*relation] = true;
        } else if (name != partOfRelation) {
            throw AnalysisError(AnalysisError::Kind::UnknownRelation, name);
        }
    }
    return chosen;
}

std::vector<bool> termsUnder(const Hierarchy& hierarchy, TermIndex root)
{
    const Adjacency children = hierarchy.parents.transposed(hierarchy.parents.size());
    std::vector<bool> under(children.size());
    std::vector<TermIndex> open{root};
    while (!open.empty()) {
        const TermIndex term = open.back();
        open.pop_back();
        if (!under[term]) {
            under[term] = true;
            std::ranges::copy(children[term], std::back_inserter(open));
        }
    }
    return under;
}

} // namespace

std::vector<std::string> defaultRelations()
{
    return {std::string(isARelation), std::string(partOfRelation)};
}

std::vector<std::string> separateNamespaces(const Ontology& ontology)
{
    const auto isA = ontology.relations().find(isARelation);
    if (std::ranges::any_of(ontology.links(), [&](const Link& link) {
            return link.relation == isA && crossesNamespaces(ontology, link);
        })) {
        return {};
    }
    std::set<std::string_view> names;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        if (!ontology[term].obsolete) {
            names.insert(ontology.namespaces()[ontology[term].nameSpace]);
        }
    }
    if (names.size() < 2) {
        return {};
    }
    return {names.begin(), names.end()};
}

std::vector<std::string> conceptGroups(const Ontology& ontology)
{
    std::vector<std::string> names;
    const std::size_t terms = ontology.size() - ontology.obsoleteCount();
    for (const std::string_view name : ontology.subsetNames()) {
        if (isConceptGroup(ontology, std::string(name)) && ontology.subset(name).size() < terms) {
            names.emplace_back(name);
        }
    }
    std::ranges::sort(names);
    return names;
}

bool isConceptGroup(const Ontology& ontology, const std::optional<std::string>& name)
{
    return name && ontology.kind() == Ontology::Kind::Skos && !ontology.subset(*name).empty();
}

Hierarchy makeHierarchy(const Ontology& ontology, std::span<const std::string> relations,
                        CrossNamespaceEdges crossing, const Progress& progress)
{
    const std::vector<bool> chosen = chosenRelations(ontology, relations);
    const auto isA = ontology.relations().find(isARelation);
    std::vector<Edge> edges;
    for (const Link& link : ontology.links()) {
        if (!chosen[link.relation] ||
            (crossing == CrossNamespaceEdges::Drop && crossesNamespaces(ontology, link))) {
            continue;
        }
        if (edges.empty() || edges.back().child != link.child ||
            edges.back().parent != link.parent) {
            edges.push_back({link.child, link.parent});
        }
        edges.back().isA |= link.relation == isA;
    }

    Hierarchy hierarchy;
    hierarchy.cycles = breakCycles(ontology.size(), edges, progress);
    hierarchy.parents = parentLists(ontology.size(), edges);
    std::ranges::copy_if(ontology.danglingLinks(), std::back_inserter(hierarchy.danglingLinks),
                         [&](const DanglingLink& link) { return chosen[link.relation]; });
    return hierarchy;
}

GraphShape shapeOf(const Ontology& ontology, const Hierarchy& hierarchy)
{
    const Adjacency children = hierarchy.parents.transposed(ontology.size());
    GraphShape shape;
    shape.edges = hierarchy.parents.entryCount();
    for (const TermIndex term : termsWithin(ontology, hierarchy, std::nullopt)) {
        ++shape.terms;
        shape.leaves += children[term].empty() ? 1 : 0;
        shape.roots += hierarchy.parents[term].empty() ? 1 : 0;
    }
    return shape;
}

std::vector<TermIndex> termsWithin(const Ontology& ontology, const Hierarchy& hierarchy,
                                   std::optional<Symbol> nameSpace, TermIndex root)
{
    const std::vector<bool> under =
        root == noTerm ? std::vector<bool>(ontology.size(), true) : termsUnder(hierarchy, root);
    std::vector<TermIndex> terms;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        const bool inNamespace = !nameSpace || ontology[term].nameSpace == *nameSpace;
        if (under[term] && inNamespace && !ontology[term].obsolete) {
            terms.push_back(term);
        }
    }
    return terms;
}

} // namespace termfield
