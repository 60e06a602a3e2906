// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/hierarchy.h"
#include "model/ontology/tally.h"

namespace termfield {

/// Whether the annotations, or those of one of their files, seem to have been copied to their
/// terms' ancestors. The model is of direct annotations, so its fit to such data means nothing.
bool seemsPropagated(const Hierarchy& hierarchy, const AnnotationSet& annotations,
                     const Tally& tally, const Progress& progress = {});

/// The relations along which the annotations seem to have been copied. They need not be those that
/// are analysed: some tools also follow "regulates".
std::vector<std::string> propagatedRelations(const Ontology& ontology, const Tally& tally,
                                             const Progress& progress = {});

} // namespace termfield
