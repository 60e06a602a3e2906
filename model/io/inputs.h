// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/checksums.h"
#include "model/io/input_file.h"
#include "model/ontology/dataset.h"

namespace termfield {

struct SimulationTruth;

/// A dataset with the files that it came from.
struct Inputs {
    Dataset dataset;
    SourceFile ontologyFile;
    std::vector<SourceFile> annotationFiles;
    std::optional<SourceFile> classFile;
    /// Set if the annotations were simulated, and so come from no file.
    std::shared_ptr<const SimulationTruth> truth;
    std::vector<SourceFile> importFiles = {};
    std::vector<SourceFile> constraintFiles = {};
    ReadingChoices choices = {};
    Checksums checksums = {}; ///< Only if loadRecipe() read the files.

    /// Of the ontology and the default set: with the choices, what loadInputs() needs to read them
    /// again.
    QStringList paths() const;
    /// The ontology, its imports, the annotations, the constraints and the classes.
    std::vector<SourceFile> files() const;
};

// All of these throw InputError and Cancelled.

/// Reads an ontology and annotation files, given in any order. If there is no ontology among them,
/// they replace the annotations of `current`, which may be null. Throws ChoiceNeeded where a file
/// can be read in several ways and the choices do not say which.
Inputs loadInputs(const QStringList& paths, const Inputs* current = nullptr,
                  const Progress& progress = {}, const ReadingChoices& choices = {});

/// The same inputs with a table of objects and their leaves.
Inputs withClasses(Inputs inputs, const QString& path, const Progress& progress = {});

} // namespace termfield
