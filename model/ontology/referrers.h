// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"
#include "model/support/progress.h"

namespace termfield {

/// A term that would be left pointing at nothing if another were removed.
struct Referrer {
    enum class Kind {
        Relation,
        LogicalAxiom,   ///< Such as its logical definition.
        TextDefinition, ///< Its definition quotes the other's id.
        Replacement,    ///< It is obsolete, and the other replaces it.
    };
    TermIndex term = noTerm;
    TermIndex target = noTerm;
    Kind kind = Kind::Relation;
    Symbol relation = 0; ///< Only for Kind::Relation.

    auto operator<=>(const Referrer&) const = default;
};

/// Every reference from a term that stays to one that goes, over all relations and namespaces, in
/// the order of the referring terms. `goes` is by TermIndex. Throws Cancelled.
std::vector<Referrer> referrersTo(const Ontology& ontology, const std::vector<bool>& goes,
                                  const Progress& progress = {});

} // namespace termfield
