// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/branch_map.h"
#include "model/results/curation/candidate_lists.h"

namespace termfield {

/// SetTables words the heat map of branches against sets.
class SetTables
{
    Q_DECLARE_TR_FUNCTIONS(SetTables)

public:
    /// A row for each branch of branchMap(), and a column for each set. Its items are nodes.
    static Table branches(const CandidateList::Source& analyses);
    static QString patternName(BranchUse::Pattern pattern);
    /// The number of the branch's terms that a set uses, or a mark that it does not apply.
    static QString cellText(const Analysis& analysis, Node node, const QLocale& locale);
};

} // namespace termfield
