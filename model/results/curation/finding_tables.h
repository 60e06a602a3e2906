// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/candidates.h"
#include "model/curation/robustness.h"
#include "model/results/curation/notes.h"
#include "model/results/table.h"

namespace termfield {

/// Tables for deciding on findings and candidates. Their items are nodes.
class FindingTables
{
    Q_DECLARE_TR_FUNCTIONS(FindingTables)

public:
    using Source = std::shared_ptr<const Analysis>;

    /// Columns to append to the table of findings. `results` is empty while they are worked out.
    static std::vector<Column> robustnessColumns(const std::vector<Robustness>& results);
    static std::vector<Column> noteColumns(const Source& analysis, const Notes& notes);
    static QString robustnessSentence(const Robustness& result);

    /// Every note. The item is noNode for a term outside the analysis.
    static Table notes(const Source& analysis, const Notes& notes);
    static Table violations(const Source& analysis);
    static Table unusedBranches(const Source& analysis, const Candidates& candidates);
    static Table heavyLeaves(const Source& analysis, const Candidates& candidates);
    static Table chains(const Source& analysis, const Candidates& candidates);

    /// With the columns id and name.
    static Table ofNodes(const QString& name, const Source& analysis, std::vector<Node> nodes);
};

} // namespace termfield
