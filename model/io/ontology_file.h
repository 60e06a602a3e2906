// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/input_file.h"
#include "model/ontology/ontology.h"

namespace termfield {

// These throw InputError and Cancelled.

/// Reads one open file with the reader of that format.
Ontology readOntology(LineReader& file, FileFormat format);

struct LoadedOntology {
    std::shared_ptr<const Ontology> ontology;
    SourceFile file;
    std::vector<SourceFile> imports;
};

/// Reads an ontology together with the files that the user added for its imports.
LoadedOntology loadOntology(InputFile& file, const ReadingChoices& choices,
                            const Progress& progress);

} // namespace termfield
