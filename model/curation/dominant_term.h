// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

namespace termfield {

/// The dominant term is one whose direct rows say little and swamp the others: GO's "protein
/// binding" if the graph has it, and otherwise a term with over a fifth of the annotations. The
/// result is noNode if there is none.
Node dominantTerm(const Analysis& analysis);

} // namespace termfield
