// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

namespace termfield {

enum class FileFormat {
    // Ontologies.
    Obo,
    OboJson,
    RdfXml,
    Turtle,
    NTriples,
    OwlXml,
    OwlFunctional,
    ParentTable,
    NcbiTaxonomy,
    WordNetHypernyms,
    // Annotations.
    Gaf,
    Gpad,
    Gpi,
    Gene2Go,
    Hpoa,
    HpoGenes,
    HpoTab,
    Gmt,
    Table,
    Counts,
};

/// The name in JSON and for --as.
QString formatName(FileFormat format);
std::optional<FileFormat> formatNamed(const QString& name);
QStringList formatNames();

/// Tells the format from the start of the content. Throws InputError, with cause and cure, for
/// what is recognised as something else: a web page, a Git LFS pointer, a workbook, and so on.
/// What has no marks of its own is a Table, which may turn out to hold counts.
FileFormat detectFormat(const LineReader& file);
/// Only the throwing part of that, for a file whose format the user has stated.
void requireData(const LineReader& file);
/// Throws NotText for a saved project, which would otherwise pass for any other JSON.
void refuseProject(const LineReader& file);

} // namespace termfield
