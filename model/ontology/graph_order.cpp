// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/graph_order.h"

#include <boost/graph/strong_components.hpp>
#include <boost/graph/topological_sort.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/transform_iterator.hpp>

namespace termfield {
namespace {

using Index = Adjacency::Index;

// NOLINTBEGIN(readability-identifier-naming): Boost.Graph prescribes these names.

/// A GraphView lets Boost.Graph walk an Adjacency in place.
struct GraphView {
    struct EdgeFrom {
        Adjacency::Pair operator()(Index target) const { return {source, target}; }
        Index source = 0;
    };
    struct traversal_category : boost::incidence_graph_tag, boost::vertex_list_graph_tag {
    };
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    using vertex_descriptor = Index;
    using edge_descriptor = Adjacency::Pair;
    using vertex_iterator = boost::counting_iterator<Index>;
    using out_edge_iterator = boost::transform_iterator<EdgeFrom, const Index*>;
    using vertices_size_type = Index;
    using degree_size_type = std::size_t;

    static Index null_vertex() { return std::numeric_limits<Index>::max(); }

    const Adjacency& rows;
};

Index num_vertices(const GraphView& graph)
{
    return graph.rows.size();
}

std::pair<GraphView::vertex_iterator, GraphView::vertex_iterator> vertices(const GraphView& graph)
{
    return {0, graph.rows.size()};
}

[[maybe_unused]] std::size_t out_degree(Index vertex, const GraphView& graph)
{
    return graph.rows[vertex].size();
}

std::pair<GraphView::out_edge_iterator, GraphView::out_edge_iterator>
out_edges(Index vertex, const GraphView& graph)
{
    const auto row = graph.rows[vertex];
    return {{row.data(), {vertex}}, {row.data() + row.size(), {vertex}}};
}

// NOLINTEND(readability-identifier-naming)

auto verticesAreIndices()
{
    return boost::vertex_index_map(boost::typed_identity_property_map<Index>());
}

} // namespace

std::vector<Index> strongComponents(const Adjacency& graph)
{
    std::vector<Index> components(graph.size());
    boost::strong_components(GraphView{graph}, components.data(), verticesAreIndices());
    return components;
}

std::vector<Index> parentsFirstOrder(const Adjacency& parents)
{
    // Boost emits a vertex after everything it points to, and these edges point at parents.
    std::vector<Index> order;
    order.reserve(parents.size());
    const GraphView view{parents};
    boost::topological_sort(view, std::back_inserter(order), verticesAreIndices());
    return order;
}

} // namespace termfield
