// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dataset.h"
#include "model/ontology/row_filter.h"

namespace termfield {

/// The taxon that nearly all the rows name, or an empty text. A few rows of another strain, or of a
/// host, do not make a set one of several species.
std::string taxonOfRows(const AnnotationSet& annotations);

/// The most sets that are analysed side by side.
inline constexpr std::size_t maxSets = 64;

/// A set for each value that the rows have in that column, the largest first. Each is named by the
/// value. There are none if they would be more than maxSets. Throws Cancelled.
std::vector<NamedSet> splitSet(const AnnotationSet& annotations, const Facet& facet,
                               const Progress& progress = {});

/// The rows of all the sets, in their order. Throws Cancelled.
std::shared_ptr<const AnnotationSet> poolOf(std::span<const NamedSet> sets,
                                            const Progress& progress = {});

} // namespace termfield
