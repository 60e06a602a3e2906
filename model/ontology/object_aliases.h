// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/annotation_set.h"

namespace termfield {

/// Objects that one file writes in short and another in full: "g1" for "DB:g1", or the symbol
/// "TP53" for the gene that bears it.
struct ObjectAliases {
    struct Pair {
        Symbol alias = 0;
        Symbol object = 0;
    };
    /// The pairs that are clearly one object.
    std::vector<Pair> plain;
    /// The aliases that fit several objects, or may match by chance, as a few numbers or symbols
    /// can.
    std::vector<Pair> doubtful;
};

ObjectAliases findObjectAliases(const AnnotationSet& annotations);

/// The short forms of an id. "MGI:MGI:97490" has "MGI:97490" and "97490".
std::vector<std::string_view> withoutPrefixes(std::string_view id);

} // namespace termfield
