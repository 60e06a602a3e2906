// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/annotations/row_sink.h"

namespace termfield {

/// Adds the rows of NCBI's gene2go, spelt as GAF would spell them.
void readGene2Go(LineReader& file, RowSink& sink);

} // namespace termfield
