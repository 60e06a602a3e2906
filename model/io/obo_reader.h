// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/ontology/ontology.h"

namespace termfield {

/// Reads OBO 1.2 or 1.4. Lines that cannot be understood are noted in `file` and skipped; a file
/// without a live term is an InputError.
Ontology readObo(LineReader& file);

} // namespace termfield
