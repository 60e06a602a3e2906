// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/project.h"
#include "model/session/run.h"

// The runs of a project, read again from files that may have changed since it was saved.

namespace termfield {

/// Reads the files of each run. Runs of the same files share all their data, and runs of the same
/// ontology share that.
std::vector<Run> loadRuns(const std::vector<const Project::Analysed*>& saved,
                          const Progress& progress);

/// The result, with any option reset that the files refuse. A changed ontology may have lost the
/// root, the namespace or a relation. That must not keep the user from the notes, nor cost the
/// options that still fit.
std::shared_ptr<const RunResult> analyseResettingOptions(Run run, QStringList& notices,
                                                         const Progress& progress);

/// A run that is not shown, with options under which it can be. It is analysed only if its files
/// have changed, and stays as it is if no reset helps.
Run withOptionsThatFit(const Run& run, const QString& name, const Checksums& saved,
                       QStringList& notices, const Progress& progress);

} // namespace termfield
