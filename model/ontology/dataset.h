// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/annotation_set.h"
#include "model/ontology/ontology.h"

namespace termfield {

/// One row of a table that gives each object's leaf (eq. 1).
struct ClassRow {
    std::string object;
    TermIndex leaf = noTerm;
    std::size_t line = 0;
};

using ClassTable = std::vector<ClassRow>;

/// The immutable inputs of an analysis. The parts are shared, so that one can be replaced
/// without reading the others again.
struct Dataset {
    std::shared_ptr<const Ontology> ontology;
    std::shared_ptr<const AnnotationSet> annotations = std::make_shared<AnnotationSet>();
    std::shared_ptr<const ClassTable> classes; ///< May be null.
    /// Set if Termfield drew the annotations. A dense gas fills the ancestors too, and rightly so.
    bool isSimulated = false;
};

} // namespace termfield
