// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"

namespace termfield {

// What a step of a lesson does to a figure of the gas. The measurements are the marks and what is
// drawn in the colour of text. All else is theory.

/// The last entry in the key of a figure with hidden parts.
QString hiddenNotice();

/// Leaves out the theory, the measurements or both, and keeps the axes where they were.
void hideParts(Figure& figure, bool theory, bool measurements);

/// Widens the axes to take in those of another state of the same figure.
void holdAxes(Figure& figure, const Figure& other);

/// Adds the exact curve of an earlier state of the same figure, in grey.
void addGhost(Figure& figure, const Figure& earlier);

} // namespace termfield
