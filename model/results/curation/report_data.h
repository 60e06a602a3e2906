// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/analysis_diff.h"
#include "model/io/inputs.h"
#include "model/results/curation/finding_checks.h"
#include "model/results/curation/notes.h"
#include "model/results/study_warnings.h"

namespace termfield {

/// ReportData is a study with all that a ticket or a report says of it.
struct ReportData {
    Q_DECLARE_TR_FUNCTIONS(ReportData)

public:
    /// Throws Cancelled.
    void testFindings(const Progress& progress);
    /// Markdown about one term or finding, to be pasted into a ticket. Throws Cancelled.
    QString ticket(std::size_t index, Node node, const Progress& progress = {}) const;
    /// The body, with the warnings that bear on its scope and with how the analysis at that index
    /// was made. `flags` are those that the command needs to show what the ticket is about.
    QString framedTicket(std::size_t index, const QString& body, const WarningScope& scope,
                         const QStringList& flags = {}) const;
    /// Analyses every namespace if there is no root, and compares each with the baseline if there
    /// is one. Throws Failure and Cancelled.
    void coverEverything(const Progress& progress);

    /// A paragraph for a paper, and the works that it cites.
    static QString methods(const Study& study);
    static QStringList citations();

    Inputs inputs;
    Study study;
    Notes notes;
    /// By analysis and finding. Empty until testFindings(), unless they are known.
    std::vector<std::vector<Robustness>> robustness;

    /// A Baseline is the earlier side of an open comparison. Only its filter and mask count.
    struct Baseline {
        Inputs inputs;
        AnalysisOptions options;
    };
    std::optional<Baseline> baseline = {};
    /// Empty until coverEverything().
    std::vector<std::shared_ptr<const AnalysisDiff>> changes = {};
};

} // namespace termfield
