// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/file_format.h"
#include "model/ontology/dataset.h"

namespace termfield {

struct SimulationTruth;

/// A file that was read.
struct SourceFile {
    QString path;
    QString name; ///< For messages.
    FileFormat format = FileFormat::Obo;
    QStringList notes;
};

/// A dataset with the files that it came from.
struct Inputs {
    Dataset dataset;
    SourceFile ontologyFile;
    std::vector<SourceFile> annotationFiles;
    std::optional<SourceFile> classFile;
    /// Set if the annotations were simulated, and so come from no file.
    std::shared_ptr<const SimulationTruth> truth;
};

// All of these throw InputError and Cancelled.

/// Reads an ontology and annotation files, given in any order. If there is no ontology among them,
/// they replace the annotations of `current`, which may be null.
Inputs loadInputs(const QStringList& paths, const Inputs* current = nullptr,
                  const Progress& progress = {});

/// The same inputs with a table of objects and their leaves.
Inputs withClasses(Inputs inputs, const QString& path, const Progress& progress = {});

/// Adds one file of annotations. The ontology, which may be null, helps to tell a table's layout.
SourceFile readAnnotations(LineReader& file, FileFormat format, const Ontology* ontology,
                           AnnotationSet& annotations);

/// The ids of a file with one term to a line; what follows the id on its line is a remark.
std::vector<std::string> readTermList(const QString& path, const Ontology& ontology);

} // namespace termfield
