// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/graph_order.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/graph/topological_sort.hpp>

namespace termfield {
namespace {

using Index = Adjacency::Index;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property,
                                                 boost::no_property, boost::no_property, Index>;

Graph toGraph(const Adjacency& adjacency)
{
    std::vector<Adjacency::Pair> edges;
    edges.reserve(adjacency.entryCount());
    for (Index vertex = 0; vertex < adjacency.size(); ++vertex) {
        for (const Index target : adjacency[vertex]) {
            edges.emplace_back(vertex, target);
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), adjacency.size()};
}

} // namespace

std::vector<Index> strongComponents(const Adjacency& graph)
{
    std::vector<Index> components(graph.size());
    const Graph boostGraph = toGraph(graph);
    boost::strong_components(
        boostGraph, boost::make_iterator_property_map(components.begin(),
                                                      get(boost::vertex_index, boostGraph)));
    return components;
}

std::vector<Index> parentsFirstOrder(const Adjacency& parents)
{
    // Boost emits a vertex after everything it points to, and these edges point at parents.
    std::vector<Index> order;
    order.reserve(parents.size());
    const Graph boostGraph = toGraph(parents);
    boost::topological_sort(boostGraph, std::back_inserter(order));
    return order;
}

} // namespace termfield
