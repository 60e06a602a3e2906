// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/results/table.h"

namespace termfield {

QString plainTextOf(const QString& html);

/// What a figure draws, with a row for each mark, tile, text, and point of a line or band. Its
/// numbers are the values that the axes show, and its items are the figure's.
Table tableOf(const FigurePointer& figure);

} // namespace termfield
