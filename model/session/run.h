// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/results/table.h"
#include "model/statmech/study.h"

namespace termfield {

class Experiment;

/// An ontology and a named annotation set, with the options under which they are analysed. It is
/// cheap to copy, because runs share their inputs, and inputs share their ontology and annotations.
struct Run {
    /// Makes a run that is named after its annotation files.
    Run(Inputs read, AnalysisOptions chosen);

    std::shared_ptr<const Inputs> inputs;
    QString name;
    AnalysisOptions options;

    bool operator==(const Run&) const = default;
};

/// The runs of a session, and the two that are in use.
struct RunList {
    std::vector<Run> runs;
    std::optional<std::size_t> current;  ///< The one that the views show.
    std::optional<std::size_t> baseline; ///< The one with which that is compared.

    /// The run that has a role, which is &RunList::current or &RunList::baseline.
    std::optional<Run> withRole(std::optional<std::size_t> RunList::* role) const
    {
        return this->*role ? std::optional(runs[*(this->*role)]) : std::nullopt;
    }
    /// Replaces the run that has this role, or adds one for it.
    void assign(std::optional<std::size_t> RunList::* role, const Run& run);
    void remove(std::size_t index);

    bool operator==(const RunList&) const = default;
};

/// The analysis of one run, which covers one namespace.
struct RunResult {
    /// Analyses the run. Throws AnalysisError and Cancelled.
    RunResult(Run analysed, const Progress& progress);

    Run run;
    Inputs inputs;
    Study study;
    QStringList warnings;
    /// The columns that say why each finding may be so.
    std::vector<Column> findingContexts;
    std::vector<std::string> namespaces; ///< Those that can be chosen; may be empty.
};

/// The options with which the window first shows a dataset.
AnalysisOptions defaultOptions(const Dataset& dataset);

/// Whether it is a release of the analysed ontology, to which the same options still apply.
bool isSameOntology(const Ontology& ontology, const Analysis& earlier);

/// A run on newly read inputs, which keeps those of the earlier run's options that still apply.
/// `earlier` may be null.
Run runOnNewInputs(Inputs inputs, const RunResult* earlier);

/// A run on a gas's present particles. `source` holds the options of the real graph that it runs
/// on, and is null for a made-up one.
Run runOnSample(const Experiment& experiment, const AnalysisOptions* source);

} // namespace termfield
