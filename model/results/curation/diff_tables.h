// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/analysis_diff.h"
#include "model/results/table.h"

#include <QCoreApplication>

namespace termfield {

/// Two analyses side by side. An item is a node of the later one, or noNode.
class DiffTables
{
    Q_DECLARE_TR_FUNCTIONS(DiffTables)

public:
    using Source = std::shared_ptr<const AnalysisDiff>;

    static QString causeName(AnalysisDiff::OfTerm::Cause cause);
    static Table findings(const Source& change);
    /// The largest change first.
    static Table terms(const Source& change);
    /// The terms that were added, retired, merged, renamed and moved.
    static Table termChanges(const Source& change);
    /// How often the later ontology did what the earlier side's first candidates suggest.
    static Table hitRates(const Source& change);
    static QString summary(const AnalysisDiff& change, const QLocale& locale = {});
};

} // namespace termfield
