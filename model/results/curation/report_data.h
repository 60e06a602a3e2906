// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/results/curation/finding_checks.h"
#include "model/results/curation/notes.h"

namespace termfield {

/// ReportData is a study with all that a ticket or a report says of it.
struct ReportData {
    Q_DECLARE_TR_FUNCTIONS(ReportData)

public:
    /// Throws Cancelled.
    void testFindings(const Progress& progress);
    /// Markdown about one term or finding, to be pasted into a ticket. Throws Cancelled.
    QString ticket(std::size_t index, Node node, const Progress& progress = {}) const;
    /// A paragraph for a paper, and the works that it cites.
    static QString methods(const Analysis& analysis);
    static QStringList citations();

    Inputs inputs;
    Study study;
    Notes notes;
    /// By analysis and finding. Empty until testFindings(), unless they are known.
    std::vector<std::vector<Robustness>> robustness;
};

} // namespace termfield
