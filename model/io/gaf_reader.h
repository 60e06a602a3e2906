// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/ontology/annotation_set.h"

namespace termfield {

/// Adds the rows of a GAF 1.0 to 2.2 file. Rows that cannot be used are counted as malformed and
/// noted in `file`.
void readGaf(LineReader& file, AnnotationSet& annotations);

} // namespace termfield
