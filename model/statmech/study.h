// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"

namespace termfield {

/// The analyses that one dataset gives under one set of options, with what they share.
struct Study {
    Dataset dataset; ///< With the annotations of one set, or of the pool.
    Hierarchy hierarchy;
    Tally tally;
    /// One for each namespace that was asked for, sorted by name; never empty.
    std::vector<std::shared_ptr<const Analysis>> analyses;
    /// If the inputs have several sets: the study of each, and that of their pool. This study
    /// equals one of them, and they have no such members of their own.
    std::vector<std::shared_ptr<const Study>> sets = {};
    std::shared_ptr<const Study> pool = {};
    /// |O| as it was given for the default set. The options of the other sets' analyses lack it.
    std::optional<std::uint32_t> givenObjects = {};

    /// The study of all the rows, which is the pool if there are several sets.
    const Study& whole() const { return pool ? *pool : *this; }
    /// This study as it would be if that one of its sets, or its pool, had been chosen.
    Study seenFrom(Study part) const;
    /// The name of its set, or poolName. It is empty for annotations that belong to no set.
    std::string name() const;
};

/// The counts under the options' filter. Of annotations that include their terms' ancestors, only
/// each object's most specific ones are counted, unless the options or the data say otherwise.
Tally tallyRows(const Dataset& dataset, const Hierarchy& hierarchy, const AnalysisOptions& options,
                const Progress& progress = {});

/// The options without the namespace, unless a root or a group of concepts narrows the study.
AnalysisOptions withEveryNamespace(AnalysisOptions options, const Ontology& ontology);

/// A StudyPlan says which work runStudy() can spare.
struct StudyPlan {
    /// A study of the same dataset. Its graphs are reused, and so are its analyses under the same
    /// options.
    const Study* earlier = nullptr;
    /// Leaves out the other sets and the pool, for a first look at the chosen set.
    bool isChosenOnly = false;
};

/// Throws AnalysisError and Cancelled.
Study runStudy(const Dataset& dataset, const AnalysisOptions& options,
               const Progress& progress = {}, const StudyPlan& plan = {});

} // namespace termfield
