// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/output.h"
#include "model/curation/edit_preview.h"
#include "model/results/curation/report_data.h"
#include "model/results/report.h"

#include <map>

namespace termfield {

/// The options of analyze that look further into its results.
class WorkbenchArguments
{
    Q_DECLARE_TR_FUNCTIONS(WorkbenchArguments)

public:
    void declare(CLI::App& command);
    bool wantsRobustness() const { return m_wantsRobustness; }
    /// Whether the rows that the filters leave out are needed too, as in a preview.
    bool needsEveryRow() const;
    /// Adds what was asked for to the summary and the report, and writes its files.
    /// Throws UsageError and AnalysisError.
    void run(const ReportData& reportData, Output& output, QJsonObject& summary,
             Report& report) const;

    /// The analysis that holds a term, and its node. Throws UsageError and AnalysisError.
    static std::pair<std::size_t, Node> locate(const Study& study, const std::string& id);

private:
    QJsonObject traceOrigins(const ReportData& reportData, Output& output, Report& report) const;
    static QJsonArray listCandidates(const Study& study, Output& output, Report& report);
    /// The id may be empty for a merge into the only parent.
    static Node chooseTarget(const Analysis& analysis, const Edit& edit, const std::string& id);
    QJsonArray previewEdits(const Study& study, Report& report) const;

    bool m_wantsRobustness = false;
    bool m_wantsCandidates = false;
    std::vector<std::string> m_origins;
    bool m_wantsRejected = false;
    std::map<Edit::Kind, std::vector<std::string>> m_edits;
};

} // namespace termfield
