// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/notes.h"
#include "model/results/table.h"
#include "model/statmech/analysis.h"
#include "model/statmech/study.h"

namespace termfield {

/// FindingTables makes the tables of notes, and the parts that all tables of terms share. Their
/// items are nodes.
class FindingTables
{
    Q_DECLARE_TR_FUNCTIONS(FindingTables)

public:
    using Source = std::shared_ptr<const Analysis>;

    /// Columns to append to the table of findings.
    static std::vector<Column> noteColumns(const Source& analysis, const Notes& notes);
    /// Likewise: each finding's scale, and the ordinary reasons that there may be for it.
    static std::vector<Column> contextColumns(const Study& study, std::size_t index);
    /// The table of findings as an editor reads it: local ones first, each under the one that holds
    /// it.
    static Table listed(const Table& findings, const Source& analysis);
    /// Gives the listed findings their cards. They must have the columns of notes and of contexts.
    static Table withCards(Table table, const Source& analysis);
    /// Every note. The item is noNode for a term outside the analysis.
    static Table notes(const std::vector<Source>& analyses, const Notes& notes);

    /// With the columns id and name.
    static Table ofNodes(const Source& analysis, std::vector<Node> nodes);
    /// A column of the table of all terms, or all subtrees, for the rows of another table.
    static Column borrowed(const Table& from, const char* key, const Table& into);
};

} // namespace termfield
