// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/annotations/row_sink.h"

#include <unordered_map>

namespace termfield {

/// What GPI files add to GPAD: each object's taxon, and the gene of each isoform.
struct GeneProduct {
    std::string taxon;
    std::string parent;
};
using GeneProducts = std::unordered_map<std::string, GeneProduct>;

/// Adds the rows of a GPI 1.1 to 2.0 file.
void readGpi(LineReader& file, GeneProducts& products);

/// Adds the rows of a GPAD 1.1 to 2.0 file, with their evidence as GO's codes.
void readGpad(LineReader& file, const GeneProducts& products, RowSink& sink);

} // namespace termfield
