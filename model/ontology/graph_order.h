// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/adjacency.h"

#include <vector>

namespace termfield {

// The only users of Boost.Graph, which is too slow to compile for a header. Neither recurses.

/// For each vertex a number, shared by the vertices that can all reach each other.
std::vector<Adjacency::Index> strongComponents(const Adjacency& graph);

/// The vertices of an acyclic graph, each after all of its parents.
std::vector<Adjacency::Index> parentsFirstOrder(const Adjacency& parents);

} // namespace termfield
