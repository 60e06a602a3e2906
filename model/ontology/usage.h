// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"

namespace termfield {

/// How the terms of one graph are used.
struct Usage {
    std::vector<std::uint32_t> direct;     ///< f_t, by Node.
    std::vector<std::uint32_t> propagated; ///< Distinct objects on the term or below it.
    Adjacency nodesOfObject;               ///< Rows are the annotation set's objects.
    std::uint32_t annotatedObjects = 0;

    std::size_t annotations() const { return nodesOfObject.entryCount(); }
};

Usage countUsage(const Dag& dag, const Adjacency& termsOfObject, const Progress& progress = {});

} // namespace termfield
