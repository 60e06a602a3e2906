// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/results/thesauri/lexical_study.h"

namespace termfield {

// The window keeps reading options for each file, and the command line takes one set for all. These
// find the set that reads every file as the window did. An obstacle says why there is none.

/// The reading options of one ontology with its annotations, or of the two sides of a comparison.
struct SharedReading {
    std::optional<FileFormat> ontologyFormat;
    std::optional<FileFormat> annotationFormat;
    std::vector<ColumnChoice> columns;
    QStringList taxa; ///< By side.
    QStringList obstacles;
};

SharedReading sharedReading(const std::vector<const Inputs*>& sides);

/// The reading options of thesauri and corpora.
struct SharedLexicalReading {
    bool includesLooser = false;
    bool expandsSolrLists = true;
    QStringList patterns;
    QStringList fields;
    QStringList obstacles;
};

SharedLexicalReading sharedReading(const LexicalStudy& study);

} // namespace termfield
