// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/output.h"
#include "model/qt/report.h"
#include "model/qt/workbench/dossier.h"
#include "model/statmech/workbench/edit_preview.h"

namespace termfield {

/// The options of analyze that look further into its results.
class WorkbenchArguments
{
    Q_DECLARE_TR_FUNCTIONS(WorkbenchArguments)

public:
    void declare(CLI::App& command);
    bool wantsRobustness() const { return m_wantsRobustness; }
    bool previewsEdits() const
    {
        return !m_obsoleteTerms.empty() || !m_obsoleteBranches.empty() || !m_merges.empty();
    }
    /// Adds what was asked for to the summary and the report, and writes its files.
    /// Throws UsageError and Refusal.
    void run(const Dossier& dossier, Output& output, QJsonObject& summary, Report& report) const;

    /// The analysis that holds a term, and its node. Throws UsageError and Refusal.
    static std::pair<std::size_t, Node> locate(const Study& study, const std::string& id);

private:
    QJsonObject traceOrigins(const Dossier& dossier, Output& output, Report& report) const;
    static QJsonArray listCandidates(const Study& study, Output& output, Report& report);
    /// The id may be empty if there is only one parent.
    static Node chooseParent(const Analysis& analysis, Node node, const std::string& id);
    QJsonArray previewEdits(const Study& study, Report& report) const;

    bool m_wantsRobustness = false;
    bool m_wantsCandidates = false;
    std::vector<std::string> m_origins;
    std::vector<std::string> m_obsoleteTerms;
    std::vector<std::string> m_obsoleteBranches;
    std::vector<std::string> m_merges;
};

} // namespace termfield
