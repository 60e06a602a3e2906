// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/statmech/study.h"
#include "model/support/analysis_error.h"

#include <set>

namespace termfield {

/// A WarningScope is the branches and sets that a ticket is about.
struct WarningScope {
    /// Adds the subtree of a node, as the set or pool of that name uses it.
    void add(const std::shared_ptr<const Analysis>& analysis, Node node, const std::string& set);

    std::vector<std::shared_ptr<const Analysis>> analyses;
    std::set<TermIndex> terms;
    std::set<std::string> sets;
};

/// Everything that was skipped, repaired or assumed, and whatever calls for caution. The same
/// texts serve the window and exports, so their numbers are in fileLocale().
/// A scope leaves out those that are about other terms, namespaces or sets.
QStringList studyWarnings(const Inputs& inputs, const Study& study,
                          const WarningScope* scope = nullptr);

/// The part of that which concerns the ontology's graph.
QStringList hierarchyWarnings(const SourceFile& file, const Ontology& ontology,
                              const Hierarchy& hierarchy, const WarningScope* scope = nullptr);

/// For what is handed on: the warnings with these files named without their folders.
QStringList withoutFolders(QStringList warnings, QStringList paths);
QStringList withoutFolders(QStringList warnings, const Inputs& inputs);
/// studyWarnings() in that form.
QStringList exportedWarnings(const Inputs& inputs, const Study& study,
                             const WarningScope* scope = nullptr);
/// A line "Warning: ..." for each, to stand before a result.
QString warningLines(const QStringList& warnings);

QString analysisErrorMessage(const AnalysisError& error, const Inputs& inputs);

/// Returns what `work` does, and throws any AnalysisError as a Failure that is about these inputs.
template <typename Work>
auto explainingErrors(const Inputs& inputs, const Work& work)
{
    try {
        return work();
    } catch (const AnalysisError& error) {
        throw Failure(analysisErrorMessage(error, inputs));
    }
}

} // namespace termfield
