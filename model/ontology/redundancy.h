// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/hierarchy.h"
#include "model/ontology/tally.h"

namespace termfield {

/// Takes out each object's terms that lie above another of its terms, and counts their rows as
/// filtered.
void dropRedundant(Tally& tally, const AnnotationSet& annotations, const Hierarchy& hierarchy,
                   const Progress& progress = {});

} // namespace termfield
