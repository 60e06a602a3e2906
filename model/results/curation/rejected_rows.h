// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/statmech/study.h"

namespace termfield {

/// Every row of every set that could not be counted: those with an unknown term, those with an
/// obsolete one and the terms to consider instead, and the malformed ones.
Table rejectedRows(const Study& study);

} // namespace termfield
