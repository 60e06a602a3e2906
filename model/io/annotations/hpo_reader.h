// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/annotations/row_sink.h"

namespace termfield {

/// Adds the rows of phenotype.hpoa, of genes_to_phenotype, or of phenotype_annotation.tab, as the
/// format says. A phenotype that is stated to be absent is negated.
void readHpo(LineReader& file, FileFormat format, RowSink& sink);

} // namespace termfield
