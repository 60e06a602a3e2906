// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/statmech/study.h"
#include "model/support/analysis_error.h"

namespace termfield {

/// Everything that was skipped, repaired or assumed, and whatever calls for caution. The same
/// texts serve the window and exports, so their numbers are in fileLocale().
QStringList studyWarnings(const Inputs& inputs, const Study& study);

/// The part of that which concerns the ontology's graph.
QStringList hierarchyWarnings(const SourceFile& file, const Ontology& ontology,
                              const Hierarchy& hierarchy);

/// For what is handed on: the warnings with these files named without their folders.
QStringList withoutFolders(QStringList warnings, QStringList paths);
QStringList withoutFolders(QStringList warnings, const Inputs& inputs);
/// studyWarnings() in that form.
QStringList exportedWarnings(const Inputs& inputs, const Study& study);
/// A line "Warning: ..." for each, to stand before a result.
QString warningLines(const QStringList& warnings);

QString analysisErrorMessage(const AnalysisError& error, const Inputs& inputs);

} // namespace termfield
