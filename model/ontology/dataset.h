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

/// A named set is one group of annotation files, such as a species, a database or a year.
struct NamedSet {
    std::string name;
    std::string
        taxon; ///< As canonicalTaxon() spells it; empty if it is unknown, or if there are several.
    std::shared_ptr<const AnnotationSet> annotations;
    /// Whether these are the files that were given without a name, which results are first of.
    bool isDefault = false;
};

/// The name under which all sets are analysed together.
inline constexpr std::string_view poolName = "pool";

/// The immutable inputs of an analysis. The parts are shared, so that one can be replaced
/// without reading the others again.
struct Dataset {
    std::shared_ptr<const Ontology> ontology;
    std::shared_ptr<const AnnotationSet> annotations = std::make_shared<AnnotationSet>();
    std::shared_ptr<const ClassTable> classes; ///< May be null.
    /// Set if Termfield drew the annotations. A dense gas fills the ancestors too, and rightly so.
    bool isSimulated = false;
    /// The sets of which `annotations` is the pool, with the default one first. Their rows stand
    /// there in this order. It may be empty if there is only one, of no known taxon.
    std::vector<NamedSet> sets = {};
    /// Taxon constraints, taxonomies and unions of taxa, beside those in the ontology itself.
    std::vector<std::shared_ptr<const Ontology>> constraints = {};
};

} // namespace termfield
