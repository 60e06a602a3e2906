// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/hierarchy.h"
#include "model/ontology/tally.h"

namespace termfield {

/// Whether the annotations seem to have been copied to their terms' ancestors. The model is of
/// direct annotations, so its fit to such data means nothing.
bool seemsPropagated(const Hierarchy& hierarchy, const Tally& tally, const Progress& progress = {});

} // namespace termfield
