// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/hierarchy.h"
#include "model/ontology/tally.h"

namespace termfield {

/// Signs that annotations were copied to their terms' ancestors. The model is of direct
/// annotations, so its fit to such data means nothing.
struct Propagation {
    std::vector<std::size_t> files; ///< By index.
    /// The relations that the copying followed. They need not be those that are analysed: some
    /// tools also follow "regulates".
    std::vector<std::string> relations;
};

/// Detects propagation in each file, from all of its rows, since a filter would hide the signs.
Propagation findPropagation(const Ontology& ontology, const Hierarchy& hierarchy,
                            const AnnotationSet& annotations, const Tally& tally,
                            const Progress& progress = {});

} // namespace termfield
