// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/robustness.h"
#include "model/results/table.h"

#include <QCoreApplication>
#include <QLocale>

namespace termfield {

/// A FindingCheck is an entry in the registry of the refits that a finding should survive. Its
/// column, its JSON, and its words in tickets and reports follow from the entry.
struct FindingCheck {
    std::string key; ///< Of its column, in files and in JSON.
    QString title;
    QString help;
    Refit refit;
    /// Names what was left out, to complete "It survives without …".
    std::function<QString(const Omission&, const QLocale&)> omitted;
    /// Each completes "a refit …": under the report's table, and in its methods.
    QString inLegend;
    QString inMethods;
    /// Optional: the sentence for a finding that has no omission.
    QString nothingToOmit = {};
    /// Optional: the key of an exported column with the name of the omission.
    std::string omissionKey = {};
};

/// FindingChecks holds the registry, and all that is made from it.
class FindingChecks
{
    Q_DECLARE_TR_FUNCTIONS(FindingChecks)

public:
    static std::vector<FindingCheck> all();

    /// Columns to append to the table of findings. `results` is empty while they are worked out.
    static std::vector<Column> columns(const std::vector<Robustness>& results);
    /// A sentence for each check.
    static QString sentences(const Robustness& result, const QLocale& locale);
    /// Explains the columns in a report.
    static QString legend();
    /// A sentence for a report's methods.
    static QString methods();
};

/// Runs every check on each finding of one of the study's analyses. Throws Cancelled.
std::vector<Robustness> testRobustness(const Study& study, const Analysis& analysis,
                                       const Progress& progress = {});

} // namespace termfield
