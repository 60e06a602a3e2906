// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

namespace termfield {

/// Each term's shrunken field, averaged with those around it in the graph: m = (I + 3 L)^-1 s,
/// where L is the Laplacian of the undirected edges. A term outside the fit enters with 0.
std::vector<double> smoothedFields(const Analysis& analysis);

} // namespace termfield
