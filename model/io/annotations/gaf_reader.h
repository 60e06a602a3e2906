// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/annotations/row_sink.h"

namespace termfield {

/// Adds the rows of a GAF 1.0 to 2.2 file.
void readGaf(LineReader& file, RowSink& sink);

} // namespace termfield
