// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dataset.h"
#include "model/ontology/usage.h"

namespace termfield {

enum class PriorKind { Uniform, Annotations, Classes };

/// N_t of eq. 2: the chance that a term applies to an object.
struct Prior {
    std::vector<double> share; ///< By Node.
    /// Under Classes, the objects of the table that lie in this graph.
    std::optional<std::uint32_t> classifiedObjects;
    /// Under Classes, annotations whose object has no class or a class outside the term.
    std::size_t misplacedAnnotations = 0;
};

Prior uniformPrior(const Dag& dag, const Progress& progress = {});

/// The prior from the annotations. Each object splits one unit over its most specific terms, and
/// each term its share over its leaves. One further unit is spread over all leaves, so that none
/// has weight 0.
Prior annotationPrior(const Dag& dag, const Usage& usage, const Progress& progress = {});

/// The prior from the objects' classes (eq. 1). Rows whose term is outside the graph belong to
/// another analysis. Throws AnalysisError for a class that is not a leaf and for an object with
/// two.
Prior classPrior(const Dag& dag, const ClassTable& classes, const SymbolTable& objects,
                 const Usage& usage, const Progress& progress = {});

} // namespace termfield
