// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/file_format.h"
#include "model/ontology/ontology.h"

namespace termfield {

bool isOntologyFormat(FileFormat format);
/// With the reader of that format. Throws InputError and Cancelled.
Ontology readOntology(LineReader& file, FileFormat format);

} // namespace termfield
