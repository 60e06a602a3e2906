// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/results/table.h"
#include "model/statmech/study.h"

namespace termfield {

class Experiment;

/// An ontology and its annotation sets, with the options under which they are analysed. It is cheap
/// to copy, because runs share their inputs, and inputs share their ontology and annotations.
struct Run {
    Run(Inputs read, AnalysisOptions chosen);

    /// The names of its sets or annotation files, or else that of its ontology's file.
    QString filesName() const;

    std::shared_ptr<const Inputs> inputs;
    AnalysisOptions options;

    bool operator==(const Run&) const = default;
};

/// The analysis of one run, which covers one namespace.
struct RunResult {
    /// Analyses the run. Throws AnalysisError and Cancelled.
    RunResult(Run analysed, const Progress& progress, const StudyPlan& plan = {});

    Run run;
    Inputs inputs;
    Study study;
    QStringList warnings;
    /// The columns that say why each finding may be so.
    std::vector<Column> findingContexts;
    std::vector<std::string> namespaces; ///< Those that can be chosen; may be empty.
};

/// The run's result, for a caller that only shows errors. Throws Failure and Cancelled.
std::shared_ptr<const RunResult> analyseRun(const Run& run, const Progress& progress,
                                            const StudyPlan& plan = {});

/// The options with which the window first shows a dataset.
AnalysisOptions defaultOptions(const Dataset& dataset);

/// Whether it is a release of the analysed ontology, to which the same options still apply.
bool isSameOntology(const Ontology& ontology, const Analysis& earlier);

/// A run on newly read inputs, which keeps those of the earlier run's options that still apply.
/// `earlier` may be null.
Run runOnNewInputs(Inputs inputs, const RunResult* earlier);

/// A run on these inputs with the filter and mask of `own`, and with those other options of the
/// later run that apply to them.
Run runAsBaseline(Inputs inputs, const AnalysisOptions& own, const RunResult* later);

/// A run on a gas's present particles. `source` holds the options of the real graph that it runs
/// on, and is null for a made-up one.
Run runOnSample(const Experiment& experiment, const AnalysisOptions* source);

} // namespace termfield
