// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontology_file.h"

#include "model/io/obo_reader.h"

namespace termfield {

bool isOntologyFormat(FileFormat format)
{
    return format == FileFormat::Obo;
}

Ontology readOntology(LineReader& file, FileFormat /*format*/)
{
    return readObo(file);
}

} // namespace termfield
